"""Sends the app the clicks, edits, files and shortcut keys of its element trees."""

from view import device
from view.browser import Timer, document, element, window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from view.main import View

_TYPING_PAUSE = 150


class Controls:
    """One listener of each kind serves the whole page, so that redrawing leaks nothing."""

    def __init__(self, view: "View") -> None:
        self._view = view
        self._typed: Any = None
        self._typing = Timer(self._send_typed)
        self._awaiting_echo = False
        self._held: Any = None
        self._pressed_backdrop = False
        for name, listener in (
            ("pointerdown", self._press),
            ("click", self._click),
            ("change", self._change),
            ("input", self._input),
            ("submit", self._submit),
            ("keydown", self._key),
            ("dragover", self._drag_over),
            ("drop", self._drop),
        ):
            document.addEventListener(name, listener)
        # A finger's drag ends in no click. Heard on the way down, before the board makes its move.
        document.addEventListener("pointerup", lambda _: view.sounds.unlock(), True)
        view.page.dialog.addEventListener("cancel", self._escape)

    def _act(self, action: str, value: object = None, file: "Any" = None) -> None:
        self._send_typed()
        self._view.board.timeline.finish()
        event: dict[str, object] = {"type": "act", "id": action}
        if value is not None:
            event["value"] = value
        self._view.send(event, file)

    def _press(self, event: "Any") -> None:
        self._pressed_backdrop = event.target.matches("#sheet")

    def _click(self, event: "Any") -> None:
        self._view.sounds.unlock()
        target = event.target.closest("[data-click]")
        if target and not target.getAttribute("data-do"):
            self._act(target.getAttribute("data-click"))
        elif target and self._awaiting_echo:
            # The text to share may depend on what has just been typed.
            self._send_typed()
            self._held = target
        elif target:
            self._hand_to_device(target)
        elif self._pressed_backdrop and event.target.matches("#sheet"):
            self._escape(event)

    def _hand_to_device(self, target: "Any") -> None:
        action, command = target.getAttribute("data-click"), target.getAttribute("data-do")
        text = target.getAttribute("data-text")
        device.perform(command, text, lambda result: self._act(action, result))

    def drawn(self, all_answered: bool) -> None:
        """A screen has been drawn. A click that waited for it is still fresh enough to share."""
        if all_answered and not self._typed:
            held, self._held, self._awaiting_echo = self._held, None, False
            if held and held.isConnected:
                self._hand_to_device(held)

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
            self._typed = action, event.target.value
            self._awaiting_echo = True
            self._typing.set(_TYPING_PAUSE)

    def _send_typed(self) -> None:
        typed, self._typed = self._typed, None
        if typed:
            self._act(typed[0], typed[1])

    def _submit(self, event: "Any") -> None:
        event.preventDefault()
        action = event.target.getAttribute("data-submit")
        if action:
            self._act(action, {each[0]: each[1] for each in window.FormData.new(event.target)})

    def _key(self, event: "Any") -> None:
        self._view.sounds.unlock()
        dialog = self._view.page.dialog
        if event.defaultPrevented or event.altKey or event.ctrlKey or event.metaKey:
            return
        if event.key == "Escape" and dialog.open:
            self._escape(event)
        elif event.key == "Escape":
            self._view.board.put_back()
        elif not event.target.matches("input, textarea, select"):
            layer = dialog if dialog.open else element("game")
            for target in layer.querySelectorAll("[aria-keyshortcuts][data-click]"):
                if event.key in target.getAttribute("aria-keyshortcuts").split():
                    event.preventDefault()
                    self._act(target.getAttribute("data-click"))
                    return

    def _escape(self, event: "Any") -> None:
        event.preventDefault()
        self._view.send({"type": "escape"})

    def _drag_over(self, event: "Any") -> None:
        if event.dataTransfer.types.includes("Files"):
            event.preventDefault()

    def _drop(self, event: "Any") -> None:
        if event.dataTransfer.files.length:
            event.preventDefault()
            self._view.send({"type": "drop"}, event.dataTransfer.files.item(0))
