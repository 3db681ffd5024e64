"""What stands between a comment's braces: a note's text, and the shapes drawn on the board.

Shapes are the commands that Lichess made common, with two digits for a square:
`[%csl G09,R14]` marks squares, and `[%cal G1115]` is an arrow. Other commands, such as
`[%clk 0:03:01]`, are not shown but are written again.
"""

import re
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

TAG_LINE = r"\n[ \t]*+\[[A-Za-z]\w*+[ \t]*+[\"“”„«»'‘’]"
ASIDE = "{\xa0"
"""Opens a comment that the layer for pasted text made, not the author."""


class Color(StrEnum):
    GREEN = "G"
    RED = "R"
    BLUE = "B"
    YELLOW = "Y"


class Shape(NamedTuple):
    """An arrow, or a marked square if `origin` and `destination` are the same."""

    origin: int
    destination: int
    color: Color = Color.GREEN


_SQUARE = "(?:0[1-9]|[12][0-9]|3[0-2])"
_MARK = f"[GRBY](?:{_SQUARE}|[1-9])"
_ARROW = f"[GRBY]{_SQUARE}{_SQUARE}"
_COMMAND = re.compile(
    rf"\[%(?:csl\s+({_MARK}(?:,\s*{_MARK})*+)|cal\s+({_ARROW}(?:,\s*{_ARROW})*+))\s*\]"
)
_ANY_COMMAND = re.compile(r"\[%[A-Za-z]\w*+(?:\s[^\[\]{}]*+)?\]")
_LINE_LIKE_A_TAG = re.compile(rf"(?={TAG_LINE})\n")
_CONTROL = re.compile("[\0-\x08\x0e-\x1b\ufeff\u200b]")


def _tidy(text: str) -> str:
    """`text` with its line breaks, and single spaces within each line."""
    return "\n".join(" ".join(line.split()) for line in text.strip().splitlines())


def read_note(written: str) -> tuple[str, tuple[Shape, ...]]:
    """The text and the shapes of a comment."""
    shapes = [
        Shape(int(item[1:3]), int(item[3:] or item[1:3]), Color(item[0]))
        for marks, arrows in _COMMAND.findall(written)
        for item in (marks or arrows).replace(",", " ").split()
    ]
    return _tidy(_ANY_COMMAND.sub("", written)), tuple(dict.fromkeys(shapes))


def read_commands(written: str) -> tuple[str, ...]:
    """Those of a comment that are not shapes."""
    return tuple(" ".join(each.split()) for each in _ANY_COMMAND.findall(_COMMAND.sub("", written)))


def write_note(text: str, shapes: Iterable[Shape] = (), commands: Iterable[str] = ()) -> str:
    """The comment with its braces, or nothing if it would be empty. See `changes_to`."""
    marks: list[str] = []
    arrows: list[str] = []
    for origin, destination, color in shapes:
        if origin == destination:
            marks.append(f"{color}{origin:02}")
        else:
            arrows.append(f"{color}{origin:02}{destination:02}")
    drawn = "".join(
        f"[%{name} {','.join(items)}]" for name, items in (("csl", marks), ("cal", arrows)) if items
    )
    content = " ".join(filter(None, (drawn, *commands, _writable(text))))
    return f"{{{content}}}" if content else ""


def changes_to(text: str) -> list[str]:
    """A sentence for each way in which a note cannot come back from PDN as it was typed."""
    changes = []
    if "}" in text:
        changes.append("PDN can’t hold } in a note, so it is written as ).")
    if _CONTROL.search(text):
        changes.append("PDN can’t hold invisible control characters, so they are left out.")
    if "{" in text and _LINE_LIKE_A_TAG.search(_tidy(text)):
        changes.append("A line of a note looks like a PDN tag, so it joins the line above.")
    if _ANY_COMMAND.search(text):
        changes.append("PDN reads [%…] in a note as a command, such as an arrow, and not as text.")
    return changes


def _writable(text: str) -> str:
    text = _tidy(_CONTROL.sub("", text)).replace("}", ")")
    # After a second {, the reader takes a tag for the next game, and this comment for unclosed.
    return _LINE_LIKE_A_TAG.sub(" ", text) if "{" in text else text
