"""A page whose figures hold for one day, such as what is due."""

from datetime import date
from typing import TypeVar

from checkers.app.core.routes import Route
from checkers.app.ui.layers import PageScreen

R = TypeVar("R", bound=Route)


class DatedPage(PageScreen[R]):
    """Opens afresh when it comes to the front on another day. Its `load` sets `today`."""

    today: date

    def wake(self) -> None:
        if self.app.clock.today != self.today:
            self.app.navigator.replace(self.route)
