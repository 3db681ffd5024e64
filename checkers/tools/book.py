"""Makes the opening book from the engine's own search. Nothing in it is random.

A broad tree grows from the start, every ballot and every named opening. Then the choices that
Sharp is likeliest to face are searched much deeper, and the scores are backed up.
"""

import argparse
import heapq
import json
from collections.abc import Callable
from functools import cache, partial
from math import exp
from pathlib import Path
from typing import NamedTuple

from checkers.data import LATE_FOLDER
from checkers.engine import book, datafile
from checkers.engine.deepening import Deepening
from checkers.engine.evaluation import Evaluator
from checkers.engine.search import Search
from checkers.rules import START, Game, Move, Position, Side
from checkers.rules.openings import THREE_MOVE_BALLOTS, named_lines

Scores = dict[Move, int]

POSITIONS, DEEP_POSITIONS, NODES = 7500, 3000, 500_000
_DEEP_FACTOR = 8
# A share of the nodes goes to all the moves, and the rest to the best few.
_SURVEY_SHARE, _LINES = 0.25, 2
# A ply costs as much as giving away this much of the score.
_PLY_COST = 3
# Most games are free play, so its lines go this much further than a ballot's.
_BALLOT_COST = 6
# The most that a move's value owes to the tree after it, and not to its own search.
_TRUST = 0.7
# An opponent is e times less likely to play a move that is worse by this much.
_REPLY_SPREAD = 2.5
# Free play is as common as this many ballots.
_FREE_PLAY = 20
# A move that is this much better than every other needs no deeper search.
_OBVIOUS = 20


class Searched(NamedTuple):
    """A forced move takes no nodes."""

    scores: Scores
    nodes: int


class Branch(NamedTuple):
    """`nodes` were searched at this position and below it."""

    values: dict[Move, float]
    nodes: int


Tree = dict[Position, Searched]
Searcher = Callable[[Position], Searched]


def search_scores(search: Search, position: Position, nodes: int) -> Scores:
    """The other moves keep the distance from the best that the survey of all of them found."""

    def best(moves: list[Move], budget: float) -> Scores:
        deepening = Deepening(search, Game(position), moves, round(budget))
        found = [deepening.scores(len(moves)) for ended in deepening.deepen(len(moves)) if ended]
        return found[-1]

    search.clear(nodes.bit_length() - 2)
    survey = best(position.legal_moves(), nodes * _SURVEY_SHARE)
    deep = best(list(survey)[:_LINES], nodes * (1 - _SURVEY_SHARE))
    shift = max(deep.values()) - max(survey.values())
    return {move: score + shift for move, score in survey.items()} | deep


def fits(position: Position) -> bool:
    return not position.kings and 0 < len(position.legal_moves()) <= book.MOST_MOVES


def grow(search: Searcher, size: int) -> Tree:
    """A tree of `size` positions with a choice, and the forced ones between them.

    The next is the one that takes the fewest plies and the least bad play to reach.
    """
    frontier = [(0, START)]
    # A player may open with any move, however little the engine likes it.
    frontier += [(_PLY_COST, START.play(move)) for move in START.legal_moves()]
    for line in *THREE_MOVE_BALLOTS, *named_lines().values():
        frontier += [(_BALLOT_COST, position) for position in Game(START, line).positions[2:]]
    heapq.heapify(frontier)
    tree: Tree = {}
    while frontier and size:
        cost, position = heapq.heappop(frontier)
        if position in tree or not fits(position):
            continue
        scores, _ = tree[position] = search(position)
        if len(scores) > 1:
            size -= 1
            cost += _PLY_COST
        for move, own in scores.items():
            heapq.heappush(frontier, (cost + max(scores.values()) - own, position.play(move)))
    return tree


def at_stake(score: int) -> float:
    """How often a choice decides the game: most when one side is near the edge of a win."""
    return 0.3 + exp(-(((abs(score) - 28) / 18) ** 2))


def reply_chances(scores: Scores) -> dict[Move, float]:
    best = max(scores.values())
    odds = {move: exp((score - best) / _REPLY_SPREAD) for move, score in scores.items()}
    return {move: each / sum(odds.values()) for move, each in odds.items()}


