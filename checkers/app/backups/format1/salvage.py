"""Finds the sound parts of a save or a backup of format 1 whose JSON is broken."""

import re

from checkers.app.backups.salvage import cut_at, values_after

_LIST_ITEM = re.compile(r'(?=\{\s*"(?:id|link|found)"\s*:)')
_KEYED_ITEM = re.compile(r'"(\w+)"\s*:\s*(?=\[)')
_DAILY_ITEM = re.compile(r'"(name|first|practice|best_practice|friends|\d{4}-\d\d-\d\d)"\s*:')
_SAVE = re.compile(r'"(checkers\.[a-z.-]+|set_aside)"\s*:')


def salvage(name: str, text: str) -> object:
    """The save's data, less what cannot be read."""
    if name == "daily":
        return _daily(text)
    if name in ("results", "puzzles"):
        return {mark[1]: each for mark, each in values_after(_KEYED_ITEM, text) if each is not None}
    return [each for _, each in values_after(_LIST_ITEM, text) if each is not None]


def saves_in(backup: str) -> dict[str, str]:
    """The text of each save in a broken backup, by its key."""
    return {mark[1]: text.strip().rstrip(",") for mark, text in cut_at(_SAVE, backup)}


def _daily(text: str) -> object:
    history: dict[str, object] = {}
    section: dict[str, object] = {}
    for mark, value in values_after(_DAILY_ITEM, text):
        if mark[1] == "name":
            history["name"] = value or ""
        elif not mark[1][0].isdigit():
            history[mark[1]] = section = {}
        elif section and mark[1] <= next(reversed(section)):
            section = {}  # Days are in order, so the next section has lost its heading.
        elif value is not None:
            section[mark[1]] = value
    return history
