"""A player's rating with its uncertainty, for games and puzzles alike. The method is Glicko.

A rating is never stored: it is worked out afresh from the results, so two devices' can merge.
"""

from collections.abc import Iterable
from math import hypot, log, pi, sqrt
from typing import NamedTuple

FIRST_DEVIATION = 300.0
# A rating is shown as uncertain until its deviation falls to this, after about eight even results.
SETTLED_DEVIATION = 120.0
LOWEST_RATING = 100.0
# Below this, a player is taught as a beginner.
IMPROVER = 1200
# How far a player's true strength may move between two results. It keeps a rating from freezing.
_DRIFT = 10.0
# How well the rating of an opponent or a puzzle is known.
_OPPONENT_DEVIATION = 60.0
_PER_POINT = log(10) / 400
_WEIGHT = 1 / sqrt(1 + 3 * (_PER_POINT * _OPPONENT_DEVIATION / pi) ** 2)


def expected_score(lead: float) -> float:
    """The share of the points that a player who is rated `lead` higher should take."""
    return 1 / (1 + 10 ** (-lead / 400))


class Rating(NamedTuple):
    """The true strength is within one `deviation` of `value` about two times in three."""

    value: float
    deviation: float = FIRST_DEVIATION

    @property
    def points(self) -> int:
        return round(self.value)

    @property
    def margin(self) -> int:
        """The deviation as it is shown after a plus-or-minus sign."""
        return round(self.deviation / 10) * 10

    @property
    def provisional(self) -> bool:
        return self.deviation > SETTLED_DEVIATION

    def after(self, opponent: float, score: float) -> "Rating":
        """The rating after scoring 1, 0.5 or 0 against an opponent, or a puzzle, rated so."""
        before = min(hypot(self.deviation, _DRIFT), FIRST_DEVIATION)
        expected = expected_score(_WEIGHT * (self.value - opponent))
        variance = 1 / (before**-2 + (_PER_POINT * _WEIGHT) ** 2 * expected * (1 - expected))
        value = self.value + _PER_POINT * variance * _WEIGHT * (score - expected)
        return Rating(max(value, LOWEST_RATING), sqrt(variance))


def history(first: float, results: Iterable[tuple[float, float]]) -> list[Rating]:
    """A new player's rating, then the one after each (opponent's rating, score), oldest first."""
    ratings = [Rating(first)]
    for opponent, score in results:
        ratings.append(ratings[-1].after(opponent, score))
    return ratings
