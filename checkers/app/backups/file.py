"""The backup file: JSON with one record on each line. See docs/saves.md."""

import json
from collections import Counter
from collections.abc import Generator, Iterable, Iterator
from typing import NamedTuple

from checkers.app.backups import catalog
from checkers.app.backups.format1 import converting
from checkers.app.backups.format1.salvage import saves_in
from checkers.app.backups.merging import Incoming
from checkers.app.backups.salvage import leading_value, records_in
from checkers.app.core.app import App
from checkers.app.core.database import PAGE, SET_ASIDE, Table
from checkers.app.core.device import MAX_UPLOAD_BYTES, Upload
from checkers.app.core.errors import RefusalError
from checkers.app.core.host import Request
from checkers.app.core.saves import PREFIX, SET_ASIDE_PREFIX, Slot
from checkers.app.core.schema import DamageError, NewerVersionError, decode, parse_json
from checkers.app.saved.daily import ATTEMPT, DAYS, read_day

FORMAT = "checkers-backup"
VERSION = 2
_LIMIT = f"{MAX_UPLOAD_BYTES // 10**6} MB"
_SET_ASIDE = "set aside"
_UNKNOWN = "data"
_STORES = {store.name: store for store in catalog.STORES}


class _Head(NamedTuple):
    format: str
    version: int
    library: bool = False
    size: int = 0
    records: list[object] | None = None
    saves: dict[str, object] | None = None


class _Line(NamedTuple):
    store: str
    key: str
    wrapped: object


def write_backup(app: App, library: bool) -> Generator[Request, None, str]:
    """Raises `RefusalError` if the file would be too large to restore."""
    if attempt := app.saves[ATTEMPT]:
        app.database.put(DAYS, attempt.day.isoformat(), (yield from read_day(app, attempt.day)))
    lines = []
    for store in catalog.STORES:
        if isinstance(store, Slot):
            # A newer version's save goes in as it is, so that it is not lost.
            newer = app.saves.from_newer_version(store)
            text = app.saves.stored[store.key] if newer else store.dumps(app.saves[store])
            lines.append(_line(store.name, "", text))
        elif isinstance(store, Table) and (library or not store.optional):
            texts = yield from _texts_under(app, store.prefix)
            lines += (_line(store.name, key, text) for key, text in texts.items())
    damaged = yield from _texts_under(app, SET_ASIDE)
    damaged |= {k: text for k, text in app.saves.stored.items() if k.startswith(SET_ASIDE_PREFIX)}
    lines += (json.dumps([_SET_ASIDE, key, text]) for key, text in damaged.items())
    if sum(map(len, lines)) + 2 * len(lines) + 100 > MAX_UPLOAD_BYTES:
        raise RefusalError(f"A backup holds at most {_LIMIT}. Leave out the library.")
    head = json.dumps(
        {"format": FORMAT, "version": VERSION, "library": library, "size": len(lines)}
    )
    return head[:-1] + ', "records": [\n' + ",\n".join(lines) + "\n]}\n"


def _texts_under(app: App, prefix: str) -> Generator[Request, None, dict[str, str]]:
    texts: dict[str, str] = {}
    first = prefix
    while page := (yield from app.database.scan_texts(prefix, first, PAGE)):
        texts |= {key.removeprefix(prefix): text for key, text in page.items()}
        first = next(reversed(page)) + "\0"
    return texts


def _line(store: str, key: str, text: str) -> str:
    try:
        return json.dumps([store, key, parse_json(text)], separators=(",", ":"))
    except DamageError:
        return json.dumps([store, key, text])


class Backup:
    """A file that has been opened. Raises `RefusalError` if it is no backup at all.

    `damaged` and `newer` count, by title, what `entries` has had to pass over so far.
    """

    def __init__(self, upload: Upload) -> None:
        if upload.size > MAX_UPLOAD_BYTES:
            raise RefusalError(f"This file is over {_LIMIT}, which is the most for a backup.")
        text = upload.content.decode(json.detect_encoding(upload.content), "replace").strip()
        if not text:
            raise RefusalError("This file is empty.")
        self.damaged: Counter[str] = Counter()
        self.newer: Counter[str] = Counter()
        self._converted: list[Incoming] = []
        self._lines: Iterable[object] = ()
        self.size = self.missing = 0
        head = self._open(text)
        self.has_library = head.library
        self.missing = max(0, head.size - self.size)

    def entries(self) -> Iterator[Incoming | None]:
        """One for each of `size` records; None where there is nothing to bring in."""
        yield from self._converted
        yield from map(self._entry, self._lines)

    def _open(self, text: str) -> _Head:
        first, *rest = text.splitlines()
        if first.rstrip().endswith("[") and (head := _head(first + "]}")) and head.version > 1:
            # Read a line at a time, a fault costs one record and a long file little memory.
            lines = [line for line in rest if line.strip("]} \t")]
            self._lines, self.size = map(leading_value, lines), len(lines)
            return head
        head = _head(text)
        if head and head.records is not None:
            self._lines, self.size = head.records, len(head.records)
        elif head and head.saves is not None:
            self._open_format_1({key: json.dumps(each) for key, each in head.saves.items()})
        elif records := records_in(text):
            self._lines, self.size = records, len(records)
            self.damaged[_UNKNOWN] += None not in records
        elif FORMAT not in text[:100]:
            raise RefusalError("This file is not a Checkers backup.")
        elif saves := saves_in(text):
            self._open_format_1(saves)
            self.damaged[_UNKNOWN] += not self.damaged and "set_aside" not in saves
        else:
            raise RefusalError("This backup is cut short or damaged. Nothing was changed.")
        return head or _Head(FORMAT, 1)

    def _open_format_1(self, texts: dict[str, str]) -> None:
        self._converted, damaged = converting.convert(texts)
        self.damaged.update({converting.title_of(key): count for key, count in damaged.items()})
        texts |= converting.reshape(texts)
        slots = [each for each in catalog.STORES if isinstance(each, Slot) and each.key in texts]
        lines = [[each.name, "", leading_value(texts[PREFIX + each.name])] for each in slots]
        self._lines, self.size = lines, len(self._converted) + len(lines)

    def _entry(self, data: object) -> Incoming | None:
        title = _UNKNOWN
        try:
            line = decode(_Line, data)
            if line.store not in _STORES:
                self.newer[title] += line.store != _SET_ASIDE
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


def _head(text: str) -> _Head | None:
    try:
        head = decode(_Head, parse_json(text))
    except DamageError:
        return None
    if head.format != FORMAT:
        return None
    if head.version > VERSION:
        raise RefusalError("A newer version of the game made this backup. Update, then restore it.")
    return head
