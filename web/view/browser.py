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


class Timer:
    """One timeout that can be set again and again, so that no callbacks pile up."""

    def __init__(self, action: "Callable[[], object]") -> None:
        self._timer = window.checkersTimer(action)

    def set(self, milliseconds: float) -> None:
        self._timer.set(milliseconds)

    def clear(self) -> None:
        self._timer.clear()
