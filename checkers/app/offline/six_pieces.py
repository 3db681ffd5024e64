"""The optional download of the six-piece endgames. web/optional-files.js does the fetching."""

from collections.abc import Callable
from typing import NamedTuple

from checkers.app.core.app import App
from checkers.app.core.host import Request
from checkers.app.core.tasks import REDRAW, Pause, Task, TaskOwner
from checkers.app.ui.layers import Page, open_dialog
from checkers.app.ui.tree import Child, h
from checkers.app.ui.widgets import button, menu_row, progress_bar

TITLE = "Six-piece endgames"
_TASK = "six pieces"
_WHILE_RUNNING = Pause(300)
# The worker starts an interrupted download again by itself, so the screen has to keep looking.
_WHILE_INTERRUPTED = Pause(2000)
_TROUBLES = {
    "network": "The download stopped. Check your connection, then choose Resume.",
    "full": "This device is out of space. Free some up, then choose Resume.",
    "blocked": "This browser won’t let the game keep the files. A private window may be why.",
}


class Status(NamedTuple):
    """How the download stands, in bytes. `trouble` is a key of `_TROUBLES`, or empty."""

    size: int
    arrived: int
    running: bool
    trouble: str

    @property
    def complete(self) -> bool:
        return self.arrived == self.size and not self.running

    @property
    def progress(self) -> str:
        return f"{self.arrived / 1e6:.1f} of {self.size / 1e6:.1f} MB"


class SixPieces:
    """The download as `owner` shows it. `on_change` is called when the files come or go."""

    def __init__(
        self, app: App, owner: TaskOwner, on_change: Callable[[], object] = lambda: None
    ) -> None:
        self.app = app
        self.status: Status | None = None
        self._owner = owner
        self._on_change = on_change

    @property
    def missing(self) -> bool:
        return self.status is not None and not self.status.complete

    def watch(self, action: str = "look") -> None:
        """Keep `status` current, after a "download", "pause" or "remove" if that is given."""
        self._owner.start(self._watching(action), _TASK)

    def row(self, benefit: str) -> Child:
        """A row for `div.rows` that opens the download's dialog."""
        status = self.status
        if status is None:
            note = benefit
        elif status.complete:
            note = f"On this device · {status.size / 1e6:.1f} MB"
        elif status.running or status.arrived:
            note = f"{'Downloading' if status.running else 'Paused'} · {status.progress}"
        else:
            note = f"{benefit} · {status.size / 1e6:.1f} MB download"
        return menu_row(TITLE, "download", self.open, note, key=TITLE)

    def open(self) -> None:
        self.watch()
        open_dialog(self.app, self._dialog)

    def _dialog(self) -> Page:
        about = h(
            "p",
            "With these, Sharp and the analysis board know the result of every ending of three"
            " pieces against three, or four against two. Everything else works without them.",
        )
        status = self.status
        if status is None:
            return Page(TITLE, about, button("Close", self.app.navigator.close))
        trouble = bool(status.trouble) and h("p.trouble", _TROUBLES[status.trouble], role="alert")
        body = h("div.download", about, _progress(status), trouble)
        return Page(TITLE, body, self._buttons(status))

    def _buttons(self, status: Status) -> Child:
        # Each has a key of its own, so that a double tap cannot reach the one that replaces it.
        def step(label: str, action: str, kind: str = "") -> Child:
            return button(label, lambda: self.watch(action), kind=kind, key=label)

        close = self.app.navigator.close
        if status.complete:
            return step("Remove", "remove"), button("Done", close, kind="primary")
        if status.running:
            return step("Pause", "pause"), button("Done", close, kind="primary")
        if status.arrived or status.trouble:
            return step("Remove", "remove"), step("Resume", "download", "primary")
        return button("Not now", close), step("Download", "download", "primary")

    def _watching(self, action: str) -> Task:
        while True:
            yield (request := self.app.host.ask("endgames", _forget_if_gone, action=action))
            if request.error:
                return
            before, status = self.status, Status(**request.value)
            self.status, action = status, "look"
            if before and before.complete != status.complete:
                self._on_change()
                self.app.device.announce(f"{TITLE} {'ready' if status.complete else 'removed'}")
            if status.running:
                yield _WHILE_RUNNING
            elif status.trouble == "network":
                yield _WHILE_INTERRUPTED
            else:
                yield REDRAW
                return


def _forget_if_gone(request: Request) -> None:
    if request.value and not request.value["arrived"]:
        from checkers.engine.endgames import FULL  # Start-up does without it.

        FULL.forget()


def _progress(status: Status) -> Child:
    size = f"{status.size / 1e6:.1f} MB"
    if status.complete:
        return h("p.muted", f"They are on this device ({size}), and work offline.")
    if not (status.running or status.arrived):
        return h("p.muted", f"A {size} download. It stays on this device, and works offline.")
    state = "It keeps going while you play." if status.running else "Paused."
    return (
        progress_bar(status.arrived, status.size, "Downloaded"),
        h("p.muted", f"{status.progress}. {state}"),
    )
