"""What a match's games say about strength: the score, its margin, and a sequential test."""

from collections.abc import Sequence
from math import inf, log, log10, sqrt
from typing import NamedTuple

from checkers.rating import expected_score

# With both kinds of error at 5%, a test ends when the evidence passes this either way.
SPRT_BOUND = log(0.95 / 0.05)


def elo(score: float) -> float:
    """The lead in rating that is expected to score this share of the points."""
    if not 0 < score < 1:
        return inf if score >= 1 else -inf
    return 400 * log10(score / (1 - score))


class Tally(NamedTuple):
    """One player's points (1, 0.5 or 0) by game. Games 0 and 1 share an opening, and so on.

    An opening's bias cancels within its pair, so the statistics take a pair as one trial.
    """

    points: Sequence[float]

    @property
    def score(self) -> float:
        return sum(self.points) / len(self.points) if self.points else 0.5

    @property
    def margin(self) -> float:
        """Half the width of the score's 95% confidence interval."""
        return 1.96 * sqrt(self._variance_of_mean())

    def evidence(self, elo_if_worse: float, elo_if_better: float) -> float:
        """The log-likelihood ratio of the second hypothesis to the first."""
        low, high = expected_score(elo_if_worse), expected_score(elo_if_better)
        return (high - low) * (2 * self.score - low - high) / (2 * self._variance_of_mean())

    def __str__(self) -> str:
        wins, draws, losses = map(self.points.count, (1, 0.5, 0))
        score = f"{self.score:.1%} +/- {self.margin:.1%}"
        return f"+{wins} ={draws} -{losses}  {score}  Elo {elo(self.score):+.0f}"

    def _variance_of_mean(self) -> float:
        pairs = [(a + b) / 2 for a, b in zip(self.points[::2], self.points[1::2], strict=False)]
        # One imagined extreme pair keeps a short run of equal results from looking certain.
        spread = 0.25 + sum((pair - self.score) ** 2 for pair in pairs)
        return spread / max(len(pairs), 1) ** 2
