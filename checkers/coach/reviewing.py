"""Makes a review: a quick scan of every move, a deeper look at the doubtful ones, then the causes.

Every limit is in nodes, so that a game gets the same review on every device.
"""

from checkers.coach.causes import find_cause, find_loss, find_merit, find_safe_move, whole_exchanges
from checkers.coach.chances import HOPELESS, Grade
from checkers.coach.findings import SIMPLE_MOVES, Note, Relation
from checkers.coach.judging import Comparison, can_judge, compare
from checkers.coach.review import Review
from checkers.engine import Engine
from checkers.rules import START, Game
from checkers.rules.openings import THREE_MOVE_BALLOTS
from checkers.work import Work

MOST_PLIES = 600
SCAN_NODES = 30_000
SECOND_LOOK_NODES = 400_000
_SECOND_LOOKS_NODES_PER_PLY = 40_000
# A short game may take as long as one of this length.
_USUAL_PLIES = 60
_DOUBTFUL_LOSS = 8
# Where the progress stands after the scan, and after the second looks.
_SCANNED, _CHECKED = 0.3, 0.75


class NoDatabasesError(ValueError):
    """The game reaches an ending, and the endgame databases are not on this device yet."""

    def __init__(self) -> None:
        super().__init__("This review needs the endgame databases, which haven’t arrived yet.")


def why_no_review(game: Game) -> str:
    """The reason why a game cannot be reviewed, or nothing if it can."""
    if len(game.moves) > MOST_PLIES:
        return f"The coach reviews games of up to {MOST_PLIES // 2} moves a side."
    return ""


def _is_playable_opening(game: Game, ply: int) -> bool:
    """Whether the move keeps to a three-move ballot, all of which tournaments hold to be draws."""
    opening = tuple(map(str, game.moves[: ply + 1]))
    return game.start == START and any(each[: ply + 1] == opening for each in THREE_MOVE_BALLOTS)


def add_lost_pieces(review: Review) -> Work[Review]:
    """Brings up to date a review that passed over the pieces lost in a game already decided."""
    for ply in review.plies():
        note = review.notes[ply]
        if note.grade or note.after <= HOPELESS:
            review.notes[ply] = yield from _with_lost_piece(review.game, ply, note)
        yield
    return review


def _with_lost_piece(game: Game, ply: int, note: Note) -> Work[Note]:
    """A piece that was simply lost is a better reason than any that is harder to see."""
    known = note.fault.moves if note.fault and note.fault.wins_pieces else None
    before, moves = game.copy(ply), min((known or SIMPLE_MOVES + 1) - 1, SIMPLE_MOVES)
    loss = (yield from find_loss(before, game.moves[ply], moves)) if moves else None
    if loss and (safe := (yield from find_safe_move(before, loss, note.better[:1]))):
        return note._replace(
            finding=loss, better=note.better if safe in note.better[:1] else (safe,)
        )
    return note


