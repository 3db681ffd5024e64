"""A record's moves, variations and notes, as a list that can be tapped."""

from functools import partial

from checkers.app.ui.cursor import Cursor
from checkers.app.ui.move_list import move_box, move_button, window
from checkers.app.ui.tree import Child, Node, h
from checkers.rules import pdn
from checkers.rules.pdn import variations
from checkers.rules.pdn.variations import mark_of

_DEEPEST_INDENT = 3


def paragraphs(listed: list[tuple[pdn.Node, int]]) -> list[tuple[list[pdn.Node], int]]:
    """Runs of moves with their nesting. A note, a drawing or a variation ends a run."""
    runs: list[tuple[list[pdn.Node], int]] = []
    for node, depth in listed:
        last = runs[-1][0][-1] if runs else None
        if (
            last
            and node.parent is last
            and not (last.comment or last.shapes)
            and runs[-1][1] == depth
        ):
            runs[-1][0].append(node)
        else:
            runs.append(([node], depth))
    return runs


def indent(depth: int) -> str:
    return f"depth-{min(depth, _DEEPEST_INDENT)}"


def move_tree(cursor: Cursor, empty: str) -> Node:
    root = cursor.record.root
    listed = list(variations.in_reading_order(root))
    current = next((at for at, (node, _) in enumerate(listed) if node is cursor.node), 0)
    visible = window(len(listed), current)
    lines: list[Child] = [_note(root.comment, current=cursor.node is root)] if root.comment else []
    for nodes, depth in paragraphs(listed[visible.start : visible.stop]):
        buttons = (_move(cursor, node, opens_line=node is nodes[0]) for node in nodes)
        content = _note(nodes[0].preface), buttons, _note(nodes[-1].comment)
        lines.append(h("p.line", content, class_=indent(depth)))
    return move_box(lines, empty)


def _note(text: str, current: bool = False) -> Child:
    return bool(text) and h("span.comment", text, aria_current=current or None)


def _move(cursor: Cursor, node: pdn.Node, opens_line: bool) -> Node:
    return move_button(
        node.ply - 1,
        str(node.move),
        partial(cursor.show, node),
        mark=mark_of(node),
        current=node is cursor.node,
        opens_line=opens_line,
    )
