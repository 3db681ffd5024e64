"""What the viewer asks of each of its panels."""

from collections.abc import Mapping

from checkers.app.core.host import Waiting
from checkers.app.ui.layers import Layout
from checkers.app.ui.tree import Child
from checkers.app.viewer.viewer import Viewer
from checkers.rules import Move


class Panel:
    """One way of looking at the viewer's game. Only the chosen panel is asked anything.

    It moves the board with `viewer.cursor`, and keeps in `viewer.route.detail` whatever a reload
    should bring back. Its tasks are started on the viewer, and end when another panel is chosen.
    """

    label: str

    def __init__(self, viewer: Viewer) -> None:
        self.viewer, self.app = viewer, viewer.app

    def load(self) -> Waiting[None] | None:
        """It comes into view. If no move has been chosen yet, `viewer.route.ply` is None."""

    def leave(self) -> None:
        """It goes out of view."""

    def stepped(self) -> None:
        """The cursor has moved, whoever moved it."""

    def data_arrived(self) -> None:
        """The book or some endgames have come."""

    def body(self) -> Child:
        """What stands under the tabs."""
        raise NotImplementedError

    def layout(self, usual: Layout) -> Layout:
        """Its chance to draw on the board or to replace it, and likewise the title or controls."""
        return usual

    @property
    def alone(self) -> bool:
        """Whether the tabs, the moves and the game's heading make way for it."""
        return False

    def play(self, move: Move) -> object:
        self.viewer.try_move(move)
        return None

    def marks(self) -> Mapping[int, str]:
        """Signs such as `?` for the main line's moves, counted from 1. Asked even when hidden."""
        return {}

    def menu(self) -> Child:
        """Its rows under More."""
        return None