class Reviewer:
    """Reviews one game. `review` grows and `progress` goes from 0 to 1 while `run` goes on.

    The first `given` plies were not the players' choice. Raises `ValueError` by `why_no_review`.
    """

    def __init__(self, engine: Engine, game: Game, given: int = 0) -> None:
        if reason := why_no_review(game):
            raise ValueError(reason)
        self.review = Review(game)
        self.progress = 0.0
        self._engine, self._game, self._given = engine, game, given
        self._comparisons: dict[int, Comparison] = {}

    def run(self) -> Work[Review]:
        """Nothing else may use the engine until this ends. Raises `NoDatabasesError`."""
        plies = len(self._game.moves)
        if plies and not (yield from can_judge(self._engine, self._game.positions[-2])):
            raise NoDatabasesError
        self._engine.clear()
        yield from self._scan()
        yield from self._look_again()
        for ply in range(plies):
            self.review.notes[ply] = yield from self._explained(ply)
            self.progress = _CHECKED + (1 - _CHECKED) * ply / plies
            yield
        self.progress = 1
        return self.review

    def _scan(self) -> Work[None]:
        game = self._game
        for ply in range(len(game.moves)):
            last = ply + 1 == len(game.moves)
            if ply == 0 or last or len(game.positions[ply].legal_moves()) > 1:
                self._comparisons[ply] = yield from self._compare(ply, SCAN_NODES)
            self.review.notes.append(self._bare_note(ply))
            self.progress = _SCANNED * (ply + 1) / len(game.moves)
            yield

    def _look_again(self) -> Work[None]:
        doubtful = [ply for ply in self.review.plies() if self._is_doubtful(ply)]
        allowance = _SECOND_LOOKS_NODES_PER_PLY * max(len(self._game.moves), _USUAL_PLIES)
        nodes = min(allowance // max(len(doubtful), 1), SECOND_LOOK_NODES)
        # Last first, so that what was learned of a later position helps with the earlier ones.
        for done, ply in enumerate(reversed(doubtful), 1):
            second = yield from self._compare(ply, nodes)
            if second.depth >= self._comparisons[ply].depth:
                self._comparisons[ply] = second
            self.progress = _SCANNED + (_CHECKED - _SCANNED) * done / len(doubtful)
            yield

    def _is_doubtful(self, ply: int) -> bool:
        """Whether a move seems to lose something, by its own search or by the next choice's."""
        found, review = self._comparisons[ply], self.review
        if found.exact:
            return False
        worst = found.after
        if later := next((each for each in self._comparisons if each > ply), None):
            seen = review.notes[later].before
            worst = min(worst, seen if review.mover(later) is review.mover(ply) else 100 - seen)
        return found.is_error or found.before - worst >= _DOUBTFUL_LOSS

    def _compare(self, ply: int, nodes: int) -> Work[Comparison]:
        game = self._game
        plays_on = ply + 1 < len(game.moves)
        return compare(self._engine, game.copy(ply), game.moves[ply], nodes, plays_on=plays_on)

    def _bare_note(self, ply: int) -> Note:
        if ply not in self._comparisons:
            previous = self.review.notes[ply - 1]
            standing = round(100 - previous.after, 1)
            return Note(standing, standing, chosen=False, exact=previous.exact)
        found = self._comparisons[ply]
        chosen = ply >= self._given and len(self._game.positions[ply].legal_moves()) > 1
        better = found.best.moves[:1] if found.best.moves[0] != self._game.moves[ply] else ()
        return Note(found.before, found.after, chosen, found.exact, better)

    def _explained(self, ply: int) -> Work[Note]:
        note, game = self._bare_note(ply), self._game.copy(ply)
        if not note.chosen:
            return note
        found, playable = self._comparisons[ply], _is_playable_opening(self._game, ply)
        if found.is_error and not playable:
            mark = found.grade
            cause = yield from find_cause(game, found, deep=mark not in (None, Grade.INACCURACY))
            # A slip that leaves the chances alone is marked only if its cause is proved.
            if mark or cause.idea:
                missed = cause.relation is Relation.MISSED
                better = cause.line if missed else whole_exchanges(found.best.moves)
                note = note._replace(better=better, grade=mark, finding=cause)
        if not (found.is_sacrifice or playable):
            note = yield from _with_lost_piece(self._game, ply, note)
        if note.fault:
            return note._replace(grade=note.grade or (None if found.exact else Grade.INACCURACY))
        if found.is_error or self.review.is_decided(ply) or self._follows_up(ply):
            return note
        return note._replace(finding=(yield from find_merit(game, self._game.moves[ply])))

    def _follows_up(self, ply: int) -> bool:
        """Whether the move only carries on a line that has been praised already."""
        lengths = ((at, self.review.notes[at].finding) for at in self.review.praised())
        return any(
            finding and at < ply < at + len(finding.line) and (ply - at) % 2 == 0
            for at, finding in lengths
        )
