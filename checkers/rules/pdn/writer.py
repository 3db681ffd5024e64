"""Writing a `Record` as PDN 3.0."""

import re
from collections.abc import Iterator

from checkers.rules.pdn.record import UNFINISHED, Node, Record, move_number
from checkers.rules.position import START

GAME_TYPE = "21"
LINE_LENGTH = 80

_FIRST_TAGS = ("Event", "Site", "Date", "Round", "Black", "White", "Result")
_TAG_NAME = re.compile("[A-Z][A-Za-z0-9_]*")


def write(record: Record) -> str:
    """The game as text that ends in a newline. Raises `ValueError` for a name no tag can have.

    White space in tags and comments is folded, and a `}` in a comment becomes `)`.
    """
    tags = {"Result": UNFINISHED, **record.tags, "GameType": GAME_TYPE}
    tags.pop("FEN", None)
    if record.root.position != START:
        tags["FEN"] = record.root.position.fen()
    names = [name for name in _FIRST_TAGS if name in tags]
    names += [name for name in tags if name not in _FIRST_TAGS]
    header = [_tag(name, tags[name]) for name in names]
    words = list(_comment(record.root.comment))
    if record.root.children:
        words += _line(record.root.children[0])
    # PDN 3.0 ends every game with a star, and leaves the result to its tag.
    return "\n".join([*header, "", *_wrap([*words, "*"]), ""])


def _tag(name: str, value: str) -> str:
    if not _TAG_NAME.fullmatch(name):
        raise ValueError(f"A tag's name is a capital and then letters or digits, not {name!r}.")
    escaped = " ".join(value.split()).replace("\\", "\\\\").replace('"', '\\"')
    return f'[{name} "{escaped}"]'


def _comment(text: str) -> Iterator[str]:
    if folded := " ".join(text.split()):
        yield "{" + folded.replace("}", ")") + "}"


def _line(first: Node) -> list[str]:
    words: list[str] = []
    for node in (first, *first.main_line()):
        assert node.parent
        words += _comment(node.preface)
        # A `3...` after a comment is optional, and pydraughts loses moves over it.
        numbered = node is first or node.parent.ply % 2 == 0
        number = f"{move_number(node.parent.ply)} " if numbered else ""
        words.append(f"{number}{node.move}{node.mark}")
        words += [f"${glyph}" for glyph in node.glyphs]
        words += _comment(node.comment)
        if node is node.parent.children[0]:
            for alternative in node.parent.children[1:]:
                variation = _line(alternative)
                variation[0] = "(" + variation[0]
                variation[-1] += ")"
                words += variation
    return words


def _wrap(words: list[str]) -> list[str]:
    lines = [words[0]]
    for word in words[1:]:
        if len(lines[-1]) + 1 + len(word) > LINE_LENGTH:
            lines.append(word)
        else:
            lines[-1] += " " + word
    return lines
