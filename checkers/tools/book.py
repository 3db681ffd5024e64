"""Makes the opening book from the engine's own deep search.

The tree grows best first from the start and from every ballot: the next position searched is the
one that takes the fewest plies and the least bad play to reach. Scores are then backed up from
the leaves, and each position keeps the moves that come close to its best.
"""

import argparse
import heapq
import json
from collections.abc import Callable
from functools import cache
from pathlib import Path

from checkers.data import LATE_FOLDER
from checkers.engine import Engine, book, datafile
from checkers.rules import START, Game, Move, Position
from checkers.rules.openings import THREE_MOVE_BALLOTS

Scores = dict[Move, int]

_LINES = 3
# A ply costs as much as giving away this much of the score.
_PLY_COST = 3
# Most games are free play, so its lines go this much further than a ballot's.
_BALLOT_COST = 12
_CLOSE = 3
# The first move of each side may be further from the best, for the sake of variety.
_CLOSE_AT_FIRST = 13


def search_scores(engine: Engine, position: Position, nodes: int) -> Scores:
    """The best few moves, or at the start of the game all of them."""
    engine.clear()
    lines = 7 if _is_first_move(position) else _LINES
    *_, last = filter(None, engine.analyse(Game(position), lines, nodes=nodes))
    return {line.moves[0]: line.score for line in last.lines}


def grow(score: Callable[[Position], Scores], size: int) -> dict[Position, Scores]:
    """A tree of `size` positions with a choice, and the forced ones between them."""
    frontier = [(0, START)]
    # A player may open with any move, however little the engine likes it.
    frontier += [(2 * _PLY_COST, START.play(move)) for move in START.legal_moves()]
    frontier += [(_BALLOT_COST, Game(START, ballot).position) for ballot in THREE_MOVE_BALLOTS]
    heapq.heapify(frontier)
    tree: dict[Position, Scores] = {}
    while frontier and size:
        cost, position = heapq.heappop(frontier)
        moves = position.legal_moves()
        if position in tree or not moves or position.kings:
            continue
        if len(moves) == 1:
            tree[position] = {moves[0]: 0}
            heapq.heappush(frontier, (cost, position.play(moves[0])))
            continue
        size -= 1
        tree[position] = scores = score(position)
        for move, own in scores.items():
            loss = max(scores.values()) - own
            heapq.heappush(frontier, (cost + _PLY_COST + loss, position.play(move)))
    return tree


def sound_moves(tree: dict[Position, Scores]) -> dict[Position, list[Move]]:
    """A move's worth is the mean of its own search and of what the tree found after it."""

    @cache
    def worths(position: Position) -> dict[Move, float]:
        scores = tree.get(position, {})
        found: dict[Move, float] = {}
        for move, own in scores.items():
            forced = len(scores) == 1
            if replies := worths(position.play(move)):
                later = -max(replies.values())
                found[move] = later if forced else (own + later) / 2
            elif not forced:
                found[move] = own
        return found

    chosen = {}
    for position, scores in tree.items():
        if len(scores) > 1:
            close = _CLOSE_AT_FIRST if _is_first_move(position) else _CLOSE
            least = max(worths(position).values()) - close
            chosen[position] = [move for move, worth in worths(position).items() if worth >= least]
    return chosen


def _is_first_move(position: Position) -> bool:
    return position.white == START.white


def write_book(chosen: dict[Position, list[Move]], folder: Path) -> None:
    lines = sorted(" ".join([book.key(each), *map(str, moves)]) for each, moves in chosen.items())
    datafile.write(folder / f"{book.KIND}.bin", book.KIND, "\n".join(lines).encode())


def main() -> None:
    parser = argparse.ArgumentParser(description="Search the openings and write the book.")
    parser.add_argument("log", type=Path, help="keeps each search, so that a run can be resumed")
    parser.add_argument("--positions", type=int, default=520)
    parser.add_argument("--nodes", type=int, default=4_000_000, help="for each position")
    parser.add_argument("--folder", type=Path, default=LATE_FOLDER)
    arguments = parser.parse_args()
    engine = Engine(book=False)
    with arguments.log.open("a+", encoding="utf-8") as log:
        log.seek(0)
        kept = dict(map(json.loads, log))

        def score(position: Position) -> Scores:
            name = f"{position.fen()} {arguments.nodes}"
            if name not in kept:
                scores = search_scores(engine, position, arguments.nodes)
                kept[name] = {str(move): own for move, own in scores.items()}
                print(json.dumps([name, kept[name]]), file=log, flush=True)
            legal = {str(move): move for move in position.legal_moves()}
            return {legal[move]: own for move, own in kept[name].items()}

        write_book(sound_moves(grow(score, arguments.positions)), arguments.folder)


if __name__ == "__main__":
    main()
