"""What a puzzle says of each legal move. All of it is settled when the puzzle is made.

One turn's rulings are written as one word: for each legal move in order, its reason's capital
letter, and then each move of its line as a digit of base 36, its place among the legal moves.
"""

import re
from collections.abc import Mapping
from enum import StrEnum
from string import ascii_lowercase, digits
from typing import NamedTuple

from checkers.rules import Move, Position

_PLACES = digits + ascii_lowercase


class Grounds(StrEnum):
    """Why a move is accepted or refused."""

    ANSWER = "A"
    REACHES_GOAL = "G"
    WINS = "W"
    LOOKS_WON = "S"
    LOSES = "L"
    DRAWS = "D"
    FALLS_BEHIND = "B"
    NO_GAIN = "N"
    NO_KING = "K"


_ACCEPTED = {
    Grounds.ANSWER: "That’s the answer.",
    Grounds.REACHES_GOAL: "That gets there too.",
    Grounds.WINS: "That leads to a won ending too.",
    Grounds.LOOKS_WON: "That looks like a winning move too.",
}
_REFUSED = {
    Grounds.LOSES: "After that, {W} can win.",
    Grounds.DRAWS: "After that, {W} can hold a draw.",
    Grounds.FALLS_BEHIND: "After that, {W} can come out with more pieces.",
    Grounds.NO_GAIN: "{W} has an answer, so that doesn’t put you a piece ahead.",
    Grounds.NO_KING: "{W} has an answer, and you can’t get a king safely in time.",
}


class Ruling(NamedTuple):
    """The verdict on one move. `line` follows the move and shows why, the other side first."""

    reason: Grounds
    line: tuple[Move, ...] = ()

    @property
    def accepted(self) -> bool:
        return self.reason in _ACCEPTED

    @property
    def why(self) -> str:
        """One sentence, with `{W}` for the other side."""
        return (_ACCEPTED | _REFUSED)[self.reason]


def encode(position: Position, rulings: Mapping[Move, Ruling]) -> str:
    word = ""
    for move in position.legal_moves():
        word += rulings[move].reason
        after = position.play(move)
        for reply in rulings[move].line:
            word += _PLACES[after.legal_moves().index(reply)]
            after = after.play(reply)
    return word


def decode(position: Position, word: str) -> dict[Move, Ruling]:
    rulings = {}
    parts = re.findall("([A-Z])([^A-Z]*)", word)
    for move, (letter, places) in zip(position.legal_moves(), parts, strict=True):
        after, line = position.play(move), []
        for place in places:
            line.append(after.legal_moves()[_PLACES.index(place)])
            after = after.play(line[-1])
        rulings[move] = Ruling(Grounds(letter), tuple(line))
    return rulings
