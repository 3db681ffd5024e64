"""The coach's advice during a game: a hint when asked, and a warning for those who want one."""

from collections.abc import Callable
from typing import Any

from checkers.app.core.tasks import Task
from checkers.app.exercises.stepper import Stepper, onward_button, voice_for
from checkers.app.ui.board import Arrow, Board, Mark
from checkers.app.ui.layers import BoardScreen
from checkers.app.ui.portraits import COACH, portrait
from checkers.app.ui.speech import in_words, speech
from checkers.app.ui.tree import Action, Child, h
from checkers.app.ui.widgets import button
from checkers.coach.explaining import explain
from checkers.coach.findings import Finding
from checkers.coach.hints import Hint, find_hint, find_warning
from checkers.rules import Game, Position
from checkers.work import Work


class Advice:
    """What the coach says about the position after `game`, in place of the status line."""

    def __init__(self, screen: BoardScreen[Any], game: Game) -> None:
        self._screen, self._app, self._game = screen, screen.app, game.copy()
        self._stepper: Stepper | None = None

    def draw_on(self, board: Board) -> Board:
        return self._stepper.board(board.bottom) if self._stepper else board

    def status(self) -> Child:
        card = self._card()
        return card and h("div.coach-says", portrait(COACH.id), card, key="advice")

    def _card(self) -> Child:
        raise NotImplementedError

    def _explain(self, finding: Finding) -> None:
        voice = voice_for(self._app, self._game.position.turn)
        self._stepper = Stepper(self._app, explain(self._game, finding, voice))


class HintRequest(Advice):
    """A hint that the player asked for.

    The first press rings a piece, and the second draws its move and gives the reason. Its search is
    the screen's main task, as the engine's all are.
    """

    def __init__(
        self, screen: BoardScreen[Any], game: Game, on_advice: Callable[[Position], object]
    ) -> None:
        """`on_advice` is told where the hint's move leads."""
        super().__init__(screen, game)
        self._on_advice, self._presses = on_advice, 0
        self._hint: Hint | None = None
        self._search: Task | None = None

    def press(self) -> None:
        self._presses += 1
        self._stepper = None
        if self._hint:
            self._announce(self._hint)
        elif not self._searching():
            self._search = self._find()
            self._screen.start(self._search)

    def draw_on(self, board: Board) -> Board:
        if self._hint and self._presses == 1:
            board = board._replace(marks=[Mark(self._hint.move.origin)])
        elif self._hint:
            board = board._replace(arrows=[Arrow(self._hint.move.path)])
        return super().draw_on(board)

    def _card(self) -> Child:
        if not (hint := self._hint):
            return speech("Looking for a good move…", "") if self._searching() else None
        if self._stepper:
            back = "Back to the game"
            return self._stepper.card(onward_button(back, self.press), button(back, self.press))
        if self._presses == 1:
            return speech("Try the ringed piece.", "Press Hint again to see the move.")
        finding = hint.finding if hint.finding and hint.finding.point[1:] else None
        how = finding and button("Show me how", lambda: self._explain(finding))
        return speech("Follow the arrow.", hint.reason, how)

    def _searching(self) -> bool:
        """An offer of a draw takes the engine over, and a hint takes it back."""
        return any(each.task is self._search for each in self._screen.tasks.values())

    def _find(self) -> Task:
        self._hint = yield from find_hint(self._app.engine, self._game)
        self._on_advice(self._game.position.play(self._hint.move))
        self._announce(self._hint)

    def _announce(self, hint: Hint) -> None:
        square = self._game.rules.square_name(hint.move.origin)
        piece = f"Try the piece on {square}. Press Hint again for the move."
        whole = f"{in_words(self._game.rules, hint.move)} {hint.reason}"
        self._app.device.announce(piece if self._presses == 1 else whole)


class SecondThought(Advice):
    """Asks about the last move of `game`, if it loses a piece by force."""

    def __init__(
        self, screen: BoardScreen[Any], game: Game, take_back: Action, play_on: Action
    ) -> None:
        super().__init__(screen, game)
        self._move = self._game.undo()
        self._take_back, self._play_on = take_back, play_on
        self.loss: Finding | None = None

    def check(self) -> Work[bool]:
        """Whether there is anything to ask."""
        self.loss = yield from find_warning(self._app.engine, self._game, self._move)
        if self.loss:
            self._app.device.announce(f"{COACH.name} asks: are you sure? That move loses a piece.")
        return bool(self.loss)

    def _card(self) -> Child:
        if not (loss := self.loss):
            return None
        take_back = button("Take it back", self._take_back, kind="primary", data_once=True)
        play_on = button("Play on", self._play_on, data_once=True)
        if self._stepper:
            return self._stepper.card(take_back, play_on)
        why = button("Why?", lambda: self._explain(loss), aria_label="Show why")
        return speech("Are you sure?", "That loses a piece.", (why, play_on, take_back), "bad")
