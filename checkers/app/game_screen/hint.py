"""The hint in a game against the computer."""

from typing import Any

from checkers.app.core.tasks import Task
from checkers.app.ui.board import Board, Mark
from checkers.app.ui.layers import BoardScreen
from checkers.app.ui.speech import in_words, pointers
from checkers.app.ui.tree import Node
from checkers.app.ui.widgets import status
from checkers.coach.hints import Hint, find_hint
from checkers.rules import Game


class HintRequest:
    """The hint for one position. Its search is the screen's main task, as the engine's all are."""

    def __init__(self, screen: BoardScreen[Any], game: Game) -> None:
        self._screen = screen
        self._game = game.copy()
        self._presses = 0
        self._hint: Hint | None = None
        self._search: Task | None = None

    def press(self) -> None:
        self._presses += 1
        if self._hint:
            self._announce(self._hint)
        elif not self._searching():
            self._search = self._find()
            self._screen.start(self._search)

    def draw_on(self, board: Board) -> Board:
        if not self._hint:
            return board
        marks, arrows = pointers(self._hint.move, self._presses)
        if arrows:
            marks = [Mark(square, "good") for square in self._hint.rings]
        return board._replace(marks=marks, arrows=arrows)

    def status(self) -> Node | None:
        if not self._hint:
            return status("Looking for a good move…") if self._searching() else None
        if self._presses == 1:
            return status("Try the marked piece", "Press Hint again to see the move.")
        return status("Follow the arrow", self._hint.reason)

    def _searching(self) -> bool:
        """An offer of a draw takes the engine over, and a hint takes it back."""
        return any(each.task is self._search for each in self._screen.tasks.values())

    def _find(self) -> Task:
        self._hint = yield from find_hint(self._screen.app.engine, self._game)
        self._announce(self._hint)

    def _announce(self, hint: Hint) -> None:
        piece = f"Try the piece on {hint.move.origin}. Press Hint again for the move."
        whole = f"{in_words(hint.move)} {hint.reason}"
        self._screen.app.device.announce(piece if self._presses == 1 else whole)
