"""Finds the sound parts of JSON that is broken."""

import re
from collections.abc import Iterator
from itertools import pairwise

from checkers.app.core.schema import DamageError, parse_json

_RECORD = re.compile(r'(?=\[\s*"[a-z.-]++"\s*,\s*"[^"]*+"\s*,\s*\{\s*"(?:version|data)")')
_MOST_CLOSERS = 6


def records_in(backup: str) -> list[object]:
    """The records of a broken backup. One that cannot be read is None."""
    return [record for _, record in values_after(_RECORD, backup)]


def cut_at(marker: re.Pattern[str], text: str) -> Iterator[tuple[re.Match[str], str]]:
    for mark, following in pairwise([*marker.finditer(text), None]):
        assert mark
        yield mark, text[mark.end() : following.start() if following else None]


def values_after(marker: re.Pattern[str], text: str) -> Iterator[tuple[re.Match[str], object]]:
    for mark, piece in cut_at(marker, text):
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
