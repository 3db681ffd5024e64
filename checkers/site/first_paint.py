"""The first visit's screen, made by the app and the view's own drawing code, as static HTML."""

import sys
from html import escape
from importlib import import_module
from typing import Any

from checkers.site.toolchain import WEB


def static_parts(screen: Any) -> dict[str, str]:
    """What goes in the gaps of index.html."""
    if str(WEB) not in sys.path:
        sys.path.append(str(WEB))
    return {
        **{name: _markup(trees) for name, trees in screen["regions"].items()},
        "board": _markup(import_module("view.board").untouched_layers(screen)),
        "fen": screen["board"]["fen"],
        "root": _attributes(screen["root"]).strip(),
    }


def _attributes(attributes: dict[str, str]) -> str:
    return "".join(
        f' {name}="{escape(text)}"' for name, text in attributes.items() if name != "key"
    )


def _markup(trees: list[Any]) -> str:
    return "".join(
        escape(tree)
        if isinstance(tree, str)
        else f"<{tree[0]}{_attributes(tree[1])}>{_markup(tree[2])}</{tree[0]}>"
        for tree in trees
    )
