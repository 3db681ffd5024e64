"""What the player's drills add up to: those that are due, and the ideas missed most."""

from collections import Counter
from collections.abc import Iterable
from datetime import date

from checkers.app.core.app import App
from checkers.app.routes import learn
from checkers.app.saved.drills import Drill
from checkers.app.ui.layers import link
from checkers.app.ui.tree import Child, h
from checkers.app.ui.widgets import menu_row, section
from checkers.coach import spacing
from checkers.coach.ideas import Idea

_MOST_SHOWN = 3
_MOST_IN_A_PLAN = 5


def due_drills(drills: dict[str, Drill], today: date) -> list[str]:
    """The keys of those to try today: longest overdue first, and then the newest."""
    newest_first = sorted(drills.items(), key=lambda each: -each[1].found)
    cards = {key: each.card for key, each in newest_first}
    return spacing.due(cards, today.toordinal())


def drills_for_today(drills: dict[str, Drill], today: date) -> list[str]:
    """As many of those that are due as still fit in the day's plan."""
    return due_drills(drills, today)[: max(0, _MOST_IN_A_PLAN - drills_tried(drills, today))]


def drills_tried(drills: dict[str, Drill], today: date) -> int:
    """One that is still due has today's date from a game that repeated its error."""
    day = today.toordinal()
    return sum(each.card.tried == day and not each.card.is_due(day) for each in drills.values())


def missed_ideas(drills: Iterable[Drill]) -> list[tuple[Idea, int]]:
    """The ideas behind the errors that are not yet learned, with their counts, commonest first."""
    ideas = (drill.finding.idea for drill in drills if not drill.card.learned)
    return Counter(idea for idea in ideas if idea).most_common()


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
