"""The board's element on the page: painting it, and moving things on it."""

from view.browser import Timer, element, to_js, window
from view.geometry import centre
from view.messages import Messages
from view.renderer import Region
from view.sounds import Sounds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class Surface:
    def __init__(self, messages: Messages, sounds: Sounds, on_timer: "Callable[[], None]") -> None:
        self.node = element("board")
        self.announce = messages.announce
        self.sound = sounds.play
        self.set_timer = Timer(on_timer).set
        self._region = Region(self.node)
        self.hide_refusal = messages.withdraw_refusal
        self.prompt = messages.prompt
        self._messages = messages
        self._confirm_bar = element("confirm-move")
        self._reduced_motion = window.matchMedia("(prefers-reduced-motion: reduce)")

    def draw(self, layers: "list[Any]", fen: str) -> None:
        self._region.show(layers)
        if self.node.getAttribute("data-fen") != fen:
            self.node.setAttribute("data-fen", fen)
            self.hide_refusal()

    def slide(self, origin: int, landing: int, flipped: bool, length: float, leap: bool) -> None:
        if length <= 0 or self._reduced_motion.matches:
            return
        (from_x, from_y), (x, y) = centre(origin, flipped), centre(landing, flipped)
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
        change = (
            {"opacity": [1, 0.3, 1]} if self._reduced_motion.matches else {"scale": [1, 1.2, 1]}
        )
        for square in pulse:
            for shape in self.node.querySelectorAll(f'[data-at="{square}"]:not(.visited) > use'):
                shape.animate(to_js(change), to_js({"duration": 420, "iterations": 2}))

    def ask_to_confirm(self, asking: bool) -> None:
        returning = not asking and self._confirm_bar.matches(":focus-within")
        self._confirm_bar.hidden = not asking
        if asking:
            element("confirm-yes").focus()
        elif returning:
            self.node.querySelector('[tabindex="0"]').focus()

    def focus(self, square: int) -> None:
        self._square(square).focus()

    def _square(self, square: int) -> "Any":
        return self.node.querySelector(f'[data-square="{square}"]')
