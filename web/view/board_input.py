"""Listens to pointers and keys on the board."""

from view.board import BoardView
from view.browser import element, now, window
from view.geometry import CELL
from view.gesture import Gesture
from view.surface import Surface

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_MOVING_KEYS = ("ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Home", "End")
_CLICK_AFTER_RELEASE = 700


class BoardInput:
    def __init__(self, board: BoardView, surface: Surface) -> None:
        self._board = board
        self._surface = surface
        self._gesture: Gesture | None = None
        self._released_at = -1000.0
        for name, listener in (
            ("pointerdown", self._press),
            ("pointermove", self._move),
            ("pointerup", self._release),
            ("pointercancel", self._cancel),
            ("click", self._click),
            ("keydown", self._key),
            ("mousedown", _prevent),
            ("contextmenu", _prevent),
        ):
            surface.node.addEventListener(name, listener)
        for name in ("resize", "blur"):
            window.addEventListener(name, self._cancel)
        element("confirm-yes").addEventListener("click", lambda _: board.confirm())
        element("confirm-no").addEventListener("click", lambda _: board.put_back())

    def _point(self, event: "Any") -> tuple[float, float]:
        box = self._surface.node.getBoundingClientRect()
        scale = 8 * CELL / box.width
        return (event.clientX - box.left) * scale, (event.clientY - box.top) * scale

    def _press(self, event: "Any") -> None:
        # A second finger is a pinch or an accident. Either way, the first one makes no move.
        self._cancel()
        if not event.isPrimary or event.button != 0:
            return
        x, y = self._point(event)
        gesture = Gesture(event.pointerId, x, y, self._board.picture.grid)
        pressed = self._board.press(gesture.square, now())
        if pressed:
            gesture.holding = pressed == "hold"
            self._gesture = gesture
            if event.isTrusted:
                self._surface.node.setPointerCapture(event.pointerId)

    def _gesture_of(self, event: "Any") -> "Gesture | None":
        # The board may have given way to a page under the finger.
        if self._gesture and not self._surface.node.getBoundingClientRect().width:
            self._cancel()
        gesture = self._gesture
        return gesture if gesture and event.pointerId == gesture.pointer else None

    def _move(self, event: "Any") -> None:
        gesture = self._gesture_of(event)
        if gesture and gesture.holding:
            x, y = self._point(event)
            was_dragging = gesture.dragging
            gesture.move(x, y)
            if gesture.dragging:
                if not was_dragging:
                    self._board.lift()
                self._surface.carry(x, y)

    def _release(self, event: "Any") -> None:
        self._released_at = now()
        gesture = self._gesture_of(event)
        if gesture:
            self._gesture = None
            x, y = self._point(event)
            kind, square = gesture.release(x, y)
            self._board.release(kind, square, now())

    def _cancel(self, _: object = None) -> None:
        if self._gesture:
            self._gesture = None
            self._board.release("nothing", 0, now())

    def _click(self, event: "Any") -> None:
        """Screen readers and switch controls click a square without pressing it."""
        square = event.target.getAttribute("data-square")
        if square and (event.detail == 0 or now() - self._released_at > _CLICK_AFTER_RELEASE):
            self._activate(self._board.picture.grid.named(square))

    def _key(self, event: "Any") -> None:
        square = event.target.getAttribute("data-square")
        if not square or event.altKey or event.ctrlKey or event.metaKey:
            return
        if event.key in _MOVING_KEYS:
            grid = self._board.picture.grid
            self._board.focus = grid.neighbour(grid.named(square), event.key)
            self._board.draw()
            self._surface.focus()
        elif event.key in ("Enter", " "):
            self._activate(self._board.picture.grid.named(square))
        else:
            return
        event.preventDefault()

    def _activate(self, square: int) -> None:
        self._board.focus = square
        if self._board.press(square, now()):
            self._board.release("tap", square, now())


def _prevent(event: "Any") -> None:
    event.preventDefault()
