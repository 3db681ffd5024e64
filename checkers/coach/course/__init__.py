"""The lessons, in order. Their words are for a child, and name no square numbers."""

from itertools import chain
from random import Random

from checkers.coach.course.endings import ENDINGS
from checkers.coach.course.kings import KINGS
from checkers.coach.course.openings import OPENINGS
from checkers.coach.course.rules import RULES, RULES_TEST
from checkers.coach.course.safety import SAFETY
from checkers.coach.course.shots import SHOTS
from checkers.coach.ideas import Idea
from checkers.coach.lessons import Chapter, Lesson, Script
from checkers.coach.puzzles import Puzzle, shipped

CHAPTERS = {each.key: each for each in (RULES, SAFETY, SHOTS, KINGS, OPENINGS, ENDINGS)}
LESSONS = {lesson.key: lesson for chapter in CHAPTERS.values() for lesson in chapter.lessons}

TEST_LENGTH, PASS_MARK = 4, 3
_EASIEST_OF_AN_IDEA = 15
_PIECES_IN_AN_OPENING = 18


def lesson_on(idea: Idea) -> Lesson:
    """The first lesson that teaches an idea."""
    return next(lesson for lesson in LESSONS.values() if lesson.idea is idea)


def chapter_of(lesson: Lesson) -> Chapter:
    return next(chapter for chapter in CHAPTERS.values() if lesson in chapter.lessons)


def chapter_test(chapter: Chapter, seed: int) -> list[Puzzle] | list[Script]:
    """Easy puzzles on the chapter's ideas, each idea in turn. A seed always gives the same."""
    if chapter is RULES:
        return list(RULES_TEST)
    random, pool = Random(seed), list(shipped())
    if chapter is OPENINGS:
        pool = [each for each in pool if each.fen.count(",") + 2 >= _PIECES_IN_AN_OPENING]
    ideas = sorted({lesson.idea for lesson in chapter.lessons if lesson.idea})
    random.shuffle(ideas)
    easiest = ([each for each in pool if each.idea is idea][:_EASIEST_OF_AN_IDEA] for idea in ideas)
    drawn = [random.sample(each, TEST_LENGTH) for each in easiest]
    return sorted([*chain(*zip(*drawn, strict=True))][:TEST_LENGTH], key=lambda each: each.rating)
