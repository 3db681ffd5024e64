"""A reviewed game as the coach tells it to one player: what decided it, and a habit to keep."""

from typing import NamedTuple

from checkers.coach.falls import Fall, bare_lesson_of, find_fall, lesson_of
from checkers.coach.findings import Finding
from checkers.coach.moments import fell_behind, key_moments, reach
from checkers.coach.review import Review
from checkers.coach.voice import Voice
from checkers.coach.wording import aim
from checkers.rules import Outcome, Reason, Side


class Story(NamedTuple):
    """What the coach has to tell of a game.

    `opening` is said over the board at the ply `focus`, if any move stands out. `moments` are the
    key moments, and a loss that none of them explains, or that began before the `focus`, has a
    `fall`. `good` is a move to praise. The habit comes from the `lesson`: a ply, and its finding.
    """

    opening: str
    focus: int | None
    fall: Fall | None
    moments: list[int]
    good: int | None
    lesson: tuple[int, Finding] | None


def tell(review: Review, side: Side, rating: int, outcome: Outcome | None, voice: Voice) -> Story:
    moments = key_moments(review, side, rating)
    finds = (ply for ply in review.praised(side) if _depth(review, ply) <= reach(rating))
    good = max(finds, key=lambda ply: _depth(review, ply), default=None)
    turning, fall = turning_point(review, side, rating, outcome)
    if fall:
        moments.sort()
    elif turning in moments:
        moments.sort(key=lambda ply: (ply != turning, ply))
    focus = next(iter(moments), None) if turning is None else turning
    if focus is None:
        found = "simple slip" if review.errors(side) else "errors"
        sentence = f"I found no {found} in {voice.whose(side)} play."
    elif turning is None:
        sentence = f"There’s most to learn from {_when(review, focus, voice)}."
    elif fall and not fall.proved:
        cost = f", which went on to cost {voice.whom(side)} a piece" * bool(fall.replay)
        sentence = f"I think it turned at move {review.move_number(focus)}{cost}."
    elif turning == fell_behind(review, review.mover(focus)) != review.decisive(outcome):
        loser = voice.who(review.mover(focus))
        sentence = f"{loser} fell behind for good at {_when(review, focus, voice)}."
    elif review.mover(focus) is side and min(moments, default=focus) < focus:
        sentence = f"After earlier slips, it turned for good at {_when(review, focus, voice)}."
    else:
        sentence = f"The game turned at {_when(review, focus, voice)}."
    faults = ((ply, fault) for ply in moments if (fault := review.notes[ply].fault))
    lesson = (fall and lesson_of(review, fall)) or next(faults, None)
    if fall:
        lesson = lesson or bare_lesson_of(review, fall)
    elif turning in moments and outcome and outcome.winner is side.other:
        earlier = review.decisive(outcome)
        if earlier is not None and earlier < moments[0] and earlier not in moments:
            fall = Fall(earlier, False, range(0))
    opening = f"{_result(side, outcome, voice)} {sentence}".strip()
    return Story(opening, focus, fall, moments, good, lesson)


def turning_point(
    review: Review, side: Side, rating: int, outcome: Outcome | None
) -> tuple[int | None, Fall | None]:
    """The ply that decided the game, which in a win is the other side's.

    It is a key moment, or else in a loss it is that of the `Fall`.
    """
    winner = outcome and outcome.winner
    moments = key_moments(review, side.other if winner is side else side, rating)
    turns = review.decisive(outcome), fell_behind(review, winner.other) if winner else None
    if moments and moments[0] in turns:
        return moments[0], None
    if outcome and winner is side.other and (fall := find_fall(review, outcome, rating)):
        return fall.ply, None if fall.ply in moments else fall
    return None, None


def praise(review: Review, ply: int, voice: Voice) -> str:
    position, finding = review.game.positions[ply], review.notes[ply].finding
    assert finding
    who = voice.who(position.turn)
    if finding.moves is None:
        return f"{who} found the only move that keeps this ending’s result."
    return f"{who} found a way to {aim(position, finding, voice)}."


def _depth(review: Review, ply: int) -> int:
    finding = review.notes[ply].finding
    return (finding and finding.moves) or 0


def _result(side: Side, outcome: Outcome | None, voice: Voice) -> str:
    if outcome is None:
        return ""
    if outcome.winner is None:
        return "This game was a draw."
    on_time = " on time" if outcome.reason is Reason.TIME else ""
    return f"{voice.who(side)} {'won' if outcome.winner is side else 'lost'} this one{on_time}."


def _when(review: Review, ply: int, voice: Voice) -> str:
    fault, position = review.notes[ply].fault, review.game.positions[ply]
    assert fault
    who, what = voice.whom(position.turn), aim(position, fault, voice)
    did = f"let {voice.whom(position.turn.other)}" if fault.allowed else "missed a chance to"
    return f"move {review.move_number(ply)}, when {who} {did} {what}"
