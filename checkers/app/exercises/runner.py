"""Runs an exercise on the board: asks, replies, hints, and explains a wrong move."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import partial
from itertools import chain, islice
from typing import TypeVar

from checkers.app.core.routes import Route
from checkers.app.core.tasks import Task, TaskOwner
from checkers.app.exercises.exercise import Closing, Exercise, Question
from checkers.app.exercises.stepper import USE_THE_BUTTONS, Stepper, onward_button
from checkers.app.ui.board import Arrow, Board, Mark
from checkers.app.ui.layers import BoardScreen
from checkers.app.ui.speech import after_move, in_words, position_in_words, speech
from checkers.app.ui.tree import Child, Node
from checkers.app.ui.widgets import button, control
from checkers.coach.explaining import Step
from checkers.data import DownloadError
from checkers.rules import Game, Move

R = TypeVar("R", bound=Route)

_TASK = "exercise"
_RING, _ARROW = 1, 2


class Phase(Enum):
    ASKING = auto()
    WAITING = auto()
    OBJECTING = auto()
    DONE = auto()


class Runner:
    """Takes the player through an exercise.

    A screen keeps one, lays out its parts, passes on `play`, and calls `resume` when it loads.
    `on_result` is called once: with True if the exercise was solved unaided, and with False at the
    first hint or miss. `on_done` is called once it is over, or its answer is asked for.
    `on_question` hears of each turn, and `on_try` of the first move tried at it, or None for a
    hint. `right` is the game as far as it was played rightly.
    """

    def __init__(
        self,
        screen: TaskOwner,
        exercise: Exercise,
        *,
        on_result: Callable[[bool], object] = lambda _: None,
        on_done: Callable[[], object] = lambda: None,
        on_question: Callable[[Game], object] = lambda _: None,
        on_try: Callable[[Move | None, bool], object] = lambda *_: None,
    ) -> None:
        self._app, self._screen, self.exercise = exercise.app, screen, exercise
        self._on_result, self._on_done = on_result, on_done
        self._on_question, self._on_try = on_question, on_try
        self.right = exercise.start.copy()
        self.question = Question((), "", "One moment…")
        self.closing: Closing | None = None
        self.stepper: Stepper | None = None
        self.result: bool | None = None
        self._move: Move | None = None
        self._help = self._misses = 0
        self._tried = False
        self._run(self._play_on())

    @property
    def done(self) -> bool:
        return self.phase is Phase.DONE

    def resume(self) -> None:
        """A covered screen's tasks end, so what was under way starts again."""
        if self.phase is Phase.WAITING:
            self._run(self._judge(self._move) if self._move else self._play_on())

    def play(self, move: Move) -> None:
        self._move = move
        self._run(self._judge(move))

    def show_move(self) -> None:
        self._help = _RING
        self.hint()

    def hint(self) -> None:
        """The first rings the piece, and the second draws its move."""
        self.phase, self.stepper = Phase.ASKING, None
        self._help = _ARROW if self._help else _RING
        self._count(None, right=False)
        self._speak()

    def retry(self) -> None:
        if self.exercise.one_try:
            self.right.play(self.question.answers[0], past_draws=True)
            self._run(self._play_on())
        else:
            self.phase, self.stepper = Phase.ASKING, None
            self._speak()

    def show_answer(self) -> None:
        self._screen.stop(_TASK)
        self._move = None
        self.explain(self.exercise.answer(self.right), "The answer:")
        if not self.done:
            self._count(None, right=False)
            self.phase = Phase.DONE
            self._on_done()

    def explain(self, steps: Sequence[Step], headline: str = "") -> None:
        self.stepper = Stepper(self._app, steps, headline)

    def board(self) -> Board:
        side, question = self.exercise.side, self.question
        if self.stepper:
            return self.stepper.board(side)
        game = self.right.after(self._move) if self._move else self.right.copy()
        if self.phase is not Phase.ASKING:
            return Board(game, side, False, USE_THE_BUTTONS if self.done else "One moment")
        marks = [Mark(square) for square in question.rings]
        arrows = [Arrow(question.arrow.path, question.tone)] if question.arrow else []
        if self._help == _RING:
            marks = [Mark(question.answers[0].origin, self.exercise.pointer)]
        elif self._help:
            arrows = [Arrow(question.answers[0].path, self.exercise.pointer)]
        return Board(game, side, True, marks=marks, arrows=arrows)

    def card(self, onward: Child = None) -> Node:
        """What is said under the board. `onward` is the screen's own button for when it is done."""
        if self.stepper and not self.done:
            label = "Continue" if self.exercise.one_try else "Try again"
            again = onward_button(label, self.retry, "" if self.exercise.one_try else "replay")
            return self.stepper.card(again, button(label, self.retry), "Show why")
        if self.stepper:
            return self.stepper.card(onward)
        tone = "good" if self.closing and self.closing.solved else ""
        return speech(*self._words(), self.done and onward, tone)

    def hint_control(self) -> Node:
        return control("Hint", "hint", self.hint, disabled=self.done or self.phase is Phase.WAITING)

    def show_control(self) -> Node:
        """In place of Hint, where the move is simply given."""
        idle = self.done or self.phase is Phase.WAITING
        return control("Show me", "hint", self.show_move, disabled=idle)

    def answer_control(self) -> Node:
        return control("Answer", "play", self.show_answer)

    def _run(self, task: Task) -> None:
        """What takes no time is done at once, so that the screen does not flicker."""
        self.phase, self.stepper = Phase.WAITING, None
        self._screen.stop(_TASK)
        if first := list(islice(task, 1)):
            self._screen.start(chain(first, task), _TASK)

    def _judge(self, move: Move) -> Task:
        position, question = self.right.position, self.question
        # Two routes of a king's jump may come to the same thing.
        known = position.play(move) in map(position.play, question.answers)
        objection = self.exercise.objection
        try:
            steps = [] if known else (yield from objection(self.right, move, question))
        except DownloadError:
            self.phase, self._move = Phase.ASKING, None
            raise
        missed = bool(steps) and steps[0].tone == "bad"
        self._move = None
        if missed or not steps or self.exercise.one_try:
            self._count(move, right=not missed)
        if not steps:
            self.right.play(move, past_draws=True)
            yield from self._play_on()
            return
        self.phase = Phase.OBJECTING
        self.explain(steps, "Not that one." if missed else "")
        if missed:
            self._app.device.sound("bad")
            # Help comes by itself to one who keeps missing.
            self._help, self._misses = max(self._help, min(self._misses, _ARROW)), self._misses + 1

    def _play_on(self) -> Task:
        self._help, self._misses, self._tried = 0, 0, False
        while isinstance(coming := (yield from self.exercise.follow(self.right)), Move):
            yield after_move(self._app, self.right)
            self.right.play(coming, past_draws=True)
        if isinstance(coming, Question):
            self.phase, self.question = Phase.ASKING, coming
            self._on_question(self.right)
        else:
            self.phase, self.closing = Phase.DONE, coming
            self._decide(coming.solved)
            if coming.solved:
                self._app.device.sound("good")
            self._on_done()
        if not self.stepper:
            self._speak()

    def _count(self, move: Move | None, *, right: bool) -> None:
        if not self._tried:
            self._tried = True
            self._on_try(move, right)
        if not right:
            self._decide(False)

    def _decide(self, unaided: bool) -> None:
        if self.result is None:
            self.result = unaided
            self._on_result(unaided)

    def _words(self) -> tuple[str, str]:
        if closing := self.closing:
            return closing.headline or ("Solved!" if self.result else "That’s it."), closing.text
        if self._move:
            return "Let’s see…", ""
        if self._help:
            hint = "Try this piece." if self._help == _RING else "Follow the arrow."
            return hint, self.question.text
        return self.question.headline, self.question.text

    def _speak(self) -> None:
        said, question = list(self._words()), self.question
        drawn = partial(in_words, self.right.rules)
        if self._help and not self.done:
            answer = question.answers[0]
            said.append(drawn(answer) if self._help > _RING else drawn(None, answer.path[:1]))
        elif not self.done:
            said.append(drawn(question.arrow, question.rings))
            if self.right.moves == self.exercise.start.moves:
                said.append(position_in_words(self.right.position, self._app.settings.names))
        self._app.device.announce(" ".join(filter(None, said)))


class ExerciseScreen(BoardScreen[R]):
    """A screen whose board is that of its `runner`."""

    runner: Runner

    def play(self, move: Move) -> None:
        self.runner.play(move)
