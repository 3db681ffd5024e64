"""How far the player is along the course, and what they should learn next."""

from collections.abc import Mapping
from typing import NamedTuple

from checkers.app.coaching.drills import missed_ideas
from checkers.app.core.app import App
from checkers.app.core.host import Waiting
from checkers.app.progress.level import PlayerLevel, read_level
from checkers.app.saved.drills import DRILLS
from checkers.app.saved.learning import CHAPTER_TESTS, LESSONS_DONE, ChapterScore, LessonDone
from checkers.coach.course import CHAPTERS, LESSONS, PASS_MARK, chapter_of
from checkers.coach.course.rules import RULES
from checkers.coach.lessons import Chapter, Lesson
from checkers.engine.opponents.roster import OPPONENTS, Opponent

Stop = Lesson | Chapter
"""A place on the path. A chapter stands for its test."""

STOPS = [stop for each in CHAPTERS.values() for stop in list[Stop]([*each.lessons, each])]


class Course(NamedTuple):
    """The player's way through the lessons. A chapter is finished once its test is passed."""

    lessons: Mapping[str, LessonDone]
    tests: Mapping[str, ChapterScore]
    level: PlayerLevel

    def is_done(self, stop: Stop) -> bool:
        if isinstance(stop, Lesson):
            return stop.key in self.lessons
        return stop.key in self.tests and self.tests[stop.key].solved >= PASS_MARK

    def coming(self) -> list[Stop]:
        """What is left, the next first. A player who skipped ahead goes on from there.

        Chapters beneath their level come last, but for the one that they chose to work on.
        """
        dated = [(done.when, key) for key, done in self.lessons.items() if key in LESSONS]
        when, key = max(dated, default=(0, ""))
        first, chosen = (STOPS.index(LESSONS[key]), chapter_of(LESSONS[key])) if when else (0, None)
        left = []
        for stop in STOPS[first:] + STOPS[:first]:
            chapter = chapter_at(stop)
            known = chapter is RULES and self.level.knows_rules
            if not (known or self.is_done(stop) or self.is_done(chapter)):
                left.append((chapter is not chosen and chapter.rating <= self.level.rating, stop))
        return [stop for _, stop in sorted(left, key=lambda each: each[0])]

    def next_lesson(self) -> Lesson | None:
        return next((stop for stop in self.coming() if isinstance(stop, Lesson)), None)

    def opponent_after(self, chapter: Chapter) -> Opponent:
        """The chapter's own, unless the player has outgrown them."""
        own = OPPONENTS[chapter.opponent]
        if chapter is RULES and not self.level.knows_rules:
            return own
        return max(own, self.level.next_opponent, key=lambda each: each.rating)


def chapter_at(stop: Stop) -> Chapter:
    return chapter_of(stop) if isinstance(stop, Lesson) else stop


def read_course(app: App) -> Waiting[Course]:
    lessons = yield from app.database.all(LESSONS_DONE)
    tests = yield from app.database.all(CHAPTER_TESTS)
    return Course(lessons, tests, (yield from read_level(app)))


def lesson_for_today(app: App) -> Waiting[Lesson | None]:
    """An unfinished lesson on what the player misses most, or else their next on the path."""
    course, drills = (yield from read_course(app)), (yield from app.database.all(DRILLS))
    unfinished = [each for each in LESSONS.values() if not course.is_done(each)]
    ideas = missed_ideas(drills.values())
    missed = (each for idea, _ in ideas for each in unfinished if each.idea is idea)
    return next(missed, course.next_lesson())
