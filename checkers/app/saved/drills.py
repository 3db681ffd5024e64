"""Drills: positions in which the player went wrong, which come back over days."""

from datetime import date
from typing import Annotated, NamedTuple

from checkers.app.core.database import Table
from checkers.app.core.schema import Moment
from checkers.app.saved.reviews import StoredFinding, key_of, read_line, with_facts
from checkers.coach import spacing
from checkers.coach.spacing import Card
from checkers.rules import parse_fen

_LAST_DAY = date.max.toordinal()


class Drill(NamedTuple):
    """A position in which the player went wrong.

    `better` is the answer and the play after it. `finding` says why `played` was worse. `played` is
    empty where it is not known, and so is the id of the `game` in which it was last `found`.
    """

    fen: str
    played: str
    better: str
    finding: StoredFinding
    found: Moment
    card: Annotated[Card, lambda card: all(0 <= each <= _LAST_DAY for each in card)]
    game: str = ""

    @property
    def key(self) -> str:
        return key_of(self.fen)

    def merged(self, other: "Drill") -> "Drill":
        latest = max(self, other, key=lambda each: each.found)
        return latest._replace(card=spacing.merged(self.card, other.card))

    def verify(self) -> None:
        position = parse_fen(self.fen)
        self.finding.read(position)
        if not read_line(position, self.better) or read_line(position, self.played)[1:]:
            raise ValueError("A drill is one move and its answer.")


DRILLS = Table(
    "drills",
    "drills",
    Drill,
    merge=Drill.merged,
    verify=Drill.verify,
    upgrades=[with_facts],
    valid_key=lambda key, drill: key == drill.key,
)
"""By the position, so that the same error in two games is one drill."""
