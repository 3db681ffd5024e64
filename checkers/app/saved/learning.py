"""Lessons finished, chapter tests, first tries at puzzles, and the puzzle streak."""

from typing import NamedTuple

from checkers.app.core.database import Table
from checkers.app.core.schema import Count, Moment
from checkers.coach import training
from checkers.coach.training import Attempt


class LessonDone(NamedTuple):
    """A finished lesson. `when` it was last finished is 0 where it is not known."""

    when: Moment = 0


LESSONS_DONE = Table("lessons", "lesson progress", LessonDone, merge=max)
"""By the lesson's key."""


class ChapterScore(NamedTuple):
    """The best go at a chapter's test: how many were `solved` at the first try."""

    solved: Count
    when: Moment


CHAPTER_TESTS = Table("chapter-tests", "chapter tests", ChapterScore, merge=max)
"""By the chapter's key."""


def _merge_attempts(here: Attempt, restored: Attempt) -> Attempt:
    """The earlier try is the first. A puzzle solved on either device is done."""
    first, later = sorted((here, restored))
    return first._replace(mended=not first.solved and (first.mended or training.is_done(later)))


ATTEMPTS = Table("puzzles", "puzzle progress", Attempt, merge=_merge_attempts)
"""By the puzzle's id."""


class Streak(NamedTuple):
    """The latest run: its `seed`, when it `started`, and how many it has `solved`."""

    started: Moment = 0
    seed: Count = 0
    solved: Count = 0
    over: bool = True
    best: Count = 0


def _merge_streaks(here: Streak, restored: Streak) -> Streak:
    return max(here, restored)._replace(best=max(here.best, restored.best))


STREAK = Table("streak", "puzzle streak", Streak, merge=_merge_streaks)
STREAK_KEY = "puzzles"
