"""What the coach has found about one move. These are facts: `wording` puts them into words."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple

from checkers.coach.chances import Grade
from checkers.coach.ideas import WINS_PIECES, Idea
from checkers.coach.proofs import Goal, Prize
from checkers.coach.tactics import lead, positions_of, threatened
from checkers.engine import Result
from checkers.rules import Move, Position, Side

SIMPLE_MOVES = 3
"""The longest proof that a beginner can follow."""


class Relation(StrEnum):
    """What a move has to do with a line. The values are stored."""

    ALLOWED = "allowed"
    MISSED = "missed"
    FOUND = "found"


class Lapse(Enum):
    """How a step left a piece to be jumped at once."""

    WALKED_IN = auto()
    IGNORED_THREAT = auto()
    REMOVED_BACKUP = auto()


class Finding(NamedTuple):
    """A `line` that a move allowed, missed or found. Without an `idea` it is only the engine's.

    The line starts from the position before the move: with that move, or with the one missed.
    The idea starts after `ply` of its moves, and there the pieces on `squares` are at stake.
    Its proof is that `goal` is forced within that many `moves` of the winner, or else that the
    databases give the mover that `result`. The first stored reviews kept neither goal nor result.
    """

    relation: Relation
    line: tuple[Move, ...]
    idea: Idea | None = None
    ply: int = 0
    squares: tuple[int, ...] = ()
    moves: int | None = None
    goal: Goal | None = None
    result: Result | None = None

    @property
    def allowed(self) -> bool:
        return self.relation is Relation.ALLOWED

    @property
    def wins_pieces(self) -> bool:
        if self.goal:
            return self.goal.prize in (Prize.PIECES, Prize.GAME)
        return self.idea in WINS_PIECES

    @property
    def point(self) -> tuple[Move, ...]:
        """The line, without the quiet moves that only keep what it has won."""
        jumps = [ply for ply, move in enumerate(self.line) if move.captured and ply >= self.ply]
        ends_game = self.goal and self.goal.prize is Prize.GAME
        return (
            self.line[: jumps[-1] + 1]
            if jumps and self.wins_pieces and not ends_game
            else self.line
        )

    def winner(self, position: Position) -> Side:
        """Who gains by the line that starts from `position`."""
        return position.turn.other if self.allowed else position.turn

    def lapse(self, position: Position) -> Lapse | None:
        if not (self.allowed and self.wins_pieces and self.line[1:]):
            return None
        move, reply = self.line[:2]
        if move.captured or not reply.captured:
            return None
        if reply.captured[0] == move.destination:
            return Lapse.WALKED_IN
        if reply.captured[0] in threatened(position):
            return Lapse.IGNORED_THREAT
        return Lapse.REMOVED_BACKUP if move.origin == reply.path[1] else None

    def gives_away(self, position: Position) -> bool:
        """Whether the move leaves its player, by force, with fewer pieces to the other's."""
        side, end = position.turn, positions_of(position, self.line)[-1]
        return self.allowed and self.wins_pieces and lead(end, side) < lead(position, side)


class Note(NamedTuple):
    """The verdict on a move: its player's chances with best play `before` it, and `after` it.

    A move that was forced or given is not `chosen`. An `exact` verdict is the endgame databases'.
    `better` is the best move, if that is another, and for an error the play after it too.
    An error has a `finding`, and a `grade` unless it is a piece lost in an ending lost already.
    """

    before: float
    after: float
    chosen: bool = True
    exact: bool = False
    better: tuple[Move, ...] = ()
    grade: Grade | None = None
    finding: Finding | None = None

    @property
    def loss(self) -> float:
        return self.before - self.after

    @property
    def fault(self) -> Finding | None:
        """The finding, unless it is praise."""
        return None if self.finding and self.finding.relation is Relation.FOUND else self.finding
