"""The line to the worker that runs the app, and the watch on its life."""

import json
import time

from view.browser import Timer, feature, window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_SILENCE_MILLISECONDS = 30_000


class Channel:
    """The line to the worker. `on_news(kind, detail)` also hears that it "failed" or "died"."""

    def __init__(self, on_news: "Callable[[str, Any], None]") -> None:
        self.serial = 0
        self._on_news = on_news
        self._worker: Any = None
        self._silence = Timer(lambda: on_news("died", "It stopped answering."))

    def open(self) -> None:
        self.close()
        self._worker = window.checkersWorker()
        self._worker.onmessage = self._receive
        self._worker.onerror = self._broke

    def close(self) -> None:
        self._silence.clear()
        if self._worker:
            self._worker.onmessage = self._worker.onerror = None
            self._worker.terminate()
            self._worker = None

    def send(self, event: "Any", file: "Any" = None, saves: "Any" = None) -> None:
        self.serial += 1
        event["serial"] = self.serial
        # MicroPython cuts a whole number from JavaScript, such as `Date.now()`, to 32 bits.
        event["now"] = time.time_ns() // 1_000_000
        moment = window.Date.new()
        event["utc_offset"] = -moment.getTimezoneOffset()
        moment.setHours(24, 0, 0, 0)
        event["midnight"] = moment.toISOString()
        if file:
            event["file"] = {"name": file.name, "size": file.size}
        window.checkersPost(self._worker, json.dumps(event), file, saves)
        self._silence.set(_SILENCE_MILLISECONDS)

    def _receive(self, message: "Any") -> None:
        self._silence.clear()
        if not isinstance(message.data, str):
            self._on_news("file", message.data)
            return
        kind, detail = json.loads(message.data)
        if kind == "loaded":
            self._watch(detail)
        self._on_news(kind, detail)

    def _broke(self, event: "Any") -> None:
        event.preventDefault()
        self._on_news("failed", feature(event, "message") or "Its program could not be downloaded.")

    def _watch(self, lock_name: str) -> None:
        """The worker holds this lock for life, so to be granted it is to know it has gone."""
        worker, locks = self._worker, feature(window.navigator, "locks")

        def granted(_: object) -> None:
            if self._worker is worker:
                self._on_news("died", "The browser stopped it.")

        if locks and lock_name:
            locks.request(lock_name, granted)
