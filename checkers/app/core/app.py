"""The services that every screen is handed."""

from collections.abc import Callable, Mapping
from functools import cached_property, partial
from random import Random
from typing import TYPE_CHECKING, Any

from checkers.app.core.clock import Clock
from checkers.app.core.database import Database
from checkers.app.core.device import Device
from checkers.app.core.host import Host, Waiting
from checkers.app.core.navigator import Navigator, Screen
from checkers.app.core.notices import Notices
from checkers.app.core.routes import Route
from checkers.app.core.saves import Saves
from checkers.app.core.settings import PACE, SETTINGS, Settings
from checkers.app.core.tasks import Pause, TaskOwner

if TYPE_CHECKING:
    from checkers.engine import Engine


class App:
    """What every screen is handed. `background` runs the few tasks that outlive a screen."""

    def __init__(
        self,
        stored: Mapping[str, str],
        address: str,
        entropy: int,
        *,
        home: Route,
        open_screen: "Callable[[App, Route], Screen[Any]]",
        stand_in: "Callable[[App, Route], Screen[Any]]",
        follow_link: "Callable[[App, str], Waiting[None]]",
    ) -> None:
        self.clock = Clock()
        self.random = Random(entropy)
        self.host = Host()
        self.notices = Notices()
        self.device = Device(self.host, self.notices, address)
        self.database = Database(self.host, self.notices)
        self.saves = Saves(stored, self.database, self.notices)
        self.navigator = Navigator(partial(open_screen, self), partial(stand_in, self), home)
        self.follow_link = partial(follow_link, self)
        self.background = TaskOwner()

    @cached_property
    def engine(self) -> "Engine":
        """The one engine, which start-up does not wait for. Run one search on it at a time."""
        from checkers.engine import Engine

        return Engine()

    @property
    def settings(self) -> Settings:
        return self.saves[SETTINGS]

    def new_id(self) -> str:
        return f"{self.random.getrandbits(48):012x}"

    def pause(self, milliseconds: float) -> Pause:
        """A pause that follows the player's animation speed."""
        return Pause(milliseconds * PACE[self.settings.speed])
