"""The rating over time, with its uncertainty as a band."""

from collections.abc import Sequence

from checkers.app.ui.tree import Node, h
from checkers.rating import Rating

_MOST_POINTS = 120
_MOST_GRID_LINES = 4
_GRID_STEPS = (100, 200, 500, 1000, 2000, 5000)


def rating_graph(ratings: Sequence[Rating]) -> Node:
    """`ratings` has two or more, evenly spaced."""
    count = min(len(ratings), _MOST_POINTS)
    shown = [ratings[index * (len(ratings) - 1) // (count - 1)] for index in range(count)]
    low = max(0.0, min(each.value - each.deviation for each in shown))
    high = max(each.value + each.deviation for each in shown)

    def y_of(value: float) -> float:
        return round(100 * (high - max(value, low)) / (high - low), 1)

    def points(deviations: int) -> list[str]:
        return [
            f"{100 * index / (count - 1):.1f},{y_of(each.value + deviations * each.deviation)}"
            for index, each in enumerate(shown)
        ]

    step = next((each for each in _GRID_STEPS if high - low <= each * _MOST_GRID_LINES), int(high))
    grid = (
        (
            h("line", x2="100%", y1=f"{y_of(level)}%", y2=f"{y_of(level)}%"),
            h("text", str(level), x=-6, y=f"{y_of(level)}%", dy="0.35em"),
        )
        for level in range((int(low) // step + 1) * step, int(high) + 1, step)
    )
    # Only the curves are stretched to the page's width, so the labels keep their size.
    curves = h(
        "svg",
        h("polygon", points=" ".join([*points(1), *reversed(points(-1))])),
        h("polyline", points=" ".join(points(0))),
        viewBox="0 0 100 100",
        preserveAspectRatio="none",
    )
    return h(
        "svg.rating-graph",
        grid,
        curves,
        h("circle", cx="100%", cy=f"{y_of(shown[-1].value)}%", r=4),
        role="img",
        aria_label=f"Your rating has gone from {ratings[0].points} to {ratings[-1].points}",
    )
