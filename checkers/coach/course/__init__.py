"""The lessons, in order. Their words are for a child, and name no square numbers."""

from checkers.coach.course.endings import ENDINGS
from checkers.coach.course.rules import RULES
from checkers.coach.course.tricks import TRICKS

CHAPTERS = {"The rules": RULES, "Playing well": TRICKS, "Finishing the game": ENDINGS}
LESSONS = (*RULES, *TRICKS, *ENDINGS)

__all__ = ["CHAPTERS", "LESSONS", "RULES"]
