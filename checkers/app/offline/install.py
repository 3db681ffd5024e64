"""Offering to put the game on the home screen, and to have the browser keep its storage."""

from functools import partial

from checkers.app.core.app import App
from checkers.app.core.settings import LAST_VISIT
from checkers.app.routes import me
from checkers.app.ui.layers import Dialog, Page, link
from checkers.app.ui.tree import h
from checkers.app.ui.widgets import button, glyph


def make_offer(app: App) -> None:
    """Call at a quiet moment, such as the end of a game. Each offer is made only once."""
    visit, device = app.saves[LAST_VISIT], app.device
    if device.install and not visit.install_offered:
        app.saves[LAST_VISIT] = visit._replace(install_offered=True)
        show = partial(app.navigator.open, InstallDialog(app))
        app.notices.show("install", "Keep Checkers on your home screen?", "Install", show)
    elif device.keep_prompts and not visit.keeping_offered:
        app.saves[LAST_VISIT] = visit._replace(keeping_offered=True)
        why = "Stop this browser from erasing your games when space runs low? It will ask you."
        app.notices.show("keep-storage", why, "Yes", partial(device.perform, "keep-storage"))


class InstallDialog(Dialog):
    def page(self) -> Page:
        why = h("p", "Checkers gets its own icon, opens full screen and works with no connection.")
        if self.app.device.install != "ios":
            install = button("Install", self.answered, kind="primary", data_do="install")
            return Page("Install the game", why, install)
        steps = h(
            "ol.steps",
            h("li", "Tap the browser’s Share button ", glyph("share"), "."),
            h("li", "Choose ", h("strong", "Add to Home Screen"), "."),
        )
        moving = h(
            "p.muted",
            "The installed game cannot see what Safari has saved. To bring your games along,"
            " back them up here and restore them there.",
        )
        backup = button("Back up", link(self.app, me.Backup()), icon="download")
        return Page("Install the game", (why, steps, moving), backup)

    def answered(self, result: str) -> None:
        self.app.navigator.close_all()
        if result == "failed":
            self.app.device.toast("Use Install in the browser’s own menu")
