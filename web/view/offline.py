"""Has the service worker keep the game for offline use, and notices new versions."""

from view.browser import feature, ignore, root, to_js, window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class Offline:
    def __init__(self, on_update: "Callable[[], None]") -> None:
        self._on_update = on_update
        self._workers = feature(window.navigator, "serviceWorker")
        self._registration: Any = None
        self._used: list[str] = []
        self._updating = False

    @property
    def update_waiting(self) -> bool:
        registration = self._registration
        return bool(registration and registration.waiting and registration.active)

    def check(self) -> None:
        """Store whatever is missing, and look for a new version."""
        if not self._workers:
            return
        if self._registration and self._registration.active:
            self._registration.update().catch(ignore)
            self._review()
        else:
            self._workers.register("service-worker.js").then(self._registered, ignore)

    def keep(self, path: str) -> None:
        """A file of `on_use/` has been used, and so is to be stored with the rest."""
        self._used.append(path)
        self.check()

    def apply_update(self) -> None:
        if self.update_waiting or (self._workers and self._workers.controller):
            # A reload would bring back the stored version, so the new one has to arrive first.
            self._updating = True
            self._workers.oncontrollerchange = lambda _: window.location.reload()
            self.check()
        else:
            window.location.reload()

    def _registered(self, registration: "Any" = None) -> None:
        self._registration = registration
        if registration:
            self._workers.onmessage = _note_state
            registration.onupdatefound = self._review
            self._review()

    def _review(self, *_: object) -> None:
        registration = self._registration
        for worker in (registration.installing, registration.waiting, registration.active):
            if worker:
                worker.onstatechange = self._review
        if self._updating:
            if self.update_waiting:
                registration.waiting.postMessage("take over")
            return
        if registration.active and registration.active.state == "activated":
            registration.active.postMessage(to_js(self._used))
        if self.update_waiting:
            self._on_update()


def _note_state(message: "Any") -> None:
    if message.data == "ready":
        root.setAttribute("data-offline", "ready")
    else:
        root.removeAttribute("data-offline")
