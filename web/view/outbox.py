"""What the player has done, on its way to the app. Until the app runs, it waits here."""

from view.browser import root, window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from view.channel import Channel
    from view.loading import Loading


def at_address(route: str) -> bool:
    """Whether the browser's address leads to this route."""
    return window.location.hash in ("", route)


class Outbox:
    """Sends what the player does. It is `answered` once the page shows the reply to all of it."""

    def __init__(
        self, channel: "Channel", loading: "Loading", active: "Callable[[], bool]"
    ) -> None:
        self.running = False
        self.answered = True
        self._channel = channel
        self._loading = loading
        self._active = active
        self._waiting: list[Any] = []

    def send(self, event: "Any", file: "Any" = None) -> None:
        if not self._active():
            return
        self.answered = False
        root.setAttribute("data-busy", "")
        if self.running:
            self._channel.send(event, file)
            return
        self._loading.keep_waiting("That opens when the game has loaded")
        # Only the last click counts: it was aimed at this screen, which an earlier one may leave.
        if "value" not in event:
            self._waiting = [each for each in self._waiting if "value" in each[0]]
        if at_address(root.getAttribute("data-route")):
            self._waiting.append((event, file))

    def tell(self, event: "Any") -> None:
        """News that the player is not waiting on, and that an app yet to start can do without."""
        if self.running:
            self._channel.send(event)

    def flush(self) -> None:
        while self._waiting:
            self._channel.send(*self._waiting.pop(0))

    def discard(self) -> None:
        self._waiting = []
