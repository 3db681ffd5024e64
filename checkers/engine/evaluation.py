"""What a quiet position is worth to the side to move. Compiled by Cython."""

from checkers.rules import bits


class Evaluator:
    def evaluate(self, mover: int, other: int, kings: int, black: bool) -> int:
        lead = self._side(mover, kings, black) - self._side(other, kings, not black)
        pieces = bits.count(mover | other)
        lead += (bits.count(mover) - bits.count(other)) * (24 - pieces) * 2
        return lead

    def _side(self, pieces: int, kings: int, black: bool) -> int:
        home = bits.WHITE_CROWNS if black else bits.BLACK_CROWNS
        worth = 100 * bits.count(pieces) + 30 * bits.count(pieces & kings)
        return worth + 8 * bits.count(pieces & ~kings & home) + 4 * bits.count(pieces & 0x198CC00)
