"""The two clocks of a timed game."""

from typing import Annotated, NamedTuple

from checkers.app.core.schema import Count
from checkers.rules import Side

SECOND = 1000
MINUTE = 60 * SECOND
# The seconds that each move adds, by the minutes on each clock.
INCREMENTS = {3: 2, 5: 3, 10: 5, 20: 10}


class Clocks(NamedTuple):
    """Two clocks that began with `minutes`, and have `black` and `white` milliseconds left."""

    minutes: Annotated[int, INCREMENTS.__contains__]
    black: Count
    white: Count

    @classmethod
    def set_to(cls, minutes: int) -> "Clocks":
        return cls(minutes, minutes * MINUTE, minutes * MINUTE)

    def left(self, side: Side) -> int:
        return self.black if side is Side.BLACK else self.white

    def after_spending(self, side: Side, milliseconds: int) -> "Clocks":
        left = max(0, self.left(side) - milliseconds)
        return self._replace(black=left) if side is Side.BLACK else self._replace(white=left)

    def after_move(self, side: Side) -> "Clocks":
        return self.after_spending(side, -INCREMENTS[self.minutes] * SECOND)

    def before_move(self, side: Side) -> "Clocks":
        """Without what a move that is taken back added. That alone never runs a clock out."""
        spare = max(0, self.left(side) - SECOND)
        return self.after_spending(side, min(INCREMENTS[self.minutes] * SECOND, spare))

    def reading(self, side: Side) -> str:
        """Rounded up, so that it reads 0:00 only when the time is gone."""
        minutes, seconds = divmod(-(-self.left(side) // SECOND), 60)
        return f"{minutes}:{seconds:02}"
