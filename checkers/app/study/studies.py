"""The list of the player's studies."""

from checkers.app.core.app import App
from checkers.app.core.host import Waiting
from checkers.app.core.positions import read_position
from checkers.app.core.tasks import Task
from checkers.app.library.sources import delete_studies, exported, recent_studies
from checkers.app.routes import study
from checkers.app.routes.viewer import View, analysis_of
from checkers.app.saved.studies import STUDIES, SavedStudy
from checkers.app.ui.dates import full_date
from checkers.app.ui.layers import Page, PageScreen, link
from checkers.app.ui.paging import on_page, pager
from checkers.app.ui.tree import Child, Node, h
from checkers.app.ui.widgets import button, card, diagram, section
from checkers.rules import pdn, start_position


def study_card(app: App, key: str, saved: SavedStudy, label: str = "") -> Node:
    picture = diagram(read_position(saved.fen), "", bottom=saved.bottom)
    # The study that came from the single analysis board has no date until it is opened.
    day = full_date(app.clock.local_time(saved.updated).date()) if saved.updated else ""
    name = saved.name or "Your analysis"
    return card(name, day, picture, link(app, View(key)), label, key=key)


class StudiesScreen(PageScreen[study.Studies]):
    studies: dict[str, SavedStudy]

    def load(self) -> Waiting[None]:
        self.studies = yield from recent_studies(self.app)

    def page(self) -> Page:
        app, page = self.app, self.route.page
        listed = sorted(self.studies.items(), key=lambda item: not item[1].name)
        shown = on_page(listed, page)
        named = [study_card(app, key, saved) for key, saved in shown if saved.name]
        unnamed = [study_card(app, key, saved) for key, saved in shown if not saved.name]
        about = "A study keeps your moves, variations and notes under a name, to print or train."
        body = (
            named or (page == 0 and h("p.muted", about)),
            bool(unnamed) and self._unnamed(unnamed),
            pager(len(listed), page, self.turn_to),
        )
        new = link(app, analysis_of(start_position(self.app.settings.rules)))
        footer = (
            bool(listed) and button("Export all", self.export, icon="download"),
            button("New study", new, icon="plus", kind="primary"),
        )
        return Page("Studies", body, footer)

    def _unnamed(self, cards: Child) -> Node:
        return section(
            "Not named yet",
            h("p.muted", "Whatever you try on the analysis board is kept here."),
            cards,
            button("Delete all that are not named", self.delete_unnamed, kind="quiet"),
        )

    def turn_to(self, page: int) -> None:
        self.route = self.route.but(page=page)

    def delete_unnamed(self) -> Waiting[None]:
        unnamed = {key: saved for key, saved in self.studies.items() if not saved.name}
        delete_studies(self.app, unnamed)
        yield from self.load()

    def export(self) -> None:
        self.start(self._export())

    def _export(self) -> Task:
        texts = []
        for key in self.studies:
            if saved := (yield from self.app.database.get(STUDIES, key)):
                texts.append(pdn.write(exported(saved)))
        self.app.device.save_file(f"checkers-studies-{self.app.clock.today}.pdn", "\n".join(texts))
