"""Wins, draws and losses against each opponent."""

from checkers.app.core.host import Waiting
from checkers.app.progress.career import Career, read_career
from checkers.app.progress.crowns import crowns
from checkers.app.routes import me, play
from checkers.app.ui.layers import Page, PageScreen, link
from checkers.app.ui.portraits import portrait
from checkers.app.ui.tree import Node, h
from checkers.app.ui.widgets import button
from checkers.engine.opponents.roster import LADDER, Opponent


class ResultsScreen(PageScreen[me.Results]):
    career: Career

    def load(self) -> Waiting[None]:
        self.career = yield from read_career(self.app)

    def page(self) -> Page:
        played = [opponent for opponent in LADDER if any(self.career.tally(opponent))]
        if not played:
            invitation = h("p", "Finish a game against the computer, and your record starts here.")
            ladder = button("Meet the opponents", link(self.app, play.Ladder()), kind="primary")
            return Page("Your results", (invitation, ladder))
        rule = (
            "Games from the usual start or a ballot count, each by the way it last ended."
            " Set-up positions and second tries are practice."
        )
        body = h("div.rows.ladder", map(self._row, played)), h("p.muted", rule)
        return Page("Your results", body)

    def _row(self, opponent: Opponent) -> Node:
        record = h("small", str(self.career.tally(opponent)))
        return h(
            "button.row",
            portrait(opponent.id),
            h("span.words", h("strong", opponent.name), record),
            crowns(self.career.crowns[opponent.id]),
            type="button",
            click=link(self.app, me.PastGames(opponent.id)),
            key=opponent.id,
        )
