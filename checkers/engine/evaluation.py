"""What a quiet position is worth to the side to move. Compiled by Cython.

The score is the material plus the output of a small network (see `network_shape`), in integers
throughout. Each neuron is the sum of the rows that are on, clipped and squared.

The sums are kept from the last position with the same stage and side to move, so only the inputs
that differ cost anything. The loops over neurons are shaped for the compiler to vectorize.
"""

from array import array

from checkers.engine import network_shape as shape
from checkers.engine import scores
from checkers.rules import AMERICAN, Rules, bits

# The rows, and then a scale for each, by which its weights are multiplied.
WEIGHT_COUNT = shape.STAGES * shape.ROWS * (shape.NEURONS + 1)
# The most pieces in an ending with kings, and in a late middle game without them.
_ENDING_PIECES, _LATE_PIECES = 10, 16
# From this score on, progress counts too, and fully from 64 points higher.
_PLAIN_WIN = 160
_TRADE_BONUS, _ADVANCE_BONUS, _NEARNESS_BONUS = 12, 6, 3
_EVERY_OTHER_ROW = 0x783C1E0F
_BLACKS_HALF, _WHITES_HALF = 0x00001FEFF, 0x7FBFC0000
_LONG_DIAGONAL = 0x88888888
# What the crown adds to a king that flies. The network learns the rest.
_FLYING_CROWN = 100


