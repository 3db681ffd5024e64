"""The streak: puzzles of rising difficulty, until the first miss. It leaves the rating alone."""

from checkers.app.core.app import App
from checkers.app.core.host import Waiting
from checkers.app.exercises.puzzle import PuzzleExercise
from checkers.app.exercises.runner import ExerciseScreen, Runner
from checkers.app.exercises.stepper import onward_button
from checkers.app.learn.coach_card import coach_says
from checkers.app.learn.puzzles import puzzle_plate
from checkers.app.progress.days import keep_streak
from checkers.app.routes import learn
from checkers.app.saved.learning import STREAK, STREAK_KEY, Streak
from checkers.app.ui.layers import Layout
from checkers.app.ui.tree import Node, h
from checkers.app.ui.widgets import button, control, glyph
from checkers.coach.puzzles import shipped
from checkers.coach.training import streak_puzzle

_SEED_BITS = 30


class StreakScreen(ExerciseScreen[learn.Streak]):
    """Sets puzzles until a miss. Each is stored, so a reload neither loses nor mends a run."""

    def __init__(self, app: App, route: learn.Streak) -> None:
        super().__init__(app, route)
        self.puzzles = shipped()
        self.streak = Streak()

    def load(self) -> Waiting[None]:
        stored = (yield from self.app.database.get(STREAK, STREAK_KEY)) or Streak()
        if stored.started and stored == self.streak:
            self.runner.resume()
            return
        self.streak = stored
        if stored.over:
            self.begin()
        else:
            self.next()

    def begin(self) -> None:
        seed = self.app.random.getrandbits(_SEED_BITS)
        self._store(Streak(self.app.clock.now, seed, over=False, best=self.streak.best))
        self.next()

    def next(self) -> None:
        self.puzzle = streak_puzzle(self.puzzles, self.streak.seed, self.streak.solved)
        exercise = PuzzleExercise(self.app, self.puzzle)
        self.runner = Runner(self, exercise, on_result=self._count)

    def _count(self, solved: bool) -> None:
        if solved:
            count = self.streak.solved + 1
            self._store(self.streak._replace(solved=count, best=max(count, self.streak.best)))
            keep_streak(self.app)
        else:
            self._store(self.streak._replace(over=True))

    def _store(self, streak: Streak) -> None:
        self.streak = streak
        self.app.database.put(STREAK, STREAK_KEY, streak)

    def layout(self) -> Layout:
        runner, streak = self.runner, self.streak
        best = (
            "your best!" if streak.over and streak.solved == streak.best else f"best {streak.best}"
        )
        tally = (
            glyph("flame"),
            h("strong", str(streak.solved)),
            h("small", " in a row", streak.best > 0 and f" · {best}"),
        )
        give_up = control("Give up", "flag", runner.show_answer)
        return Layout(
            "Streak over" if streak.over else "Puzzle streak",
            runner.board(),
            above=puzzle_plate(self.puzzle, runner, tally),
            panel=coach_says(self._card(), runner),
            controls=give_up if runner.result is None else runner.answer_control(),
            study=True,
        )

    def _card(self) -> Node:
        """A miss is explained: first what the move costs, and then the answer."""
        runner = self.runner
        if not (self.streak.over and runner.stepper):
            return runner.card(onward_button("Next puzzle", self.next))
        skip = button("New streak", self.begin, data_once=True)
        if runner.done:
            return runner.stepper.card(onward_button("New streak", self.begin), skip)
        return runner.stepper.card(
            onward_button("The answer", runner.show_answer), skip, "Show why"
        )
