"""Element trees: what a screen is made of. Text in a tree is only ever shown as text."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeAlias

from checkers.app.core.direction import isolated

Action: TypeAlias = Callable[..., object]
Child: TypeAlias = "Node | str | bool | Iterable[Child] | None"
Plain: TypeAlias = "str | list[object]"

HANDLERS = ("click", "change", "input", "submit")
_LONGEST_NAME = 60


class Node:
    __slots__ = ("attributes", "children", "tag")

    def __init__(self, tag: str, attributes: dict[str, object], children: list["Node | str"]):
        self.tag = tag
        self.attributes = attributes
        self.children = children


def h(selector: str, /, *children: Child, **attributes: object) -> Node:
    """An HTML or SVG element, as in `h("p.note", "Hello", aria_live="polite")`.

    Children may be nested in lists; None and booleans are skipped. `key` keeps an element's
    identity among its siblings. `click`, `change`, `input` and `submit` take an action.
    `change` and `input` actions are given the field's value, and `submit` actions a dictionary of
    the form's named fields. An action that reads the database is a generator.

    Right-to-left names are kept in their places in any text. Put a user's running text, such as a
    note, in `h("bdi", note)`, so that it also keeps its own order. With Read aloud on, an element
    with `data_say=True` is spoken when it appears or changes, and `data_say="Words"` says those.
    """
    tag, *classes = selector.split(".")
    named = {name.rstrip("_").replace("_", "-"): value for name, value in attributes.items()}
    if extra := named.pop("class", None):
        classes.append(str(extra))
    if classes:
        named["class"] = " ".join(classes)
    return Node(tag, named, list(_flatten(children)))


def _flatten(child: Child) -> Iterator[Node | str]:
    if isinstance(child, Node | str):
        if child:
            yield child
    elif child is not None and not isinstance(child, bool):
        for each in child:
            yield from _flatten(each)


def to_plain(child: Child, offered: dict[str, Action], scope: str, tag: str = "") -> list[Plain]:
    """Trees as `[tag, attributes, children]` lists. Their actions are entered in `offered`.

    An action's id names its control: `scope`, the keys above it, and then its own key or label.
    So it is the same after a redraw or a restart, and means nothing on another screen.
    `tag` is that of the element which holds `child`.
    """
    plain: list[Plain] = []
    for node in _flatten(child):
        if isinstance(node, str):
            plain.append(node if tag == "textarea" else isolated(node, tag == "bdi"))
            continue
        key = node.attributes.get("key")
        inner = scope if key is None else f"{scope}/{key}"
        attributes = _plain_attributes(node, offered, inner)
        plain.append([node.tag, attributes, to_plain(node.children, offered, inner, node.tag)])
    return plain


def _plain_attributes(node: Node, offered: dict[str, Action], scope: str) -> dict[str, object]:
    plain: dict[str, object] = {}
    for name, value in node.attributes.items():
        if name in HANDLERS and callable(value):
            if not node.attributes.get("disabled"):
                control = scope if "key" in node.attributes else f"{scope}/{_label(node)}"
                plain[f"data-{name}"] = _offer(offered, f"{name} {control}", value)
        elif isinstance(value, bool) and name.startswith("aria-"):
            plain[name] = "true" if value else "false"
        elif isinstance(value, dict):
            plain[name] = value
        elif value is not None and value is not False:
            plain[name] = "" if value is True else str(value)
    return plain


def _offer(offered: dict[str, Action], name: str, action: Action) -> str:
    action_id, namesakes = name, 1
    while action_id in offered:
        namesakes += 1
        action_id = f"{name} {namesakes}"
    offered[action_id] = action
    return action_id


def _label(node: Node) -> str:
    named = node.attributes.get("aria-label") or node.attributes.get("name")
    if node.attributes.get("type") == "radio":
        named = f"{named} {node.attributes['value']}"
    return str(named or " ".join(_words(node)))[:_LONGEST_NAME]


def _words(node: Node) -> Iterator[str]:
    for child in node.children:
        yield from [child] if isinstance(child, str) else _words(child)
