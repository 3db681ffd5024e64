"""Small conveniences over the browser's own objects."""

import json

import pyscript

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# `pyscript.window` is a module, and its functions would be called with no `this`.
window = pyscript.window.window
document = pyscript.document
root = document.documentElement


def element(name: str) -> "Any":
    return document.getElementById(name)


def to_js(value: object) -> "Any":
    return window.JSON.parse(json.dumps(value))


def feature(owner: "Any", name: str) -> "Any":
    """A property that some browsers lack, or None."""
    return getattr(owner, name) if window.Reflect.has(owner, name) else None


def now() -> float:
    return float(window.performance.now())


def ignore(*_: object) -> None:
    pass


class SessionHistory:
    """The browser's history, whose entries each hold a list of addresses."""

    def stack(self) -> list[str]:
        """The present entry's list. It is empty in an entry that the browser made itself."""
        state = json.loads(window.JSON.stringify(window.history.state))
        return [str(each) for each in state] if isinstance(state, list) else []

    def fragment(self) -> str:
        return str(window.location.hash)

    def push(self, stack: list[str], fragment: str) -> bool:
        """Says whether the browser did it, as `replace` does."""
        return bool(window.checkersHistory("pushState", to_js(stack), fragment))

    def replace(self, stack: list[str], fragment: str) -> bool:
        return bool(window.checkersHistory("replaceState", to_js(stack), fragment))

    def go(self, steps: int) -> None:
        window.history.go(steps)


class Timer:
    """One timeout that can be set again and again, so that no callbacks pile up."""

    def __init__(self, action: "Callable[[], object]") -> None:
        self._timer = window.checkersTimer(action)

    def set(self, milliseconds: float) -> None:
        self._timer.set(milliseconds)

    def clear(self) -> None:
        self._timer.clear()
