"""What is shown in place of a screen that could not read what is stored."""

from functools import partial

from checkers.app.core.app import App
from checkers.app.core.database import UNREADABLE
from checkers.app.core.routes import Route
from checkers.app.ui.layers import Page, PageScreen
from checkers.app.ui.tree import h
from checkers.app.ui.widgets import button


class UnreadableScreen(PageScreen[Route]):
    def page(self) -> Page:
        advice = "Nothing has been deleted. If this goes on, close the browser and open it again."
        again = button("Try again", partial(_try_again, self.app), kind="primary")
        return Page("Can’t read your saves", (h("p", UNREADABLE), h("p.muted", advice)), again)

    def wake(self) -> None:
        _try_again(self.app)


def report_unreadable(app: App) -> None:
    """After a task has failed. A page would look as if nothing were stored; a board can stay."""
    if isinstance(app.navigator.screen, PageScreen):
        app.navigator.give_up_screen()
    else:
        app.navigator.close_all()
        app.notices.show("unreadable", UNREADABLE, "Try again", partial(_try_again, app))


def _try_again(app: App) -> None:
    app.navigator.replace(app.navigator.route)
