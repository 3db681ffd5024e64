"""Reviews as they are stored: one for each game, whichever way the game is opened."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple
from zlib import adler32, crc32

from checkers.app.core.database import Table
from checkers.app.core.schema import Count, decode, encode
from checkers.coach.chances import Grade
from checkers.coach.findings import Finding, Note, Relation
from checkers.coach.ideas import Idea
from checkers.coach.proofs import Goal
from checkers.coach.review import Review
from checkers.engine import Result
from checkers.rules import AMERICAN, Game, Move, Position, parse_fen, parse_move, parse_rules
from checkers.rules.squares import SQUARES

Chances = Annotated[float, lambda chances: 0 <= chances <= 100]
Square = Annotated[int, lambda square: square in SQUARES]
_Goal = Annotated[Goal | None, lambda goal: not goal or max(map(abs, goal[1:])) <= len(SQUARES)]


def key_of(text: str) -> str:
    return f"{crc32(text.encode()):08x}{adler32(text.encode()):08x}"


def write_line(moves: Sequence[Move]) -> str:
    return " ".join(map(str, moves))


def read_line(position: Position, text: str) -> tuple[Move, ...]:
    """Raises a `RulesError`. The draw rules do not apply."""
    moves = []
    for word in text.split():
        moves.append(parse_move(position, word))
        position = position.play(moves[-1])
    return tuple(moves)


class StoredFinding(NamedTuple):
    """A `Finding`, with its line written out."""

    relation: Relation
    line: str
    idea: Idea | None = None
    ply: Count = 0
    squares: tuple[Square, ...] = ()
    moves: Count | None = None
    goal: _Goal = None
    result: Result | None = None

    @classmethod
    def of(cls, finding: Finding) -> "StoredFinding":
        return cls(finding.relation, write_line(finding.line), *finding[2:])

    def read(self, position: Position) -> Finding:
        """Raises a `ValueError` if it does not fit the position."""
        finding = Finding(self.relation, read_line(position, self.line), *self[2:])
        least = max(self.ply, 1, finding.allowed + 2 * (self.moves or 0) - 1)
        if len(finding.line) < least:
            raise ValueError("A finding does not fit its line.")
        return finding


class _WordedFinding(NamedTuple):
    """The facts that version 1 kept beside a sentence."""

    line: str
    idea: Idea | None = None
    missed: bool = False
    ply: Count = 0
    rings: tuple[Square, ...] = ()


def with_facts(holder: object, *, praise: bool = False) -> dict[str, object]:
    """Upgrades the `finding` in plain data of version 1. A proof's line is as long as the proof."""
    fields = decode(dict[str, object], holder)
    line, idea, missed, ply, rings = decode(_WordedFinding, fields.get("finding"))
    relation = Relation.FOUND if praise else Relation.MISSED if missed else Relation.ALLOWED
    moves = (len(line.split()) + (relation is not Relation.ALLOWED)) // 2
    proved = moves if idea not in (None, Idea.KNOWN_ENDING) else None
    return fields | {"finding": encode(StoredFinding(relation, line, idea, ply, rings, proved))}


class _Remarked(NamedTuple):
    ply: Count
    grade: Grade | None
    finding: StoredFinding


class StoredReview(NamedTuple):
    """The notes by column, which takes a quarter of the space. `given` plies were not chosen.

    One that is not `complete` passed over the pieces that were lost in a game already decided.
    """

    start: str
    moves: str
    given: Count
    before: tuple[Chances, ...]
    after: tuple[Chances, ...]
    better: tuple[str, ...]
    exact: frozenset[Count]
    remarked: tuple[_Remarked, ...]
    rules: str = str(AMERICAN)
    complete: bool = True

    @classmethod
    def of(cls, review: Review, given: int) -> "StoredReview":
        notes = list(enumerate(review.notes))
        return cls(
            review.game.start.fen(),
            write_line(review.game.moves),
            given,
            tuple(note.before for _, note in notes),
            tuple(note.after for _, note in notes),
            tuple(write_line(note.better) for _, note in notes),
            frozenset(ply for ply, note in notes if note.exact),
            tuple(
                _Remarked(at, n.grade, StoredFinding.of(n.finding)) for at, n in notes if n.finding
            ),
            str(review.game.rules),
        )

    @property
    def key(self) -> str:
        return _key(self.start, self.moves, self.given, self.rules)

    def read(self) -> Review:
        """Raises a `ValueError` if it disagrees with its own moves."""
        game = Game(parse_fen(self.start, parse_rules(self.rules)), self.moves.split())
        remarked = {each.ply: each for each in self.remarked}
        notes = []
        columns = zip(game.positions[:-1], self.before, self.after, self.better, strict=True)
        for ply, (position, before, after, better) in enumerate(columns):
            chosen = ply >= self.given and len(position.legal_moves()) > 1
            note = Note(before, after, chosen, ply in self.exact, read_line(position, better))
            if said := remarked.get(ply):
                note = note._replace(grade=said.grade, finding=said.finding.read(position))
                if (note.grade or note.fault) and not (note.fault and note.better):
                    raise ValueError("An error has no cause, or no better move.")
            notes.append(note)
        return Review(game, notes)


def review_key(game: Game, given: int) -> str:
    return _key(game.start.fen(), write_line(game.moves), given, str(game.rules))


def _key(start: str, moves: str, given: int, rules: str) -> str:
    return key_of(f"{start} {given} {moves}" + ("" if rules == str(AMERICAN) else f" {rules}"))


def _upgrade(data: object) -> object:
    fields = decode(dict[str, object], data)
    remarked = decode(list[dict[str, object]], fields.get("remarked"))
    facts = [with_facts(each, praise=not each.get("grade")) for each in remarked]
    return fields | {"remarked": facts, "complete": False}


REVIEWS = Table(
    "reviews",
    "reviews",
    StoredReview,
    merge=lambda here, _: here,
    verify=StoredReview.read,
    upgrades=[_upgrade],
    valid_key=lambda key, review: key == review.key,
)
"""By `review_key`."""
