"""A plain fixed-depth search that overlooks what people overlook. Compiled by Cython.

Whether a move is seen is a hash of the move and the turn's `salt`, so a move that is missed is
missed in every line, as it is at the board. With no oversights this is an exact minimax.
"""

from checkers.engine import scores
from checkers.rules import bits
from checkers.rules.movegen import MoveStack
from checkers.rules.rulesets import Rules

_MAN = 100
_CROWN, _FLYING_CROWN = 35, 150
_BACK_ROW = 4
_CENTER = 2
# For each piece of its lead, a side gains this from every piece that leaves the board.
_SIMPLIFYING = 2
_FULL_BOARD = 24
# With this few pieces left kings close in, and gain this for each step nearer.
_ENDING_PIECES = 12
_CLOSING_IN = 2
_LONGEST_WALK = 6

# Chances are counted out of this, and compared with a hash's top 16 bits.
_CERTAIN = 65536
# How many times as often as a plain jump each of these is missed.
_FAR_AWAY, _BACKWARD, _SECOND_LEG = 2, 3, 3

_CENTER_SQUARES = 0x00198CC00  # 10, 11, 14, 15, 18, 19, 22 and 23


class Lookahead:
    """Positions and moves are as `movegen` has them. It misses nothing until `overlook` is called.

    With `counting`, a position's score is its lead in pieces, and nothing else.
    """

    def __init__(self, rules: Rules, counting: bool) -> None:
        self.stack = MoveStack(rules)
        self.counting = counting
        self.crown = _FLYING_CROWN if rules.kings_fly else _CROWN
        self.overlook(0, 0, 0)

    def overlook(self, salt: int, missed_jumps: float, missed_shots: float) -> None:
        """Set the chances of missing a plain jump, and a move that gives a piece up on purpose."""
        self.salt = salt
        self.missed_jumps = round(missed_jumps * _CERTAIN)
        self.missed_shots = round(missed_shots * _CERTAIN)
        self.in_view = bits.BOARD

    def look_at(self, squares: int) -> None:
        """Attend to these squares and their neighbors. A jump elsewhere is easier to miss."""
        self.in_view = _spread(squares)

    def score(self, mover: int, other: int, kings: int, black: bool, depth: int, beta: int) -> int:
        """The mover's score after `depth` plies and then the jumps. It is exact if below `beta`."""
        return self._search(mover, other, kings, black, -scores.INFINITE, beta, depth, 1, 0)

    def _search(
        self,
        mover: int,
        other: int,
        kings: int,
        black: bool,
        alpha: int,
        beta: int,
        depth: int,
        ply: int,
        start: int,
    ) -> int:
        end = self._jumps_seen(start, mover, other, kings, black)
        best = ply - scores.WIN
        first_step = end
        if end == start or not self.stack.must_jump:
            if depth > 0:
                end = self.stack.steps(end, mover, other, kings, black)
            elif self.stack.can_step(mover, other, kings, black):
                best = self._evaluate(mover, other, kings, black)
        if end == start and best < -scores.PROVEN:
            # A jump that is the only move cannot be missed.
            end = first_step = self.stack.captures(start, mover, other, kings, black)
        # A forced jump takes no thought, so it costs no depth.
        deeper = depth if end == first_step == start + 1 else depth - 1
        for slot in range(start, end):
            if best >= beta:
                break
            move = self.stack.moves[slot]
            moved = self.stack.mover_after(move, mover)
            left = other & ~self.stack.captured(move)
            crowned = self.stack.kings_after(move, kings)
            if (
                slot >= first_step
                and best > -scores.PROVEN
                and self._misses(move, self.missed_shots)
                and self.stack.jumpers(left, moved, crowned, not black)
            ):
                continue
            bar = max(alpha, best)
            score = -self._search(
                left, moved, crowned, not black, -beta, -bar, deeper, ply + 1, end
            )
            best = max(best, score)
        return best

    def _jumps_seen(self, start: int, mover: int, other: int, kings: int, black: bool) -> int:
        """Write the jumps as the player sees them from slot `start` on, and return their end."""
        end = self.stack.captures(start, mover, other, kings, black)
        if not self.missed_jumps:
            return end
        kept = start
        for slot in range(start, end):
            move = self.stack.moves[slot]
            leg = self.stack.first_leg(move)
            chance = self.missed_jumps
            if (self.stack.destination(leg) < self.stack.origin(leg)) == black:
                chance *= _BACKWARD
            elif not self.stack.captured(leg) & self.in_view:
                chance *= _FAR_AWAY
            if not self._misses(leg, chance):
                cut_short = self._misses(move, _SECOND_LEG * self.missed_jumps)
                # A man that stopped on its own back row would be taken for a king.
                home = bits.WHITE_CROWNS if black else bits.BLACK_CROWNS
                if bits.single(self.stack.destination(leg)) & home:
                    cut_short &= bits.single(self.stack.origin(leg)) & kings != 0
                self.stack.moves[kept] = leg if cut_short else move
                kept += 1
        return kept

    def _misses(self, move: int, chance: int) -> bool:
        mixed = ((move ^ self.salt) * scores.MIX_A) & scores.ALL_BITS
        mixed = ((mixed ^ (mixed >> 32)) * scores.MIX_B) & scores.ALL_BITS
        return mixed >> 48 < chance

    def _evaluate(self, mover: int, other: int, kings: int, black: bool) -> int:
        lead = bits.count(mover) - bits.count(other)
        if self.counting:
            return lead
        pieces = bits.count(mover | other)
        score = lead * (_MAN + _SIMPLIFYING * (_FULL_BOARD - pieces))
        score += self.crown * (bits.count(mover & kings) - bits.count(other & kings))
        score += _placing(mover, kings, black) - _placing(other, kings, not black)
        if pieces <= _ENDING_PIECES:
            if lead >= 0:
                score += _closeness(mover & kings, other)
            if lead <= 0:
                score -= _closeness(other & kings, mover)
        return score


def _placing(pieces: int, kings: int, black: bool) -> int:
    home = bits.WHITE_CROWNS if black else bits.BLACK_CROWNS
    score = _CENTER * bits.count(pieces & _CENTER_SQUARES)
    return score + _BACK_ROW * bits.count(pieces & ~kings & home)


def _closeness(hunters: int, prey: int) -> int:
    closeness = 0
    if hunters:
        for _ in range(_LONGEST_WALK):
            prey = _spread(prey)
            closeness += _CLOSING_IN * bits.count(hunters & prey)
    return closeness


def _spread(squares: int) -> int:
    return (squares | squares << 4 | squares << 5 | squares >> 4 | squares >> 5) & bits.BOARD
