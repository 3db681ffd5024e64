"""Positions that may hold a puzzle. All have Black to move, so that colour hides no duplicate."""

import re
from collections.abc import Iterator
from random import Random

from checkers.coach.tactics import is_threatened, jump_is_due, lead
from checkers.engine import Result, probe
from checkers.engine.search import Search
from checkers.rules import START, FenError, Piece, Position, Side, parse_move
from checkers.rules.notation import set_up
from checkers.rules.squares import SQUARES

_LEVEL = range(-60, 90)
_WINNING = 90
_GLANCE_DEPTH, _GLANCE_NODES = 6, 3_000
_ENDING_FORCES = ((2, 2), (2, 2), (2, 3), (2, 3), (1, 2))
_KING_SHARE = 0.6


def as_black(position: Position) -> Position:
    """The same position, given half a turn and the other colours if White is to move."""
    if position.turn is Side.BLACK:
        return position
    pieces = {
        33 - square: Piece(side.other, position.is_king(square))
        for side in Side
        for square in position.squares(side)
    }
    return set_up(pieces, Side.BLACK)


def _is_fair(position: Position) -> bool:
    """The solver has a free choice, and is not ahead already."""
    return not jump_is_due(position) and lead(position, position.turn) <= 0


def after_slips(search: Search, game_text: str) -> Iterator[Position]:
    """Wherever a `selfplay` game was level, each move that looks safe but loses by a glance."""
    position = START
    for word in game_text.split()[1:]:
        played, score = re.split("[/?]", word)
        if score and int(score) in _LEVEL and not jump_is_due(position):
            for after in map(position.play, position.legal_moves()):
                if _is_fair(after) and _glance(search, after) >= _WINNING:
                    yield as_black(after)
        position = position.play(parse_move(position, played))


def _glance(search: Search, position: Position) -> int:
    search.set_root([position.for_generator()], 0)
    search.node_limit = _GLANCE_NODES
    score = search.score_root(_GLANCE_DEPTH)
    return 0 if search.stopped else score


def won_endings(chance: Random, tries: int) -> Iterator[Position]:
    """Quiet positions set up at random, which the databases say are won."""
    for _ in range(tries):
        own, others = chance.choice(_ENDING_FORCES)
        sides = [Side.BLACK] * own + [Side.WHITE] * others
        pieces = {
            square: Piece(side, chance.random() < _KING_SHARE)
            for square, side in zip(chance.sample(SQUARES, len(sides)), sides, strict=True)
        }
        try:
            position = set_up(pieces, Side.BLACK)
        except FenError:
            continue
        verdict = _is_fair(position) and not is_threatened(position) and probe(position)
        if verdict and verdict.result is Result.WIN:
            yield position
