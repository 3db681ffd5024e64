"""Numbers the positions that the endgame databases cover. Compiled by Cython.

The board is turned so that the mover plays up it. Each balance of material is a slice, in which a
position's place is made of the combinatorial ranks of the mover's men, the other side's men, and
then the two sets of kings. Some numbers put two pieces on one square, and stand for nothing.
"""

from math import comb

from checkers.rules import bits

# The mover's men and kings, then the other side's, with the fewest pieces first.
MATERIALS = tuple(
    (men, own - men, other_men, others - other_men)
    for own, others in ((1, 1), (2, 1), (1, 2), (2, 2), (3, 1), (1, 3), (3, 2), (2, 3))
    for men in range(own + 1)
    for other_men in range(others + 1)
)


class EndgameIndex:
    """Positions of up to four pieces come below `five_start`, and the rest below `size`."""

    def __init__(self) -> None:
        # Compiled, these fill C arrays.
        self.choose = [comb(index & 63, index >> 6) for index in range(256)]
        self.slice_start = [-1 for _ in range(256)]
        self.size = 0
        for men, kings, other_men, other_kings in MATERIALS:
            self.slice_start[men * 64 + kings * 16 + other_men * 4 + other_kings] = self.size
            self.size += (
                comb(28, men) * comb(28, other_men) * comb(32, kings) * comb(32, other_kings)
            )
            if men + kings + other_men + other_kings <= 4:
                self.five_start = self.size

    def number(self, mover: int, other: int, kings: int, black: bool) -> int:
        """The position's number, or -1 if no database covers it."""
        if bits.count(mover) > 3 or bits.count(other) > 3:
            return -1
        own_men = bits.count(mover & ~kings)
        own_kings = bits.count(mover & kings)
        other_men = bits.count(other & ~kings)
        other_kings = bits.count(other & kings)
        start = self.slice_start[own_men * 64 + own_kings * 16 + other_men * 4 + other_kings]
        if start < 0:
            return -1
        # Men are ranked from their own side of the board, so that they take the first 28 squares.
        place = self._rank(mover & ~kings, black)
        place = place * self.choose[other_men * 64 + 28] + self._rank(other & ~kings, not black)
        if own_kings > other_kings:
            place = place * self.choose[other_kings * 64 + 32] + self._rank(other & kings, black)
            place = place * self.choose[own_kings * 64 + 32] + self._rank(mover & kings, black)
        else:
            place = place * self.choose[own_kings * 64 + 32] + self._rank(mover & kings, black)
            place = place * self.choose[other_kings * 64 + 32] + self._rank(other & kings, black)
        return start + place

    def _rank(self, pieces: int, upright: bool) -> int:
        rank = 0
        order = 1 if upright else bits.count(pieces)
        while pieces:
            index = bits.lowest(pieces)
            pieces &= pieces - 1
            square = index - index // 9
            rank += self.choose[order * 64 + (square if upright else 31 - square)]
            order += 1 if upright else -1
        return rank
