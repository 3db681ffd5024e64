"""Spaced repetition: what was missed comes back soon, and what is known comes back ever later.

Days are whole numbers, such as `date.toordinal()` of the player's own calendar.
"""

from collections.abc import Mapping
from typing import NamedTuple, TypeVar

Key = TypeVar("Key")

GAPS = (1, 3, 7, 16, 35)
"""The days until the next try, after one, two or more right answers in a row."""


class Card(NamedTuple):
    """Where one item stands.

    `streak` counts right answers in a row, and `tried` is the day of the last try, or 0.
    """

    due: int
    streak: int = 0
    misses: int = 0
    tried: int = 0

    @property
    def learned(self) -> bool:
        """Whether it was answered rightly after the longest gap, and so comes back no more."""
        return self.streak > len(GAPS)

    @property
    def is_retired(self) -> bool:
        """Whether the player set it aside. An answer would have left it the longest gap."""
        return self.learned and self.due - self.tried != GAPS[-1]

    def is_due(self, today: int) -> bool:
        return self.due <= today and not self.learned

    def answered(self, right: bool, today: int) -> "Card":
        """The card after a try. A miss starts it again tomorrow.

        A right answer before the day proves little, and changes nothing.
        """
        if not right:
            return Card(today + GAPS[0], 0, self.misses + 1, today)
        if not self.is_due(today):
            return self
        gap = GAPS[min(self.streak, len(GAPS) - 1)]
        return Card(today + gap, self.streak + 1, self.misses, today)

    def retired(self, today: int) -> "Card":
        """The card of an item that the player does not want to see again."""
        return Card(today, len(GAPS) + 1, self.misses, today)


def due(cards: Mapping[Key, Card], today: int) -> list[Key]:
    """The items to try today, longest overdue first."""
    waiting = [key for key, card in cards.items() if card.is_due(today)]
    return sorted(waiting, key=lambda key: cards[key].due)


def next_due(cards: Mapping[Key, Card]) -> int | None:
    """The first day on which anything is due, or None if all is learned."""
    return min((card.due for card in cards.values() if not card.learned), default=None)


def merged(one: Card, other: Card) -> Card:
    """Of two cards for one item: a retired one, or else the last tried, or else the less known."""
    return max(one, other, key=lambda c: (c.is_retired, c.tried, -c.streak, c.misses, -c.due))
