"""Which of its faces a computer player shows."""

from checkers.app.ui.portraits import Mood
from checkers.rules import Game, Outcome, Side


def mood_of(game: Game, side: Side, outcome: Outcome | None) -> Mood:
    """The face of the computer that plays `side`. It goes only by what the board shows."""
    if outcome:
        if outcome.winner is None:
            return "calm"
        return "pleased" if outcome.winner is side else "dismayed"
    thinking, gained = game.position.turn is side, _latest_gain(game, side)
    if gained < 0:
        return "dismayed"
    if thinking:
        return "thinking"
    crowned = bool(game.moves) and game.positions[-2].crowns(game.moves[-1])
    return "pleased" if gained > 0 or crowned else "calm"


def _latest_gain(game: Game, side: Side) -> int:
    """The pieces that `side` won in the run of captures just ended. One quiet move may follow."""
    gain, ply = 0, len(game.moves) - 1
    if ply >= 0 and game.positions[ply].turn is side and not game.moves[ply].captured:
        ply -= 1
    while ply >= 0 and (taken := len(game.moves[ply].captured)):
        gain += taken if game.positions[ply].turn is side else -taken
        ply -= 1
    return gain
