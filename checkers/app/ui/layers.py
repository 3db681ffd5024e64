"""What the navigator can show: a screen with a board, a page without one, and a dialog.

`layout` and `page` are called after every event, so they are quick and change nothing.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple, ParamSpec, TypeAlias, TypeVar

from checkers.app.core.app import App
from checkers.app.core.navigator import Layer, Screen
from checkers.app.core.routes import Route
from checkers.app.ui.board import Board
from checkers.app.ui.tree import Action, Child
from checkers.rules import Move

R = TypeVar("R", bound=Route)
P = ParamSpec("P")
Screens: TypeAlias = dict[type[Route], Callable[[App, Any], Screen[Any]]]
"""What makes the screen of each of a feature's routes."""


class Layout(NamedTuple):
    """A board and what is around it. `study` gives the panel room, at the board's expense.

    `awaiting` is what the page says after a move that was made while the game was still loading.
    """

    title: str
    board: Board
    above: Child = None
    below: Child = None
    panel: Child = None
    controls: Child = None
    overlay: Child = None
    header: Child = None
    study: bool = False
    awaiting: str = ""


class Page(NamedTuple):
    """The `footer` stays in view while the body scrolls."""

    title: str
    body: Child
    footer: Child = None


def link(app: App, route: Route) -> Action:
    """The action that goes to `route`."""
    return partial(app.navigator.go, route)


class BoardScreen(Screen[R]):
    """A screen with a board.

    If `live_while_loading`, the screen kept from the last visit takes a move at once. The move
    arrives later through `play`, provided that the loaded screen shows the same game.
    """

    live_while_loading = False

    def __init__(self, app: App, route: R) -> None:
        super().__init__(route)
        self.app = app

    def layout(self) -> Layout:
        raise NotImplementedError

    def menu(self) -> Child:
        """This screen's own rows under More, in the header; see `widgets.menu_row`."""
        return None

    def play(self, move: Move) -> object:
        """The player made `move`, a legal move of a `playable` board. It is run as an action."""
        return None

    def pick(self, square: int) -> object:
        """The player tapped a square of a `picking` board. It is run as an action."""
        return None

    def refused(self, house_rule: str) -> object:
        """The player tried a move that this field of `Rules` would allow. Run as an action."""
        return None


class PageScreen(Screen[R]):
    def __init__(self, app: App, route: R) -> None:
        super().__init__(route)
        self.app = app

    def page(self) -> Page:
        raise NotImplementedError


class Dialog(Layer):
    """A question or a small form, shown by `navigator.open`. A reload does not bring it back."""

    def __init__(self, app: App) -> None:
        super().__init__()
        self.app = app

    def page(self) -> Page:
        raise NotImplementedError

    def close(self) -> None:
        self.app.navigator.close()


class _PlainDialog(Dialog):
    def __init__(self, app: App, draw: Callable[[], Page]) -> None:
        super().__init__(app)
        self.draw = draw

    def page(self) -> Page:
        return self.draw()


def open_dialog(app: App, draw: Callable[P, Page], *given: P.args, **named: P.kwargs) -> None:
    """Show a dialog that keeps nothing of its own. `draw` is called as a `page` is."""
    app.navigator.open(_PlainDialog(app, partial(draw, *given, **named)))
