"""Plain sentences about moves. Each says only what its lines or the databases show.

Sides are written `{B}` and `{W}`, since their names follow the player's choice of colours: finish a
sentence with `named`.
"""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from checkers.coach.chances import chances
from checkers.coach.tactics import Gain, crowning, material_gain, net_gain, positions_of
from checkers.engine import DECIDED, Line, Result
from checkers.rules import Position, Side

# Below this fall in score, a piece that changes hands has been paid for in position.
MATERIAL_SCORE = 40
_PLAIN_PLIES = 6
_AT_ONCE = 4
# A man that could be kept from the king row for this much longer was let through.
_HELD_OFF_PLIES = 8
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_LOST, _WORSE, _BETTER, _WON = 15, 42, 58, 85


class Fault(StrEnum):
    SPOILS_ENDING = "spoils-ending"
    DRAWS_GAME = "draws-game"
    LOSES_GAME = "loses-game"
    ALLOWS_SHOT = "allows-shot"
    LOSES_PIECES = "loses-pieces"
    MISSES_WIN = "misses-win"
    MISSES_SHOT = "misses-shot"
    MISSES_PIECES = "misses-pieces"
    LETS_KING_THROUGH = "lets-king-through"
    MISSES_KING = "misses-king"
    WEAKENS = "weakens"


class Finding(NamedTuple):
    """What was wrong with a move. The first `plies` of its line, itself included, show it."""

    fault: Fault
    sentence: str
    plies: int = _PLAIN_PLIES


def number(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) else str(count)


def counted(count: int, noun: str) -> str:
    return f"{number(count)} {noun}{'' if count == 1 else 's'}"


def shot_name(gain: Gain) -> str:
    """Such as "a two-for-one"."""
    return f"{'an' if gain.taken in (8, 11) else 'a'} {number(gain.taken)}-for-{number(gain.given)}"


def spoils(gain: Gain) -> str:
    """What the gain comes to, such as "a man" or "two pieces"."""
    if gain.given or 0 < gain.kings < gain.taken:
        one, several = "piece", "pieces"
    else:
        one, several = ("king", "kings") if gain.kings else ("man", "men")
    return f"a {one}" if gain.net == 1 else f"{number(gain.net)} {several}"


def name_of(side: Side) -> str:
    return f"{{{side}}}"


def named(sentence: str, names: Mapping[Side, str]) -> str:
    return sentence.format(B=names[Side.BLACK], W=names[Side.WHITE])


def explain_ending(position: Position, played: Line, could: Result, does: Result) -> Finding:
    """For a move that changes the result of a database position from `could` to `does`."""
    was = "won" if could is Result.WIN else "drawn"
    sentence = f"This turns a {was} ending into a {does}."
    gain = material_gain(position, played.moves)
    if gain and gain.side is not position.turn and gain.plies <= _AT_ONCE:
        cost = shot_name(gain) if gain.shot else spoils(gain)
        sentence += f" It {'allows' if gain.shot else 'loses'} {cost}."
        return Finding(Fault.SPOILS_ENDING, sentence, gain.plies)
    return Finding(Fault.SPOILS_ENDING, sentence)


def explain(position: Position, best: Line, played: Line) -> Finding:
    """Why `played` is worse than `best`. Both lines start at `position`, and are played out."""
    lost, missed = _material_lost(position, best, played), _material_missed(position, best, played)
    # A chance that was there to take teaches more than a loss that is still far off.
    if lost and missed and lost.plies > _AT_ONCE and lost.fault is not Fault.ALLOWS_SHOT:
        return missed
    return (
        lost
        or _game_decided(position, best, played)
        or missed
        or _kings(position, best, played)
        or Finding(Fault.WEAKENS, _weakening(position.turn, best.score, played.score))
    )


