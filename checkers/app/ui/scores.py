"""The engine's scores, in figures."""

from checkers.engine import DECIDED, PROVEN, WIN

MAN = 100


def score_text(score: int) -> str:
    """A score for the side to move: in men, or as a result where that is certain."""
    if abs(score) > DECIDED:
        word = "Win" if score > 0 else "Loss"
        return f"{word} {(WIN - abs(score) + 1) // 2}" if abs(score) > PROVEN else word
    return f"{score / MAN:+.2f}".replace("-", "−") if score else "0.00"
