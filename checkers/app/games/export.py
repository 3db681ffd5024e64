"""A match as PDN."""

from checkers.app.core.app import App
from checkers.app.games.clocks import INCREMENTS
from checkers.app.games.match import Match
from checkers.app.games.naming import opening_of, recorded_name
from checkers.rules import Reason, Side, pdn
from checkers.rules.pdn.record import result_of


def to_pdn(app: App, match: Match) -> pdn.Record:
    """With its players, date, clock and result. Add marks and comments at will."""
    game, played = match.game(), app.clock.local_time(match.updated)
    tags = {
        "Event": "Daily Opening" if match.day else "Casual game",
        "Date": f"{played.year}.{played.month:02}.{played.day:02}",
        "Black": recorded_name(app, match, Side.BLACK),
        "White": recorded_name(app, match, Side.WHITE),
        "Result": result_of(match.outcome, game.rules),
    }
    if clocks := match.clocks:
        tags["TimeControl"] = f"{60 * clocks.minutes}+{INCREMENTS[clocks.minutes]}"
    if match.outcome and match.outcome.reason is Reason.TIME:
        tags["Termination"] = "time forfeit"
    if opening := opening_of(game):
        tags["Opening"] = opening
    return pdn.Record.from_game(game, tags)
