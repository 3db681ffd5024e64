"""The coach, beside what she says in a lesson, a test or a puzzle."""

from checkers.app.exercises.runner import Phase, Runner
from checkers.app.ui.portraits import COACH, Mood, portrait
from checkers.app.ui.tree import Node, h


def coach_says(card: Node, runner: Runner | None) -> Node:
    """Her face shows how the `runner`'s exercise is going."""
    mood: Mood = "calm"
    if runner and runner.phase is Phase.OBJECTING:
        mood = "thinking"
    elif runner and runner.closing and runner.closing.solved:
        mood = "pleased"
    return h("div.coach-says.lesson-words", portrait(COACH.id, mood), card, key="coach")
