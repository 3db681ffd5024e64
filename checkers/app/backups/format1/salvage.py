"""Finds the intact parts of a save or a backup of format 1 whose JSON is broken."""

import re
from collections.abc import Iterator
from itertools import pairwise

from checkers.app.core.schema import DamageError, parse_json

_LIST_ITEM = re.compile(r'(?=\{\s*"(?:id|link|found)"\s*:)')
_KEYED_ITEM = re.compile(r'"(\w+)"\s*:\s*(?=\[)')
_DAILY_ITEM = re.compile(r'"(name|first|practice|best_practice|friends|\d{4}-\d\d-\d\d)"\s*:')
_SAVE = re.compile(r'"(checkers\.[a-z.-]+|set_aside)"\s*:')
_MOST_CLOSERS = 6


def salvage(name: str, text: str) -> object:
    """The save's data, less what cannot be read."""
    if name == "daily":
        return _daily(text)
    if name in ("results", "puzzles"):
        return {mark[1]: each for mark, each in _values(_KEYED_ITEM, text) if each is not None}
    return [each for _, each in _values(_LIST_ITEM, text) if each is not None]


def saves_in(backup: str) -> dict[str, str]:
    """The text of each save in a broken backup, by its key."""
    return {mark[1]: text.strip().rstrip(",") for mark, text in _cut(_SAVE, backup)}


def _daily(text: str) -> object:
    history: dict[str, object] = {}
    section: dict[str, object] = {}
    for mark, value in _values(_DAILY_ITEM, text):
        if mark[1] == "name":
            history["name"] = value or ""
        elif not mark[1][0].isdigit():
            history[mark[1]] = section = {}
        elif section and mark[1] <= next(reversed(section)):
            section = {}  # Days are in order, so the next section has lost its heading.
        elif value is not None:
            section[mark[1]] = value
    return history


def _cut(marker: re.Pattern[str], text: str) -> Iterator[tuple[re.Match[str], str]]:
    for mark, following in pairwise([*marker.finditer(text), None]):
        assert mark
        yield mark, text[mark.end() : following.start() if following else None]


def _values(marker: re.Pattern[str], text: str) -> Iterator[tuple[re.Match[str], object]]:
    for mark, piece in _cut(marker, text):
        yield mark, leading_value(piece)


def leading_value(piece: str) -> object:
    """The JSON value in `piece`, which may end with a comma or the brackets around it; or None."""
    for _ in range(_MOST_CLOSERS):
        try:
            return parse_json(piece)
        except DamageError:
            piece = piece.rstrip()
            if not piece.endswith((",", "]", "}")):
                break
            piece = piece[:-1]
    return None
