"""Hands the app's live games to the script that carries them, and brings back its news."""

import json

from view.browser import window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class Relays:
    def __init__(self, tell: "Callable[[Any], None]") -> None:
        self._tell = tell
        self._channels: Any = []

    def tune(self, channels: "Any") -> None:
        if channels != self._channels:
            self._channels = channels
            window.checkersRelays(json.dumps(channels), self._hear)

    def _hear(self, news: str) -> None:
        self._tell({"type": "relay", "news": news})