class Evaluator:
    """`weights` must be those of the family of `rules` (see `networks`)."""

    def __init__(self, weights: "array[int]", rules: Rules = AMERICAN) -> None:
        self.kings_fly = rules.kings_fly
        self.crown = _FLYING_CROWN if rules.kings_fly else shape.KING - shape.MAN
        self.two_way_men = bits.BOARD if rules.men_jump_backward else 0
        # Were these constants, clang would widen the levels unsigned, and miss the dot product.
        self.floor, self.ceiling = 0, shape.UNIT
        # Compiled, these fill C arrays. A last row of zeros is there to pad with.
        self.weights = [[0] * shape.NEURONS for _ in range(shape.STAGES * shape.ROWS + 1)]
        self.added = [0 for _ in range(shape.ROWS)]
        self.removed = [0 for _ in range(shape.ROWS)]
        # For each stage and side to move: the neurons' sums, and four words of the rows now on.
        self.sums = [[0] * shape.NEURONS for _ in range(2 * shape.STAGES)]
        self.inputs = [0 for _ in range(2 * shape.STAGES * 4)]
        self.load(weights)

    def load(self, weights: "array[int]") -> None:
        if len(weights) != WEIGHT_COUNT:
            raise ValueError(f"The network needs {WEIGHT_COUNT} weights, not {len(weights)}.")
        for row in range(shape.STAGES * shape.ROWS):
            scale = weights[shape.STAGES * shape.ROWS * shape.NEURONS + row]
            for neuron in range(shape.NEURONS):
                self.weights[row][neuron] = weights[row * shape.NEURONS + neuron] * scale
        for slot in range(2 * shape.STAGES):
            for neuron in range(shape.NEURONS):
                self.sums[slot][neuron] = 0
        for index in range(2 * shape.STAGES * 4):
            self.inputs[index] = 0

    def evaluate(self, mover: int, other: int, kings: int, black: bool) -> int:
        score = self.estimate(mover, other, kings, black)
        if score > _PLAIN_WIN and bits.count(mover) > bits.count(other):
            score += min(score - _PLAIN_WIN, 64) * _progress(mover, other, kings, black) >> 6
        elif score < -_PLAIN_WIN and bits.count(mover) < bits.count(other):
            score -= min(-score - _PLAIN_WIN, 64) * _progress(other, mover, kings, not black) >> 6
        return max(-scores.MAX_EVALUATION, min(score, scores.MAX_EVALUATION))

    def estimate(self, mover: int, other: int, kings: int, black: bool) -> int:
        """Material and network alone, which is what training fits."""
        pieces = bits.count(mover | other)
        lead = bits.count(mover) - bits.count(other)
        stage = (
            (1 if pieces > _ENDING_PIECES else 0) if kings else (3 if pieces > _LATE_PIECES else 2)
        )
        self.slot = 2 * stage + black
        self.first_row = stage * shape.ROWS
        phase = min(max(pieces - 5, 0) // 3, shape.PHASES - 1)
        self.output_row = self.first_row + shape.OUTPUT_ROW + phase

        empty = bits.BOARD & ~(mover | other)
        rising = (mover if black else other) | kings
        falling = (other if black else mover) | kings
        own_steps = safe_steps(mover, other, rising, falling, empty, self.two_way_men)
        other_steps = safe_steps(other, mover, rising, falling, empty, self.two_way_men)
        opposition = bits.count((mover | other) & _EVERY_OTHER_ROW) & 1
        balance = opposition if lead == 0 else 2 + (lead > 0)
        turn = 0 if black else 31
        self.added_count = self.removed_count = 0
        self._note_changes(0, _pair(mover & ~kings, other & ~kings), turn)
        if kings:
            self._note_changes(1, _pair(mover & kings, other & kings), turn)
        self._note_changes(2, _pair(own_steps, other_steps), turn)
        self._note_changes(3, bits.single(balance ^ turn), turn)
        self._apply_changes(self.sums[self.slot])

        crowns = bits.count(mover & kings) - bits.count(other & kings)
        output = self._output(self.sums[self.slot], self.weights[self.output_row])
        score = shape.MAN * lead + self.crown * crowns + output
        if self.kings_fly and pieces <= 4:
            if score > 0 and _cannot_be_caught(other, mover, kings):
                return score >> 5
            if score < 0 and _cannot_be_caught(mover, other, kings):
                return -(-score >> 5)
        return score

    def _note_changes(self, word: int, inputs: int, turn: int) -> None:
        """List the rows that come on and go off. `turn` flips the board for White."""
        changed = inputs ^ self.inputs[4 * self.slot + word]
        self.inputs[4 * self.slot + word] = inputs
        first_row = self.first_row + 64 * word
        added, removed = self.added_count, self.removed_count
        while changed:
            index = bits.lowest(changed)
            changed &= changed - 1
            # Writing to both lists and advancing one saves a branch that cannot be predicted.
            self.added[added] = self.removed[removed] = first_row + (index ^ turn)
            on = (inputs >> index) & 1
            added += on
            removed += 1 - on
        self.added_count, self.removed_count = added, removed

    def _apply_changes(self, sums: list[int]) -> None:
        """Two additions and two removals go in each pass."""
        zeros = shape.STAGES * shape.ROWS
        done = 0
        while done < self.added_count or done < self.removed_count:
            plus = self.weights[self.added[done] if done < self.added_count else zeros]
            minus = self.weights[self.removed[done] if done < self.removed_count else zeros]
            done += 1
            also_plus = self.weights[self.added[done] if done < self.added_count else zeros]
            also_minus = self.weights[self.removed[done] if done < self.removed_count else zeros]
            done += 1
            for neuron in range(shape.NEURONS):
                sums[neuron] += (
                    plus[neuron] - minus[neuron] + also_plus[neuron] - also_minus[neuron]
                )

    def _output(self, sums: list[int], outputs: list[int]) -> int:
        total = 0
        floor = self.floor
        ceiling = self.ceiling
        for neuron in range(shape.NEURONS):
            level = sums[neuron]
            level = min(level, ceiling)
            level = max(level, floor)
            weighted = level * outputs[neuron]
            total += weighted * level
        # The total is in units of `UNIT` cubed, which is 2 ** 18.
        return ((total >> 6) * shape.SCORE_PER_LOGIT + 2048) >> 12


def _pair(low: int, high: int) -> int:
    """Two sets of squares in one word, without their padding."""
    return _unpadded(low) | _unpadded(high) << 32


def _unpadded(squares: int) -> int:
    return (
        squares & 0xFF | (squares >> 1) & 0xFF00 | (squares >> 2) & 0xFF0000 | (squares >> 27) << 24
    )


def safe_steps(own: int, enemy: int, rising: int, falling: int, empty: int, two_way: int) -> int:
    """The squares that `own` can step to, where no neighbor can jump the piece that steps.

    The pieces in `two_way` jump both up and down, whichever way they step.
    """
    up, down = enemy & (rising | two_way), enemy & (falling | two_way)
    across_4 = (up << 4) & (empty >> 4) | (down >> 4) & (empty << 4)
    across_5 = (up << 5) & (empty >> 5) | (down >> 5) & (empty << 5)
    along_4 = ((own & rising) << 4) & ~(down >> 4) | ((own & falling) >> 4) & ~(up << 4)
    along_5 = ((own & rising) << 5) & ~(down >> 5) | ((own & falling) >> 5) & ~(up << 5)
    return empty & (along_4 & ~across_5 | along_5 & ~across_4)


def _cannot_be_caught(own: int, hunters: int, kings: int) -> bool:
    """A flying king is safe from two pieces, and from three while it owns the long diagonal."""
    if not own & kings:
        return False
    owns_diagonal = own & kings & _LONG_DIAGONAL != 0 and not hunters & _LONG_DIAGONAL
    return bits.count(hunters) <= 2 or owns_diagonal


def _progress(winner: int, loser: int, kings: int, black: bool) -> int:
    """Odds no longer tell won positions apart, so pay for trades, crowns and closing in."""
    advanced = winner & (kings | (_WHITES_HALF if black else _BLACKS_HALF))
    progress = _TRADE_BONUS * (12 - bits.count(loser)) + _ADVANCE_BONUS * bits.count(advanced)
    near = loser
    for distance in range(1, 7):
        near |= ((near << 4) | (near << 5) | (near >> 4) | (near >> 5)) & bits.BOARD
        if distance > 1:
            progress += _NEARNESS_BONUS * bits.count(near & winner & kings)
    return progress
