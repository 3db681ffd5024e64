"""A tree of moves, cut into paragraphs as a book prints it."""

from collections.abc import Iterable
from typing import NamedTuple

from checkers.app.ui.tree import Child, h
from checkers.rules import pdn

_DEEPEST_INDENT = 3


class Paragraph(NamedTuple):
    """Moves that follow one another, so many variations deep. With none, it is a `postscript`."""

    depth: int
    nodes: list[pdn.Node]
    postscript: str = ""

    @property
    def note_before(self) -> str:
        return self.nodes[0].preface if self.nodes else ""

    @property
    def note_after(self) -> str:
        return self.nodes[-1].comment if self.nodes else self.postscript

    @property
    def indent(self) -> str:
        return f"depth-{min(self.depth, _DEEPEST_INDENT)}"


def paragraphs(listed: Iterable[tuple[pdn.Node, int]]) -> list[Paragraph]:
    """`listed` is `in_reading_order`. A note, a drawing or a variation ends a paragraph."""
    done: list[Paragraph] = []
    postscripts: list[Paragraph] = []
    for node, depth in listed:
        while postscripts and postscripts[-1].depth >= depth:
            done.append(postscripts.pop())
        last = done[-1].nodes[-1] if done and done[-1].nodes and done[-1].depth == depth else None
        if last and node.parent is last and not (last.comment or last.shapes or node.preface):
            done[-1].nodes.append(node)
        else:
            done.append(Paragraph(depth, [node]))
        if node.postscript:
            postscripts.append(Paragraph(depth, [], node.postscript))
    return done + postscripts[::-1]


def note(text: str, current: bool = False) -> Child:
    return bool(text) and h("p.comment", h("bdi", text), aria_current=current or None)
