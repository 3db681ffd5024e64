"""Remembers how far each screen and dialog of the stack was scrolled, and what had the focus."""

from view.browser import document

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_SCREEN_SCROLLERS = ("html", "#page", "#panel")
_DIALOG_SCROLLERS = (".dialog-body",)


class Bookmarks:
    """Restores scrolling and the focus. Call `leave` before a screen is drawn, `enter` after."""

    def __init__(self) -> None:
        self._stack: list[str] = []
        self._title = ""
        self._marks: dict[int, Any] = {}
        self._unreached: dict[str, float] = {}
        for name in ("pointerdown", "wheel", "keydown"):
            document.addEventListener(name, lambda _: self._unreached.clear(), True)

    def leave(self, stack: list[str]) -> None:
        if self._stack and len(stack) > len(self._stack):
            tops = {}
            for selector in _scrollers(self._stack):
                scroller = document.querySelector(selector)
                tops[selector] = scroller.scrollTop if scroller else 0
            focused = document.activeElement
            action = focused.getAttribute("data-click") if focused else None
            self._marks[len(self._stack)] = self._stack[-1], tops, action

    def enter(self, stack: list[str], title: str) -> str:
        """Scrolls into place. Returns the id of the action that led away from here, if known."""
        left, self._stack = self._stack, stack
        # An address that changes under the same title is a step within one screen.
        moved = len(stack) != len(left) or (stack != left and title != self._title)
        self._title, action = title, None
        if moved and stack:
            self._unreached = dict.fromkeys(_scrollers(stack), 0)
            mark = self._marks.get(len(stack))
            if mark and len(stack) < len(left) and mark[0] == stack[-1]:
                _, self._unreached, action = mark
            self._marks = {depth: self._marks[depth] for depth in self._marks if depth < len(stack)}
        # A list that is read from storage may reach its full length some screens later.
        for selector, top in list(self._unreached.items()):
            scroller = document.querySelector(selector)
            if scroller:
                scroller.scrollTop = top
            if not scroller or abs(scroller.scrollTop - top) < 1:
                del self._unreached[selector]
        return action or ""


def _scrollers(stack: list[str]) -> "tuple[str, ...]":
    return _SCREEN_SCROLLERS if stack[-1] else _DIALOG_SCROLLERS
