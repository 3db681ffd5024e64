"""Tells a tap from a drag, for one pointer."""

from view.geometry import CELL, Grid

SLIP = 0.3 * CELL
"""How far a shaky tap may stray over the edge of its square."""
LIFT = 0.12 * CELL
OVERSHOOT = 0.6 * CELL
"""How far past the edge a dropped piece still counts as on the board."""


class Gesture:
    """From a press to its release, in board units. `holding` says that a piece was pressed."""

    def __init__(self, pointer: int, x: float, y: float, grid: Grid) -> None:
        self.pointer = pointer
        self.square = grid.square_at(x, y)
        self.holding = False
        self.dragging = False
        self._pressed_at = x, y
        self._grid = grid

    def move(self, x: float, y: float) -> None:
        if self.holding and self._distance(x, y) > LIFT:
            self.dragging = True

    def release(self, x: float, y: float) -> tuple[str, int]:
        """What it was, "tap", "drop" or, with nothing in hand, "swipe", and on which square."""
        square = self._grid.square_at(_drawn_in(x), _drawn_in(y))
        if square == self.square or self._distance(x, y) <= SLIP:
            return "tap", self.square
        return ("drop", square) if self.holding else ("swipe", self.square)

    def _distance(self, x: float, y: float) -> float:
        return max(abs(x - self._pressed_at[0]), abs(y - self._pressed_at[1]))


def _drawn_in(along: float) -> float:
    nearest = min(max(along, 0), 8 * CELL - 1)
    return nearest if abs(along - nearest) <= OVERSHOOT else along
