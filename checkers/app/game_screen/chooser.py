"""Choosing an opponent and a side."""

from checkers.app.core.app import App
from checkers.app.game_screen.starting import TWO_PLAYERS, new_match, opposing_seat, start_match
from checkers.app.games.match import Kind
from checkers.app.games.stores import last_opponent
from checkers.app.ui.layers import Dialog, Page
from checkers.app.ui.portraits import portrait
from checkers.app.ui.tree import Action, Child, Node, h
from checkers.app.ui.widgets import button, choice, diagram, disc, glyph
from checkers.engine import Level
from checkers.engine.opponents.roster import LADDER, OPPONENTS
from checkers.rules import Game, Position, Side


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
        options: dict[str, Child] = {
            each.id: (portrait(each.id), each.name) for each in self._shown
        }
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
