"""Writes the backup file, JSON with one record on each line, in pieces. See docs/saves.md."""

import json
from collections.abc import Iterable

from checkers.app.backups import FORMAT, catalog, format1
from checkers.app.backups.format1.migration import migrate
from checkers.app.backups.reading import LIMIT, MOST_BYTES, PIECE, SET_ASIDE_LINE, VERSION
from checkers.app.core.app import App
from checkers.app.core.database import PAGE, SET_ASIDE, Table
from checkers.app.core.errors import RefusalError
from checkers.app.core.host import Waiting
from checkers.app.core.saves import SET_ASIDE_PREFIX, Slot
from checkers.app.core.schema import DamageError, parse_json
from checkers.app.saved.daily import DAYS, LAST_DAY

_ROOM_FOR_THE_HEAD = 200


def write_backup(app: App, library: bool) -> Waiting[None]:
    """Saves a whole file, or raises `RefusalError` or `UnreadableError` and saves none."""
    if format1.needs_migration(app.saves.stored):
        yield from migrate(app)
    if last := app.saves[LAST_DAY]:
        stored = yield from app.database.get(DAYS, day := last.day.isoformat())
        app.database.put(DAYS, day, stored.merged(last.record) if stored else last.record)
    file = _File(app)
    for store in catalog.STORES:
        if isinstance(store, Slot):
            # A newer version's save goes in as it is, so that it is not lost.
            newer = app.saves.from_newer_version(store)
            text = app.saves.stored.get(store.key) if newer else None
            yield from file.add(store.name, [("", text or store.dumps(app.saves[store]))])
        elif isinstance(store, Table) and (library or not store.optional):
            yield from file.add_all(store.name, store.prefix)
    yield from file.add_all(SET_ASIDE_LINE, SET_ASIDE)
    damaged = [each for each in app.saves.stored.items() if each[0].startswith(SET_ASIDE_PREFIX)]
    yield from file.add(SET_ASIDE_LINE, damaged)
    yield from file.save(library)


class _File:
    def __init__(self, app: App) -> None:
        self._app = app
        self._lines = 0
        self._pieces = 0
        self._bytes = _ROOM_FOR_THE_HEAD

    def add_all(self, name: str, prefix: str) -> Waiting[None]:
        """Reads as many records at a time as make a piece, judging by the last ones."""
        first, count = prefix, 1
        while page := (yield from self._app.database.scan_texts(prefix, first, count)):
            yield from self.add(name, ((key.removeprefix(prefix), page[key]) for key in page))
            first = next(reversed(page)) + "\0"
            count = min(PAGE, 4 * count, 1 + PIECE // max(1, *map(len, page.values())))

    def add(self, name: str, records: Iterable[tuple[str, str]]) -> Waiting[None]:
        if lines := [_line(name, key, text) for key, text in records]:
            piece = ",\n" * bool(self._lines) + ",\n".join(lines)
            self._lines += len(lines)
            self._bytes += len(piece)
            if self._bytes > MOST_BYTES:
                raise RefusalError(f"A backup holds at most {LIMIT}. Leave out the library.")
            yield from self._keep(piece)

    def save(self, library: bool) -> Waiting[None]:
        yield from self._keep("\n]}\n")
        head = {"format": FORMAT, "version": VERSION, "library": library, "size": self._lines}
        name = f"checkers-backup-{self._app.clock.today}.json"
        opening = json.dumps(head)[:-1] + ', "records": [\n'
        self._app.device.save_file(name, opening, "application/json", self._pieces)

    def _keep(self, piece: str) -> Waiting[None]:
        yield from self._app.device.keep_piece(self._pieces, piece)
        self._pieces += 1


def _line(name: str, key: str, text: str) -> str:
    try:
        value = text if name == SET_ASIDE_LINE else parse_json(text)
    except DamageError:
        value = text
    return json.dumps([name, key, value], separators=(",", ":"))
