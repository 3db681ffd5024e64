"""A review on one page: the figures, what went well, the moments, and what to practice."""

from functools import partial

from checkers.app.coaching.reviewing import MatchReview, names_in
from checkers.app.core.app import App
from checkers.app.core.errors import RefusalError
from checkers.app.core.host import Waiting
from checkers.app.games.references import look_up
from checkers.app.learn.idea_links import lesson_route
from checkers.app.learn.scoreboard import players_of, scoreboard
from checkers.app.routes import learn
from checkers.app.ui.board import Arrow
from checkers.app.ui.export import ExportDialog
from checkers.app.ui.layers import Page, PageScreen, link
from checkers.app.ui.tree import Child, Node, h
from checkers.app.ui.widgets import card, diagram, glyph, menu_row, plural, section
from checkers.coach.annotating import annotate
from checkers.coach.remarks import went_well
from checkers.coach.sentences import named
from checkers.rules import Side, pdn

_MOST_PRAISED = 3


def export_with_notes(app: App, work: MatchReview, record: pdn.Record) -> None:
    annotate(record, work.review, names_in(app, work.match))
    app.navigator.open(ExportDialog(app, record))


class ReviewSummaryScreen(PageScreen[learn.ReviewSummary]):
    def load(self) -> Waiting[None]:
        self.match, self.record = yield from look_up(self.app, self.route.game)
        self.work = MatchReview(self.app, self.match)
        yield from self.work.read()
        if not self.work.finished:
            raise RefusalError("That game has not been reviewed yet.")
        self.review, self.names = self.work.review, names_in(self.app, self.match)
        self.drills = len(self.work.drills())

    def route_to_resume(self) -> None:
        return None

    def page(self) -> Page:
        app, you = self.app, self.match.you
        moments = [self._move_card(ply, asking=True) for ply in self.work.moments()]
        whole_game = link(app, learn.Review(self.route.game, 0))
        export = partial(export_with_notes, app, self.work, self.record)
        body = (
            scoreboard(self.review, players_of(app, self.match)),
            [self._went_well(side) for side in ([you] if you else Side)],
            bool(moments) and section("The moments that mattered", moments),
            self._practice(),
            h(
                "div.rows",
                menu_row("Step through the game", "chart", whole_game),
                menu_row("Export with notes", "download", export),
            ),
        )
        return Page("Review summary", h("div.review-summary", body))

    def _went_well(self, side: Side) -> Child:
        facts = [h("li", glyph("check"), fact) for fact in went_well(self.review, side)]
        best = [self._move_card(ply) for ply in self.review.praised(side)[:_MOST_PRAISED]]
        heading = "What went well" + ("" if self.match.you else f" for {self.names[side]}")
        return bool(facts or best) and section(heading, bool(facts) and h("ul.merits", facts), best)

    def _move_card(self, ply: int, *, asking: bool = False) -> Node:
        """An error leads to its exercise, and a good move to its place in the game."""
        game, note = self.review.game, self.review.notes[ply]
        assert note.finding
        number = (ply + (game.start.turn is Side.WHITE)) // 2 + 1
        what = note.finding.idea.label if note.finding.idea else "A weaker position"
        text = named(note.finding.sentence, self.names)
        if note.grade:
            mover = self.review.mover(ply)
            whose = "Your" if mover is self.match.you else f"{self.names[mover]}’s"
            text = f"{whose} {note.grade}. Find the better move."
        arrow = Arrow(game.moves[ply].path, "bad" if note.grade else "good")
        picture = diagram(game.positions[ply], "", bottom=self.match.bottom, arrows=[arrow])
        route = learn.Review(self.route.game, ply if asking else ply + 1, asking)
        return card(f"Move {number}: {what}", text, picture, link(self.app, route), key=str(ply))

    def _practice(self) -> Child:
        findings = (self.review.notes[ply].finding for ply in self.work.moments())
        ideas = dict.fromkeys(each.idea for each in findings if each and each.idea)
        rows = [
            menu_row(
                f"Lesson: {idea.label}", "book", link(self.app, lesson_route(idea)), idea.meaning
            )
            for idea in ideas
        ]
        if self.drills:
            note = f"{plural(self.drills, 'position')} from this game, spaced over days"
            rows.append(menu_row("Your drills", "target", link(self.app, learn.Drills()), note))
        return bool(rows) and section("Practice", h("div.rows", rows))
