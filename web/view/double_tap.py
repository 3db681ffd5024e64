"""Keeps the second half of a double tap from whatever the first half put under the finger."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

WITHIN_MILLISECONDS = 400
WITHIN_PIXELS = 32


class Tap:
    def __init__(self, x: float, y: float, target: str, time: float) -> None:
        self.x, self.y, self.target, self.time = x, y, target, time


class DoubleTap:
    """Spots a stray second tap. `target_at(x, y)` names the control that is at a point now."""

    def __init__(self, target_at: "Callable[[float, float], str]") -> None:
        self._target_at = target_at
        self._latest: Tap | None = None
        self._first: Tap | None = None
        self._stray = False

    @property
    def second(self) -> bool:
        """Whether the latest press followed another closely, in time and place."""
        return self._first is not None

    def press(self, x: float, y: float, time: float) -> None:
        first = self._latest
        close = first and max(abs(x - first.x), abs(y - first.y)) <= WITHIN_PIXELS
        self._first = first if first and close and time - first.time < WITHIN_MILLISECONDS else None
        self._stray = False
        if not self.stray():
            self._latest = Tap(x, y, self._target_at(x, y), time)

    def release(self, time: float) -> None:
        if self._latest and not self._stray:
            self._latest.time = time

    def stray(self) -> bool:
        """Whether to ignore the latest press. The screen may change while the finger is down."""
        first = self._first
        if first and not self._stray:
            self._stray = self._target_at(first.x, first.y) != first.target
        return self._stray
