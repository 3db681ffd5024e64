"""Drills: positions in which the player went wrong, which come back over days."""

from collections import Counter
from collections.abc import Iterable
from datetime import date
from typing import Annotated, NamedTuple

from checkers.app.core.database import Table
from checkers.app.core.schema import Moment
from checkers.app.saved.reviews import StoredFinding, key_of, read_line
from checkers.coach import spacing
from checkers.coach.ideas import Idea
from checkers.coach.spacing import Card
from checkers.rules import parse_fen

_LAST_DAY = date.max.toordinal()


class Drill(NamedTuple):
    """`better` is the answer and the play after it. `finding` says why `played` was worse.

    `played` is empty where it is not known.
    """

    fen: str
    played: str
    better: str
    finding: StoredFinding
    found: Moment
    card: Annotated[Card, lambda card: all(0 <= each <= _LAST_DAY for each in card)]

    @property
    def key(self) -> str:
        return key_of(self.fen)

    def verify(self) -> None:
        position = parse_fen(self.fen)
        self.finding.read(position)
        if not read_line(position, self.better) or read_line(position, self.played)[1:]:
            raise ValueError("A drill is one move and its answer.")


DRILLS = Table(
    "drills",
    "drills",
    Drill,
    merge=lambda here, restored: here._replace(card=spacing.merged(here.card, restored.card)),
    verify=Drill.verify,
    valid_key=lambda key, drill: key == drill.key,
)
"""By the position, so that the same error in two games is one drill."""


def due_drills(drills: dict[str, Drill], today: date) -> list[str]:
    """The keys of those to try today: longest overdue first, and then the newest."""
    newest_first = sorted(drills.items(), key=lambda each: -each[1].found)
    cards = {key: each.card for key, each in newest_first}
    return spacing.due(cards, today.toordinal())


def missed_ideas(drills: Iterable[Drill]) -> list[tuple[Idea, int]]:
    """The ideas behind the errors that are not yet learned, with their counts, commonest first."""
    ideas = (drill.finding.idea for drill in drills if not drill.card.learned)
    return Counter(idea for idea in ideas if idea).most_common()
