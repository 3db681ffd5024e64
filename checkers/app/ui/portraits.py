"""The characters' portraits, which are in web/portraits/."""

from typing import Literal, NamedTuple

from checkers.app.ui.tree import Node, h

Mood = Literal["calm", "thinking", "pleased", "dismayed"]


class Character(NamedTuple):
    """Somebody who has a portrait, but is not on the ladder."""

    id: str
    name: str


COACH = Character("coach", "Hazel")
DAILY_OPPONENT = Character("daily", "Sunny")


def portrait(who: str, mood: Mood = "calm") -> Node:
    """`who` is an opponent's id or a character's. It stands beside a name, so it has no text."""
    source = f"portraits/{who}.svg"
    return h(
        "img.portrait", src=source, alt="", width=32, height=32, draggable="false", class_=mood
    )
