"""The engine's scores, in figures."""

from collections.abc import Mapping

from checkers.engine import DECIDED, PROVEN, WIN
from checkers.rules import Side

MAN = 100


def score_text(score: int) -> str:
    """A score for the side to move: in men, or as a result where that is certain."""
    if abs(score) > PROVEN:
        return f"{'Win' if score > 0 else 'Loss'} {(WIN - abs(score) + 1) // 2}"
    if abs(score) > DECIDED:
        # The search reached won endings, but a few of those are too slow for the forty-move rule.
        return "Winning" if score > 0 else "Losing"
    return f"{score / MAN:+.2f}".replace("-", "−") if score else "0.00"


def lead_text(for_black: int, names: Mapping[Side, str]) -> str:
    """Such as "Red +0.12"."""
    leader = Side.BLACK if for_black > 0 else Side.WHITE
    return f"{names[leader]} {score_text(abs(for_black))}" if for_black else "Even"
