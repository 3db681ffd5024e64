"""The ideas that the player misses most, each with a way to practice it."""

from collections.abc import Iterable

from checkers.app.core.app import App
from checkers.app.routes import learn
from checkers.app.saved.drills import Drill, missed_ideas
from checkers.app.ui.layers import link
from checkers.app.ui.tree import Child, h
from checkers.app.ui.widgets import menu_row, section

_MOST_SHOWN = 3


def missed_ideas_section(app: App, drills: Iterable[Drill]) -> Child:
    """Nothing, until a review has named an error."""
    rows = [
        menu_row(
            idea.label,
            "target",
            link(app, learn.Puzzles(idea)),
            f"Missed {'once' if count == 1 else f'{count} times'}. Practice it",
            key=idea,
        )
        for idea, count in missed_ideas(drills)[:_MOST_SHOWN]
    ]
    return bool(rows) and section("Ideas you miss most", h("div.rows", rows))
