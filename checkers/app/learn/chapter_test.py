"""The short test that ends a chapter. It has no hints, and leaves the puzzle rating alone."""

from functools import partial

from checkers.app.coaching.course import read_course
from checkers.app.core.errors import RefusalError
from checkers.app.core.host import Waiting
from checkers.app.exercises.puzzle import PuzzleExercise
from checkers.app.exercises.runner import Runner
from checkers.app.exercises.stepper import onward_button
from checkers.app.game_screen.outcome import aloud, result_card
from checkers.app.game_screen.starting import challenge
from checkers.app.learn.coach_card import coach_says
from checkers.app.learn.lesson_exercise import LessonExercise
from checkers.app.progress.days import keep_streak
from checkers.app.routes import learn
from checkers.app.saved.learning import CHAPTER_TESTS, ChapterScore
from checkers.app.ui.board import Board
from checkers.app.ui.layers import BoardScreen, Layout
from checkers.app.ui.portraits import COACH, portrait
from checkers.app.ui.tree import Node, h
from checkers.app.ui.widgets import button, glyph, name_plate
from checkers.coach.course import CHAPTERS, PASS_MARK, TEST_LENGTH, chapter_test
from checkers.coach.puzzles import Puzzle
from checkers.rules import Game, Move

_SEED_BITS = 20


class ChapterTestScreen(BoardScreen[learn.ChapterTest]):
    """Sets a chapter's test. Once it is over there is no `runner`, and the result is shown."""

    runner: Runner | None = None
    last_shown = Game()

    def load(self) -> Waiting[None]:
        route = self.route
        if route.key not in CHAPTERS or route.marks.strip("01") or route.marks[TEST_LENGTH:]:
            raise RefusalError("The course has no such test.")
        self.course, self.chapter = (yield from read_course(self.app)), CHAPTERS[route.key]
        self.route = route.but(seed=route.seed or 1 + self.app.random.getrandbits(_SEED_BITS))
        self.parts = chapter_test(self.chapter, self.route.seed)
        if self.runner:
            self.runner.resume()
        elif len(route.marks) < TEST_LENGTH:
            self.next()
        elif self.solved > self.course.tests.get(route.key, ChapterScore(0, 0)).solved:
            raise RefusalError("That result is not on this device.")

    def route_to_resume(self) -> learn.Learn:
        return learn.Learn()

    @property
    def solved(self) -> int:
        return self.route.marks.count("1")

    def play(self, move: Move) -> None:
        if self.runner:
            self.runner.play(move)

    def next(self) -> None:
        if self.runner:
            self.last_shown = self.runner.board().game
        self.number, self.runner = len(self.route.marks), None
        if self.number == TEST_LENGTH:
            self.app.device.announce(aloud(*self._verdict()))
            if self.solved >= PASS_MARK:
                self.app.device.sound("win")
        elif isinstance(part := self.parts[self.number], Puzzle):
            self.runner = Runner(self, PuzzleExercise(self.app, part), on_result=self._mark)
        else:
            self.runner = Runner(self, LessonExercise(self.app, part, True), on_result=self._mark)

    def _mark(self, right: bool) -> None:
        self.route = self.route.but(marks=self.route.marks + str(int(right)))
        if len(self.route.marks) == TEST_LENGTH:
            score = ChapterScore(self.solved, self.app.clock.now)
            best = max(score, self.course.tests.get(self.chapter.key, score))
            self.app.database.put(CHAPTER_TESTS, self.chapter.key, best)
            keep_streak(self.app)

    def layout(self) -> Layout:
        title, runner, marks = "Chapter test", self.runner, self.route.marks
        if not runner:
            board = Board(self.last_shown, blocked="The test is over")
            return Layout(self.chapter.title, board, overlay=self._result(), study=True)
        kinds = [
            *("done" if mark == "1" else "missed" for mark in marks),
            "" if runner.result is not None else "now",
        ]
        pips = [h("span", class_=kind) for kind in (kinds + [""] * TEST_LENGTH)[:TEST_LENGTH]]
        needed = f"Get {PASS_MARK} of {TEST_LENGTH} at the first try"
        score = h("span.pips", pips, role="img", aria_label=f"{self.solved} of {len(marks)} right")
        plate = name_plate(None, self.chapter.title, needed, score, kind="lesson-plate")
        label = "Next" if self.number + 1 < TEST_LENGTH else "Finish"
        card = coach_says(runner.card(onward_button(label, self.next, "next")), runner)
        answer = isinstance(runner.exercise, PuzzleExercise) and runner.answer_control()
        return Layout(title, runner.board(), plate, panel=card, controls=answer, study=True)

    def _verdict(self) -> tuple[str, str]:
        score = f"You got {self.solved} of {TEST_LENGTH}."
        if self.solved < PASS_MARK:
            return "Not quite yet", f"{score} Try again, or look back at the lessons."
        number = list(CHAPTERS).index(self.chapter.key) + 1
        opponent = self.course.opponent_after(self.chapter)
        return f"Chapter {number} finished!", f"{score} Now try it out on {opponent.name}."

    def _result(self) -> Node:
        app, chapter, passed = self.app, self.chapter, self.solved >= PASS_MARK
        opponent = self.course.opponent_after(chapter)
        if passed:
            trophy = h("span.cup", glyph("trophy"))
            emblem = [portrait(COACH.id, "pleased"), trophy, portrait(opponent.id)]
            other = button("Keep learning", partial(app.navigator.replace, learn.Learn()))
            onward = onward_button(f"Play {opponent.name}", partial(challenge, app, opponent.id))
        else:
            emblem = [portrait(COACH.id, "thinking")]
            other = button("Lessons", partial(app.navigator.replace, learn.Chapter(chapter.key)))
            again = partial(app.navigator.replace, learn.ChapterTest(chapter.key))
            onward = onward_button("Try again", again)
        return result_card(self._verdict(), emblem, (other, onward), won=passed, kind="chapter-end")
