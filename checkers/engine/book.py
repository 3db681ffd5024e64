"""The opening book: positions without kings, and a value for each of their moves.

The file is records of one size, in order of their bytes. Each holds the side to move, both sides'
men, the `effort` behind the values, and the values in the order of `Position.legal_moves`.
"""

from bisect import bisect_left
from pathlib import Path
from struct import Struct

from checkers.engine import datafile
from checkers.rules import AMERICAN, START, Move, Position, Side
from checkers.work import Work

KIND = "opening-book"
MOST_MOVES = 14
# The effort is the bits in the count of nodes that were searched at and below the position.
RECORD = Struct(f">10sB{MOST_MOVES}h")
# A move is good this close to the best. Each side's first may be further off, for variety.
_CLOSE, _CLOSE_AT_FIRST = 3, 16
# Variety is cheap only in a level position: a lead of this much takes a point from `_CLOSE`.
_LEAD_PER_POINT = 3
# Twice what a browser searches, since the book's nodes are spread over several moves.
_NODES_PER_MILLISECOND = 10_000


def key(position: Position) -> bytes:
    return ((position.turn is Side.BLACK) << 70 | position.black << 35 | position.white).to_bytes(
        10
    )


def good_moves(position: Position, values: dict[Move, int]) -> list[Move]:
    best = max(values.values())
    close = max(0, _CLOSE - abs(best) // _LEAD_PER_POINT)
    least = best - (_CLOSE_AT_FIRST if _is_first_move(position) else close)
    return [move for move, value in values.items() if value >= least]


def _is_first_move(position: Position) -> bool:
    return position.white == START.white


class Book:
    def __init__(self, folder: Path) -> None:
        self._files = datafile.LateFiles(folder)
        self._records = b""

    @property
    def size(self) -> int:
        """The number of positions."""
        return len(self._records) // RECORD.size

    def load(self) -> Work[None]:
        """Take in the file if it has arrived. Until then the book has no moves."""
        if not self._records:
            yield from self._files.take(KIND, self._adopt)

    def values(self, position: Position) -> dict[Move, int]:
        """Every legal move's score for the side that plays it, or nothing outside the book."""
        return self._look_up(position)[1]

    def moves(self, position: Position, milliseconds: int = 0) -> list[Move]:
        """The good moves. After each side's first, none if a search that long would see more."""
        effort, values = self._look_up(position)
        outdone = 1 << effort < milliseconds * _NODES_PER_MILLISECOND
        if not values or (outdone and not _is_first_move(position)):
            return []
        return good_moves(position, values)

    def _look_up(self, position: Position) -> tuple[int, dict[Move, int]]:
        if position.kings or position.rules != AMERICAN:
            return 0, {}
        wanted = key(position)
        starts = range(0, len(self._records), RECORD.size)
        found = bisect_left(starts, wanted, key=lambda at: self._records[at : at + len(wanted)])
        if not self._records.startswith(wanted, found * RECORD.size):
            return 0, {}
        _, effort, *values = RECORD.unpack_from(self._records, starts[found])
        return effort, dict(zip(position.legal_moves(), values, strict=False))

    def _adopt(self, payload: bytearray) -> Work[None]:
        if len(payload) % RECORD.size:
            raise ValueError("it ends in the middle of a position")
        self._records = bytes(payload)
        yield
