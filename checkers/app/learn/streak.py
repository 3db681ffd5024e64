"""The streak: puzzles of rising difficulty, until the first miss. It leaves the rating alone."""

from checkers.app.core.app import App
from checkers.app.core.host import Waiting
from checkers.app.exercises.solver import Phase, Solver
from checkers.app.learn.puzzles import puzzle_plate
from checkers.app.routes import learn
from checkers.app.saved.learning import STREAK, STREAK_KEY, Streak, read_streak
from checkers.app.ui.layers import BoardScreen, Layout
from checkers.app.ui.speech import speech
from checkers.app.ui.tree import Node, h
from checkers.app.ui.widgets import button, control, glyph
from checkers.coach.puzzles import shipped
from checkers.coach.training import streak_puzzle
from checkers.rules import Move

_SEED_BITS = 30


class StreakScreen(BoardScreen[learn.Streak]):
    """A run is stored after every puzzle, so a reload neither loses it nor mends a miss."""

    solver: Solver

    def __init__(self, app: App, route: learn.Streak) -> None:
        super().__init__(app, route)
        self.puzzles = shipped()
        self.streak = Streak()

    def load(self) -> Waiting[None]:
        stored = yield from read_streak(self.app)
        if stored.started and stored == self.streak:
            return
        self.streak = stored
        if stored.over:
            self.begin()
        else:
            self.next()

    def leave(self) -> None:
        self.solver.leave()

    def play(self, move: Move) -> None:
        self.solver.play(move)

    def begin(self) -> None:
        seed = self.app.random.getrandbits(_SEED_BITS)
        self._store(Streak(self.app.clock.now, seed, over=False, best=self.streak.best))
        self.next()

    def next(self) -> None:
        puzzle = streak_puzzle(self.puzzles, self.streak.seed, self.streak.solved)
        self.solver = Solver(self.app, self, puzzle, on_result=self._count)

    def give_up(self) -> None:
        self.solver.show_answer()

    def _count(self, solved: bool) -> None:
        if solved:
            count = self.streak.solved + 1
            self._store(self.streak._replace(solved=count, best=max(count, self.streak.best)))
        else:
            self._store(self.streak._replace(over=True))
            self.app.device.announce(" ".join(self._verdict()))

    def _store(self, streak: Streak) -> None:
        self.streak = streak
        self.app.database.put(STREAK, STREAK_KEY, streak)

    def layout(self) -> Layout:
        solver, streak = self.solver, self.streak
        tally = (
            glyph("flame"),
            h("strong", str(streak.solved)),
            h("small", f" in a row · best {streak.best}"),
        )
        return Layout(
            "Puzzle streak",
            solver.board(),
            above=puzzle_plate(solver, solver.done, tally),
            panel=self._card(),
            controls=control("Give up", "flag", self.give_up, disabled=solver.result is not None),
            study=True,
        )

    def _card(self) -> Node:
        solver, over = self.solver, self.streak.over
        label, action = ("New streak", self.begin) if over else ("Next puzzle", self.next)
        onward = button(label, action, kind="primary", autofocus=True, data_once=True)
        if not over:
            return solver.card(onward)
        wrong = solver.phase is Phase.WRONG
        return speech(*self._verdict(), (onward, wrong and solver.answer_button()), "bad")

    def _verdict(self) -> tuple[str, str]:
        solved, best = self.streak.solved, self.streak.best
        if not solved:
            return "That ends the streak.", "The first ones are the easiest, so try again."
        standing = "That’s your best!" if solved == best else f"Your best is {best}."
        return f"Your streak ends at {solved}.", standing
