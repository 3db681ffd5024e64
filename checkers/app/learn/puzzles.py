"""Solving rated puzzles, and the page of their themes."""

from functools import partial
from typing import NamedTuple

from checkers.app.core.app import App
from checkers.app.core.errors import RefusalError
from checkers.app.core.host import Waiting
from checkers.app.exercises.puzzle import PuzzleExercise
from checkers.app.exercises.runner import ExerciseScreen, Runner
from checkers.app.exercises.stepper import onward_button
from checkers.app.game_screen.chooser import play_from
from checkers.app.learn.coach_card import coach_says
from checkers.app.learn.pictures import picture_of
from checkers.app.progress.days import keep_streak
from checkers.app.progress.level import read_level
from checkers.app.routes import learn
from checkers.app.saved.learning import ATTEMPTS, STREAK, STREAK_KEY, Streak
from checkers.app.ui.layers import Layout, Page, PageScreen, link
from checkers.app.ui.tree import Child, Node, h
from checkers.app.ui.widgets import (
    button,
    card,
    control,
    disc,
    glyph,
    menu_row,
    name_plate,
    section,
)
from checkers.coach import puzzles, training
from checkers.coach.course import LESSONS, lesson_on
from checkers.coach.ideas import Idea
from checkers.coach.puzzles import Puzzle, Theme, grade_of
from checkers.coach.training import Attempt

MIXED, ENDINGS = "mixed", "endings"


class Selection(NamedTuple):
    title: str
    puzzles: list[Puzzle]


def puzzles_on(theme: str) -> Selection:
    """The puzzles that a route's `theme` names: all of them, the endings, or one idea's."""
    shipped = puzzles.shipped()
    if theme == MIXED:
        return Selection("Puzzles", list(shipped))
    if theme == ENDINGS:
        return Selection("Endings", [each for each in shipped if each.theme is Theme.ENDING])
    if theme not in list(Idea):
        raise RefusalError("There are no puzzles on that theme.")
    return Selection(Idea(theme).label, [each for each in shipped if each.idea == theme])


def puzzle_plate(puzzle: Puzzle, runner: Runner, tally: Child) -> Node:
    """The strip above the board. The idea is half of the answer, so it shows only at the end."""
    idea = runner.done and puzzle.idea and puzzle.idea.label
    side, grade = disc(runner.exercise.side), grade_of(puzzle.rating)
    return name_plate(side, grade, idea, h("span.tally", tally), kind="lesson-plate")


class PuzzlesScreen(ExerciseScreen[learn.Puzzles]):
    """Sets rated puzzles. A hint or a wrong move fails the first try; a skip is free."""

    def __init__(self, app: App, route: learn.Puzzles) -> None:
        super().__init__(app, route)
        self.selection = puzzles_on(route.theme)
        self.turn = 0

    def load(self) -> Waiting[None]:
        self.attempts = yield from self.app.database.all(ATTEMPTS)
        self.rating = training.rating(self.attempts)
        self.level = (yield from read_level(self.app)).rating
        self.streak = (yield from self.app.database.get(STREAK, STREAK_KEY)) or Streak()
        if self.turn:
            self.runner.resume()
        else:
            # A later set may lack the puzzle of an old link.
            self.next(puzzles.by_id().get(self.route.puzzle))

    def next(self, named: Puzzle | None = None) -> None:
        choices, last = self.selection.puzzles, self.route.puzzle
        self.puzzle = named or training.next_puzzle(
            choices, self.attempts, self.turn, last, self.level
        )
        self.turn += 1
        self.route = self.route.but(puzzle=self.puzzle.id)
        self.rating_before = self.rating
        exercise, finished = PuzzleExercise(self.app, self.puzzle), partial(keep_streak, self.app)
        self.runner = Runner(self, exercise, on_result=self._record, on_done=finished)

    def _record(self, solved: bool) -> None:
        puzzle = self.puzzle
        first = self.attempts.get(puzzle.id) or Attempt(self.app.clock.now, puzzle.rating, solved)
        if solved and not first.solved:
            first = first._replace(mended=True)
        self.attempts[puzzle.id] = first
        self.app.database.put(ATTEMPTS, puzzle.id, first)
        self.rating = training.rating(self.attempts)

    def layout(self) -> Layout:
        runner, gain = self.runner, self.rating.points - self.rating_before.points
        # A loss shows in the rating, and is not rubbed in.
        tally: Child = (
            h("small", "Your rating "),
            h("strong", str(self.rating.points)),
            gain > 0 and h("b.good", f" +{gain}"),
        )
        if self.rating_before.provisional:
            solved = sum(map(training.is_done, self.attempts.values()))
            tally = h("strong", str(solved)), h("small", " solved")
        onward: Child = onward_button("Next puzzle", self.next)
        if self.route.visiting:
            onward = button("Another", self.next), onward_button("Done", self.app.navigator.back)
        skip = control("Skip", "next", self.next, data_once=True)
        return Layout(
            self.selection.title,
            runner.board(),
            above=puzzle_plate(self.puzzle, runner, tally),
            panel=coach_says(runner.card(onward), runner),
            controls=(runner.hint_control(), runner.answer_control(), skip),
            study=True,
        )

    def menu(self) -> Child:
        app, idea, best = self.app, self.puzzle.idea, self.streak.best
        record = f"Best {best}" if best else ""
        others = (
            menu_row("Puzzle streak", "flame", link(app, learn.Streak()), record),
            menu_row("Puzzle themes", "list", link(app, learn.Themes())),
        )
        if not (self.runner.done and idea):
            return others
        lesson, start = lesson_on(idea), self.runner.exercise.start.position
        return (
            menu_row("Play this position", "play", partial(play_from, app, start)),
            menu_row("Take the lesson", "book", link(app, learn.Lesson(lesson.key)), lesson.title),
            others,
        )


class ThemesScreen(PageScreen[learn.Themes]):
    def load(self) -> Waiting[None]:
        attempts = yield from self.app.database.all(ATTEMPTS)
        done = {each for each, attempt in attempts.items() if training.is_done(attempt)}
        self.counts = {}
        for theme in (MIXED, ENDINGS, *Idea):
            chosen = puzzles_on(theme).puzzles
            solved = sum(puzzle.id in done for puzzle in chosen)
            self.counts[theme] = f"{solved:,} of {len(chosen):,} solved"

    def page(self) -> Page:
        endings = picture_of(LESSONS["first-position"])
        body = (
            self._card(MIXED, "Mixed", "Every idea, at your level.", glyph("dice")),
            self._card(ENDINGS, "Endings", "Six pieces or fewer.", endings),
            section(
                "By idea",
                (
                    self._card(idea, idea.label, idea.meaning, picture_of(lesson_on(idea)))
                    for idea in Idea
                ),
            ),
        )
        return Page("Puzzle themes", body)

    def _card(self, theme: str, title: str, about: str, picture: Node) -> Node:
        note = about, h("span.count", self.counts[theme])
        return card(title, note, picture, link(self.app, learn.Puzzles(theme)), class_="pictured")
