"""Starting a match, from any screen."""

from collections.abc import Callable
from functools import partial

from checkers.app.core.app import App
from checkers.app.core.routes import Route
from checkers.app.core.settings import SETTINGS
from checkers.app.games.clocks import Clocks
from checkers.app.games.match import Kind, Match, Player, Seat, Terms, seats
from checkers.app.games.stores import COMPUTER_GAME, TWO_PLAYER_GAME, slot_for
from checkers.app.progress.days import keep_streak
from checkers.app.progress.scoring import counts, is_lost_if_replaced, record
from checkers.app.routes import play
from checkers.app.ui.dialogs import confirm
from checkers.rules import AMERICAN, Game, Outcome, Reason, Side
from checkers.rules.head_start import head_start

TWO_PLAYERS = "two"


def opposing_seat(opponent: str) -> Seat:
    """`opponent` is a computer player's id, or `TWO_PLAYERS`."""
    return Seat() if opponent == TWO_PLAYERS else Seat(Player.COMPUTER, opponent)


def new_match(
    app: App, opponent: Seat, side: Side, game: Game, kind: Kind = Kind.STANDARD
) -> Match:
    """The person here plays `side`, from the end of `game`."""
    now = app.clock.now
    black, white = seats(side, opponent)
    match = Match(app.new_id(), kind, black, white, side, now, preset=len(game.moves))
    return match.following(game, now)


def usual_match(app: App, opponent: Seat, side: Side, terms: Terms) -> Match:
    """A game from the usual start, less any men that are given up."""
    giver = side.other if terms.head_start > 0 else side
    start = head_start(giver, abs(terms.head_start), terms.rules)
    clocks = Clocks.set_to(terms.minutes) if terms.minutes else None
    match = new_match(app, opponent, side, Game(start))
    return match._replace(head_start=terms.head_start, clocks=clocks)


def last_terms(app: App, opponent: Seat) -> Terms:
    """Games against the computer and between two players each remember their own."""
    if opponent.player is Player.COMPUTER:
        last = app.saves[COMPUTER_GAME]
        return (last.terms if last else Terms())._replace(rules=app.settings.rules)
    last = app.saves[TWO_PLAYER_GAME]
    return turned_for(last.bottom, last.terms) if last else Terms(app.settings.rules)


def turned_for(bottom: Side, terms: Terms) -> Terms:
    """Two players choose a head start as if Black were at the bottom. This converts either way."""
    return terms if bottom is Side.BLACK else terms._replace(head_start=-terms.head_start)


def route_of(match: Match) -> Route:
    return play.ComputerGame() if slot_for(match) is COMPUTER_GAME else play.TwoPlayerGame()


def challenge(app: App, opponent: str, terms: Terms | None = None) -> None:
    """Play that computer player now, or go on with a game that counts, under the same rules."""
    seat, current, terms = opposing_seat(opponent), app.saves[COMPUTER_GAME], terms or Terms()
    alike = current and counts(current) and (current.opponent, current.rules) == (seat, terms.rules)
    if current and alike and current.under_way:
        app.navigator.go(route_of(current))
        return
    match = usual_match(app, seat, app.settings.side_under(terms.rules), terms)
    chosen = app.settings._replace(level=opponent)
    start_match(app, match, partial(app.saves.__setitem__, SETTINGS, chosen))


def start_match(app: App, match: Match, on_start: Callable[[], object] | None = None) -> None:
    """Make it the game in progress, and go there. Asks before replacing a game under way.

    Raises `DownloadError` if the computer could not play it to the end.
    """
    if match.opponent.player is Player.COMPUTER and match.rules != AMERICAN:
        from checkers.engine.networks import require_network  # Start-up does without it.

        require_network(match.rules)
    slot = slot_for(match)
    current = app.saves[slot]
    lost = current is not None and is_lost_if_replaced(current)

    def begin() -> None:
        if on_start:
            on_start()
        # In this order, since a timed game stores its clocks as it is left.
        app.navigator.go(route_of(match))
        if lost and (left := app.saves[slot]) and not left.outcome:
            resigned = Outcome(left.bottom.other, Reason.RESIGNATION)
            record(app, left.following(left.game(), app.clock.now, resigned))
            keep_streak(app)
        app.saves[slot] = match

    if current and current.under_way:
        warning = f"Your unfinished {slot.title} will be discarded."
        if lost:
            warning = "You are behind in your unfinished game, so it will count as a rated loss."
        confirm(app, "Replace your game?", warning, "Start new game", begin)
    else:
        begin()
