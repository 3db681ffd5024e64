"""A reviewed game as the coach tells it to one player: what decided it, and a habit to keep."""

from typing import NamedTuple

from checkers.coach.findings import Finding, Lapse, Relation
from checkers.coach.ideas import Idea
from checkers.coach.moments import fell_behind, key_moments, last_level, reach
from checkers.coach.naming import motif_of
from checkers.coach.review import Review
from checkers.coach.tactics import lead
from checkers.coach.voice import Voice
from checkers.coach.wording import aim
from checkers.rules import Outcome, Position, Reason, Side

_EVERY_JUMP = "Look for every jump that you have, and follow each to its end before you choose."
_SHOT_HABITS = (
    "Before you move, look for two of your pieces with a gap between them.",
    "Look at the moves that give a piece away: after the forced jump, can you take more?",
)
_KING_HABITS = (
    "Keep your back row home for as long as you can, and watch any man that comes near it.",
    "When a man of yours gets near the far row, look for a clear path to a king.",
)
_LAPSE_HABITS = {
    Lapse.WALKED_IN: "Look before you land: can a piece jump you there, and could you jump back?",
    Lapse.IGNORED_THREAT: "After each move of the other side, ask: what can it jump next?",
    Lapse.REMOVED_BACKUP: "Before you move a piece, check whether it is backing up another.",
}
# For an idea that was allowed, and for one that was missed.
_HABITS = {
    Idea.HANGING_PIECE: (
        "Before you move, ask: can any of my pieces be jumped after this, and can I jump back?",
        _EVERY_JUMP,
    ),
    Idea.TWO_FOR_ONE: _SHOT_HABITS,
    Idea.BIG_SHOT: _SHOT_HABITS,
    Idea.IN_AND_OUT: (
        "Before you move, check whether a forced jump could drag your man into the king row.",
        _SHOT_HABITS[1],
    ),
    Idea.BREECHES: (
        "Near an enemy king, don’t leave two pieces in a line with one empty square between them.",
        "When you have a king, look for two pieces that it can step between.",
    ),
    Idea.FORK: (
        "Before you move, check whether one enemy move could attack two of your pieces.",
        "Look for a move that attacks two pieces at once.",
    ),
    Idea.SQUEEZE: (
        "Don’t send a man forward alone. Keep another one close enough to back it up.",
        "Look for an enemy man that is out on its own, and attack it.",
    ),
    Idea.TRAPPED_KING: (
        "Keep your kings near the middle, where they always have a way out.",
        "When an enemy king is at the edge, look for the move that shuts it in.",
    ),
    Idea.NO_SAFE_MOVES: (
        "Before you move, check that you will still have a safe move next turn.",
        "Count the other side’s safe moves, and look for a way to take away the last one.",
    ),
    Idea.BACK_ROW: _KING_HABITS,
    Idea.RACE_TO_CROWN: _KING_HABITS,
    Idea.TRADE: (
        "When you have fewer pieces, keep away from even trades.",
        "When you have more pieces, look for an even trade.",
    ),
    Idea.KNOWN_ENDING: ("With few pieces left, slow down: one move can change the result.",) * 2,
}


class Episode(NamedTuple):
    """A finding about the move at `ply`."""

    ply: int
    finding: Finding


class Story(NamedTuple):
    """`opening` is said over the board at the ply `focus`, if any move stands out.

    `moments` are the key moments, `good` is a move to praise, and the habit comes from `lesson`.
    Where a loss has no cause that can be shown, `fall` has the game's own moves that lost a piece.
    """

    opening: str
    focus: int | None
    fall: Episode | None
    moments: list[int]
    good: int | None
    lesson: Episode | None


