"""Passing words: toasts, the reasons for refusals, and announcements for screen readers."""

from view.browser import Timer, document, element

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_SHORTEST_MILLISECONDS = 2600
_MILLISECONDS_PER_LETTER = 70
_ANNOUNCEMENTS_KEPT = 4
# A toast stands in for a line of text, the first of these in view, so that it covers neither the
# board nor a button.
_STAND_INS = ("#dialog[open] #dialog-title", "main .status", "#header h1")


class Messages:
    """Shows toasts and prompts. `say(text)` reads one aloud, if the player has asked for that."""

    def __init__(self, say: "Callable[[str], None]") -> None:
        self._say = say
        self.node = element("messages")
        self._toast = element("toast")
        self._timer = Timer(self._hide)
        self._prompt = ""

    def announce(self, text: str) -> None:
        log = element("announcements")
        line = document.createElement("p")
        line.textContent = text
        log.append(line)
        if log.childElementCount > _ANNOUNCEMENTS_KEPT:
            log.firstElementChild.remove()

    def toast(self, text: str, kind: str = "") -> None:
        self._show(text, kind)
        self._timer.set(max(_SHORTEST_MILLISECONDS, _MILLISECONDS_PER_LETTER * len(text)))
        self.announce(text)
        self._say(text)

    def prompt(self, text: str) -> None:
        """Words that stay, between toasts, until they are replaced by none."""
        if text != self._prompt:
            self._prompt = text
            self._hide()

    def withdraw_refusal(self) -> None:
        if self._toast.className == "refusal":
            self._hide()

    def place(self, *_: object) -> None:
        """Call whenever the page's layout may have changed."""
        if self._toast.hidden:
            return
        self._uncover()
        if self._toast.className == "prompt" and element("dialog").open:
            self._toast.style.cssText = "display:none"  # It would pass for the dialog's question.
            return
        for selector in _STAND_INS:
            line = document.querySelector(selector)
            box = line.getBoundingClientRect() if line else None
            if box and box.height and _in_view(line, box):
                line.setAttribute("data-covered", "")
                self._toast.style.cssText = (
                    f"left:{box.left}px;top:{box.top}px;width:{box.width}px;height:{box.height}px"
                )
                return
        self._toast.style.cssText = ""

    def _show(self, text: str, kind: str) -> None:
        self._toast.firstElementChild.textContent = text
        self._toast.className = kind
        self._toast.hidden = False
        self.place()

    def _hide(self) -> None:
        self._timer.clear()
        self._toast.hidden, self._toast.className = True, ""
        self._uncover()
        if self._prompt:
            self._show(self._prompt, "prompt")

    def _uncover(self) -> None:
        for line in document.querySelectorAll("[data-covered]"):
            line.removeAttribute("data-covered")


def _in_view(line: "Any", box: "Any") -> bool:
    panel = line.closest("#panel")
    frame = panel.getBoundingClientRect() if panel else box
    return bool(box.top >= max(frame.top, 0) - 1 and box.bottom <= frame.bottom + 8)
