"""A few words on any move of a reviewed game."""

from checkers.coach.chances import UNDECIDED
from checkers.coach.findings import Note
from checkers.coach.review import Review
from checkers.coach.voice import Voice
from checkers.coach.wording import assurance, headline
from checkers.rules import Reason, Side

_GOOD_ENOUGH = 1
_WORSE, _BETTER = 42, 58
_LOST, _WON = UNDECIDED
_DRAW_RULES = {
    Reason.REPETITION: " by repetition",
    Reason.FORTY_MOVES: " by the forty-move rule",
}


def remark(review: Review, ply: int, voice: Voice) -> str:
    """What was wrong with an error, what was good about a find, or else how the game stands."""
    note, position = review.notes[ply], review.game.positions[ply]
    finding = note.fault or (note.finding if ply in review.praised() else None)
    if finding is None:
        return f"{_verdict(review, ply, voice)} {_standing(review, ply, voice)}".strip()
    said = [_spoiled(review, ply)]
    if finding.idea and not (said[0] and finding.moves is None):
        said.append(headline(position, finding, voice))
    elif not said[0]:
        said.append(_opinion(position.turn, note, voice))
    if voice.notation:
        said.append(assurance(position, finding, voice))
        if note.fault and (finding.allowed or not said[-1]):
            said.append(f"Better was {note.better[0]}.")
    return " ".join(filter(None, said))


def _spoiled(review: Review, ply: int) -> str:
    """What an error does to the result, where that is certain."""
    note, last = review.notes[ply], ply + 1 == len(review.game.moves)
    outcome = review.game.outcome() if last and note.grade else None
    if outcome and outcome.winner is None:
        return f"This ends the game in a draw{_DRAW_RULES.get(outcome.reason, '')}."
    if note.exact and note.loss:
        could, does = "won" if note.before > 50 else "drawn", "draw" if note.after else "loss"
        return f"This turns a {could} ending into a {does}."
    return ""


def _opinion(side: Side, note: Note, voice: Voice) -> str:
    """With nothing proved, how the chances have changed in the eyes of the search."""
    own, other, before, after = voice.whom(side), voice.whom(side.other), note.before, note.after
    if after < _LOST <= before:
        view = f"this should lose for {own} in the long run"
    elif after < _WORSE:
        view = f"this gives {other} the better position"
        if before < _WORSE:
            view = f"this makes a hard position harder for {own}"
    elif after > _BETTER:
        view = f"this gives up part of {voice.whose(side)} advantage"
    elif before > _BETTER:
        view = f"this lets {'a winning' if before > _WON else 'the'} advantage slip"
    else:
        view = f"this makes a level game easier for {other}"
    return f"{'The coach thinks' if voice.notation else 'I think'} that {view}."


def _verdict(review: Review, ply: int, voice: Voice) -> str:
    note = review.notes[ply]
    if len(review.game.positions[ply].legal_moves()) == 1:
        return "The only move."
    if not note.chosen:
        return "A move of the given opening."
    if note.exact or review.is_decided(ply):
        return ""
    if not note.better:
        return "The coach’s choice too." if voice.notation else "My choice too."
    if note.loss <= _GOOD_ENOUGH and _LOST < note.after < _WON:
        return "A good move."
    return f"The coach would play {note.better[0]}." if voice.notation else "I prefer another move."


def _standing(review: Review, ply: int, voice: Voice) -> str:
    if ply + 1 == len(review.game.moves) and (outcome := review.game.outcome()):
        return f"{voice.does(outcome.winner, 'win')}." if outcome.winner else "The game is drawn."
    note, mover = review.notes[ply], review.mover(ply)
    leader, lead = (mover, note.after) if note.after > 50 else (mover.other, 100 - note.after)
    if note.exact:
        wins = voice.does(leader, "win", first=False)
        return f"With best play, {wins if lead > 50 else 'it’s a draw'}."
    if lead > _WON:
        return f"{voice.who(leader)} should win."
    return (
        f"{voice.does(leader, 'stand')} better." if lead > _BETTER else "The game is about level."
    )
