"""Keeps the current move in sight in a list of moves that appears or changes its size."""

from view.browser import document, window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class CurrentMove:
    """Call `watch` after a screen is drawn. Only the list scrolls, never the page around it."""

    def __init__(self) -> None:
        self._list: Any = None
        self._observer = window.ResizeObserver.new(self._reveal)

    def watch(self) -> None:
        found = document.querySelector(".moves > .whole-rows")
        if found and not found.isSameNode(self._list or document):
            self._list = found
            self._observer.disconnect()
            self._observer.observe(found)

    def _reveal(self, *_: object) -> None:
        current = self._list.querySelector("[aria-current]")
        if current:
            move, edges = current.getBoundingClientRect(), self._list.getBoundingClientRect()
            self._list.scrollTop += min(move.top - edges.top, max(0, move.bottom - edges.bottom))
