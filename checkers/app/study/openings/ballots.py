"""Choosing or drawing a ballot, to play it."""

from functools import partial

from checkers.app.core.errors import RefusalError
from checkers.app.game_screen.chooser import PlayFromDialog
from checkers.app.games.match import Kind
from checkers.app.games.naming import opening_of
from checkers.app.routes import study
from checkers.app.study.openings import eleven_man
from checkers.app.ui.board import Mark
from checkers.app.ui.layers import Page, PageScreen
from checkers.app.ui.tree import Action, Child, Node, h
from checkers.app.ui.widgets import button, choice, diagram
from checkers.rules import START, Game, Side
from checkers.rules.openings import THREE_MOVE_BALLOTS, TWO_MOVE_OPENINGS, opening_name
from checkers.work import finish

DECKS = {"two-move": TWO_MOVE_OPENINGS, "three-move": THREE_MOVE_BALLOTS}
ELEVEN_MAN = "eleven-man"


def ballot_list(deck: str, first_move: str, choose_first: Action, choose: Action) -> Child:
    """The ballots of a deck that begin with one move. `choose` is given a ballot's moves."""
    first_moves: dict[str, Child] = {moves[0]: moves[0] for moves in DECKS[deck]}
    rows = (
        opening_row(moves, opening_name(moves) or "", partial(choose, moves))
        for moves in DECKS[deck]
        if moves[0] == first_move
    )
    return (
        choice("First move", first_moves, first_move, choose_first, "wrap"),
        h("div.rows.games", rows),
    )


def opening_row(moves: tuple[str, ...], name: str, action: Action) -> Node:
    notation = h("span.words.notation", " ".join(moves))
    return h("button.row", notation, h("small.muted", name), type="button", click=action)


class BallotsScreen(PageScreen[study.Ballots]):
    def load(self) -> None:
        if self.route.deck not in (*DECKS, ELEVEN_MAN):
            raise RefusalError("There is no such deck of ballots.")

    def page(self) -> Page:
        route = self.route
        decks: dict[str, Child] = {deck: deck.capitalize() for deck in (*DECKS, ELEVEN_MAN)}
        if route.deck == ELEVEN_MAN:
            content = self._eleven_man()
        else:
            about = (
                f"Tournaments draw one of {len(DECKS[route.deck])} openings by lot,"
                " and play it from each side."
            )
            listed = ballot_list(route.deck, route.first_move, self.choose_first, self.choose)
            content = h("p.muted", about), listed
        draw = button("Draw at random", self.draw, icon="dice", kind="primary")
        return Page(
            "Ballots",
            (choice("Deck", decks, route.deck, self.choose_deck, "compact"), content),
            draw,
        )

    def _eleven_man(self) -> Child:
        marks = [Mark(square) for side in Side for square in eleven_man.REMOVABLE[side]]
        return h(
            "div.preview",
            diagram(START, "One of each side’s ringed men comes off", marks=marks),
            h(
                "p",
                h("span", "Each side loses one ringed man, and makes a first move, all by lot."),
                h("span.muted", "An opening that loses a man at once is drawn again."),
            ),
        )

    def choose_deck(self, deck: str) -> None:
        self.route = self.route.but(deck=deck)

    def choose_first(self, move: str) -> None:
        self.route = self.route.but(first_move=move)

    def choose(self, moves: tuple[str, ...]) -> None:
        game = Game(START, moves)
        self._offer(opening_of(game) or "Ballot", game)

    def draw(self) -> None:
        if self.route.deck == ELEVEN_MAN:
            self._offer("Eleven-man ballot", finish(eleven_man.draw(self.app.random)))
        else:
            self.choose(self.app.random.choice(DECKS[self.route.deck]))

    def _offer(self, title: str, game: Game) -> None:
        app = self.app
        app.navigator.open(PlayFromDialog(app, title, game, Kind.BALLOT, app.settings.side))
