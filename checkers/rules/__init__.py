"""The rules of American checkers. The names exported here are public; see docs/python-api.md."""

from checkers.rules.errors import (
    AmbiguousMoveError,
    FenError,
    IllegalMoveError,
    MalformedMoveError,
    RulesError,
)
from checkers.rules.game import Game, Outcome, Reason
from checkers.rules.moves import Move
from checkers.rules.notation import parse_fen, parse_move
from checkers.rules.position import START, Piece, Position, Side, perft

__all__ = [
    "START",
    "AmbiguousMoveError",
    "FenError",
    "Game",
    "IllegalMoveError",
    "MalformedMoveError",
    "Move",
    "Outcome",
    "Piece",
    "Position",
    "Reason",
    "RulesError",
    "Side",
    "parse_fen",
    "parse_move",
    "perft",
]
