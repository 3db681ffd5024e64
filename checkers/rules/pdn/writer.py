"""Writing a `Record` as PDN 3.0."""

import re

from checkers.rules.pdn.errors import MAX_GAME_LENGTH, MAX_NESTING
from checkers.rules.pdn.notes import changes_to, write_note
from checkers.rules.pdn.record import UNFINISHED, Node, Record, move_number
from checkers.rules.pdn.tags import beside_the_start, tags_of
from checkers.rules.position import start_position

LINE_LENGTH = 80

_TAG_NAME = re.compile("[A-Z][A-Za-z0-9_]*")


def write(record: Record) -> str:
    """The game as text that ends in a newline. Raises `ValueError` for a name no tag can have.

    Comments keep their line breaks, and other white space is folded. See `export_warnings`.
    """
    start = record.root.position
    tags = {"Result": UNFINISHED, **beside_the_start(record.tags), **tags_of(start.rules)}
    if start != start_position(start.rules):
        tags["FEN"] = start.fen()
    players = (side.name.title() for side in (start.rules.first, start.rules.first.other))
    first = ("Event", "Site", "Date", "Round", *players, "Result")
    names = [name for name in dict.fromkeys((*first, *tags)) if name in tags]
    header = [_tag(name, tags[name]) for name in names]
    words = _comment(record.root.comment, record.root)
    if record.root.children:
        words += _line(record.root.children[0])
    # PDN 3.0 ends every game with a star, and leaves the result to its tag.
    return "\n".join([*header, "", *_wrap([*words, "*"]), ""])


def export_warnings(record: Record) -> list[str]:
    """A sentence for each way in which reading what `write` gives would not bring `record` back."""
    warnings: list[str] = []
    waiting = [(record.root, 0)]
    while waiting:
        node, depth = waiting.pop()
        warnings += (
            changes_to(node.preface) + changes_to(node.comment) + changes_to(node.postscript)
        )
        if depth > MAX_NESTING:
            return [f"Variations nested more than {MAX_NESTING} deep can’t be imported again."]
        waiting += [(child, depth + (at > 0)) for at, child in enumerate(node.children)]
    if len(write(record)) > MAX_GAME_LENGTH:
        warnings.append(f"A game of over {MAX_GAME_LENGTH:,} characters can’t be imported again.")
    return list(dict.fromkeys(warnings))


def _tag(name: str, value: str) -> str:
    if not _TAG_NAME.fullmatch(name):
        raise ValueError(f"A tag's name is a capital and then letters or digits, not {name!r}.")
    escaped = " ".join(value.split()).replace("\\", "\\\\").replace('"', '\\"')
    return f'[{name} "{escaped}"]'


def _comment(text: str, node: Node | None = None) -> list[str]:
    shapes, commands = (node.shapes, node.commands) if node else ((), ())
    written = write_note(text, shapes, commands) if text or shapes or commands else ""
    return [written] if written else []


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
        words += _comment(node.comment, node)
        if node is node.parent.children[0]:
            for alternative in node.parent.children[1:]:
                variation = _line(alternative)
                variation[0] = "(" + variation[0]
                variation[-1] += ")"
                words += variation
        words += _comment(node.postscript)
    return words


def _wrap(words: list[str]) -> list[str]:
    lines = [words[0]]
    for word in words[1:]:
        if len(lines[-1]) + 1 + len(word) > LINE_LENGTH:
            lines.append(word)
        else:
            lines[-1] += " " + word
    return lines
