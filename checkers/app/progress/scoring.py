"""What a game against the ladder is worth: whether it counts, its crowns, whether it is rated."""

from collections.abc import Container

from checkers.app.core.app import App
from checkers.app.core.host import Waiting
from checkers.app.games.match import MOST_CROWNS, Kind, Match, Terms
from checkers.app.games.naming import opponent_in
from checkers.app.games.stores import COMPUTER_GAME, FINISHED, TWO_PLAYER_GAME
from checkers.app.saved.results import RESULTS, Scorecard
from checkers.rules import Position, Result


def counts(match: Match) -> bool:
    """Whether it goes on the record against an opponent."""
    return match.kind in (Kind.STANDARD, Kind.BALLOT) and opponent_in(match.opponent) is not None


def is_rated(match: Match, result: Result) -> bool:
    """Help is no way out of a loss."""
    helped = match.undone or match.hinted
    return counts(match) and match.terms == Terms() and (result == "loss" or not helped)


def scorecard_of(match: Match) -> Scorecard | None:
    opponent, result = opponent_in(match.opponent), match.result
    if not (opponent and result and counts(match)):
        return None
    kinds_of_help = match.undone + match.hinted + (match.head_start > 0)
    crowns = max(1, MOST_CROWNS - kinds_of_help) if result == "win" else 0
    rating = opponent.rating if is_rated(match, result) else None
    return Scorecard(opponent.id, result, match.updated, crowns, rating, (match.plies + 1) // 2)


def record(app: App, match: Match) -> None:
    """Put a finished game among the player's games, and on their record if it counts."""
    app.database.put(FINISHED, match.id, match)
    if scorecard := scorecard_of(match):
        app.database.put(RESULTS, match.id, scorecard)


def strike_from_record(app: App, match: Match) -> None:
    app.database.put(FINISHED, match.id, None)
    app.database.put(RESULTS, match.id, None)


def let_result_stand(app: App, taken_back: Container[Match] = ()) -> Waiting[None]:
    """If a restore has brought the end of a game in progress, that game is over.

    One that took another course here goes on as a second try. An ending that was `taken_back` may
    still be replaced, unless it was rated or earned a crown.
    """
    for slot in COMPUTER_GAME, TWO_PLAYER_GAME:
        while (match := app.saves[slot]) and not match.outcome:
            known = yield from app.database.get(RESULTS, match.id)
            ended = yield from app.database.get(FINISHED, match.id)
            earned = known and (known.rating or known.crowns)
            if not (known or ended) or (match.undone and ended in taken_back and not earned):
                break
            app.saves[slot] = ended if ended and ended.concludes(match) else match.second_try()


def is_lost_if_replaced(match: Match) -> bool:
    """Whether the player is a piece or more behind in a rated game."""
    if not (match.you and match.under_way and is_rated(match, Result.LOSS)):
        return False
    position = match.game().position
    return position.piece_count(match.you) < position.piece_count(match.you.other)


def note_analysis(app: App, position: Position, match_id: str = "") -> None:
    """Call it whenever the engine, the coach or the explorer gives its view of `position`.

    That is help, as a hint is, if it is of the game in progress: by that game's id, or because
    the game has reached the same position.
    """
    match = app.saves[COMPUTER_GAME]
    if not match or match.outcome or match.hinted or not counts(match):
        return
    if match.id == match_id or (match.under_way and match.game().position == position):
        app.saves[COMPUTER_GAME] = match._replace(hinted=True)
        app.device.toast("This counts as a hint in your game")
