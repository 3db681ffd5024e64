"""The ladder: every opponent, with the player's crowns and record."""

from functools import partial

from checkers.app.core.app import App
from checkers.app.core.host import Waiting
from checkers.app.games.stores import last_opponent
from checkers.app.play.new_game import NewGameDialog
from checkers.app.progress.career import Career, read_career
from checkers.app.progress.crowns import crowns
from checkers.app.routes import play
from checkers.app.ui.layers import Page, PageScreen
from checkers.app.ui.portraits import portrait
from checkers.app.ui.tree import Child, Node, h
from checkers.engine.opponents.roster import LADDER, Opponent


class LadderScreen(PageScreen[play.Ladder]):
    career: Career

    def load(self) -> Waiting[None]:
        self.career = yield from read_career(self.app)

    def page(self) -> Page:
        body = (
            h(
                "p.muted",
                "Play anyone you like. A win earns three crowns, or fewer if you take help:"
                " Undo, a hint or a head start.",
            ),
            h("div.rows.ladder", map(self._row, LADDER)),
            h(
                "p.muted",
                "The ratings come from games between these opponents."
                " They have not been checked against people.",
            ),
        )
        return Page("Opponents", body)

    def _row(self, opponent: Opponent) -> Node:
        is_next = opponent is self.career.next_opponent(last_opponent(self.app))
        name = h("span", h("strong", opponent.name), is_next and h("span.badge.win", "Next"))
        return h(
            "button.row",
            portrait(opponent.id),
            h("span.words", name, h("small", opponent.character)),
            h(
                "span.worth",
                crowns(self.career.crowns[opponent.id]),
                h("small", h("span.unseen", "Rated "), str(opponent.rating)),
            ),
            type="button",
            click=partial(challenge, self.app, opponent, self.career),
            aria_current="step" if is_next else None,
            key=opponent.id,
        )


def challenge(app: App, opponent: Opponent, career: Career) -> None:
    app.navigator.open(_OpponentDialog(app, opponent, career))


class _OpponentDialog(NewGameDialog):
    """New game, with one opponent introduced in place of the choice."""

    def __init__(self, app: App, opponent: Opponent, career: Career) -> None:
        super().__init__(app, opponent.id)
        self.title = f"{opponent.name} the {opponent.animal}"
        self._introduced, self._career = opponent, career

    def who(self) -> Child:
        opponent = self._introduced
        tally = self._career.tally(opponent)
        record = f"You: {tally}" if any(tally) else "You haven’t played yet"
        return h(
            "div.introduction",
            portrait(opponent.id),
            h(
                "div",
                h("p", opponent.character),
                h("p.muted", f"Rated {opponent.rating} · {record}"),
                crowns(self._career.crowns[opponent.id]),
            ),
        )
