"""The four levels, and how the two in the middle are held back."""

from enum import StrEnum
from typing import NamedTuple


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"
    SHARP = "sharp"


class Handicap(NamedTuple):
    """A level searches every line to `depth`, then misjudges each move by up to `blur`."""

    depth: int
    blur: int


HANDICAPS = {Level.NORMAL: Handicap(depth=3, blur=30), Level.HARD: Handicap(depth=7, blur=8)}