def tell(review: Review, side: Side, rating: int, outcome: Outcome | None, voice: Voice) -> Story:
    moments = key_moments(review, side, rating)
    good = max(review.praised(side), key=lambda ply: _merit(review, ply, rating), default=None)
    turning = turning_point(review, side, rating, outcome)
    lost = outcome is not None and outcome.winner is side.other
    fall = _fall(review, side) if lost and turning is None else None
    focus = next(iter(moments), None) if turning is None else turning
    if fall:
        focus, number = fall.ply + 1, move_number(review, fall.ply + len(fall.finding.line) - 1)
        sentence = f"{voice.who(side)} fell behind for good at move {number}."
    elif focus is None:
        found = "simple slip" if review.errors(side) else "errors"
        sentence = f"I found no {found} in {voice.whose(side)} play."
    elif turning is None:
        sentence = f"There’s most to learn from {_when(review, focus, voice)}."
    elif turning == review.decisive(outcome):
        sentence = f"The game turned at {_when(review, focus, voice)}."
    else:
        loser = voice.who(review.mover(focus))
        sentence = f"{loser} fell behind for good at {_when(review, focus, voice)}."
    first = moments and review.notes[moments[0]].fault
    lesson = Episode(moments[0], first) if first else fall
    opening = f"{_result(side, outcome, voice)} {sentence}".strip()
    return Story(opening, focus, fall, moments, good, lesson)


def _fall(review: Review, side: Side) -> Episode | None:
    """From the move of `side` before the attack, to its last jump. Nothing here is proved."""
    game, level = review.game, last_level(review, side)
    if level is None or (start := level - (review.mover(level) is side)) < 1:
        return None
    end = level + 1
    while end < len(game.moves) and game.moves[end].captured:
        end += 1
    before, line = game.positions[start], tuple(game.moves[start - 1 : end])
    if lead(game.positions[end], side) >= min(lead(before, side), 0):
        return None
    motif = motif_of(before, line[1:])
    return motif and Episode(
        start - 1, Finding(Relation.ALLOWED, line, motif.idea, motif.ply + 1, motif.squares)
    )


def praise(review: Review, ply: int, voice: Voice) -> str:
    position, finding = review.game.positions[ply], review.notes[ply].finding
    assert finding
    who = voice.who(position.turn)
    if finding.moves is None:
        return f"{who} found the only move that keeps this ending’s result."
    return f"{who} found a way to {aim(position, finding, voice)}."


def habit(position: Position, finding: Finding) -> str:
    """What to look for next time. The finding must have an idea."""
    assert finding.idea
    lapse, advice = finding.lapse(position), _HABITS[finding.idea][not finding.allowed]
    if lapse and finding.idea is Idea.HANGING_PIECE:
        return _LAPSE_HABITS[lapse]
    if lapse and not finding.line[1].captured[1:] and advice == _SHOT_HABITS[0]:
        return "Before you allow a jump, count the jumps that follow: who takes the last piece?"
    return _EVERY_JUMP if advice == _SHOT_HABITS[1] and not position.rules.must_jump else advice


def move_number(review: Review, ply: int) -> int:
    """As the list of moves counts, where the second player's first move is number 1 too."""
    return (ply + (review.game.start.turn is not review.game.rules.first)) // 2 + 1


def _merit(review: Review, ply: int, rating: int) -> tuple[bool, int]:
    """The deepest find that the player can follow."""
    finding = review.notes[ply].finding
    moves = (finding and finding.moves) or 0
    return moves <= reach(rating), moves


def _result(side: Side, outcome: Outcome | None, voice: Voice) -> str:
    if outcome is None:
        return ""
    if outcome.winner is None:
        return "This game was a draw."
    on_time = " on time" if outcome.reason is Reason.TIME else ""
    return f"{voice.who(side)} {'won' if outcome.winner is side else 'lost'} this one{on_time}."


def turning_point(review: Review, side: Side, rating: int, outcome: Outcome | None) -> int | None:
    """The move that decided the game, if it can be shown. In a win it is the other side's."""
    winner = outcome and outcome.winner
    moments = key_moments(review, side.other if winner is side else side, rating)
    turns = review.decisive(outcome), fell_behind(review, winner.other) if winner else None
    return moments[0] if moments and moments[0] in turns else None


def _when(review: Review, ply: int, voice: Voice) -> str:
    fault, position = review.notes[ply].fault, review.game.positions[ply]
    assert fault
    who, what = voice.whom(position.turn), aim(position, fault, voice)
    did = f"let {voice.whom(position.turn.other)}" if fault.allowed else "missed a chance to"
    return f"move {move_number(review, ply)}, when {who} {did} {what}"
