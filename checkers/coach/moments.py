"""Chooses the few errors of a game that will teach most to a player of a given rating."""

from checkers.coach.chances import Grade
from checkers.coach.findings import SIMPLE_MOVES, Finding, Note
from checkers.coach.proofs import MOST_MOVES, Prize
from checkers.coach.review import Review
from checkers.coach.tactics import lead, settled_lead
from checkers.rating import IMPROVER
from checkers.rules import Position, Side

MOST_MOMENTS = 3
CLUB_PLAYER, EXPERT = 1500, 1800
_REACH = {EXPERT: MOST_MOVES, CLUB_PLAYER: 7, IMPROVER: 5}
# What happens this soon after a line would have ended is part of the same episode.
_EPISODE_PLIES = 4


def reach(rating: int) -> int:
    """The longest proof that a player of that rating is shown."""
    return next((moves for least, moves in _REACH.items() if rating >= least), SIMPLE_MOVES)


def key_moments(review: Review, side: Side, rating: int) -> list[int]:
    """The plies of up to three errors of `side`: the one that mattered most, then in order of play.

    Each has a proved cause. Below `IMPROVER`, the simplest lost piece is always among them.
    """
    turns = review.decisive(None), fell_behind(review, side)
    # A piece that is lost after the game has turned did not decide it.
    turning = sorted(ply for ply in turns if ply is not None) if rating < IMPROVER else turns

    def weight(ply: int) -> tuple[object, ...]:
        loss, fault = review.notes[ply].loss, _fault(review, ply)
        turned = [ply == each for each in turning]
        concrete = rating < IMPROVER and was_punished(review, ply)
        return *turned, concrete, round(loss / 10), -(fault.moves or MOST_MOVES), -ply

    fit = (ply for ply in review.plies(side) if _suits(review, ply, rating))
    ranked = sorted(fit, key=weight, reverse=True)
    lost = [ply for ply in ranked if ply in review.given_away(side)] if rating < IMPROVER else []
    chosen = sorted(lost, key=lambda p: (_fault(review, p).moves, _clash(review, p, ranked[0])))[:1]
    # After the weightiest, another kind of error teaches more than the same one again.
    for repeats in (False, True):
        for ply in ranked:
            fresh = _kind(review, ply) not in (_kind(review, each) for each in chosen)
            wanted = (
                repeats or ply == ranked[0] or (fresh and (review.notes[ply].loss or ply in lost))
            )
            apart = ply not in chosen and not any(_clash(review, ply, each) for each in chosen)
            if wanted and apart and len(chosen) < MOST_MOMENTS:
                chosen.append(ply)
    first = min(chosen, key=ranked.index, default=None)
    return sorted(chosen, key=lambda ply: (ply != first, ply))


def last_level(review: Review, side: Side) -> int | None:
    """The ply after which `side` was a piece down for good, counting jumps that are due as made."""
    positions = review.game.positions
    level = (ply for ply in reversed(range(len(positions))) if _is_level(positions[ply], side))
    last = next(level, None)
    return None if last == len(positions) - 1 else last


def _is_level(position: Position, side: Side) -> bool:
    return settled_lead(position) * (1 if position.turn is side else -1) >= 0


def fell_behind(review: Review, side: Side) -> int | None:
    """The ply of the error by which `side` went a piece down, never to draw level again."""
    if (level := last_level(review, side)) is None:
        return None
    for ply in reversed(review.plies(side)):
        fault, position = review.notes[ply].fault, review.game.positions[ply]
        near = fault and ply <= level < ply + len(fault.line) and _is_level(position, side)
        if fault and near and fault.gives_away(position) and was_punished(review, ply):
            return ply
    return None


def was_punished(review: Review, ply: int) -> bool:
    """Whether the other side really started on the line that the error allowed, and gained."""
    fault, game, side = _fault(review, ply), review.game, review.mover(ply)
    if not fault.allowed or game.moves[ply + 1 : ply + 2] != list(fault.line[1:2]):
        return False
    end = game.positions[min(ply + len(fault.line), len(game.moves))]
    return not fault.wins_pieces or lead(end, side) < lead(game.positions[ply], side)


def pieces_given(review: Review, side: Side) -> int:
    """How many pieces `side` really lost to simple slips. Two slips may share one loss."""
    leads = [lead(position, side) for position in review.game.positions]
    plies = {
        each
        for ply in review.given_away(side)
        if was_punished(review, ply)
        for each in range(ply, min(ply + len(_fault(review, ply).line), len(leads) - 1))
    }
    return max(0, sum(leads[ply] - leads[ply + 1] for ply in plies))


def _fault(review: Review, ply: int) -> Finding:
    fault = review.notes[ply].fault
    assert fault
    return fault


def _kind(review: Review, ply: int) -> tuple[object, ...]:
    fault = _fault(review, ply)
    return fault.relation, fault.idea, fault.lapse(review.game.positions[ply])


def _suits(review: Review, ply: int, rating: int) -> bool:
    note = review.notes[ply]
    if not (note.fault and note.fault.idea):
        return False
    if note.fault.moves is None:
        return rating >= CLUB_PLAYER
    if note.fault.moves > reach(rating):
        return False
    position = review.game.positions[ply]
    if rating >= IMPROVER:
        return True
    if note.fault.wins_pieces:
        # A jump that comes out level, where another would have gained, seldom looks like a loss.
        return not note.fault.allowed or note.fault.gives_away(position) or _is_costly(note)
    # To a beginner a trade is a small edge, and so is a king that costs a piece.
    goal = note.fault.goal
    free_king = goal and goal.prize is Prize.KING and goal.lead >= lead(position, goal.side)
    return bool(free_king) and _is_costly(note)


def _is_costly(note: Note) -> bool:
    return note.grade in (Grade.MISTAKE, Grade.BLUNDER)


def _clash(review: Review, one: int, other: int) -> bool:
    """Whether two errors would seem to contradict or repeat each other."""
    first, second = sorted((one, other))
    early, late = _fault(review, first), _fault(review, second)
    gap = _EPISODE_PLIES if early.relation is not late.relation else -1
    same_blow = early.line[early.allowed :][:1] == late.line[late.allowed :][:1]
    near = second <= first + len(early.line) + gap
    return first != second and (near or (same_blow and early.idea is late.idea))
