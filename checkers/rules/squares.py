"""The 32 dark squares: their numbers, their `bits`, and their names under other rules."""

from collections.abc import Iterable
from enum import StrEnum

SQUARES = range(1, 33)
SQUARE_AT_INDEX = {(square - 1) + (square - 1) // 8: square for square in SQUARES}
BIT_OF_SQUARE = {square: 1 << index for index, square in SQUARE_AT_INDEX.items()}


def row_and_column(square: int, *, flipped: bool = False) -> tuple[int, int]:
    """From the top left of a board that has Black's side at the top, unless it is `flipped`."""
    row, place = divmod(len(SQUARES) - square if flipped else square - 1, 4)
    return row, 2 * place + 1 - row % 2


def to_bits(squares: Iterable[int]) -> int:
    found = 0
    for square in squares:
        found |= BIT_OF_SQUARE[square]
    return found


def to_squares(square_bits: int) -> list[int]:
    """The squares in a set, in rising order."""
    return [square for square, bit in BIT_OF_SQUARE.items() if square_bits & bit]


class Numbering(StrEnum):
    """How the board lies and its squares are named. The values end PDN's `GameType`."""

    AMERICAN = "N1,0"
    ITALIAN = "N2,1"
    SPANISH = "N1,1"
    LETTERS = "A0,0"


def _name(square: int, numbering: Numbering) -> str:
    row, column = row_and_column(square)
    if numbering is Numbering.LETTERS:
        return f"{'abcdefgh'[column]}{8 - row}"
    if numbering is Numbering.AMERICAN:
        return str(square)
    # Both count along the rows of a mirrored board: from Black's corner, or from White's.
    mirrored = 4 * row + 4 - column // 2
    return str(mirrored if numbering is Numbering.ITALIAN else 33 - mirrored)


SQUARE_NAMES = {each: {square: _name(square, each) for square in SQUARES} for each in Numbering}
