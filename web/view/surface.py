"""The board's element on the page: painting it, and moving things on it."""

from view.browser import Timer, element, to_js
from view.flourishes import Flourishes, motion_wanted
from view.messages import Messages
from view.renderer import Region
from view.sounds import Sounds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class Surface:
    def __init__(
        self,
        messages: Messages,
        sounds: Sounds,
        flourishes: Flourishes,
        on_timer: "Callable[[], None]",
        painted: "list[Any]",
    ) -> None:
        self.node = element("board")
        self.announce = messages.announce
        self.sound = sounds.play
        self.capture = flourishes.capture
        self.crown = flourishes.crown
        self.set_timer = Timer(on_timer).set
        self._region = Region(self.node, painted)
        self.hide_refusal = messages.withdraw_refusal
        self.prompt = messages.prompt
        self._messages = messages
        self._confirm_bar = element("confirm-move")
        self._mirrored = False

    def draw(self, layers: "list[Any]", fen: str, mirrored: bool) -> None:
        self._region.show(layers)
        if mirrored != self._mirrored:
            self._mirrored = element("surface").classList.toggle("mirrored", mirrored)
        if self.node.getAttribute("data-fen") != fen:
            self.node.setAttribute("data-fen", fen)
            self.hide_refusal()

    def slide(self, start: "Any", end: "Any", length: float, leap: bool) -> None:
        if length <= 0 or not motion_wanted():
            return
        (from_x, from_y), (x, y) = start, end
        stops = (from_x, from_y, 1), ((from_x + x) / 2, (from_y + y) / 2, 1.22 if leap else 1.06)
        frames = [
            {"transform": "translate({}px, {}px) scale({})".format(*stop)}
            for stop in stops + ((x, y, 1),)
        ]
        timing = {"duration": length, "easing": "ease-in-out"}
        self.node.querySelector(".moving").animate(to_js(frames), to_js(timing))

    def carry(self, x: float, y: float) -> None:
        """Move the piece that is being dragged."""
        held = self.node.querySelector(".held")
        if held:
            held.style.transform = f"translate({x}px, {y}px) scale(1.2)"

    def refuse(self, text: str, pulse: list[int]) -> None:
        if text:
            self._messages.toast(text, "refusal")
        change = {"scale": [1, 1.2, 1]} if motion_wanted() else {"opacity": [1, 0.3, 1]}
        for square in pulse:
            for shape in self.node.querySelectorAll(f'[data-at="{square}"]:not(.visited) > use'):
                shape.animate(to_js(change), to_js({"duration": 420, "iterations": 2}))

    def ask_to_confirm(self, asking: bool) -> None:
        returning = not asking and self._confirm_bar.matches(":focus-within")
        self._confirm_bar.hidden = not asking
        if asking:
            element("confirm-yes").focus()
        elif returning:
            self.focus()

    def focus(self) -> None:
        self.node.querySelector('[tabindex="0"]').focus()
