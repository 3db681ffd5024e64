"""What Study keeps: studies, the engine's settings, missed lines, and progress in problems."""

from datetime import date
from typing import Annotated, NamedTuple

from checkers.app.core.database import Table
from checkers.app.core.positions import read_position
from checkers.app.core.saves import Slot
from checkers.app.core.schema import Count, Moment
from checkers.app.core.settings import ThinkingSeconds
from checkers.coach import spacing
from checkers.rules import START, Position, Side, pdn

ID_PREFIX = "study-"
_LAST_DAY = date.max.toordinal()


class SavedStudy(NamedTuple):
    """A study as it is stored. `text` is PDN. `name` is empty until the player gives one.

    `ply` and `branches` say where it was left. `fen` is that position, for a picture in a list.
    `origin` is the reference of the game that it was made from, if any, or the id of one that
    was under way with a friend.
    """

    name: str
    text: str
    updated: Moment
    fen: Annotated[str, read_position] = START.fen()
    ply: Count = 0
    branches: str = ""
    bottom: Side = Side.BLACK
    origin: str = ""

    def record(self) -> pdn.Record:
        return next(pdn.scan(self.text)).read()


STUDIES = Table(
    "studies",
    "studies",
    SavedStudy,
    verify=SavedStudy.record,
    valid_key=lambda key, _: key.startswith(ID_PREFIX),
    merge=lambda here, restored: here._replace(name=here.name or restored.name),
    conflicts=lambda here, restored: here.text != restored.text,
    renamed=lambda study, _: study._replace(name=f"{study.name or 'Analysis'} (from a backup)"),
)


class EngineSettings(NamedTuple):
    """Whether the viewer's engine is `on`, and for how many `seconds` a position."""

    on: bool = True
    seconds: ThinkingSeconds = 10


ENGINE_SETTINGS = Slot(
    "analysis-engine",
    "analysis settings",
    EngineSettings,
    EngineSettings(),
    merge=lambda here, restored: restored if here == EngineSettings() else here,
)


class MissedLine(NamedTuple):
    """A position that the player got wrong in the trainer, after `opening` and then `moves`.

    Those two are as `routes.study.Training` has them.
    """

    opening: str
    moves: str
    fen: Annotated[str, read_position]
    card: Annotated[spacing.Card, lambda card: 0 < card.due <= _LAST_DAY and card.streak >= 0]

    @property
    def position(self) -> Position:
        return read_position(self.fen)

    @property
    def side(self) -> Side:
        return self.position.turn

    @property
    def key(self) -> str:
        """A transposition is the same miss, but each study has an answer of its own."""
        return f"{self.fen}-{self.opening}" if self.opening.startswith(ID_PREFIX) else self.fen

    def merged(self, other: "MissedLine") -> "MissedLine":
        return self._replace(card=spacing.merged(self.card, other.card))


MISSED_LINES = Table(
    "missed-lines",
    "missed opening lines",
    MissedLine,
    merge=MissedLine.merged,
    conflicts=lambda here, restored: here.key != restored.key,
    valid_key=lambda key, line: key.startswith(line.fen),
)


class Trained(NamedTuple):
    """How many `lines` of an opening were played out, and whether the latest had no miss."""

    lines: Count = 0
    recent: tuple[bool, ...] = ()


TRAINED = Table("trained", "trained openings", Trained, merge=max)
"""By the opening, as `routes.study.Training` has it."""


class ProblemProgress(NamedTuple):
    """How far a collection is done: the `number` last seen, and those `solved` without help."""

    number: Count = 1
    solved: frozenset[Count] = frozenset()


PROBLEM_PROGRESS = Table(
    "problems",
    "progress in problems",
    ProblemProgress,
    merge=lambda here, restored: here._replace(solved=here.solved | restored.solved),
)
"""By the id of a collection of the library."""
