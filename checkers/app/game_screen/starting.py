"""Starting a match, from any screen."""

from collections.abc import Callable

from checkers.app.core.app import App
from checkers.app.core.routes import Route
from checkers.app.core.settings import HouseRules
from checkers.app.games.clocks import Clocks
from checkers.app.games.match import Kind, Match, Player, Seat, seats
from checkers.app.games.stores import COMPUTER_GAME, slot_for
from checkers.app.routes import play
from checkers.app.ui.dialogs import confirm
from checkers.rules import Game, Side
from checkers.rules.head_start import head_start

TWO_PLAYERS = "two"


def opposing_seat(opponent: str) -> Seat:
    """`opponent` is a computer player's id, or `TWO_PLAYERS`."""
    return Seat() if opponent == TWO_PLAYERS else Seat(Player.COMPUTER, opponent)


def new_match(
    app: App, opponent: Seat, side: Side, game: Game | None = None, kind: Kind = Kind.STANDARD
) -> Match:
    """The person here plays `side`, from the end of `game`."""
    game, now = game or Game(), app.clock.now
    black, white = seats(side, opponent)
    match = Match(app.new_id(), kind, black, white, side, now, preset=len(game.moves))
    return match.following(game, now)


def usual_match(app: App, opponent: Seat, side: Side, rules: HouseRules) -> Match:
    """A game from the usual start, as the house `rules` change it."""
    giver = side.other if rules.head_start > 0 else side
    start = head_start(giver, abs(rules.head_start)).with_optional_jumps(rules.optional_jumps)
    clocks = Clocks.set_to(rules.minutes) if rules.minutes else None
    match = new_match(app, opponent, side, Game(start))
    return match._replace(head_start=rules.head_start, clocks=clocks)


def route_of(match: Match) -> Route:
    return play.ComputerGame() if slot_for(match) is COMPUTER_GAME else play.TwoPlayerGame()


def start_match(app: App, match: Match, on_start: Callable[[], object] | None = None) -> None:
    """Make it the game in progress, and go there. Asks before replacing a game under way."""
    slot = slot_for(match)

    def begin() -> None:
        if on_start:
            on_start()
        # In this order, since a timed game stores its clocks as it is left.
        app.navigator.go(route_of(match))
        app.saves[slot] = match

    if (current := app.saves[slot]) and current.under_way:
        warning = f"Your unfinished {slot.title} will be discarded."
        confirm(app, "Replace your game?", warning, "Start new game", begin)
    else:
        begin()
