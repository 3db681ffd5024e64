"""Sends the app the clicks, edits, files and shortcut keys of its element trees."""

from view.browser import Timer, document, element, window
from view.double_tap import DoubleTap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from view.board import BoardView
    from view.device import Device
    from view.outbox import Outbox
    from view.page import Page

_TYPING_PAUSE = 150
_TARGETS = "[data-click], #board, label, button, a, summary, input, textarea, select, dialog"


class Controls:
    """Hears the page's controls, by one listener of each kind, so that redrawing leaks nothing."""

    def __init__(
        self,
        outbox: "Outbox",
        page: "Page",
        board: "BoardView",
        device: "Device",
        on_idle: "Callable[[], None]",
    ) -> None:
        self._outbox = outbox
        self._page = page
        self._board = board
        self._device = device
        self._on_idle = on_idle
        self._typed: Any = None
        self._typing = Timer(self.send_typed)
        self._awaiting_echo = False
        self._held: Any = None
        self._pressed_backdrop = False
        self._double_tap = DoubleTap(self._target_at)
        self._repeats: list[tuple[str, str]] = []
        # These are heard on the way down, before the board or a field can act on them.
        for name, listener in (
            ("pointerdown", self._press),
            ("pointerup", self._release),
            ("mousedown", self._guard),
            ("click", self._guard),
        ):
            document.addEventListener(name, listener, True)
        for name, listener in (
            ("click", self._click),
            ("change", self._change),
            ("input", self._input),
            ("submit", self._submit),
            ("keydown", self._key),
            ("dragover", self._drag_over),
            ("drop", self._drop),
        ):
            document.addEventListener(name, listener)
        page.dialog.addEventListener("cancel", self._back)
        # By `pagehide` the worker has no time left to store it.
        window.addEventListener("beforeunload", lambda _: self.send_typed())

    @property
    def repeating(self) -> bool:
        return bool(self._repeats)

    def _act(self, action: str, value: object = None, file: "Any" = None) -> None:
        self.send_typed()
        self._board.timeline.finish()
        event: dict[str, object] = {"type": "act", "id": action}
        if value is not None:
            event["value"] = value
        self._outbox.send(event, file)

    def _target_at(self, x: float, y: float) -> str:
        hit = document.elementFromPoint(x, y)
        target = hit.closest(_TARGETS) if hit else None
        name = (target.getAttribute("data-click") or target.id or target.tagName) if target else ""
        return f"{self._page.layer} {name}"

    def _press(self, event: "Any") -> None:
        self._pressed_backdrop = event.target.matches("#dialog")
        if event.isPrimary:
            self._double_tap.press(event.clientX, event.clientY, event.timeStamp)
            if self._double_tap.stray():
                event.stopPropagation()

    def _release(self, event: "Any") -> None:
        self._double_tap.release(event.timeStamp)

    def _guard(self, event: "Any") -> None:
        """A click that no pointer made, as from a key, has no `detail`."""
        if event.detail and self._double_tap.stray():
            event.preventDefault()
            event.stopPropagation()

    def _click(self, event: "Any") -> None:
        target = event.target.closest("[data-click]")
        repeat = event.detail and self._double_tap.second
        if not target:
            if self._pressed_backdrop and event.target.matches("#dialog") and not repeat:
                self._back(event)
        elif repeat and target.matches("[data-once], [data-do]"):
            return
        elif not target.getAttribute("data-do"):
            action = target.getAttribute("data-click")
            if repeat and self._outbox.running and not self._outbox.answered:
                # Only the answer to the first click can tell a repeat from a double tap.
                self._repeats.append((self._page.layer, action))
                self._board.timeline.finish()
                self.carry_on()
            else:
                self._act(action)
        elif self._awaiting_echo and (self._typed or not self._outbox.answered):
            # The text to share may depend on what has just been typed.
            self.send_typed()
            self._held = target
        else:
            self._hand_to_device(target)

    def _hand_to_device(self, target: "Any") -> None:
        action, command = target.getAttribute("data-click"), target.getAttribute("data-do")
        text = target.getAttribute("data-text")
        self._device.perform(command, text, lambda result: self._act(action, result))

    def carry_on(self) -> None:
        """Go on with the clicks that waited for the app's answer, if it has been drawn."""
        if not self._outbox.answered or self._typed:
            return
        held, self._held, self._awaiting_echo = self._held, None, False
        if held and held.isConnected:
            self._hand_to_device(held)
        if self._repeats:
            layer, action = self._repeats.pop(0)
            if layer == self._page.layer:
                self._act(action)  # The app ignores an action that it no longer offers.
            else:
                self._repeats = []
                self._on_idle()

    def _change(self, event: "Any") -> None:
        field = event.target
        action = field.getAttribute("data-change")
        if not action:
            return
        if field.type != "file":
            self._act(action, field.checked if field.type == "checkbox" else field.value)
        elif field.files.length:
            self._act(action, file=field.files.item(0))
            field.value = ""  # Or choosing the same file again would not count as a change.

    def _input(self, event: "Any") -> None:
        action = event.target.getAttribute("data-input")
        if action:
            if self._typed and self._typed[0] != action:
                self.send_typed()
            self._typed = action, event.target.value
            self._awaiting_echo = True
            self._typing.set(_TYPING_PAUSE)

    def send_typed(self) -> None:
        typed, self._typed = self._typed, None
        if typed:
            self._act(typed[0], typed[1])

    def _submit(self, event: "Any") -> None:
        event.preventDefault()
        action = event.target.getAttribute("data-submit")
        if action:
            self._act(action, {each[0]: each[1] for each in window.FormData.new(event.target)})

    def _key(self, event: "Any") -> None:
        dialog = self._page.dialog
        if event.defaultPrevented or event.altKey or event.ctrlKey or event.metaKey:
            return
        if document.querySelector(".alert[open]"):
            return
        if event.key == "Escape":
            if not event.repeat and (dialog.open or not self._board.put_back()):
                self._back(event)
            event.preventDefault()
        elif not event.target.matches("input, textarea, select"):
            layer = dialog if dialog.open else element("game")
            for target in layer.querySelectorAll("[aria-keyshortcuts][data-click]"):
                if event.key in target.getAttribute("aria-keyshortcuts").split():
                    event.preventDefault()
                    self._act(target.getAttribute("data-click"))
                    return

    def _back(self, event: "Any") -> None:
        event.preventDefault()
        if self._outbox.running:
            self.send_typed()
            self._board.timeline.finish()
            self._outbox.send({"type": "back", "steps": 1})

    def _drag_over(self, event: "Any") -> None:
        if event.dataTransfer.types.includes("Files"):
            event.preventDefault()

    def _drop(self, event: "Any") -> None:
        if event.dataTransfer.files.length:
            event.preventDefault()
            self._outbox.send({"type": "drop"}, event.dataTransfer.files.item(0))
