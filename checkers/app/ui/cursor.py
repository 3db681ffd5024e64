"""The one cursor for stepping through moves: of a game, a line, or a tree with variations."""

from collections.abc import Callable

from checkers.app.ui.tree import Node
from checkers.app.ui.widgets import control
from checkers.rules import Game, pdn
from checkers.rules.pdn import variations


class Cursor:
    """A place in a record. `on_step` is called after each step, to keep the route up to date."""

    def __init__(self, record: pdn.Record, on_step: Callable[[], object] | None = None) -> None:
        self.record = record
        self.node = record.root
        self.on_step = on_step

    @property
    def ply(self) -> int:
        """How many moves lead here from the record's start."""
        return self.node.ply - self.record.root.ply

    @property
    def branches(self) -> str:
        """Where the way here leaves the main line. With `ply` it names this place, for a route."""
        return variations.branches(variations.choices(self.node))

    @property
    def at_end(self) -> bool:
        return not self.node.children

    def game(self) -> Game:
        return self.node.game()

    def show(self, node: pdn.Node) -> None:
        self.node = node
        if self.on_step:
            self.on_step()

    def to_ply(self, ply: int | None, branches: str = "") -> None:
        """Along the main line, or by those `branches`, as far as it goes. None is its end."""
        self.show(variations.find(self.record.root, ply, branches))

    def to_start(self) -> None:
        self.show(self.record.root)

    def to_previous(self) -> None:
        self.show(self.node.parent or self.node)

    def to_next(self) -> None:
        self.show(next(self.node.main_line(), self.node))

    def to_end(self) -> None:
        self.show(variations.line_end(self.node))

    def to_next_variation(self) -> None:
        self.show(variations.sibling(self.node, 1))

    def controls(self) -> list[Node]:
        """Start, Previous, Next and End, with their keys."""
        at_start = self.node.parent is None
        steps = (
            ("Start", "first", "Home", self.to_start, at_start),
            ("Previous", "back", "ArrowLeft", self.to_previous, at_start),
            ("Next", "next", "ArrowRight", self.to_next, self.at_end),
            ("End", "last", "End", self.to_end, self.at_end),
        )
        return [
            control(label, icon, action, disabled=disabled, aria_keyshortcuts=key)
            for label, icon, key, action, disabled in steps
        ]
