"""Changing a record's tree of moves, and finding places in it."""

import re
from collections.abc import Iterable, Iterator
from itertools import count

from checkers.rules.pdn.record import Node

_GLYPHS = {1: "!", 2: "?", 3: "!!", 4: "??", 5: "!?", 6: "?!", 7: "*"}
_BRANCH = re.compile(r"([0-9]{1,6}):([0-9]{1,3})")


def choices(node: Node) -> list[int]:
    """Which child to take at each step from the root to `node`."""
    return [each.parent.children.index(each) for each in node.path() if each.parent]


def branches(steps: Iterable[int]) -> str:
    """Those `choices` that leave the main line. `3:1` is the first variation after three plies."""
    return ",".join(f"{ply}:{step}" for ply, step in enumerate(steps) if step)


def find(root: Node, ply: int | None, branches: str = "") -> Node:
    """The node after `ply` moves, or as near as the tree comes to it. None is the line's end."""
    steps = {int(at): int(step) for at, step in _BRANCH.findall(branches)}
    node = root
    for at in count() if ply is None else range(ply):
        if steps.get(at, 0) >= len(node.children):
            break
        node = node.children[steps.get(at, 0)]
    return node


def nesting(node: Node) -> int:
    """How many variations deep `node` lies; 0 on the main line."""
    return sum(step > 0 for step in choices(node))


def line_end(node: Node) -> Node:
    return [node, *node.main_line()][-1]


def sibling(node: Node, offset: int) -> Node:
    """Another choice for the same move, counting round; `node` itself if there is none."""
    siblings = node.parent.children if node.parent else [node]
    return siblings[(siblings.index(node) + offset) % len(siblings)]


def promote(node: Node) -> None:
    """Make the line through `node` the main line."""
    for each in node.path():
        assert each.parent
        each.parent.children.remove(each)
        each.parent.children.insert(0, each)


def remove(node: Node) -> Node:
    """Delete a move and all that follows it, and return the node before."""
    assert node.parent
    node.parent.children.remove(node)
    return node.parent


def in_reading_order(root: Node) -> Iterator[tuple[Node, int]]:
    """Every move after `root`, as a book prints them, each with its `nesting`."""
    if root.children:
        yield from _line_from(root.children[0], 0)


def _line_from(first: Node, depth: int) -> Iterator[tuple[Node, int]]:
    for node in (first, *first.main_line()):
        yield node, depth
        if node.parent and node is node.parent.children[0]:
            for alternative in node.parent.children[1:]:
                yield from _line_from(alternative, depth + 1)


def mark_of(node: Node) -> str:
    return node.mark + "".join(_GLYPHS.get(glyph, "") for glyph in node.glyphs)


def set_mark(node: Node, mark: str) -> None:
    if mark != mark_of(node):
        node.mark = mark
        node.glyphs = tuple(glyph for glyph in node.glyphs if glyph not in _GLYPHS)
