"""The Study place: what the player was last working on, and then the tools."""

from checkers.app.core.host import Waiting
from checkers.app.library.sources import recent_studies
from checkers.app.routes import study
from checkers.app.routes.viewer import ENGINE, View
from checkers.app.saved.studies import MISSED_LINES, MissedLine, SavedStudy
from checkers.app.study.openings.trainer import review_card
from checkers.app.study.openings.training import due_lines
from checkers.app.study.studies import study_card
from checkers.app.ui.board import Arrow
from checkers.app.ui.layers import Page, PageScreen, link
from checkers.app.ui.tree import Child, h
from checkers.app.ui.widgets import card, diagram, glyph, menu_row, section
from checkers.rules import START


class StudyScreen(PageScreen[study.Study]):
    studies: dict[str, SavedStudy]
    due: list[MissedLine]

    def load(self) -> Waiting[None]:
        self.due = due_lines(self.app, (yield from self.app.database.all(MISSED_LINES)))
        self.studies = yield from recent_studies(self.app)

    def page(self) -> Page:
        app = self.app
        training = "Practice an opening, a ballot or your own study"
        ballots = "Two-move, three-move and eleven-man"
        library = "Find games by player, opening or position"
        importing = "From a file, or pasted from anywhere"
        body = (
            bool(self.due) and review_card(app, self.due, "Practice"),
            self._analysis(),
            section(
                "Games",
                card("Library", library, glyph("search"), link(app, study.Library())),
                card("Import PDN", importing, glyph("upload"), link(app, study.Import())),
            ),
            section(
                "Openings",
                card("Opening trainer", training, glyph("target"), link(app, study.Trainer())),
                card("Ballots", ballots, glyph("dice"), link(app, study.Ballots())),
            ),
        )
        return Page("Study", body)

    def _analysis(self) -> Child:
        app = self.app
        new = link(app, View(START.fen(), panel=ENGINE))
        set_up = menu_row("Set up a position", "edit", link(app, study.SetUp()))
        for key, saved in self.studies.items():
            count = f"{len(self.studies):,} saved"
            rows = (
                menu_row("New analysis", "plus", new),
                set_up,
                menu_row("Studies", "book", link(app, study.Studies()), count),
            )
            return study_card(app, key, saved, "" if self.due else "Continue"), h("div.rows", rows)
        picture = diagram(START, "", arrows=[Arrow((11, 15))])
        about = "Try moves for both sides, see what the engine thinks, and keep notes."
        label = "" if self.due else "Analyze"
        return card("Analysis board", about, picture, new, label), h("div.rows", set_up)
