"""The endgame databases in memory, as the search reads them. Compiled by Cython.

They hold only positions in which no capture is due. The others repeat the value before them,
which packs better, so a caller must play captures out first.
"""

from array import array

from checkers.engine import scores
from checkers.engine.endgame_index import EndgameIndex
from checkers.rules import bits


class Runs:
    """A long row of small numbers, read in place from its runs of 1 to 255 equal ones.

    `packed` is the runs' values and then their lengths. Call `prepare` until it is done.
    """

    def __init__(self, packed: bytearray, size: int) -> None:
        self.packed = packed
        self.count = len(packed) // 2
        self.size = size
        # For every 256th number: its run, times 256, plus how far into that run it is.
        self.marks = array("I", [0]) * (size // 256 + 1)
        self.runs_read = 0
        self.covered = 0

    def prepare(self, runs: int) -> bool:
        """Index this many more runs, and say if that is all. Raises `ValueError` if they misfit."""
        for run in range(self.runs_read, min(self.runs_read + runs, self.count)):
            end = self.covered + self.packed[self.count + run]
            if end > self.size or run >= 1 << 24:
                raise ValueError("its runs are too long")
            mark = (self.covered + 255) >> 8
            if mark << 8 < end:
                self.marks[mark] = (run << 8) + (mark << 8) - self.covered
            self.covered = end
            self.runs_read += 1
        if self.runs_read == self.count and self.covered < self.size:
            raise ValueError("its runs are too short")
        return self.runs_read == self.count

    def at(self, place: int) -> int:
        run = self.marks[place >> 8] >> 8
        ahead = (self.marks[place >> 8] & 255) + (place & 255)
        while ahead >= self.packed[self.count + run]:
            ahead -= self.packed[self.count + run]
            run += 1
        return self.packed[run]


class Endgames:
    """Empty until it is given tables. `most_pieces` says how far they reach."""

    def __init__(self) -> None:
        self.index = EndgameIndex()
        self.most_pieces = 0

    def add_distances(self, distances: bytearray) -> None:
        """For up to four pieces: 0 for a draw, or else `1 + 2 * plies + won`."""
        if len(distances) != self.index.five_start:
            raise ValueError("it has the wrong number of positions")
        self.distances = distances
        self.most_pieces = 4

    def add_fives(self, results: Runs, delays: Runs) -> None:
        """For three against two: 0, 1 or 2 for a draw, loss or win, and each win's `delay`."""
        self.results = results
        self.delays = delays
        self.most_pieces = 5

    def score(self, mover: int, other: int, kings: int, black: bool) -> int:
        """0, `WIN` less the plies, or `KNOWN_WIN`; negative for a loss; or else `UNKNOWN`."""
        if bits.count(mover | other) > self.most_pieces:
            return scores.UNKNOWN
        number = self.index.number(mover, other, kings, black)
        if number < 0:
            return scores.UNKNOWN
        if number < self.index.five_start:
            value = self.distances[number]
            size = scores.WIN - ((value - 1) >> 1)
        else:
            value = self.results.at(number - self.index.five_start)
            size = scores.KNOWN_WIN
        if value == 0:
            return 0
        return -size if value & 1 else size

    def delay(self, mover: int, other: int, kings: int, black: bool) -> int:
        """In a `KNOWN_WIN`, the most moves the winner needs until a capture or a man's move."""
        number = self.index.number(mover, other, kings, black) - self.index.five_start
        return self.delays.at(number) if number >= 0 and self.most_pieces == 5 else 0
