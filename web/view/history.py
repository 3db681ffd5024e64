"""Mirrors the app's stack of screens and dialogs in the browser's history.

A stack has one address per screen and "" per dialog. Each entry of the browser's history holds the
stack up to itself, so its length says how far Back or Forward went, even after a reload.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from view.browser import SessionHistory


def top_route(stack: list[str]) -> str:
    routes = [address for address in stack if address]
    return routes[-1] if routes else ""


class History:
    """Mirrors the stack, and will `send` the player's own travels. Call `arrived` on `popstate`."""

    def __init__(self, browser: "SessionHistory", send: "Callable[[Any], None]") -> None:
        self._browser = browser
        self._send = send
        self._here = browser.stack() or [browser.fragment()]
        self._wanted: list[str] = []
        self._returning_to = 0
        self._refused = False

    @property
    def in_step(self) -> bool:
        """If the browser has not caught up, call `stayed` a little later."""
        return not (self._returning_to or self._refused)

    def mirror(self, stack: list[str]) -> None:
        self._wanted = stack
        if self._returning_to or not stack:
            return
        self._refused = False
        depth = len(self._here)
        if len(stack) < depth:
            # The browser goes back in its own time, and `arrived` carries on from there.
            self._returning_to = len(stack)
            self._browser.go(len(stack) - depth)
            return
        for length in range(depth, len(stack) + 1):
            entry = stack[:length]
            write = self._browser.push if length > depth else self._browser.replace
            if entry != self._browser.stack() and not write(entry, top_route(entry)):
                self._refused = True
                return
            self._here = entry

    def arrived(self) -> None:
        left, stack, fragment = self._here, self._browser.stack(), self._browser.fragment()
        expected, self._returning_to = self._returning_to, 0
        self._refused = False
        if not stack:
            # An edited fragment makes a new entry, unless it is the same as before.
            self._here = left if fragment == top_route(left) else left + [fragment]
            self._browser.replace(self._here, fragment)
            self._send({"type": "link", "link": fragment})
            return
        self._here = stack
        depth = expected or len(left)
        if len(stack) < depth:
            self._send({"type": "back", "steps": depth - len(stack)})
        elif len(stack) > depth:
            self._send({"type": "link", "link": fragment})
        elif expected:
            self.mirror(self._wanted)

    def stayed(self) -> None:
        """Try again what the browser refused, or give up going back."""
        if self._returning_to:
            # The browser keeps only so many entries. This one takes the stack.
            self._returning_to, self._here = 0, self._wanted
            self._refused = True
        if self._refused:
            self.mirror(self._wanted)
