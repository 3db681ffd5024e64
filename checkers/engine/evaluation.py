"""What a quiet position is worth to the side to move. Compiled by Cython.

The score is the material plus the opinion of a small network, in integers throughout. Its inputs
are the 32 squares for each of four kinds of piece, seen from the mover's side. Each of its 256
neurons is clipped and squared, and the piece count picks one of six sets of output weights.

The neurons' sums are kept from the last position with the same side to move, so only the pieces
that differ cost anything. The loops over neurons are shaped for the compiler to vectorise.
"""

from array import array

from checkers.engine import scores
from checkers.rules import bits

NEURONS = 256
PHASES = 6
WEIGHT_COUNT = (128 + 1 + PHASES) * NEURONS
FULL_INSIGHT = 16
MAN, KING = 100, 130
# The integers that stand for 1, and the score that stands for odds of e to 1.
INPUT_UNIT = 255
OUTPUT_UNIT = 128
SCORE_PER_LOGIT = 42


class Evaluator:
    """`weights` has a row of `NEURONS` for each input, then for the biases, then for each phase."""

    def __init__(self, weights: "array[int]") -> None:
        if len(weights) != WEIGHT_COUNT:
            raise ValueError(f"The network needs {WEIGHT_COUNT} weights, not {len(weights)}.")
        # How much of the network's opinion counts, in sixteenths. The lower levels use less.
        self.insight = FULL_INSIGHT
        # Were these constants, clang would widen the levels unsigned, and miss the dot product.
        self.floor, self.ceiling = 0, INPUT_UNIT
        self._load(weights)

    def evaluate(self, mover: int, other: int, kings: int, black: bool) -> int:
        self.added_count = self.removed_count = 0
        self._note_changes(0, mover & ~kings, black)
        self._note_changes(1, mover & kings, black)
        self._note_changes(2, other & ~kings, black)
        self._note_changes(3, other & kings, black)
        self._apply_changes(256 if black else 0)

        lead = bits.count(mover) - bits.count(other)
        score = 100 * lead + 30 * (bits.count(mover & kings) - bits.count(other & kings))
        phase = min(max(bits.count(mover | other) - 5, 0) // 3, 5)
        score += self._opinion(256 if black else 0, 256 * phase) * self.insight >> 4
        plain_win = 10 * self.insight
        if score > plain_win and lead > 0:
            score += min(score - plain_win, 64) * self._progress(mover, other, kings, black) >> 6
        elif score < -plain_win and lead < 0:
            score -= (
                min(-score - plain_win, 64) * self._progress(other, mover, kings, not black) >> 6
            )
        return max(-scores.MAX_EVALUATION, min(score, scores.MAX_EVALUATION))

    def _load(self, weights: "array[int]") -> None:
        # Compiled, these fill C arrays. The last row of inputs stays zero, to pad with.
        self.inputs = [0 for _ in range(129 * 256)]
        self.outputs = [0 for _ in range(6 * 256)]
        self.sums = [0 for _ in range(2 * 256)]
        self.planes = [0 for _ in range(8)]
        self.added = [0 for _ in range(72)]
        self.removed = [0 for _ in range(72)]
        for index in range(128 * 256):
            self.inputs[index] = weights[index]
        for neuron in range(256):
            self.sums[neuron] = self.sums[256 + neuron] = weights[128 * 256 + neuron]
        for index in range(6 * 256):
            self.outputs[index] = weights[129 * 256 + index]

    def _note_changes(self, kind: int, pieces: int, black: bool) -> None:
        before = self.planes[2 * kind + black]
        self.planes[2 * kind + black] = pieces
        squares = pieces & ~before
        while squares:
            self.added[self.added_count] = self._row(kind, bits.lowest(squares), black)
            self.added_count += 1
            squares &= squares - 1
        squares = before & ~pieces
        while squares:
            self.removed[self.removed_count] = self._row(kind, bits.lowest(squares), black)
            self.removed_count += 1
            squares &= squares - 1

    def _row(self, kind: int, index: int, black: bool) -> int:
        square = index - index // 9
        return 256 * (32 * kind + (square if black else 31 - square))

    def _apply_changes(self, sums: int) -> None:
        """Two additions and two removals go in each pass, as a move and its reply need."""
        done = 0
        while done < self.added_count or done < self.removed_count:
            plus = self.added[done] if done < self.added_count else 128 * 256
            minus = self.removed[done] if done < self.removed_count else 128 * 256
            done += 1
            also_plus = self.added[done] if done < self.added_count else 128 * 256
            also_minus = self.removed[done] if done < self.removed_count else 128 * 256
            done += 1
            for neuron in range(256):
                self.sums[sums + neuron] += (
                    self.inputs[plus + neuron]
                    - self.inputs[minus + neuron]
                    + self.inputs[also_plus + neuron]
                    - self.inputs[also_minus + neuron]
                )

    def _opinion(self, sums: int, outputs: int) -> int:
        total = 0
        floor = self.floor
        ceiling = self.ceiling
        for neuron in range(256):
            level = self.sums[sums + neuron]
            level = min(level, ceiling)
            level = max(level, floor)
            weighted = level * self.outputs[outputs + neuron]
            total += weighted * level
        return ((total >> 8) * 42 + 16256) // 32513

    def _progress(self, winner: int, loser: int, kings: int, black: bool) -> int:
        """Odds no longer tell won positions apart, so pay for trades, crowns and closing in."""
        far_half = 0x7FBFC0000 if black else 0x00001FEFF
        progress = 12 * (12 - bits.count(loser)) + 6 * bits.count(winner & (kings | far_half))
        near = loser
        for distance in range(1, 7):
            near |= ((near << 4) | (near << 5) | (near >> 4) | (near >> 5)) & bits.BOARD
            if distance > 1:
                progress += 3 * bits.count(near & winner & kings)
        return progress
