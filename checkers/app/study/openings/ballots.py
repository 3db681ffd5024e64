"""Drawing a ballot by lot, to play it."""

from functools import partial

from checkers.app.core.app import App
from checkers.app.game_screen.chooser import PlayFromDialog
from checkers.app.games.match import Kind
from checkers.app.games.naming import opening_of
from checkers.app.study.openings import eleven_man
from checkers.app.ui.layers import Dialog, Page
from checkers.app.ui.tree import h
from checkers.app.ui.widgets import menu_row
from checkers.rules import START, Game, Side
from checkers.rules.openings import BARRED_BY_NAME, THREE_MOVE_BALLOTS, TWO_MOVE_OPENINGS
from checkers.work import finish

DECKS = {"two-move": TWO_MOVE_OPENINGS, "three-move": THREE_MOVE_BALLOTS}


def play_opening(app: App, game: Game, side: Side, title: str = "") -> None:
    """A barred opening is not on equal terms, so it is practice, like a set-up position."""
    kind = Kind.SET_UP if tuple(map(str, game.moves)) in BARRED_BY_NAME else Kind.BALLOT
    app.navigator.open(PlayFromDialog(app, title or opening_of(game), game, kind, side))


class BallotDialog(Dialog):
    def page(self) -> Page:
        rows = [
            menu_row(name.capitalize(), "dice", partial(self.draw, name), f"{len(deck)} openings")
            for name, deck in DECKS.items()
        ]
        eleven = "Each side loses a man and makes a move, all by lot"
        body = (
            h("p.muted", "Tournaments draw an opening by lot, and play it from each side."),
            h("div.rows", rows, menu_row("Eleven-man", "dice", self.draw_eleven_man, eleven)),
        )
        return Page("Draw a ballot", body)

    def draw(self, deck: str) -> None:
        app = self.app
        play_opening(app, Game(START, app.random.choice(DECKS[deck])), app.settings.side)

    def draw_eleven_man(self) -> None:
        game = finish(eleven_man.draw(self.app.random))
        play_opening(self.app, game, self.app.settings.side, "Eleven-man ballot")
