"""The arrows and marked squares that a player draws on a position."""

from collections.abc import Iterable

from checkers.app.ui.board import Arrow, Mark
from checkers.rules.pdn.notes import Color, Shape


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
