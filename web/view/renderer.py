"""Patches element trees into the page, keeping each element, and so its focus, where it can."""

from view.browser import document, to_js
from view.drawing import diagram

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_SVG = "http://www.w3.org/2000/svg"


class Mounted:
    """A DOM node, and the tree that it now shows."""

    def __init__(self, node: "Any", in_svg: bool = False) -> None:
        self.node = node
        self.key = ""
        self.tree: Any = None
        self.attributes: Any = {}
        self.children: list[Mounted] | None = []  # None while they are as the build painted them.
        self.in_svg = in_svg


class Region:
    """An element whose content the app decides. `painted` is what index.html has in it."""

    def __init__(self, node: "Any", painted: "Any" = ()) -> None:
        self._mounted = Mounted(node, node.namespaceURI == _SVG)
        self._mounted.children = _adopt(self._mounted, painted)
        self._mounted.tree = painted if self._mounted.children else []
        self._arrivals: list[Mounted] = []

    def show(self, trees: "list[Any]") -> None:
        if trees != self._mounted.tree:
            self._mounted.tree = trees
            self._patch_children(self._mounted, trees)

    def settle(self, may_scroll: bool) -> None:
        """Once the region is in view: focus or scroll to what has newly asked for it."""
        while self._arrivals:
            arrival = self._arrivals.pop()
            if "autofocus" in arrival.attributes:
                arrival.node.focus()
            elif may_scroll:
                arrival.node.scrollIntoView(to_js({"block": "nearest", "inline": "nearest"}))

    def _patch_children(self, parent: Mounted, trees: "list[Any]") -> None:
        before = parent.children or []
        spare = {child.key: child for child in before}
        seen: dict[str, int] = {}
        children = []
        for each in trees:
            tree = diagram(each[1]) if isinstance(each, list) and each[0] == "diagram" else each
            key = _key(tree, seen)
            child = spare.pop(key, None) or _create(tree, parent.in_svg)
            child.key = key
            if child.tree != tree:
                self._patch(child, tree)
            children.append(child)
        for child in spare.values():
            child.node.remove()
        in_place = [child for child in before if child.key not in spare]
        for child in children:
            if in_place and in_place[0] is child:
                in_place.pop(0)
                continue
            parent.node.insertBefore(child.node, in_place[0].node if in_place else None)
            if child in in_place:
                in_place.remove(child)
        parent.children = children

    def _patch(self, mounted: Mounted, tree: "Any") -> None:
        if mounted.children is None:
            mounted.children = _adopt(mounted, mounted.tree[2])
        mounted.tree = tree
        if isinstance(tree, str):
            mounted.node.data = tree
            return
        self._patch_children(mounted, tree[2])
        old, new = mounted.attributes, tree[1]
        mounted.attributes = new
        for name in old:
            if name not in new:
                _set_attribute(mounted.node, name, None)
        for name, value in new.items():
            if name != "key" and old.get(name) != value:
                _set_attribute(mounted.node, name, value)
                if name == "autofocus" or (
                    name == "aria-current" and value not in ("false", "page")
                ):
                    self._arrivals.append(mounted)


def _key(tree: "Any", seen: dict[str, int]) -> str:
    name = "#text" if isinstance(tree, str) else tree[0] + " " + tree[1].get("key", "")
    seen[name] = seen.get(name, 0) + 1
    return f"{name} {seen[name]}"


def _adopt(parent: Mounted, trees: "list[Any]") -> list[Mounted]:
    """Takes over painted nodes, which is much quicker than making them again."""
    nodes, children = parent.node.childNodes, []
    if nodes.length != len(trees):  # As where the parser has joined two texts.
        parent.node.replaceChildren()
        return []
    seen: dict[str, int] = {}
    for index, tree in enumerate(trees):
        child = Mounted(nodes.item(index))
        child.key, child.tree = _key(tree, seen), tree
        if not isinstance(tree, str):
            child.in_svg = parent.in_svg or tree[0] == "svg"
            child.attributes, child.children = tree[1], None
        children.append(child)
    return children


def _create(tree: "Any", in_svg: bool) -> Mounted:
    if isinstance(tree, str):
        return Mounted(document.createTextNode(""))
    if in_svg or tree[0] == "svg":
        return Mounted(document.createElementNS(_SVG, tree[0]), True)
    return Mounted(document.createElement(tree[0]))


def _set_attribute(node: "Any", name: str, value: "str | None") -> None:
    if name == "checked":
        node.checked = value is not None
    elif name == "style":
        node.style.cssText = value or ""  # The policy forbids the attribute, but allows this.
    elif name == "value" and node.matches("input:not([type=radio]), textarea, select"):
        # The app's echo of a field lags behind the typing in it.
        if not value or not node.matches(":focus"):
            node.value = value or ""
    elif value is None:
        node.removeAttribute(name)
    else:
        node.setAttribute(name, value)
