"""One stack of screens and dialogs, which the browser's history mirrors."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, TypeVar

from checkers.app.core.database import UnreadableError
from checkers.app.core.errors import SHOWN_ERRORS, reason_of
from checkers.app.core.host import Waiting
from checkers.app.core.routes import Route
from checkers.app.core.tasks import TaskOwner

R = TypeVar("R", bound=Route)

MOST_ENTRIES = 50


class Layer(TaskOwner):
    """A screen or a dialog. Its tasks end when it is closed, or covered by another screen."""

    def leave(self) -> None:
        """It is going out of view, however that came about: keep what was typed."""


class Screen(Layer, Generic[R]):
    """What a route shows. Assign to `route` to keep the address in step with the screen."""

    def __init__(self, route: R) -> None:
        super().__init__()
        self.route = route

    def load(self) -> Waiting[None] | None:
        """Read what is stored and start tasks, each time that the screen comes into view.

        Nothing is drawn until it is done. A `RefusalError` leads back, with its message.
        """

    def route_to_resume(self) -> Route | None:
        """Where the next visit starts, if it is left here. None keeps the last answer."""
        return self.route

    def wake(self) -> None:
        """The page is in front again, perhaps on another day."""

    def hide(self) -> None:
        """The page is no longer in front."""

    def channels(self) -> list[dict[str, object]]:
        """The live games that it has open. With none, the page calls no relay."""
        return []

    def hear(self, news: Mapping[str, Any]) -> None:
        """The page has news of one of the `channels`."""

    def data_arrived(self) -> None:
        """The book or some endgames have come. Start again the tasks that went without them."""


class Navigator:
    """Knows which screens and dialogs are open.

    A route becomes a screen only once it is on top, in `settle`. `stand_in` makes the screen for a
    route whose own cannot read what is stored.
    """

    def __init__(
        self,
        open_screen: Callable[[Route], Screen[Any]],
        stand_in: Callable[[Route], Screen[Any]],
        home: Route,
    ) -> None:
        self._open_screen = open_screen
        self._stand_in = stand_in
        self._home = home
        self._stack: list[Route | Screen[Any]] = [home]
        self.dialogs: list[Layer] = []
        self.screen: Screen[Any] | None = None

    @property
    def route(self) -> Route:
        return _route_of(self._stack[-1])

    @property
    def place(self) -> str:
        routes = map(_route_of, reversed(self._stack))
        return next((route for route in routes if not route.visiting), self.route).place

    @property
    def depth(self) -> int:
        return len(self._stack)

    @property
    def can_go_back(self) -> bool:
        return self.depth > 1 or self.route != self._home

    @property
    def layers(self) -> list[Layer]:
        return [self.screen, *self.dialogs] if self.screen else list(self.dialogs)

    def history(self) -> list[str]:
        """An address for each screen, and "" for each dialog. Home is first: Back ends there."""
        routes = [_route_of(each) for each in self._stack]
        beneath = [] if routes[0] == self._home else [self._home]
        return [route.address for route in (*beneath, *routes)] + [""] * len(self.dialogs)

    def restore(self, routes: Sequence[Route]) -> None:
        self._leave()
        self._stack = [*routes[-MOST_ENTRIES:]] or [self._home]

    def go(self, route: Route) -> None:
        """Close the dialogs and show `route`. Back returns to the present screen."""
        if route == self.route:
            self.replace(route)
        else:
            self._leave()
            self._stack = [*self._stack[1 - MOST_ENTRIES :], route]

    def replace(self, route: Route) -> None:
        """Like `go`, but Back skips the present screen."""
        self._leave()
        self._stack[-1] = route
        if self.depth > 1 and _route_of(self._stack[-2]) == route:
            del self._stack[-2]

    def back(self, steps: int = 1) -> None:
        """Close a dialog, or return to the screen before. The first screen leads home."""
        for _ in range(min(steps, self.depth + len(self.dialogs))):
            if self.dialogs:
                self.close()
            elif self.can_go_back:
                self._leave()
                self._stack = self._stack[:-1] or [self._home]

    def open(self, dialog: Layer) -> None:
        self.dialogs.append(dialog)

    def close(self) -> None:
        if self.dialogs:
            self.dialogs.pop().leave()

    def close_all(self) -> None:
        while self.dialogs:
            self.close()

    def settle(self) -> Waiting[str]:
        """Bring the top of the stack into view. Returns why a route could not be shown, if so."""
        refusal = ""
        while self.screen is None:
            top = self._stack[-1]
            try:
                self.screen = self._open_screen(top) if isinstance(top, Route) else top
                self._stack[-1] = self.screen
                yield from self.screen.load() or ()
            except UnreadableError:
                self._show_stand_in()
            except SHOWN_ERRORS as error:
                if not self.can_go_back:
                    raise
                refusal = refusal or reason_of(error)
                self.screen = None
                self._stack = self._stack[:-1] or [self._home]
        return refusal

    def give_up_screen(self) -> None:
        """A task of the screen could not read what it was to show."""
        self._leave()
        self._show_stand_in()

    def _show_stand_in(self) -> None:
        route = self._stack[-1] = self.route
        self.screen = self._stand_in(route)

    def _leave(self) -> None:
        self.close_all()
        if screen := self.screen:
            self.screen = None
            screen.leave()
            screen.tasks.clear()


def _route_of(entry: Route | Screen[Any]) -> Route:
    route: Route = entry if isinstance(entry, Route) else entry.route
    return route
