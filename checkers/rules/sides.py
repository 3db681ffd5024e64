"""The two sides, and their pieces."""

from enum import StrEnum
from typing import NamedTuple


class Side(StrEnum):
    """Black starts on 1-12, whatever colors the pieces are painted. `Rules.first` moves first."""

    BLACK = "B"
    WHITE = "W"

    @property
    def other(self) -> "Side":
        return Side.WHITE if self is Side.BLACK else Side.BLACK


class Piece(NamedTuple):
    side: Side
    king: bool = False
