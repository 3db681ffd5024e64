"""What the opening book says of a position."""

from collections.abc import Mapping

from checkers.engine.book import Book
from checkers.rules import Move, Position

# In hundredths of a man: half of what the coach calls an inaccuracy, in a level position.
_GOOD_IN_BOOK = 5


def good_in_book(book: Book, position: Position) -> list[Move]:
    """More than Sharp would choose from, so that replies vary and good answers pass."""
    return list(dict.fromkeys([*book.moves(position), *close_to_best(book.values(position))]))


def close_to_best(values: Mapping[Move, int]) -> list[Move]:
    least = max(values.values(), default=0) - _GOOD_IN_BOOK
    return [move for move, value in values.items() if value >= least]
