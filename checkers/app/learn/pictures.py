"""The small boards that stand for lessons."""

from functools import cache

from checkers.app.ui.board import Arrow
from checkers.app.ui.tree import Node
from checkers.app.ui.widgets import diagram
from checkers.coach.lessons import PUPIL, Lesson
from checkers.rules import parse_fen
from checkers.rules.squares import row_and_column

_BOARD, _WINDOW = 8, 4


@cache
def picture_of(lesson: Lesson) -> Node:
    """The part of its example where the action is, with the pupil's first move drawn."""
    steps = (step for scene in lesson.example for step in scene.steps(""))
    step = next((each for each in steps if each.arrow and each.position.turn is PUPIL), None)
    if not (step and step.arrow):
        return diagram(parse_fen(lesson.example[0].fen), "")
    ends = (row_and_column(square, flipped=True) for square in step.arrow.path[:2])
    top, left = (_centered(sum(each) / 2) for each in zip(*ends, strict=True))
    crop = left, top, _WINDOW, _WINDOW
    return diagram(step.position, "", arrows=[Arrow(step.arrow.path)], crop=crop)


def _centered(at: float) -> int:
    return min(max(round(at - (_WINDOW - 1) / 2), 0), _BOARD - _WINDOW)
