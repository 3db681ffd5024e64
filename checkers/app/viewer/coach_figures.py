"""A review in figures: the graph of the chances, and each side's accuracy and marks."""

from collections.abc import Callable, Mapping
from functools import partial

from checkers.app.ui.tree import Node, h
from checkers.app.ui.widgets import disc
from checkers.coach.chances import MARKS, Grade
from checkers.coach.review import Review
from checkers.rules import Side

_MOST_COLUMNS = 100
# Chances of 0 and 100 are drawn this far inside the edges, to leave room for their dots.
_MARGIN = 9


def graph(review: Review, bottom: Side, name: str, shown: int, go: Callable[[int], None]) -> Node:
    """The lower area is `bottom`'s share. `shown`, and what `go` is given, count moves made."""
    plies = max(len(review.game.moves), 1)
    values = review.graph(bottom)

    def x(made: float) -> float:
        return round(100 * made / plies, 2)

    def y(value: float) -> float:
        return round(100 - _MARGIN - value * (100 - 2 * _MARGIN) / 100)

    curve = " ".join(f"{x(made)},{y(value)}" for made, value in enumerate(values))
    end = x(max(len(values) - 1, 0))
    areas = h(
        "svg",
        h("polygon", points=f"0,0 {curve} {end},0", class_=f"share side-{bottom.other}"),
        h("polygon", points=f"0,100 {curve} {end},100", class_=f"share side-{bottom}"),
        h("line.level", x1=0, x2=100, y1=50, y2=50),
        h("polyline.curve", points=curve),
        viewBox="0 0 100 100",
        preserveAspectRatio="none",
    )
    dots = [
        h(
            "circle.dot",
            cx=f"{x(ply + 1)}%",
            cy=f"{y(values[ply + 1])}%",
            class_=review.notes[ply].grade,
            r=4.5,
        )
        for ply in review.errors()
    ]
    stride = -(-plies // _MOST_COLUMNS)
    columns = [
        h(
            "rect.column",
            x=f"{x(made - stride / 2)}%",
            width=f"{x(stride) + 0.1:.2f}%",
            height="100%",
            click=partial(go, _nearest_error(review, made, plies)),
        )
        for made in range(0, len(review.game.moves) + 1, stride)
    ]
    return h(
        "svg.graph",
        areas,
        h("line.cursor", x1=f"{x(shown)}%", x2=f"{x(shown)}%", y1=0, y2="100%"),
        h("g", dots),
        h("g", columns),
        role="img",
        aria_label=_describe(values, name),
    )


def _nearest_error(review: Review, made: int, plies: int) -> int:
    """A finger is wider than a move, so a tap near a dot goes to the dot."""
    reach = plies // 40
    near = range(max(made - reach, 1), min(made + reach, len(review.notes)) + 1)
    errors = [each for each in near if review.notes[each - 1].grade]
    return min(errors, key=lambda each: abs(each - made), default=made)


def _describe(values: list[float], name: str) -> str:
    if not values:
        return f"Graph of {name}’s chances"
    return (
        f"Graph of {name}’s chances: {values[0]:.0f}% at the start and {values[-1]:.0f}% at the"
        f" end, between {min(values):.0f}% and {max(values):.0f}%."
    )


def scoreboard(review: Review, players: Mapping[Side, str]) -> Node:
    """In the order of `players`."""
    plurals = ("Inaccuracies", "Mistakes", "Blunders")
    headings = [
        h("th", MARKS[grade], scope="col", class_=grade, aria_label=plural, title=plural)
        for grade, plural in zip(Grade, plurals, strict=True)
    ]
    rows = []
    for side, name in players.items():
        grades, accuracy = (
            [review.notes[ply].grade for ply in review.errors(side)],
            review.accuracy(side),
        )
        rows.append(
            h(
                "tr",
                h("th", disc(side), name, scope="row"),
                h("td", h("strong", "–" if accuracy is None else f"{accuracy}%")),
                (h("td", str(grades.count(grade))) for grade in Grade),
            )
        )
    corner = h("th", h("span.unseen", "Player"), scope="col")
    head = h("tr", corner, h("th", "Accuracy", scope="col"), headings)
    return h("table.scoreboard", h("thead", head), h("tbody", rows), key="scoreboard")