def deepen(tree: Tree, search: Searcher, search_deep: Searcher, count: int) -> None:
    """Search `count` of Sharp's choices deeply, by how likely each is and how much is at stake."""
    lines = [((), _FREE_PLAY), *((line, 1) for line in THREE_MOVE_BALLOTS)]
    lines += [(line, 1) for line in named_lines().values()]
    frontier = [
        (-float(chance), float(chance), Game(START, line).position, sharp_is_black)
        for line, chance in lines
        for sharp_is_black in (True, False)
    ]
    heapq.heapify(frontier)
    deep: set[Position] = set()
    while frontier and len(deep) < count:
        rank, chance, position, sharp_is_black = heapq.heappop(frontier)
        if not fits(position):
            continue
        scores, _ = tree[position] = tree.get(position) or search(position)
        if (position.turn is Side.BLACK) == sharp_is_black:
            best, *others = sorted(scores.values(), reverse=True)
            if others and best - others[0] < _OBVIOUS:
                deep.add(position)
                scores, _ = tree[position] = search_deep(position)
            good = book.good_moves(position, scores)
            chances = dict.fromkeys(good, 1 / len(good))
        else:
            chances = reply_chances(scores)
        for move, share in chances.items():
            if len(scores) > 1:
                rank = -chance * share * at_stake(scores[move])
            heapq.heappush(frontier, (rank, chance * share, position.play(move), sharp_is_black))


def back_up(tree: Tree) -> dict[Position, Branch]:
    """The positions with a choice. A move's value blends its own search with the tree after it."""

    @cache
    def below(position: Position) -> frozenset[Position]:
        if position not in tree:
            return frozenset()
        return frozenset([position]).union(
            *(below(position.play(move)) for move in tree[position].scores)
        )

    @cache
    def effort(position: Position) -> int:
        return sum(tree[each].nodes for each in below(position))

    @cache
    def values(position: Position) -> dict[Move, float]:
        scores, nodes = tree[position]
        found: dict[Move, float] = dict(scores)
        for move, own in scores.items():
            if later := effort(after := position.play(move)):
                trust = min(_TRUST, later / (later + nodes)) if nodes else 1
                found[move] += trust * (-max(values(after).values()) - own)
        return found

    choices = (position for position, searched in tree.items() if searched.nodes)
    return {position: Branch(values(position), effort(position)) for position in choices}


def write_book(entries: dict[Position, Branch], folder: Path) -> None:
    records = []
    for position, entry in entries.items():
        values = [round(entry.values[move]) for move in position.legal_moves()]
        padding = [0] * (book.MOST_MOVES - len(values))
        effort = entry.nodes.bit_length() - 1
        records.append(book.RECORD.pack(book.key(position), effort, *values, *padding))
    datafile.write(folder / f"{book.KIND}.bin", book.KIND, b"".join(sorted(records)))


def make_book(log_file: Path, positions: int, deep: int, nodes: int, folder: Path) -> None:
    search = Search(Evaluator(datafile.read_weights()))
    with log_file.open("a+", encoding="utf-8") as log:
        log.seek(0)
        # An interruption can leave half a line at the end.
        whole_lines = [line for line in log if line.endswith("\n")]
        log.truncate(sum(map(len, whole_lines)))
        kept = dict(map(json.loads, whole_lines))

        def searched(nodes: int, position: Position) -> Searched:
            name, moves = f"{position.fen()} {nodes}", position.legal_moves()
            if len(moves) == 1:
                return Searched({moves[0]: 0}, 0)
            if name not in kept:
                scores = search_scores(search, position, nodes)
                kept[name] = [scores[move] for move in moves]
                print(json.dumps([name, kept[name]]), file=log, flush=True)
            return Searched(dict(zip(moves, kept[name], strict=True)), nodes)

        tree = grow(partial(searched, nodes), positions)
        deepen(tree, partial(searched, nodes), partial(searched, nodes * _DEEP_FACTOR), deep)
    write_book(back_up(tree), folder)


def main() -> None:
    parser = argparse.ArgumentParser(description="Search the openings and write the book.")
    parser.add_argument("log", type=Path, help="keeps each search, so that a run can be resumed")
    parser.add_argument("--positions", type=int, default=POSITIONS)
    parser.add_argument("--deep", type=int, default=DEEP_POSITIONS, help="positions to deepen")
    parser.add_argument("--nodes", type=int, default=NODES, help="for each position at first")
    parser.add_argument("--folder", type=Path, default=LATE_FOLDER)
    arguments = parser.parse_args()
    make_book(arguments.log, arguments.positions, arguments.deep, arguments.nodes, arguments.folder)


if __name__ == "__main__":
    main()
