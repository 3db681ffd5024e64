"""What flies above the board: captured pieces, a new king's crown, and the confetti of a win.

Each is an element of its own that the styles move, so it stays smooth while the page is busy.
"""

from random import uniform

from view.browser import Timer, document, element, root, window
from view.geometry import CELL
from view.renderer import Region

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_SCRAPS = 44
_SPARKS = 10
_FLIGHT_MILLISECONDS = 520
_BETWEEN_FLIGHTS = 90
_LONGEST_MILLISECONDS = 3000


def motion_wanted() -> bool:
    still = window.matchMedia("(prefers-reduced-motion: reduce)").matches
    return not (still or root.getAttribute("data-speed") == "off")


class Flourishes:
    """Launches what flies above the board. Points are in the board's units."""

    def __init__(self) -> None:
        self._confetti = Region(element("confetti"))
        self._air = Region(element("flights"))
        self._flying: list[Any] = []
        self._made = 0
        self._timer = Timer(self.clear)

    def clear(self) -> None:
        self._flying = []
        self._air.show([])
        self._confetti.show([])

    def confetti(self) -> None:
        if motion_wanted():
            self._confetti.show([["i", {"style": _toss()}, []] for _ in range(_SCRAPS)])
            self._timer.set(_LONGEST_MILLISECONDS)

    def capture(self, pieces: "list[Any]", by_bottom: bool, pace: float) -> None:
        """`pieces` pairs a point with its piece. With no tray in view, they fade where they are."""
        tray = _tray("#below" if by_bottom else "#above")
        for index, (point, piece) in enumerate(pieces):
            x, y, _ = _on_screen(point)
            to_x, to_y = tray or (x, y)
            style = f"--x:{to_x - x}px;--y:{to_y - y}px;--time:{_FLIGHT_MILLISECONDS * pace}ms"
            style += f";--delay:{index * _BETWEEN_FLIGHTS * pace}ms"
            picture = _picture("king" if piece[1:] else "man", f"side-{piece[0]}")
            self._launch("captive", point, style, [picture])

    def crown(self, point: "Any") -> None:
        sparks = [["i", {"style": f"--turn:{each / _SPARKS}turn"}, []] for each in range(_SPARKS)]
        self._launch("coronation", point, "", sparks + [["b", {}, []], _picture("king-crown")])

    def _launch(self, kind: str, point: "Any", style: str, children: "list[Any]") -> None:
        if not motion_wanted():
            return
        x, y, size = _on_screen(point)
        self._made += 1
        place = f"left:{x - size / 2}px;top:{y - size / 2}px;width:{size}px;height:{size}px;"
        own = {"key": str(self._made), "class": kind, "style": place + style}
        self._flying = self._flying[-24:] + [["div", own, children]]
        self._air.show(self._flying)
        self._timer.set(_LONGEST_MILLISECONDS)


def _picture(shape: str, kind: str = "") -> "Any":
    use = ["use", {"href": "#" + shape, "class": kind}, []]
    return ["svg", {"class": "disc", "viewBox": "-50 -50 100 100"}, [use]]


def _on_screen(point: "Any") -> tuple[float, float, float]:
    """A point's place in the window, and the width of a square there."""
    box = element("board").getBoundingClientRect()
    scale = box.width / (8 * CELL)
    return box.left + point[0] * scale, box.top + point[1] * scale, CELL * scale


def _tray(region: str) -> "tuple[float, float] | None":
    """The far end of a player's plate, or of the pieces that are on it already."""
    plate = document.querySelector(region + " .plate")
    box = (plate.querySelector(".taken") or plate).getBoundingClientRect() if plate else None
    if not (box and box.width):
        return None
    turned = window.getComputedStyle(plate).rotate != "none"
    return box.left + 32 if turned else box.right - 32, box.top + box.height / 2


def _toss() -> str:
    across, up, spin = uniform(-48, 48), uniform(45, 100), uniform(-900, 900)
    return f"--across:{across}cqw;--up:{-up}cqh;--spin:{spin}deg;--delay:{uniform(0, 0.35)}s"
