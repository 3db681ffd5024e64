"""Where a game was lost, when that was at no key moment. It is shown, and nothing is asked."""

from typing import NamedTuple

from checkers.coach.explaining import Step, error_step, explain, explain_line
from checkers.coach.findings import Finding, Relation
from checkers.coach.ideas import Idea
from checkers.coach.moments import fell_behind, last_level, reach
from checkers.coach.remarks import remark
from checkers.coach.remedies import explain_remedy
from checkers.coach.review import Review
from checkers.coach.tactics import lead
from checkers.coach.voice import Voice, counted, pieces
from checkers.rules import Outcome

# A line that is only watched may be this many moves longer than one that is to be found.
_WATCHED_MOVES = 2
_NEAR_PLIES = 10


class Fall(NamedTuple):
    """The error at `ply`. Its own line is shown if it is `proved` in few enough moves.

    Otherwise the few plies of the game in `replay` are, which leave its player behind for good.
    """

    ply: int
    proved: bool
    replay: range


def find_fall(review: Review, outcome: Outcome, rating: int) -> Fall | None:
    assert outcome.winner
    game, side, decisive = review.game, outcome.winner.other, review.decisive(outcome)
    level = last_level(review, side)
    near = [p for p in review.errors(side) if level is not None and 0 <= level - p <= _NEAR_PLIES]
    turns = [ply for ply in (decisive, fell_behind(review, side)) if ply in near]
    costliest = max(near, key=lambda ply: review.notes[ply].loss, default=None)
    ply = next((each for each in (*turns, decisive, costliest) if each is not None), None)
    if ply is None:
        return None
    fault, replay = review.notes[ply].fault, range(0)
    if fault and fault.moves and fault.moves <= reach(rating) + _WATCHED_MOVES:
        return Fall(ply, True, replay)
    if level is not None and ply <= level:
        end = level + 1
        while end < len(game.moves) and game.moves[end].captured:
            end += 1
        if lead(game.positions[end], side) < 0:
            replay = range(max(ply + 1, level - 1), end)
    return Fall(ply, False, replay)


def lesson_of(review: Review, fall: Fall) -> tuple[int, Finding] | None:
    """The error and its ply, if its line is shown."""
    if gift := _gift(review, fall):
        return fall.ply, gift
    fault = review.notes[fall.ply].fault
    return (fall.ply, fault) if fault and fall.proved else None


def bare_lesson_of(review: Review, fall: Fall) -> tuple[int, Finding] | None:
    """An error on the way down that has an idea, without the line that is too long to show."""
    own = (ply for ply in fall.replay if review.mover(ply) is review.mover(fall.ply))
    for ply in (fall.ply, *own):
        if (fault := review.notes[ply].fault) and fault.idea:
            return ply, fault._replace(line=fault.line[:1], ply=int(fault.allowed), squares=())
    return None


def explain_fall(review: Review, fall: Fall, voice: Voice) -> list[Step]:
    """The error, what came of it, and a better move."""
    game, (ply, proved, replay), note = review.game, fall, review.notes[fall.ply]
    before, side = game.copy(ply), review.mover(ply)
    assert note.fault
    sentence = f"At move {review.move_number(ply)}, I would have played this."
    better = Step(before, sentence, note.better[0], (), "good")
    if proved:
        steps = explain(before, note.fault, voice, game.moves[ply])
        remedy = [better, *explain_remedy(before, note.better, note.fault, voice)]
        return [*steps, *remedy] if note.fault.allowed else steps
    if gift := _gift(review, fall):
        steps = [error_step(before, gift, voice)]
    else:
        steps = [Step(before, remark(review, ply, voice), game.moves[ply], (), "bad")]
    if replay:
        start, moves = game.copy(replay.start), game.moves[replay.start : replay.stop]
        if skipped := (replay.start - ply) // 2:
            steps.append(Step(start, f"Here is the game {counted(skipped, 'move')} later."))
        *played, last = explain_line(start, moves, voice, side.other, as_played=True)
        down = pieces(-lead(last.position, side))
        sentence = f"{voice.does(side, 'were')} {down} down, and never caught up."
        steps += [*played, last._replace(sentence=sentence)]
    return [*steps, better]


def _gift(review: Review, fall: Fall) -> Finding | None:
    """If the very next move took a piece for nothing."""
    line = tuple(review.game.moves[fall.ply : fall.replay.stop])
    if len(line) != 2 or line[0].captured:
        return None
    return Finding(Relation.ALLOWED, line, Idea.HANGING_PIECE, 1, line[1].captured)
