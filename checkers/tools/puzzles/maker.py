"""Finds puzzles with a quick search, then confirms a balanced choice of them with a deep one."""

import json
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, zip_longest
from pathlib import Path
from random import Random
from typing import Any

from checkers.coach.composing import Standard, compose, only_winning_move
from checkers.coach.puzzles import VERSION, Puzzle, from_row, grade_of
from checkers.engine import Engine
from checkers.engine.datafile import finish, read_weights
from checkers.engine.evaluation import Evaluator
from checkers.engine.search import Search
from checkers.rules import Position, parse_fen
from checkers.tools.puzzles.candidates import after_slips, won_endings
from checkers.tools.puzzles.difficulty import rate
from checkers.tools.reviews.curve import self_play_search
from checkers.tools.selfplay import play_game

FINDING = Standard(nodes=10_000, winning=110, not_winning=15, gap=90, chances_gap=35)
_SIFTING = Standard(nodes=1_000, winning=90, not_winning=25, gap=70, chances_gap=0)
CONFIRMING = FINDING._replace(nodes=600_000, winning=100, not_winning=22)

GAMES_PER_BATCH = 100
_SELF_PLAY_NODES = 400
_ENDINGS_PER_GAME = 5
_TABLE_BITS = 18


class Journal:
    """Finished work by name, in a file of JSON lines. Delete it when the engine changes."""

    def __init__(self, file: Path) -> None:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.touch()
        self._file = file
        # A run that was killed may have left half a line.
        whole, _, _ = file.read_text().rpartition("\n")
        file.write_text(whole and whole + "\n")
        self._done: dict[str, Any] = dict(map(json.loads, whole.splitlines()))

    def recall(self, name: str, work: Callable[[], object]) -> Any:
        if name not in self._done:
            self._done[name] = work()
            with self._file.open("a") as file:
                print(json.dumps([name, self._done[name]]), file=file)
        return self._done[name]


class Miner:
    def __init__(self) -> None:
        self._engine = Engine(book=False)
        self._player = self_play_search()
        self._solver = Search(Evaluator(read_weights()))

    def mine(self, seed: int) -> list[Puzzle]:
        """The puzzles of one batch of self-play games and random endings, by the quick search."""
        chance, player = Random(seed), self._player
        player.clear(_TABLE_BITS)
        self._engine.clear()
        found: list[Puzzle] = []
        for _ in range(GAMES_PER_BATCH):
            slips = list(after_slips(player, play_game(player, chance, _SELF_PLAY_NODES)))
            # Puzzles of one game are much alike, so keep only the longest of each theme.
            by_length = sorted(self._composed(slips), key=lambda puzzle: len(puzzle.solution))
            found += {puzzle.theme: puzzle for puzzle in by_length}.values()
        found += self._composed(won_endings(chance, _ENDINGS_PER_GAME * GAMES_PER_BATCH))
        return [self._rated(puzzle) for puzzle in found]

    def confirm(self, puzzle: Puzzle) -> Puzzle | None:
        """The puzzle as the deep search solves it afresh, perhaps against a better defence."""
        self._engine.clear()
        deep = finish(compose(self._engine, parse_fen(puzzle.fen), CONFIRMING))
        same = deep and deep.solution.split()[0] == puzzle.solution.split()[0]
        return self._rated(deep) if deep and same else None

    def _composed(self, positions: Iterable[Position]) -> Iterator[Puzzle]:
        for position in positions:
            promising = finish(only_winning_move(self._engine, position, _SIFTING))
            if promising and (puzzle := finish(compose(self._engine, position, FINDING))):
                yield puzzle

    def _rated(self, puzzle: Puzzle) -> Puzzle:
        return puzzle._replace(rating=rate(self._solver, puzzle))


def make(batches: int, count: int, journal_file: Path, output: Path) -> None:
    miner, journal = Miner(), Journal(journal_file)

    def confirm(puzzle: Puzzle) -> Puzzle | None:
        row = journal.recall(puzzle.fen, partial(miner.confirm, puzzle))
        return from_row(row) if row else None

    found = [
        from_row(row)
        for seed in range(batches)
        for row in journal.recall(f"batch {seed}", partial(miner.mine, seed))
    ]
    kept = sorted(choose(found, count, confirm), key=lambda puzzle: (puzzle.rating, puzzle.fen))
    rows = ",\n".join(json.dumps(puzzle, separators=(",", ":")) for puzzle in kept)
    output.write_text(f'{{"version":{VERSION},"puzzles":[\n{rows}\n]}}\n')
    print(f"found {len(found)}, kept {len(kept)}")
    for shelf, size in sorted(Counter(map(_shelf, kept)).items()):
        print(*shelf, size, sep="\t")


def choose(
    found: Iterable[Puzzle], count: int, confirm: Callable[[Puzzle], Puzzle | None]
) -> list[Puzzle]:
    """Take from each theme and grade in turn. No two share a solution, or a position to solve."""
    kept: list[Puzzle] = []
    seen: set[str] = set()
    for candidate in _in_turn(found):
        if len(kept) < count and seen.isdisjoint(traits(candidate)):
            puzzle = confirm(candidate)
            if puzzle and seen.isdisjoint(traits(puzzle)):
                seen |= traits(puzzle)
                kept.append(puzzle)
    return kept


def traits(puzzle: Puzzle) -> set[str]:
    positions = puzzle.solved().positions[:-1:2]
    return {puzzle.solution, *(at.fen() for at in positions if len(at.legal_moves()) > 1)}


def _shelf(puzzle: Puzzle) -> tuple[str, str]:
    return puzzle.theme, grade_of(puzzle.rating)


def _in_turn(found: Iterable[Puzzle]) -> Iterator[Puzzle]:
    shelves = defaultdict(list)
    for puzzle in found:
        shelves[_shelf(puzzle)].append(puzzle)
    return filter(None, chain.from_iterable(zip_longest(*shelves.values())))
