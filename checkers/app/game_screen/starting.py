"""Starting a match, from any screen."""

from collections.abc import Callable

from checkers.app.core.app import App
from checkers.app.core.routes import Route
from checkers.app.core.settings import HouseRules
from checkers.app.game_screen.plates import portrait
from checkers.app.games.clocks import Clocks
from checkers.app.games.match import Kind, Match, Player, Seat, seats
from checkers.app.games.stores import COMPUTER_GAME, last_opponent, slot_for
from checkers.app.routes import play
from checkers.app.ui.dialogs import confirm
from checkers.app.ui.layers import Dialog, Page
from checkers.app.ui.tree import Action, Child, Node, h
from checkers.app.ui.widgets import button, choice, diagram, disc, glyph
from checkers.engine import Level
from checkers.engine.opponents.roster import LADDER, OPPONENTS
from checkers.rules import Game, Position, Side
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


def side_choice(app: App, chosen: Side, action: Action) -> Node:
    """`action` is given the value of a `Side`."""
    options: dict[str, Child] = {
        side: (disc(side), h("span.words", app.settings.names[side], h("small", order)))
        for side, order in zip(Side, ("Moves first", "Moves second"), strict=True)
    }
    return choice("You play", options, chosen, action)


class OpponentPicker:
    """The four levels and two players, and the whole ladder on request. `chosen` is an id."""

    def __init__(self, chosen: str) -> None:
        self.chosen = chosen
        self._shown = [each for each in LADDER if each.id in (*Level, chosen)]

    def view(self) -> Node:
        options: dict[str, Child] = {each.id: (portrait(each), each.name) for each in self._shown}
        options[TWO_PLAYERS] = glyph("people"), "Two players"
        everyone = button(f"All {len(LADDER)} opponents", self._show_all, kind="quiet")
        about: Child = "Take turns on this device."
        if chosen := OPPONENTS.get(self.chosen):
            about = h("b", f"{chosen.name}: "), chosen.character
        return h(
            "div.opponent-picker",
            choice("Opponent", options, self.chosen, self._choose, "faces"),
            h("p.muted", h("span", about), aria_live="polite"),
            len(self._shown) < len(LADDER) and everyone,
        )

    def _choose(self, opponent: str) -> None:
        self.chosen = opponent

    def _show_all(self) -> None:
        self._shown = list(LADDER)


class PlayFromDialog(Dialog):
    """Asks for an opponent and a side, then plays on from the end of `game`."""

    def __init__(self, app: App, title: str, game: Game, kind: Kind, side: Side) -> None:
        super().__init__(app)
        self.title, self.game, self.kind, self.side = title, game, kind, side
        self.opponent = OpponentPicker(last_opponent(app))

    def page(self) -> Page:
        game, names = self.game, self.app.settings.names
        summary = h(
            "div.preview",
            diagram(game.position, "The position to play from", bottom=self.side),
            h(
                "p",
                self.kind is Kind.BALLOT and h("strong.notation", " ".join(map(str, game.moves))),
                h("span.muted", f"{names[game.position.turn]} to move"),
            ),
        )
        body = (
            summary,
            self.opponent.view(),
            side_choice(self.app, self.side, self.choose_side),
        )
        start = button("Start", self.begin, kind="primary", disabled=bool(game.outcome()))
        return Page(self.title, body, start)

    def choose_side(self, side: str) -> None:
        self.side = Side(side)

    def begin(self) -> None:
        opponent = opposing_seat(self.opponent.chosen)
        start_match(self.app, new_match(self.app, opponent, self.side, self.game, self.kind))


def play_from(app: App, position: Position) -> None:
    dialog = PlayFromDialog(app, "Play from here", Game(position), Kind.SET_UP, position.turn)
    app.navigator.open(dialog)
