"""The rules of checkers. The names exported here are public; see docs/python-api.md."""

from checkers.rules.errors import (
    AmbiguousMoveError,
    FenError,
    IllegalMoveError,
    MalformedMoveError,
    RulesError,
)
from checkers.rules.game import Game, Outcome, Reason, Result
from checkers.rules.moves import Move
from checkers.rules.notation import parse_fen, parse_move
from checkers.rules.position import START, Position, perft, start_position
from checkers.rules.rulesets import AMERICAN, RULE_SETS, Rules, parse_rules
from checkers.rules.sides import Piece, Side

__all__ = [
    "AMERICAN",
    "RULE_SETS",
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
    "Result",
    "Rules",
    "RulesError",
    "Side",
    "parse_fen",
    "parse_move",
    "parse_rules",
    "perft",
    "start_position",
]
