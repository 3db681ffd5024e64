"""Registers the service worker, and notices new versions."""

from view.browser import feature, ignore, root, window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class Offline:
    def __init__(self, on_update: "Callable[[], None]") -> None:
        self._on_update = on_update
        self._workers = feature(window.navigator, "serviceWorker")
        self._registration: Any = None

    @property
    def update_waiting(self) -> bool:
        registration = self._registration
        return bool(registration and registration.waiting and registration.active)

    def check(self, *_: object) -> None:
        """Finish an interrupted download, or look for a new version."""
        if not self._workers:
            return
        if self._registration and self._registration.active:
            self._registration.update().catch(ignore)
        else:
            self._workers.register("service-worker.js").then(self._registered, ignore)

    def apply_update(self) -> None:
        if self.update_waiting:
            self._workers.oncontrollerchange = lambda _: window.location.reload()
            self._registration.waiting.postMessage("take over")
        else:
            window.location.reload()

    def _registered(self, registration: "Any" = None) -> None:
        self._registration = registration
        if registration:
            registration.onupdatefound = self._review
            self._review()

    def _review(self, *_: object) -> None:
        registration = self._registration
        for worker in (registration.installing, registration.waiting, registration.active):
            if worker:
                worker.onstatechange = self._review
        if registration.active and registration.active.state == "activated":
            root.setAttribute("data-offline", "ready")
        if self.update_waiting:
            self._on_update()
