"""Makes the opening book from the engine's own search. Nothing in it is random.

The tree grows from the start, every ballot and every named opening: the next position searched is
the one that takes the fewest plies and the least bad play to reach. Scores are then backed up.
"""

import argparse
import heapq
import json
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from checkers.data import LATE_FOLDER
from checkers.engine import book, datafile
from checkers.engine.deepening import Deepening
from checkers.engine.evaluation import Evaluator
from checkers.engine.search import Search
from checkers.rules import START, Game, Move, Position
from checkers.rules.openings import THREE_MOVE_BALLOTS, named_lines

Scores = dict[Move, int]

POSITIONS, NODES = 10_200, 500_000
# A share of the nodes goes to all the moves, and the rest to the best few.
_SURVEY_SHARE, _LINES = 0.25, 2
_TABLE_BITS = 17
# A ply costs as much as giving away this much of the score.
_PLY_COST = 3
# Most games are free play, so its lines go this much further than a ballot's.
_BALLOT_COST = 6
# How much a move's value owes to the tree after it, and not to its own search.
_TRUST = 0.7


class Branch(NamedTuple):
    """`positions` counts this one and those below it."""

    values: dict[Move, float]
    positions: int


def search_scores(search: Search, position: Position, nodes: int) -> Scores:
    """The other moves keep the distance from the best that the survey of all of them found."""

    def best(moves: list[Move], budget: float) -> Scores:
        deepening = Deepening(search, Game(position), moves, round(budget))
        found = [deepening.scores(len(moves)) for ended in deepening.deepen(len(moves)) if ended]
        return found[-1]

    search.clear(_TABLE_BITS)
    survey = best(position.legal_moves(), nodes * _SURVEY_SHARE)
    deep = best(list(survey)[:_LINES], nodes * (1 - _SURVEY_SHARE))
    shift = max(deep.values()) - max(survey.values())
    return {move: score + shift for move, score in survey.items()} | deep


def grow(score: Callable[[Position], Scores], size: int) -> dict[Position, Scores]:
    """A tree of `size` positions with a choice, and the forced ones between them."""
    frontier = [(0, START)]
    # A player may open with any move, however little the engine likes it.
    frontier += [(_PLY_COST, START.play(move)) for move in START.legal_moves()]
    for line in *THREE_MOVE_BALLOTS, *named_lines().values():
        frontier += [(_BALLOT_COST, position) for position in Game(START, line).positions[2:]]
    heapq.heapify(frontier)
    tree: dict[Position, Scores] = {}
    while frontier and size:
        cost, position = heapq.heappop(frontier)
        moves = position.legal_moves()
        if position in tree or position.kings or not 0 < len(moves) <= book.MOST_MOVES:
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


def back_up(tree: dict[Position, Scores]) -> dict[Position, Branch]:
    """The positions with a choice. A move's value blends its own search with the tree after it."""

    @cache
    def worth(position: Position) -> float | None:
        scores = tree.get(position, {})
        if len(scores) == 1:
            later = worth(position.play(next(iter(scores))))
            return None if later is None else -later
        return max(values(position).values(), default=None)

    def values(position: Position) -> dict[Move, float]:
        found: dict[Move, float] = {}
        for move, own in tree.get(position, {}).items():
            later = worth(position.play(move))
            found[move] = own if later is None else own + _TRUST * (-later - own)
        return found

    @cache
    def below(position: Position) -> frozenset[Position]:
        scores = tree.get(position, {})
        own = frozenset([position] if len(scores) > 1 else [])
        return own.union(*(below(position.play(move)) for move in scores))

    choices = (position for position, scores in tree.items() if len(scores) > 1)
    return {position: Branch(values(position), len(below(position))) for position in choices}


def write_book(entries: dict[Position, Branch], nodes: int, folder: Path) -> None:
    records = []
    for position, entry in entries.items():
        values = [round(entry.values[move]) for move in position.legal_moves()]
        padding = [0] * (book.MOST_MOVES - len(values))
        effort = (entry.positions * nodes).bit_length() - 1
        records.append(book.RECORD.pack(book.key(position), effort, *values, *padding))
    datafile.write(folder / f"{book.KIND}.bin", book.KIND, b"".join(sorted(records)))


def make_book(log_file: Path, positions: int, nodes: int, folder: Path) -> None:
    search = Search(Evaluator(datafile.read_weights()))
    with log_file.open("a+", encoding="utf-8") as log:
        log.seek(0)
        # An interruption can leave half a line at the end.
        whole_lines = [line for line in log if line.endswith("\n")]
        log.truncate(sum(map(len, whole_lines)))
        kept = dict(map(json.loads, whole_lines))

        def score(position: Position) -> Scores:
            name, moves = f"{position.fen()} {nodes}", position.legal_moves()
            if name not in kept:
                scores = search_scores(search, position, nodes)
                kept[name] = [scores[move] for move in moves]
                print(json.dumps([name, kept[name]]), file=log, flush=True)
            return dict(zip(moves, kept[name], strict=True))

        write_book(back_up(grow(score, positions)), nodes, folder)


def main() -> None:
    parser = argparse.ArgumentParser(description="Search the openings and write the book.")
    parser.add_argument("log", type=Path, help="keeps each search, so that a run can be resumed")
    parser.add_argument("--positions", type=int, default=POSITIONS)
    parser.add_argument("--nodes", type=int, default=NODES, help="for each position")
    parser.add_argument("--folder", type=Path, default=LATE_FOLDER)
    arguments = parser.parse_args()
    make_book(arguments.log, arguments.positions, arguments.nodes, arguments.folder)


if __name__ == "__main__":
    main()
