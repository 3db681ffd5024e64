"""Crowns, as the result card, the chooser and Me show them."""

from checkers.app.games.match import MOST_CROWNS
from checkers.app.ui.tree import Node, h
from checkers.app.ui.widgets import glyph


def crowns(earned: int) -> Node:
    places = (
        h("span", glyph("crown"), class_="earned" if place < earned else None)
        for place in range(MOST_CROWNS)
    )
    return h("span.crowns", places, role="img", aria_label=f"{earned} of {MOST_CROWNS} crowns")
