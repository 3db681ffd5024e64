"""Telling the moves that were played from those that a sentence only mentions.

Moves next to bare words are in doubt, and so is `10:19`, which may be a clock. Each run of them
is tried as played and as prose. The readings in which all other moves are legal are ranked by how
well the move numbers fit, and then by the wording. A tie is a fault, never a guess.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from checkers.rules.notation import named_moves
from checkers.rules.pdn.pasted.layouts import squares_in
from checkers.rules.pdn.pasted.tokens import Kind, Token, as_prose
from checkers.rules.pdn.pasted.wording import Lean, Run, Written, beside_words, runs_in
from checkers.rules.pdn.record import Node
from checkers.rules.position import Position

MAX_DOUBTS = 1000
_READINGS_KEPT = 16
_PUNCTUATION = re.compile("[.,;]?")


class _Reading(NamedTuple):
    """`skipped` has, for each run in doubt so far, how many of its first moves are prose."""

    misnumbered: int
    against_wording: int
    skipped: tuple[int, ...]
    position: Position
    ply: int
    # Of the last number played: how far it was from the count of moves, and the plies since.
    offset: int | None = None
    since_number: int = 0
    # A run that looked played and was skipped, with no move after it to bear that out.
    dropped: Written | None = None

    @property
    def cost(self) -> tuple[int, int]:
        return self.misnumbered, self.against_wording


def without_mentions(tokens: list[Token], text: str, root: Node) -> tuple[list[Token], list[str]]:
    """`tokens` with mentioned moves as comments, and a fault at any that cannot be told.

    With them come the moves that are played though they may be part of a remark.
    """
    if not any(token.kind is Kind.WORD or token.is_clock for token in tokens):
        return tokens, []
    runs = list(runs_in(tokens, text))
    doubts = [run for run in runs if run.lean]
    if len(doubts) > MAX_DOUBTS:
        cause = f"It has over {MAX_DOUBTS:,} moves in sentences outside {{ }}."
        return [Token(Kind.FAULT, cause)], []
    readings = [_Reading(0, 0, (), root.position, root.ply)]
    for run in runs if doubts else ():
        following = [later for reading in readings for later in _readings_of(run, reading)]
        if not following:
            # The game is faulty however it is read. The reader will say where.
            best = max(readings, key=lambda reading: _legal_count(run, reading))
            readings = [best._replace(dropped=None)]
            break
        readings = sorted(dict.fromkeys(following), key=lambda each: each.cost)[:_READINGS_KEPT]
    best = readings[0]
    unsure = best.dropped
    for rival in readings[1:]:
        if rival.cost == best.cost and _game(doubts, rival) != _game(doubts, best):
            pairs = zip(doubts, best.skipped, rival.skipped, strict=True)
            unsure = next(run.moves[min(one, other)] for run, one, other in pairs if one != other)
            break
    doubtful = set(beside_words(tokens, text))
    for run, count in zip(doubts, best.skipped, strict=False):
        doubtful.difference_update(run.moves[:count])
        if run.lean is not Lean.PLAYED:
            doubtful.update(run.moves[count : count + 1])
    assumed = [move.text for move in sorted(doubtful, key=lambda move: move.first)]
    return _as_read(tokens, text, doubts, best.skipped, unsure), assumed


def _game(doubts: list[Run], reading: _Reading) -> list[tuple[str, ...]]:
    pairs = zip(doubts, reading.skipped, strict=True)
    return [squares_in(move.text) for run, count in pairs for move in run.moves[count:]]


def _readings_of(run: Run, reading: _Reading) -> Iterator[_Reading]:
    if run.lean is None:
        yield from _played(run.moves, reading)
        return
    count, first = len(run.moves), run.moves[0]
    # In a numbered game, a third move after one number was not played.
    turn_is_full = reading.offset is not None and reading.since_number >= 2 and not first.number
    lean = Lean.MENTIONED if run.lean is Lean.UNKNOWN and turn_is_full else run.lean
    for skip in range(min(count, _READINGS_KEPT)) if run.divisible else (0,):
        against = lean is (Lean.PLAYED if skip else Lean.MENTIONED)
        yield from _played(run.moves[skip:], _decided(reading, skip, against))
    skipped = _decided(reading, count, lean is Lean.PLAYED)
    if lean is Lean.PLAYED and not run.may_be_clock and _fits(first, reading):
        skipped = skipped._replace(dropped=reading.dropped or first)
    yield skipped


def _decided(reading: _Reading, skip: int, against_wording: bool) -> _Reading:
    return reading._replace(
        skipped=(*reading.skipped, skip), against_wording=reading.against_wording + against_wording
    )


def _fits(move: Written, reading: _Reading) -> bool:
    return move.number is None or reading.offset in (None, move.number - reading.ply // 2)


def _played(moves: Sequence[Written], start: _Reading) -> list[_Reading]:
    readings = [start]
    for written in moves:
        number = written.number
        readings = [
            reading._replace(
                misnumbered=reading.misnumbered + (not _fits(written, reading)),
                position=reading.position.play(move),
                ply=reading.ply + 1,
                offset=reading.offset if number is None else number - reading.ply // 2,
                since_number=reading.since_number + 1 if number is None else 1 + reading.ply % 2,
                dropped=None,
            )
            for reading in readings[:_READINGS_KEPT]
            for move in named_moves(reading.position, written.text)
        ]
    return readings


def _legal_count(run: Run, reading: _Reading) -> int:
    for count, written in enumerate(run.moves):
        if not (readings := _played([written], reading)):
            return count
        reading = readings[0]
    return len(run.moves)


def _as_read(
    tokens: list[Token],
    text: str,
    doubts: list[Run],
    skipped: Sequence[int],
    unsure: Written | None,
) -> list[Token]:
    read: list[Token] = []
    done = 0
    for run, count in zip(doubts, skipped, strict=False):
        if unsure and unsure in run.moves:
            cause = (
                f"It is not clear whether {unsure.text} was played or is only mentioned."
                " Put the remark in { }, or the move on a line of its own."
            )
            return [*read, *tokens[done : run.moves[0].first], Token(Kind.FAULT, cause)]
        if count:
            first, last = run.moves[0].first, run.moves[count - 1].last
            end = _PUNCTUATION.match(text, tokens[last].end)
            prose = text[tokens[first].start : end.end() if end else None]
            read += [*tokens[done:first], Token(Kind.COMMENT, as_prose(prose))]
            done = last + 1
    return read + tokens[done:]
