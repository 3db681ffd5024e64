"""Puzzles: what one is, and the set that ships."""

import json
from collections.abc import Iterator
from enum import StrEnum
from functools import cache
from typing import Any, NamedTuple
from zlib import crc32

from checkers import data
from checkers.coach.ideas import Idea
from checkers.coach.proofs import Claim
from checkers.coach.rulings import Ruling, decode
from checkers.coach.tactics import lead
from checkers.rules import Game, Move, Position, parse_fen

FILE_NAME = "puzzles.json"
VERSION = 3

GRADES = {"Beginner": 0, "Easy": 900, "Medium": 1200, "Hard": 1500, "Expert": 1800}
"""Each grade, and the least rating that has it."""


class Theme(StrEnum):
    """A coarser grouping than `Idea`, which `checkers puzzles` prints."""

    TWO_FOR_ONE = "two-for-one"
    BIG_SHOT = "big-shot"
    BREAKTHROUGH = "breakthrough"
    TRAP = "trap"
    ENDING = "ending"


class Aim(StrEnum):
    """What the solver is asked for. Only a puzzle from a game or a file has `BEST_MOVE`."""

    PIECES = "pieces"
    KING = "king"
    WIN = "win"
    BEST_MOVE = "best-move"


class Puzzle(NamedTuple):
    """A position to solve. `solution` has both sides' moves, and starts and ends with the solver's.

    One made from a game or a file needs only `fen` and `solution`. A `rating` of 0 is none.
    `moves_allowed` is the limit on getting a king, and `rulings` has a word for each turn.
    """

    fen: str
    solution: str
    theme: Theme | None = None
    rating: int = 0
    idea: Idea | None = None
    aim: Aim = Aim.BEST_MOVE
    claim: Claim | None = None
    moves_allowed: int = 0
    rulings: str = ""

    @property
    def id(self) -> str:
        """Follows from the position, so that progress outlives a change of the set."""
        return f"{crc32(self.fen.encode()):08x}"

    @property
    def length(self) -> int:
        """The number of the solver's moves."""
        return self.solution.count(" ") // 2 + 1

    @property
    def prompt(self) -> str:
        """Asks for what `judge` accepts."""
        start = parse_fen(self.fen)
        behind = lead(start, start.turn) < 0
        match self.aim:
            case Aim.PIECES if behind:
                return "You’re a piece behind. Come out a piece ahead."
            case Aim.PIECES:
                return "Find the move that wins a piece."
            case Aim.KING if behind:
                return f"Win a piece back and get a king, within {self.moves_allowed} moves."
            case Aim.KING:
                return f"Get a king within {self.moves_allowed} moves, and stay even in pieces."
            case Aim.WIN:
                return "Only one move wins. Find it."
            case Aim.BEST_MOVE:
                return "Find the best move."

    def turns(self) -> Iterator[tuple[Position, dict[Move, Ruling]]]:
        """Each position in which the solver moves, and the ruling on every legal move there."""
        for position, word in zip(self.solved().positions[::2], self.rulings.split(), strict=False):
            yield position, decode(position, word)

    def judge(self, ply: int, move: Move) -> Ruling | None:
        """Rule on a legal move after `ply` plies of the solution. None if it has no `rulings`."""
        return list(self.turns())[ply // 2][1][move] if self.rulings else None

    def solved(self) -> Game:
        """The solution, played. Raises a `RulesError` if it is not legal."""
        return Game(parse_fen(self.fen), self.solution.split())


def grade_of(rating: float) -> str:
    return [name for name, least in GRADES.items() if max(rating, 0) >= least][-1]


@cache
def shipped() -> tuple[Puzzle, ...]:
    """Easiest first. In the browser the first call fetches the file."""
    return read(FILE_NAME)


@cache
def by_id() -> dict[str, Puzzle]:
    return {puzzle.id: puzzle for puzzle in shipped()}


def read(name: str) -> tuple[Puzzle, ...]:
    content = json.loads(data.path(name).read_bytes())
    if content["version"] != VERSION:
        raise data.DataError(f"{name} is not in format {VERSION}.")
    return tuple(map(from_row, content["puzzles"]))


def from_row(row: list[Any]) -> Puzzle:
    fen, solution, theme, rating, idea, aim, claim, *settled = row
    claim = claim and Claim(*claim)
    return Puzzle(fen, solution, Theme(theme), rating, Idea(idea), Aim(aim), claim, *settled)


def describe(puzzle: Puzzle) -> dict[str, object]:
    """A puzzle as `checkers puzzles` prints it."""
    fields = {name: value for name, value in puzzle._asdict().items() if name != "rulings"}
    return {
        "id": puzzle.id,
        **fields,
        "prompt": puzzle.prompt,
        "accepted": [
            [str(move) for move in turn if turn[move].accepted] for _, turn in puzzle.turns()
        ],
        "solution": puzzle.solution.split(),
        "grade": grade_of(puzzle.rating),
        "claim": puzzle.claim._asdict() if puzzle.claim else None,
    }
