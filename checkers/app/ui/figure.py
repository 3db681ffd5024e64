"""A position as flat shapes, which make an SVG file, a PNG or a printed diagram alike."""

from collections.abc import Iterable, Iterator, Mapping
from math import hypot
from typing import NamedTuple

from checkers.app.ui.tree import Node, h
from checkers.rules import Position, Rules, Side
from checkers.rules.pdn.notes import Color, Shape
from checkers.rules.squares import SQUARES

CELL = 100
MARGIN = 8
WIDTH = 8 * CELL + 2 * MARGIN
CAPTION_HEIGHT = 64

_INK, _PAPER, _DARK_SQUARE = "#1c1a19", "#ffffff", "#b5c9b3"
_PIECE_COLORS = {"Black": "#26242a", "Red": "#dc3a2e"}
_SHAPE_COLORS = {
    Color.GREEN: "#0b7a3b",
    Color.RED: "#b3160a",
    Color.BLUE: "#1459c7",
    Color.YELLOW: "#f2b705",
}
_CROWN = "m-17 13l-5-24 13 10 9-18 9 18 13-10-5 24z"
# The outline of an arrow's one half: how far back from its tip, and how far to the side.
_ARROW_HEAD = ((0, 0), (36, 23), (36, 7))
_ARROW_CLEARANCE = 24


class Path(NamedTuple):
    """A shape. `d` is SVG's path data."""

    d: str
    fill: str = "none"
    stroke: str = "none"
    width: int = 0


class Label(NamedTuple):
    """A line of text. The middle of its baseline is at `x` and `y`."""

    text: str
    x: int
    y: int
    size: int
    fill: str = _INK


Figure = list[Path | Label]


def board(bottom: Side, rules: Rules, *, numbers: bool) -> Figure:
    centers = {square: _center(square, bottom, rules) for square in SQUARES}
    dark = "".join(_square(x - CELL // 2, y - CELL // 2, CELL) for x, y in centers.values())
    figure: Figure = [
        Path(_square(0, 0, WIDTH), _PAPER),
        Path(dark, _DARK_SQUARE),
        Path(_square(MARGIN - 2, MARGIN - 2, 8 * CELL + 4), stroke=_INK, width=4),
    ]
    if numbers:
        figure += [
            Label(rules.square_name(at), x - 37, y - 33, 19) for at, (x, y) in centers.items()
        ]
    return figure


def pieces(position: Position, bottom: Side, names: Mapping[Side, str]) -> Figure:
    """Red's men have a white ring, so that the sides differ on paper without color too."""
    figure: Figure = []
    for side, name in names.items():
        centers = {
            square: _center(square, bottom, position.rules) for square in position.squares(side)
        }
        kings = [at for square, at in centers.items() if position.is_king(square)]
        figure += [
            Path(_circles(centers.values(), 36), _PIECE_COLORS[name], _INK, 3),
            Path(_circles(centers.values() if name == "Red" else (), 29), stroke=_PAPER, width=4),
            Path("".join(f"M{x} {y}{_CROWN}" for x, y in kings), _PAPER),
        ]
    return [path for path in figure if path[0]]


def drawn(shapes: Iterable[Shape], bottom: Side, rules: Rules) -> Figure:
    figure: Figure = []
    for origin, destination, color in shapes:
        start, end = _center(origin, bottom, rules), _center(destination, bottom, rules)
        if start == end:
            figure.append(Path(_circles([start], 44), stroke=_SHAPE_COLORS[color], width=8))
        else:
            figure.append(Path(_arrow(start, end), _SHAPE_COLORS[color], _PAPER, 2))
    return figure


def caption(text: str) -> Figure:
    """It makes the figure `CAPTION_HEIGHT` taller."""
    strip = Path(f"M0 {WIDTH - 1}h{WIDTH}v{CAPTION_HEIGHT + 1}H0z", _PAPER)
    return [strip, Label(text, WIDTH // 2, WIDTH + 40, 36)]


def elements(figure: Figure) -> Iterator[Node]:
    for each in figure:
        if isinstance(each, Path):
            yield h("path", d=each.d, fill=each.fill, stroke=each.stroke, stroke_width=each.width)
        else:
            font = {"font_size": each.size, "font_family": "sans-serif", "text_anchor": "middle"}
            yield h("text", each.text, x=each.x, y=each.y, fill=each.fill, **font)


def svg_file(figure: Figure, height: int) -> str:
    """No text of a figure comes from the player, so none needs escaping."""
    size = f'width="{WIDTH}" height="{height}" viewBox="0 0 {WIDTH} {height}"'
    lines = [f'<svg xmlns="http://www.w3.org/2000/svg" {size}>']
    for node in elements(figure):
        attributes = " ".join(f'{name}="{value}"' for name, value in node.attributes.items())
        lines.append(f"<{node.tag} {attributes}>{''.join(map(str, node.children))}</{node.tag}>")
    return "\n".join([*lines, "</svg>\n"])


def _center(square: int, bottom: Side, rules: Rules) -> tuple[int, int]:
    row, column = rules.row_and_column(square, flipped=bottom is Side.BLACK)
    return MARGIN + column * CELL + CELL // 2, MARGIN + row * CELL + CELL // 2


def _square(left: int, top: int, side: int) -> str:
    return f"M{left} {top}h{side}v{side}h{-side}z"


def _circles(centers: Iterable[tuple[int, int]], radius: int) -> str:
    half = f"a{radius} {radius} 0 0 0 "
    return "".join(
        f"M{x - radius} {y}{half}{2 * radius} 0{half}{-2 * radius} 0z" for x, y in centers
    )


def _arrow(start: tuple[int, int], end: tuple[int, int]) -> str:
    length = hypot(end[0] - start[0], end[1] - start[1])
    across, down = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    half = [*_ARROW_HEAD, (length - _ARROW_CLEARANCE, _ARROW_HEAD[-1][1])]
    outline = [*half, *((back, -aside) for back, aside in reversed(half[1:]))]
    corners = (
        f"{end[0] - back * across - aside * down:.0f} {end[1] - back * down + aside * across:.0f}"
        for back, aside in outline
    )
    return f"M{'L'.join(corners)}z"
