"""The one place to choose a game: the opponent, the player's color and the rules."""

from functools import partial

from checkers.app.core.app import App
from checkers.app.core.settings import SETTINGS
from checkers.app.core.tasks import REDRAW, Task
from checkers.app.game_screen.player_names import name_fields
from checkers.app.game_screen.starting import (
    TWO_PLAYERS,
    last_terms,
    new_match,
    opposing_seat,
    start_match,
    turned_for,
    usual_match,
)
from checkers.app.game_screen.terms import terms_row
from checkers.app.games.match import Kind, Match, Seat, Terms
from checkers.app.games.stores import TWO_PLAYER_GAME, last_opponent
from checkers.app.offline.six_pieces import SixPieces
from checkers.app.progress.career import Career, read_career
from checkers.app.progress.crowns import crowns
from checkers.app.ui.layers import Dialog, Page
from checkers.app.ui.portraits import portrait
from checkers.app.ui.tree import Action, Child, Node, h
from checkers.app.ui.widgets import button, choice, diagram, disc, glyph
from checkers.engine import Level
from checkers.engine.opponents.roster import LADDER, OPPONENTS, Opponent
from checkers.rules import AMERICAN, Game, Position, Side


def choose_game(app: App, opponent: str = "", *, everyone: bool = False) -> None:
    """Open New game at `opponent`, an id or `TWO_PLAYERS`. `everyone` shows the whole ladder."""
    app.navigator.open(NewGameDialog(app, opponent, everyone))


def play_from(app: App, position: Position) -> None:
    dialog = PlayFromDialog(app, "Play from here", Game(position), Kind.SET_UP, position.turn)
    app.navigator.open(dialog)


def side_choice(app: App, chosen: Side, action: Action, first: Side) -> Node:
    """`action` is given the value of a `Side`."""
    orders = {first: "Moves first", first.other: "Moves second"}
    options: dict[str, Child] = {
        side: (disc(side), h("span.words", app.settings.names[side], h("small", order)))
        for side, order in orders.items()
    }
    return choice("You play", options, chosen, action)


class _Chooser(Dialog):
    """Who plays. It shows the four levels and one more, and the whole ladder on request."""

    def __init__(self, app: App, opponent: str = "", everyone: bool = False) -> None:
        super().__init__(app)
        self.chosen = opponent or last_opponent(app)
        fifth = LADDER[0].id if self.chosen in (*Level, TWO_PLAYERS) else self.chosen
        self._few = None if everyone else [each for each in LADDER if each.id in (*Level, fifth)]
        last = app.saves[TWO_PLAYER_GAME]
        self.names = {side: last.seat(side).name if last else "" for side in Side}
        self._career: Career | None = None
        self.start(self._read_career())

    def _read_career(self) -> Task:
        self._career = yield from read_career(self.app)
        yield REDRAW

    def players(self, side: Side, choose_side: Action, first: Side) -> Child:
        options: dict[str, Child] = {each.id: self._face(each) for each in self._few or LADDER}
        options[TWO_PLAYERS] = glyph("people"), "Two players"
        everyone = button(f"All {len(LADDER)} opponents", self._show_everyone, kind="quiet")
        faces = choice("Opponent", options, self.chosen, self._choose, "faces")
        picker = h("div.opponent-picker", faces, bool(self._few) and everyone)
        if opponent := OPPONENTS.get(self.chosen):
            return (
                picker,
                self._introduce(opponent),
                side_choice(self.app, side, choose_side, first),
            )
        return picker, name_fields(self.app, self.names, self.names.__setitem__)

    def seated(self, match: Match) -> Match:
        """With the names that two players gave."""
        black, white = (Seat(name=self.names[side]) for side in Side)
        return match if match.you else match._replace(black=black, white=white)

    def _face(self, opponent: Opponent) -> Child:
        earned = self._career.crowns[opponent.id] if self._career else 0
        return (
            portrait(opponent.id, "pleased" if opponent.id == self.chosen else "calm"),
            bool(opponent.label) and (h("b.level", opponent.label), " "),
            h("span", opponent.name),
            not self._few and crowns(earned),
        )

    def _introduce(self, opponent: Opponent) -> Node:
        tally = self._career.tally(opponent) if self._career else ()
        facts = f"Rated {opponent.rating}" + (f" · You: {tally}" if any(tally) else "")
        who = h("b", f"{opponent.name} the {opponent.animal}. ")
        about = h("span", who, opponent.character), h("small.muted", facts)
        return h("p.introduction", about, aria_live="polite")

    def _choose(self, opponent: str) -> None:
        self.chosen = opponent

    def _show_everyone(self) -> None:
        self._few = None


