"""A try as a match, which the rest of the app can show, keep and review."""

from datetime import date

from checkers.app.core.app import App
from checkers.app.core.host import Waiting
from checkers.app.games.match import Allowed, Kind, Match, Player, Seat, seats
from checkers.app.games.stores import FINISHED
from checkers.daily.benchmarks import Medal, benchmark_of
from checkers.daily.history import Try
from checkers.daily.schedule import challenge_on
from checkers.daily.scoring import OPENING_PLIES, PLAYER, TryResult
from checkers.rules import Game, Outcome, Reason

RESIGNED = Outcome(PLAYER.other, Reason.RESIGNATION)


def match_of(played: Try, game: Game, now: int) -> Match:
    black, white = seats(PLAYER, Seat(Player.COMPUTER, "daily"))
    kind = Kind.DAILY_PRACTICE if played.practice else Kind.DAILY
    blank = Match(played.game_id, kind, black, white, PLAYER, now)
    unaided = Allowed(undo=False, hints=False, draw_offers=False)
    match = blank._replace(preset=OPENING_PLIES, allowed=unaided, day=played.day)
    return match.following(game, now, played.result and RESIGNED)


def dated_match(app: App, played: Try, game: Game) -> Waiting[Match]:
    """For a try that is opened again. It keeps the date that it has among the past games."""
    match = match_of(played, game, played.began)
    listed = yield from app.database.get(FINISHED, match.id)
    return match._replace(updated=listed.updated) if listed else match


def medal_for(day: date, result: TryResult | None) -> Medal | None:
    return result and benchmark_of(challenge_on(day)).medal(result)
