"""Arrows and marked squares, drawn by taps: one marks a square, and two make an arrow."""

from collections.abc import Iterable

from checkers.app.ui.board import Arrow, Mark
from checkers.app.ui.tree import Child, Node, h
from checkers.app.ui.widgets import choice
from checkers.rules.pdn.notes import Color, Shape

_TOOLS: dict[str, Child] = {"arrow": "Arrow", "square": "Square"}


def toggled(shapes: tuple[Shape, ...], shape: Shape) -> tuple[Shape, ...]:
    """With `shape` added, or recolored, or removed if it is there. Marks come first, as in PDN."""
    others = [each for each in shapes if each[:2] != shape[:2]]
    drawn = others if shape in shapes else [*others, shape]
    return tuple(sorted(drawn, key=lambda each: each.origin != each.destination))


def kind_of(color: Color) -> str:
    return f"drawn {color.name.lower()}"


def marks_of(shapes: Iterable[Shape]) -> list[Mark]:
    return [Mark(start, kind_of(color)) for start, end, color in shapes if start == end]


def arrows_of(shapes: Iterable[Shape]) -> list[Arrow]:
    return [Arrow((start, end), kind_of(color)) for start, end, color in shapes if start != end]


class DrawingTool:
    """Turns taps into shapes. `origin` is the square from which an arrow has been begun."""

    def __init__(self) -> None:
        self.tool = "arrow"
        self.color = Color.GREEN
        self.origin: int | None = None

    def tap(self, square: int) -> Shape | None:
        """The shape that this tap completes, if any."""
        if self.tool == "square":
            return Shape(square, square, self.color)
        origin, self.origin = self.origin, square if self.origin is None else None
        return Shape(origin, square, self.color) if origin and origin != square else None

    def marks(self) -> list[Mark]:
        return [Mark(self.origin)] if self.origin else []

    def prompt(self) -> str:
        if self.tool == "square":
            return "Tap a square to mark or unmark it"
        return "Tap where the arrow ends" if self.origin else "Tap where the arrow starts"

    def panel(self) -> Node:
        colors: dict[str, Child] = {
            color: (h("span.dab", class_=kind_of(color)), h("span.unseen", color.name.title()))
            for color in Color
        }
        return h(
            "div.drawing",
            choice("Color", colors, self.color, self._choose_color, "palette"),
            choice("Draw", _TOOLS, self.tool, self._choose_tool),
        )

    def _choose_color(self, color: str) -> None:
        self.color = Color(color)

    def _choose_tool(self, tool: str) -> None:
        self.tool, self.origin = tool, None
