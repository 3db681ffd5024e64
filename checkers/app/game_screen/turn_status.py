"""The status line of a game in play."""

from checkers.app.ui.tree import Node
from checkers.app.ui.widgets import plural, status
from checkers.rules import Game
from checkers.rules.game import QUIET_PLY_LIMIT, REPETITION_LIMIT

QUIET_WARNING_PLIES = 20


def draw_warning(game: Game) -> str:
    """A sentence if either draw rule is near, else nothing."""
    if game.repetitions() == REPETITION_LIMIT - 1:
        return "This position has come up twice. A third time is a draw."
    if (left := QUIET_PLY_LIMIT - game.quiet_plies) <= QUIET_WARNING_PLIES:
        return (
            f"A draw in {plural((left + 1) // 2, 'move')}, unless a man moves or a piece is taken."
        )
    return ""


def turn_status(game: Game, text: str, note: str = "", *, choosing: bool = True) -> Node:
    """The status line of a game in play. `choosing` says that a person is on move."""
    if warning := draw_warning(game):
        return status(text, warning, "warn")
    if choosing and {bool(move.captured) for move in game.position.legal_moves()} == {True}:
        return status(text, "You must jump with a ringed piece.")
    return status(text, note)