def _material_lost(position: Position, best: Line, played: Line) -> Finding | None:
    side, move = position.turn, played.moves[0]
    gain = material_gain(position.play(move), played.moves[1:])
    if not gain or gain.side is side or best.score - played.score < MATERIAL_SCORE:
        return None
    if len(move.captured) - gain.net >= net_gain(material_gain(position, best.moves), side):
        return None
    # On the way to a certain draw, the engine gives pieces away that it could have kept.
    if played.score == 0 and gain.plies > _AT_ONCE:
        return None
    other, reply, plies = name_of(side.other), played.moves[1], gain.plies + 1
    subject = "This jump" if move.captured else "This"
    if gain.shot:
        trade = f"gives up {counted(gain.given, 'piece')} and takes {number(gain.taken)}"
        sentence = f"{subject} allows {shot_name(gain)}: starting with {reply}, {other} {trade}."
        return Finding(Fault.ALLOWS_SHOT, sentence, plies)
    if gain.plies == 1:
        how = f"{other} takes {'it' if gain.net == 1 else 'them'} with {reply}"
    elif gain.given:
        how = f"starting with {reply}, {other} takes {number(gain.taken)} for {number(gain.given)}"
    else:
        within = counted((gain.plies + 1) // 2, "move")
        how = f"{other} plays {reply} and is that much better off within {within}"
        if gain.net == 1:
            how = f"{other} plays {reply} and wins it within {within}"
    if move.captured:
        loses = f"This jump takes {number(len(move.captured))}, but then loses"
    else:
        loses = "This loses" if gain.plies <= _AT_ONCE else "With best play, this loses"
    return Finding(Fault.LOSES_PIECES, f"{loses} {spoils(gain)}: {how}.", plies)


def _winner(position: Position, line: Line) -> Side | None:
    end = positions_of(position, line.moves)[-1]
    return end.turn.other if abs(line.score) > DECIDED and not end.legal_moves() else None


def _game_decided(position: Position, best: Line, played: Line) -> Finding | None:
    side = position.turn
    if _winner(position, played) is side.other and best.score > -DECIDED:
        sentence = f"This loses the game by force, starting with {played.moves[1]}."
        return Finding(Fault.LOSES_GAME, sentence, len(played.moves))
    if _winner(position, best) is side and len(best.moves) <= _PLAIN_PLIES:
        when = "at once" if len(best.moves) == 1 else "by force"
        return Finding(Fault.MISSES_WIN, f"This misses {best.moves[0]}, which wins {when}.")
    return None


def _material_missed(position: Position, best: Line, played: Line) -> Finding | None:
    side, better = position.turn, best.moves[0]
    gain = material_gain(position, best.moves)
    if not gain or gain.side is not side or best.score - played.score < MATERIAL_SCORE:
        return None
    if gain.net <= net_gain(material_gain(position, played.moves), side):
        return None
    if better.captured:
        if len(better.captured) <= len(played.moves[0].captured):
            return None
        takes, took = len(better.captured), len(played.moves[0].captured)
        sentence = f"This jump takes {counted(took, 'piece')}, but {better} takes {number(takes)}."
        return Finding(Fault.MISSES_PIECES, sentence)
    if gain.shot:
        sentence = f"This misses a shot: {better} starts {shot_name(gain)}."
        return Finding(Fault.MISSES_SHOT, sentence)
    within = counted((gain.plies + 1) // 2, "move")
    sentence = f"This misses {better}, which wins {spoils(gain)} within {within}."
    return Finding(Fault.MISSES_PIECES, sentence)


def _kings(position: Position, best: Line, played: Line) -> Finding | None:
    side, whole = position.turn, max(len(best.moves), len(played.moves))
    plies = crowning(position, played.moves, side.other)
    if plies and not crowning(position, best.moves, side.other, plies + _HELD_OFF_PLIES):
        when = "next move" if plies == 2 else f"within {counted(plies // 2, 'move')}"
        sentence = f"This lets a king through: {name_of(side.other)} crowns a man {when}."
        return Finding(Fault.LETS_KING_THROUGH, sentence, plies)
    plies = crowning(position, best.moves, side)
    if plies and not crowning(position, played.moves, side, whole):
        when = "at once" if plies == 1 else f"within {counted((plies + 1) // 2, 'move')}"
        sentence = f"This misses a king: {best.moves[0]} gets a man crowned {when}."
        return Finding(Fault.MISSES_KING, sentence)
    return None


def _weakening(side: Side, could: int, does: int) -> str:
    """With no tactic to point at, say how the standing of the game has changed."""
    own, other = name_of(side), name_of(side.other)
    before, after = chances(could), chances(does)
    if does < -DECIDED:
        return f"After this, {other} can force a win, though it takes many moves."
    if after < _LOST <= before:
        return f"This leaves {own} in a position that should lose in the long run."
    if after < _WORSE:
        if before < _WORSE:
            return f"This makes a hard position for {own} harder."
        return f"This gives {other} the better position."
    if after > _BETTER:
        return f"{own} still stands better, but this gives up part of the advantage."
    if before > _BETTER:
        advantage = "a winning advantage" if before > _WON else "the advantage"
        return f"This lets {advantage} slip: the game is now about level."
    return f"The game stays about level, but this makes it easier for {other}."


def refutation(position: Position, line: Line) -> tuple[str, int]:
    """What is wrong with a try at a puzzle, and how many plies of its line show that."""
    side = position.turn
    if len(line.moves) < 2:
        return "There is a stronger move.", 1
    answer = f"{name_of(side.other)} answers {line.moves[1]}"
    gain = material_gain(position, line.moves)
    lasting = gain and (line.score <= -MATERIAL_SCORE or gain.plies == 2)
    if gain and lasting and gain.side is not side and gain.plies <= _PLAIN_PLIES + 2:
        prize = f"gets {shot_name(gain)}" if gain.shot else f"wins {spoils(gain)}"
        return f"{answer} and {prize}.", gain.plies
    standing = chances(line.score)
    if standing < _WORSE:
        verdict = "stands better" if standing > _LOST else "should win"
        return f"{answer} and {verdict}.", _until_calm(line)
    if standing > _BETTER:
        return f"{answer}. You still stand better, but there was more.", _until_calm(line)
    return f"{answer}, and the game is about level.", _until_calm(line)


def _until_calm(line: Line) -> int:
    plies = 2
    while plies < len(line.moves) and line.moves[plies].captured:
        plies += 1
    return plies
