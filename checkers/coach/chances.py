"""From the engine's scores to chances, and from lost chances to grades and accuracy.

A side's *chances* are its expected score, from 0 to 100, where a draw counts 50.
"""

from collections.abc import Sequence
from enum import StrEnum
from math import exp

from checkers.engine import DECIDED

# Fitted by `python -m checkers.tools.reviews curve`.
DRAW_MARGIN = 46.0
SPREAD = 25.0

HOPELESS, LOSING, WINNING = 5, 30, 80
UNDECIDED = 15, 85

_ACCURACY_DECAY = 22
_LEAST_ACCURACY = 10


class Grade(StrEnum):
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


THRESHOLDS = {Grade.BLUNDER: 15, Grade.MISTAKE: 10, Grade.INACCURACY: 5}
MARKS = {Grade.INACCURACY: "?!", Grade.MISTAKE: "?", Grade.BLUNDER: "??"}


def win_rate(score: float, margin: float = DRAW_MARGIN, spread: float = SPREAD) -> float:
    """The share of games won from `score`. A small lead mostly draws, hence the margin."""
    return 1 / (1 + exp(min((margin - score) / spread, 500)))


def chances(score: int) -> float:
    if abs(score) > DECIDED:
        return 100.0 if score > 0 else 0.0
    return 50 + 50 * (win_rate(score) - win_rate(-score))


def grade(before: float, after: float) -> Grade | None:
    """The grade of a move that took its side's chances from `before` to `after`.

    Good players draw most games between losing and winning, so a swing there is no blunder.
    """
    found = next((name for name, least in THRESHOLDS.items() if before - after >= least), None)
    undecided = before < WINNING and after > LOSING
    return Grade.MISTAKE if found is Grade.BLUNDER and undecided else found


def accuracy(losses: Sequence[float]) -> int | None:
    """From 0 to 100, or None without a move to judge.

    Half of it is a harmonic mean, so that many easy moves cannot hide the one that lost.
    """
    if not losses:
        return None
    each = [100 * exp(-loss / _ACCURACY_DECAY) for loss in losses]
    harmonic = len(each) / sum(1 / max(value, _LEAST_ACCURACY) for value in each)
    return round((sum(each) / len(each) + harmonic) / 2)
