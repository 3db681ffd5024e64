"""Reads a backup file a piece at a time, however it is laid out. A fault costs only its record."""

import codecs
import json
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from checkers.app.backups import FORMAT, catalog
from checkers.app.backups.format1.converting import convert_backup
from checkers.app.backups.merging import Incoming
from checkers.app.core.database import Table
from checkers.app.core.device import Upload
from checkers.app.core.errors import RefusalError
from checkers.app.core.schema import (
    DamageError,
    NewerVersionError,
    check_nesting,
    decode,
    parse_json,
)

VERSION = 2
MOST_BYTES = 256_000_000
LIMIT = f"{MOST_BYTES // 10**6} MB"
PIECE = 250_000
SET_ASIDE_LINE = "set aside"

_LONGEST_RECORD = 16_000_000
_UNKNOWN = "data"
_STORES = {store.name: store for store in catalog.STORES}
# Quotes inside a JSON string are escaped, so nothing that a player typed can look like this.
_RECORD = re.compile(r'\[\s*+"[a-z. -]++"\s*+,\s*+"[^"]*+"\s*+,\s*+\{\s*+"(?:version|data)"')
_BETWEEN = re.compile(r"[\s,]*")
_DECODER = json.JSONDecoder()


class _Head(NamedTuple):
    format: str
    version: int = VERSION
    library: bool = False
    size: int = 0


class _Line(NamedTuple):
    store: str
    key: str
    wrapped: object


class Backup:
    """A file that has been opened. Raises `RefusalError` if it is no backup at all.

    `damaged` and `newer` count, by title, what `records` has passed over, and `position` the bytes
    read. `missing`, `cut_short` and `has_library` are known once `records` has ended.
    """

    def __init__(self, upload: Upload) -> None:
        if upload.size > MOST_BYTES:
            raise RefusalError(f"This file is over {LIMIT}, which is the most for a backup.")
        self.size = upload.size
        self.position = self.missing = 0
        self.has_library = self.cut_short = False
        self.damaged: Counter[str] = Counter()
        self.newer: Counter[str] = Counter()
        self._stretches = self._cut_at_records(upload)
        self._opening = next(self._stretches).strip()
        self._ending = ""
        self._converted: list[Incoming] | None = None
        head = _head(self._opening + "]}") or _head(self._opening)
        if head and head.version > VERSION:
            raise RefusalError(
                "A newer version of the game made this backup. Update, then restore it."
            )
        if self._has_records:
            return
        if not self._opening:
            raise RefusalError("This file is empty.")
        if not (head or FORMAT in self._opening[:100]):
            raise RefusalError("This file is not a Checkers backup.")
        self._converted, self.damaged = convert_backup(_in_braces(self._opening) or self._opening)

    def records(self) -> Iterator[Incoming | None]:
        """None stands for one that has nothing to bring in."""
        if self._converted is not None:
            yield from self._converted
            return
        count = 0
        for stretch in self._stretches:
            for data in self._values(stretch):
                count += 1
                yield self._record(data)
        head = _head(self._opening + self._ending) or _head(self._opening + "]}")
        self.cut_short = not self._ending
        if head:
            self.has_library, self.missing = head.library, max(0, head.size - count)
        else:
            self.damaged[_UNKNOWN] += 1

    def _cut_at_records(self, upload: Upload) -> Iterator[str]:
        """What comes before the first record, then the text from each record to the next."""
        encoding = json.detect_encoding(upload.read(0, 4))
        decoder = codecs.getincrementaldecoder(encoding)("replace")
        text, self._has_records = "", False
        while self.position < upload.size and (self._has_records or len(text) < _LONGEST_RECORD):
            first, start = self.position, 0
            self.position = min(upload.size, first + max(PIECE, len(text)))
            text += decoder.decode(upload.read(first, self.position))
            for mark in _RECORD.finditer(text, self._has_records):
                self._has_records = True
                yield text[start : mark.start()]
                start = mark.start()
            text = text[start:]
            if self._has_records and len(text) > _LONGEST_RECORD:
                yield text[:_LONGEST_RECORD]
                text = " "
        yield text

    def _values(self, stretch: str) -> Iterator[object]:
        """As a rule there is one. None stands for the rest, from the first that cannot be read."""
        at = 0
        try:
            check_nesting(stretch)
            while (at := _after_separators(stretch, at)) < len(stretch):
                if stretch[at] == "]":
                    self._ending = stretch[at:]
                    return
                value, at = _DECODER.raw_decode(stretch, at)
                yield value
        except ValueError:
            self._ending = "]}" if stretch.rstrip().endswith("]}") else ""
            yield None

    def _record(self, data: object) -> Incoming | None:
        title = _UNKNOWN
        try:
            line = decode(_Line, data)
            if line.store not in _STORES:
                self.newer[title] += line.store != SET_ASIDE_LINE
                return None
            store = _STORES[line.store]
            title = store.title
            value = store.unwrap(line.wrapped)
            if isinstance(store, Table):
                store.check_key(line.key, value)
            return Incoming(store, line.key, value)
        except DamageError:
            self.damaged[title] += 1
        except NewerVersionError:
            self.newer[title] += 1
        return None


def _after_separators(text: str, at: int) -> int:
    between = _BETWEEN.match(text, at)
    assert between
    return between.end()


def _in_braces(text: str) -> str:
    """Without the words that a message or a note has put around it."""
    return text[max(0, text.find("{")) : text.rfind("}") + 1]


def _head(text: str) -> _Head | None:
    with suppress(DamageError):
        if (head := decode(_Head, parse_json(_in_braces(text)))).format == FORMAT:
            return head
    return None