class NewGameDialog(_Chooser):
    """A game from the usual start."""

    title = "New game"

    def __init__(self, app: App, opponent: str = "", everyone: bool = False) -> None:
        super().__init__(app, opponent, everyone)
        self.move_first = app.settings.move_first
        self._chosen_terms: Terms | None = None
        self._six_pieces = SixPieces(app, self)
        self._six_pieces.watch()

    @property
    def terms(self) -> Terms:
        return self._chosen_terms or last_terms(self.app, opposing_seat(self.chosen))

    def set_terms(self, terms: Terms) -> None:
        self._chosen_terms = terms

    @property
    def _side(self) -> Side:
        """The side at the bottom of the board."""
        first = self.terms.rules.first
        return first if self.move_first or self.chosen == TWO_PLAYERS else first.other

    @property
    def _callings(self) -> tuple[str, str]:
        """Who gives up men if the head start is negative, and who if it is positive."""
        if opponent := OPPONENTS.get(self.chosen):
            return "You", opponent.name
        black, white = (self.names[side] or self.app.settings.names[side] for side in Side)
        return black, white

    def page(self) -> Page:
        rated = self.chosen != TWO_PLAYERS
        rules = terms_row(self.app, self.terms, self._callings, self.set_terms, rated=rated)
        stronger = (
            (self.chosen, self.terms.rules) == (Level.SHARP, AMERICAN)
            and self._six_pieces.missing
            and self._six_pieces.row(f"Makes {OPPONENTS[self.chosen].name} stronger still")
        )
        players = self.players(self._side, self._choose_side, self.terms.rules.first)
        body = players, h("div.rows", rules, stronger)
        return Page(self.title, body, button("Start", self.begin, kind="primary"))

    def _choose_side(self, side: str) -> None:
        self.move_first = side == self.terms.rules.first

    def begin(self) -> None:
        terms = turned_for(self._side, self.terms) if self.chosen == TWO_PLAYERS else self.terms
        match = usual_match(self.app, opposing_seat(self.chosen), self._side, terms)
        settings = self.app.settings._replace(
            level=self.chosen, move_first=self.move_first, ruleset=match.ruleset
        )
        remember = partial(self.app.saves.__setitem__, SETTINGS, settings) if match.you else None
        start_match(self.app, self.seated(match), remember)


class PlayFromDialog(_Chooser):
    """A game that goes on from the end of `game`."""

    def __init__(self, app: App, title: str, game: Game, kind: Kind, side: Side) -> None:
        super().__init__(app)
        self.title, self.game, self.kind, self.side = title, game, kind, side

    def page(self) -> Page:
        game, names = self.game, self.app.settings.names
        moves = [(h("span.whole", str(move)), " ") for move in game.moves]
        summary = h(
            "div.preview",
            diagram(game.position, "The position to play from", bottom=self.side),
            h(
                "p",
                self.kind is Kind.BALLOT and h("strong.notation", moves),
                h("span.muted", f"{names[game.position.turn]} to move"),
            ),
        )
        start = button("Start", self.begin, kind="primary", disabled=bool(game.outcome()))
        body = summary, self.players(self.side, self.choose_side, game.position.turn)
        return Page(self.title, body, start)

    def choose_side(self, side: str) -> None:
        self.side = Side(side)

    def begin(self) -> None:
        match = new_match(self.app, opposing_seat(self.chosen), self.side, self.game, self.kind)
        start_match(self.app, self.seated(match))
