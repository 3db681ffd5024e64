"""The Study place: what the player was last working on, and then the tools."""

from checkers.app.core.host import Waiting
from checkers.app.library.sources import recent_studies
from checkers.app.progress.dated_page import DatedPage
from checkers.app.progress.openings import due_lines
from checkers.app.routes import study
from checkers.app.routes.viewer import analysis_of
from checkers.app.study.openings.listing import review_card
from checkers.app.study.studies import study_card
from checkers.app.ui.board import Arrow
from checkers.app.ui.layers import Page, link
from checkers.app.ui.tree import h
from checkers.app.ui.widgets import card, diagram, glyph, menu_row
from checkers.rules import START, start_position


class StudyScreen(DatedPage[study.Study]):
    def load(self) -> Waiting[None]:
        self.today = self.app.clock.today
        self.due = yield from due_lines(self.app)
        self.studies = yield from recent_studies(self.app)

    def page(self) -> Page:
        app, new = self.app, link(self.app, analysis_of(start_position(self.app.settings.rules)))
        if last := next(iter(self.studies), None):
            lead = study_card(app, last, self.studies[last], "Continue")
        else:
            about = "Try moves for both sides, see what the engine thinks, and keep notes."
            picture = diagram(START, "", arrows=[Arrow((11, 15))])
            lead = card("Analysis board", about, picture, new, "Analyze")
        rows = (
            bool(last) and menu_row("New analysis", "plus", new),
            bool(last) and menu_row("Studies", "book", link(app, study.Studies())),
            menu_row("Set up a position", "edit", link(app, study.SetUp())),
            menu_row("Import PDN", "upload", link(app, study.Import())),
        )
        openings, library = link(app, study.Openings()), link(app, study.Games())
        body = (
            lead,
            bool(self.due) and review_card(app, self.due),
            card("Openings", "Main lines, traps, training and ballots", glyph("target"), openings),
            card("Library", "Games by player, opening or position", glyph("search"), library),
            h("div.rows", rows),
        )
        return Page("Study", body)
