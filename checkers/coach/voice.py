"""How the coach refers to the two sides, to moves and to numbers."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from checkers.rules import Position, Side

_NUMBERS = (
    *("no", "one", "two", "three", "four", "five", "six"),
    *("seven", "eight", "nine", "ten", "eleven", "twelve"),
)
_THIRD_PERSON = {"have": "has", "are": "is", "miss": "misses", "were": "was"}


class Voice(NamedTuple):
    """Who is listening. The side that is `you` is spoken to, and any other is called by its name.

    Moves and squares are written out only with `notation`.
    """

    names: Mapping[Side, str]
    you: Side | None = None
    notation: bool = False

    def who(self, side: Side) -> str:
        """For the start of a sentence: "You" or "Red"."""
        return "You" if side is self.you else self.names[side]

    def whom(self, side: Side) -> str:
        """For the rest of a sentence: "you" or "Red"."""
        return "you" if side is self.you else self.names[side]

    def whose(self, side: Side) -> str:
        return "your" if side is self.you else f"{self.names[side]}’s"

    def verb(self, side: Side, verb: str) -> str:
        return verb if side is self.you else _THIRD_PERSON.get(verb, f"{verb}s")

    def does(self, side: Side, verb: str, *, first: bool = True) -> str:
        """Such as "You offer" or "Red offers". Unless it comes `first`, "you offer"."""
        return f"{self.who(side) if first else self.whom(side)} {self.verb(side, verb)}"


def number(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) else str(count)


def counted(count: int, noun: str) -> str:
    return f"{number(count)} {noun}{'' if count == 1 else 's'}"


def pieces(count: int) -> str:
    return "a piece" if count == 1 else counted(count, "piece")


def kind_on(position: Position, square: int) -> str:
    return "king" if position.is_king(square) else "man"


def pieces_on(position: Position, squares: Sequence[int], *, yours: bool = False) -> str:
    """Such as "a king" or "two men", or if they are `yours`, "two of your men"."""
    count, kings = len(squares), sum(map(position.is_king, squares))
    if count == 1:
        return f"{'your' if yours else 'a'} {kind_on(position, squares[0])}"
    kind = "kings" if kings == count else "pieces" if kings else "men"
    return f"{number(count)} of your {kind}" if yours else f"{number(count)} {kind}"
