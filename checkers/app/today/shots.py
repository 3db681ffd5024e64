"""Today's three: an easy, a middle and a hard shot. Only the first try at each is marked."""

from functools import partial

from checkers.app.core.errors import RefusalError
from checkers.app.core.host import Waiting
from checkers.app.exercises.puzzle import PuzzleExercise
from checkers.app.exercises.runner import ExerciseScreen, Runner
from checkers.app.exercises.stepper import onward_button
from checkers.app.progress.days import keep_day, keep_streak, read_day
from checkers.app.routes.today import Today, TodaysThree
from checkers.app.today.pictures import shot_marks
from checkers.app.today.words import shots_title
from checkers.app.ui.dates import long_date
from checkers.app.ui.layers import Layout
from checkers.app.ui.widgets import control, disc, name_plate
from checkers.coach.shots import shots_on
from checkers.daily.history import SHOTS_A_DAY

_GRADES = ("Easy", "Medium", "Hard")


class ShotsScreen(ExerciseScreen[TodaysThree]):
    def load(self) -> Waiting[None]:
        today = self.app.clock.today
        self.day = self.route.day or today
        self.record = yield from read_day(self.app, self.day)
        if self.day > today and not self.record.shots:
            raise RefusalError(f"The shots of {long_date(self.day)} are still to come.")
        self.shots = shots_on(self.day)
        tried, asked = len(self.record.shots), self.route.shot
        self.show(
            tried % SHOTS_A_DAY if asked is None else max(0, min(asked, tried, SHOTS_A_DAY - 1))
        )

    def show(self, number: int) -> None:
        self.number = number
        self.route = TodaysThree(self.day, number)
        exercise = PuzzleExercise(self.app, self.shots[number])
        finished = partial(keep_streak, self.app)
        self.runner = Runner(self, exercise, on_result=self._mark, on_done=finished)

    def route_to_resume(self) -> Today:
        return Today()

    def _mark(self, unaided: bool) -> None:
        record = self.record
        if len(record.shots) == self.number:
            on_time = record.shots_on_time if record.shots else self.day == self.app.clock.today
            self.record = record._replace(shots=(*record.shots, unaided), shots_on_time=on_time)
            keep_day(self.app, self.day, self.record)
            if self.record.shots_done:
                keep_streak(self.app)

    def next(self) -> None:
        self.show(self.number + 1)

    def layout(self) -> Layout:
        runner = self.runner
        last = self.number == SHOTS_A_DAY - 1
        label = "Done" if last else "Next shot"
        onward = partial(self.app.navigator.replace, Today()) if last else self.next
        note = f"Shot {self.number + 1} of {SHOTS_A_DAY}"
        # One that was marked before a reload need not be solved again to get past it.
        marked = self.number < len(self.record.shots)
        marks, side = shot_marks(self.record.shots, self.number), disc(runner.exercise.side)
        heading = name_plate(side, _GRADES[self.number], note, marks, kind="shot-plate")
        return Layout(
            shots_title(self.day, self.app.clock.today),
            runner.board(),
            above=heading,
            panel=runner.card(onward_button(label, onward)),
            controls=(
                runner.hint_control(),
                runner.answer_control(),
                control("Skip", "next", onward, disabled=not marked, data_once=True),
            ),
            study=True,
        )
