"""The status line of a game in play."""

from checkers.app.ui.tree import Node
from checkers.app.ui.widgets import plural, status
from checkers.rules import Game, Reason

QUIET_WARNING_PLIES = 20


def draw_warning(game: Game) -> str:
    """A sentence if a draw by the rules is near, else nothing."""
    if game.repetitions() == game.rules.repetitions - 1:
        return "If this position comes up once more, it is a draw."
    left, reason, moves = game.countdown()
    if left <= min(QUIET_WARNING_PLIES, moves):
        soon = f"A draw in {plural((left + 1) // 2, 'move')}, unless"
        if reason is Reason.ENDING_MOVES:
            return f"{soon} someone wins first."
        return f"{soon} a man moves or a piece is taken."
    return ""


def turn_status(game: Game, text: str, note: str = "", *, choosing: bool = True) -> Node:
    """The status line of a game in play. `choosing` says that a person is on move."""
    if warning := draw_warning(game):
        return status(text, warning, "warn")
    if choosing and {bool(move.captured) for move in game.position.legal_moves()} == {True}:
        return status(text, "You must jump with a ringed piece.")
    return status(text, note)


def last_deeds(game: Game) -> str:
    """What the last move did, if it is worth a word, as in "took 2 pieces and made a king"."""
    before, move = game.positions[-2], game.moves[-1]
    deeds = [f"took {plural(len(move.captured), 'piece')}"] if move.captured else []
    return " and ".join([*deeds, "made a king"] if before.crowns(move) else deeds)
