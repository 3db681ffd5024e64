"""What the endgame databases say of a position."""

from enum import StrEnum
from typing import NamedTuple

from checkers.rules import Position


class Result(StrEnum):
    WIN = "win"
    DRAW = "draw"
    LOSS = "loss"


class Verdict(NamedTuple):
    """The result of best play for the side to move, and the plies to the end where known."""

    result: Result
    plies: int | None = None


def probe(position: Position) -> Verdict | None:
    """The verdict on a position, or None if no database that is present covers it."""
    return None if position.legal_moves() else Verdict(Result.LOSS, 0)
