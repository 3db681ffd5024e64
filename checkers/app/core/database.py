"""What grows with the years: tables of records in IndexedDB, read when a screen needs them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from types import UnionType
from typing import Any, TypeVar
from zlib import crc32

from checkers.app.core.errors import RefusalError
from checkers.app.core.host import Host, Request, Waiting
from checkers.app.core.notices import Notices
from checkers.app.core.schema import DamageError, Format, NewerVersionError

T = TypeVar("T")

SET_ASIDE = "damaged/"
PAGE = 250
TRIES = 3
ERASED = "erased"
"""The host's word for a database that has been emptied, and the key of its notice."""
AFTER_ALL_KEYS = "\uffff"
BLOCKED = "This browser blocks saving, so your history lasts only while this page is open."
FULL = "This browser’s storage is full, so some changes are not being saved."
FAILING = "This browser’s storage is not answering, so some changes are not saved yet."
_STILL_THERE = "What was saved before is still there."
UNREADABLE = "This browser would not read your saved games and progress just now."


class StorageError(RefusalError):
    """A write was turned down, and changed nothing."""


class FullError(StorageError):
    pass


class UnreadableError(Exception):
    """A read failed at every try. It is no refusal, so that nothing takes it for "not stored"."""


class Table(Format[T]):
    """Records of one kind, by a text key. In the database a key is `table name/key`.

    If `merge` returns `here` although the two conflict, `conflicts(here, restored)` says so, and
    the backup's record is then kept as well, as `renamed(restored, its new key)`. An `optional`
    table belongs to the library, which a backup may leave out. `valid_key(key, value)` says
    whether a key can be that value's, and may raise a `ValueError`.
    """

    def __init__(
        self,
        name: str,
        title: str,
        kind: type[T] | UnionType,
        *,
        merge: Callable[[T, T], T] | None = None,
        verify: Callable[[T], object] | None = None,
        upgrades: Sequence[Callable[[Any], object]] = (),
        conflicts: Callable[[T, T], bool] | None = None,
        renamed: Callable[[T, str], T] = lambda value, _: value,
        optional: bool = False,
        valid_key: Callable[[str, T], object] = lambda key, _: key,
    ) -> None:
        super().__init__(name, title, kind, merge=merge, verify=verify, upgrades=upgrades)
        self.prefix = name + "/"
        self.conflicts = conflicts
        self.renamed = renamed
        self.optional = optional
        self._valid_key = valid_key

    def check_key(self, key: str, value: T) -> None:
        """Raises `DamageError`. Keys from outside pass through here."""
        try:
            valid = key.isprintable() and self._valid_key(key, value)
        except ValueError:
            valid = False
        if not valid:
            raise DamageError("The record is under a wrong key.")

    def change(self, key: str, value: T | None) -> tuple[str, str | None]:
        """For `Database.write`. None removes the record."""
        return self.prefix + key, None if value is None else self.dumps(value)


class Database:
    """The tables in IndexedDB.

    Read with `yield from`. A damaged record is set aside and reported, and reads as absent. A
    request that fails is made again, on a new connection, and then a read raises `UnreadableError`.
    What `put` could not write is remembered, read back, and tried again with the next change.

    `blocked` is set if the browser forbids the database and it is not known to have been `used`.
    Everything then lasts for the visit. `on_erased` hears that the browser has emptied it.
    """

    def __init__(self, host: Host, notices: Notices) -> None:
        self._host = host
        self._notices = notices
        self._unwritten: dict[str, str | None] = {}
        self._unsent: dict[str, str | None] = {}
        self._last_write: Request | None = None
        self._newer: set[str] = set()
        self._decoded: dict[str, tuple[str, Any]] = {}
        self._damaged: dict[str, int] = {}
        self._failed_writes = 0
        self.blocked = False
        self.used = False
        self.on_erased: Callable[[], None] = lambda: None

    def get(self, table: Table[T], key: str) -> Waiting[T | None]:
        return (yield from self.get_many(table, [key])).get(key)

    def get_many(self, table: Table[T], keys: Iterable[str]) -> Waiting[dict[str, T]]:
        texts = yield from self.get_texts([table.prefix + key for key in keys])
        return self._decode_all(table, texts, verified=True)

    def scan(
        self, table: Table[T], prefix: str = "", *, after: str = "", limit: int | None = None
    ) -> Waiting[dict[str, T]]:
        """The records whose keys start with `prefix`, in order of key. They are not `verify`d."""
        first = table.prefix + (after + "\0" if after else prefix)
        texts = yield from self.scan_texts(table.prefix + prefix, first, limit)
        return self._decode_all(table, texts, verified=False)

    def all(self, table: Table[T]) -> Waiting[dict[str, T]]:
        """Like `scan`, but a page at a time, so that in a task it holds up no event.

        It remembers what it decoded, so it is for tables of small values that seldom change.
        """
        values: dict[str, T] = {}
        first = table.prefix
        while texts := (yield from self.scan_texts(table.prefix, first, PAGE)):
            values |= self._decode_once(table, texts)
            first = next(reversed(texts)) + "\0"
        return values

    def put(self, table: Table[T], key: str, value: T | None) -> None:
        """None removes the record. All that one event puts is written together, or not at all."""
        self.put_text(*table.change(key, value))

    def saved(self) -> Waiting[bool]:
        """Whether everything that was put is now on the disk."""
        self.flush()
        while self._last_write and not self._last_write.answered:
            yield self._last_write
        return not self._unwritten

    def write(
        self, changes: Iterable[tuple[str, str | None]], clear: Sequence[str] = ()
    ) -> Waiting[None]:
        """Remove the keys that start with one of `clear`, then make `changes`: all or nothing.

        Raises `StorageError`, and unlike `put` does not try again later.
        """
        yield from self.saved()
        if self.blocked:
            raise StorageError("This browser blocks saving. Nothing was changed.")
        batch = dict(changes)
        request = yield from self._ask("write", changes=list(batch.items()), clear=clear)
        if request.error == "full":
            raise FullError(f"This browser’s storage is full. {_STILL_THERE}")
        if request.error:
            raise StorageError(f"This browser’s storage is not working. {_STILL_THERE}")
        for key in list(self._unwritten):
            if key not in self._unsent and (key in batch or key.startswith(tuple(clear))):
                del self._unwritten[key]

    def get_texts(self, keys: Sequence[str]) -> Waiting[dict[str, str]]:
        found = yield from self._read("get", keys=keys)
        texts = dict(zip(keys, found, strict=False))
        texts |= {key: self._unwritten[key] for key in keys if key in self._unwritten}
        return {key: text for key, text in texts.items() if text is not None}

    def scan_texts(
        self, prefix: str, first: str = "", limit: int | None = None
    ) -> Waiting[dict[str, str]]:
        first, last = first or prefix, prefix + AFTER_ALL_KEYS
        found = yield from self._read("scan", first=first, last=last, limit=limit)
        if more := bool(found and len(found) == limit):
            last = found[-1][0]
        late = {key: text for key, text in self._unwritten.items() if first <= key <= last}
        merged = sorted((dict(found) | late).items()) if late else found
        texts = {key: text for key, text in merged if text is not None}
        if more and not texts:  # All of this page is about to be removed, but it is not the last.
            return (yield from self.scan_texts(prefix, last + "\0", limit))
        return texts

    def put_text(self, key: str, text: str | None) -> None:
        if key not in self._newer:
            self._unwritten[key] = self._unsent[key] = text

    def set_aside(self, name: str, text: str) -> None:
        """Keep damaged text for repair by hand. Backups carry it."""
        self.put_text(f"{SET_ASIDE}{name}.{crc32(text.encode(errors='replace')):x}", text)

    def report_damage(self, title: str, count: int = 1) -> None:
        total = self._damaged[title] = self._damaged.get(title, 0) + count
        amount = "One entry" if total == 1 else f"{total:,} entries"
        self._notices.show(
            f"damage {title}",
            f"{amount} in your {title} {'was' if total == 1 else 'were'} damaged and set aside."
            " The rest is safe, and restoring a backup can repair it.",
        )

    def flush(self, *, again: bool = False) -> None:
        """Send what has been put. What failed before goes with it, or by itself if `again`."""
        if (self._unsent or (again and self._failed_writes)) and not self.blocked:
            batch = dict(self._unwritten) if self._failed_writes else self._unsent
            self._last_write = self._host.ask(
                "write", partial(self._written, batch), changes=[*batch.items()], keep=True
            )
        self._unsent = {}

    def _written(self, batch: Mapping[str, str | None], request: Request) -> None:
        self._note(request)
        if request.error:
            self._failed_writes += 1
            if request.error != "full" and self._failed_writes < TRIES:
                self.flush(again=True)
            elif self._failed_writes <= TRIES:
                self._failed_writes = TRIES
                self._notices.warn("database", FULL if request.error == "full" else FAILING)
            return
        for key, text in batch.items():
            if key in self._unwritten and self._unwritten[key] is text:
                del self._unwritten[key]
        if self._failed_writes and not self._unwritten:
            self._failed_writes = 0
            self._notices.withdraw("database")

    def _note(self, request: Request) -> None:
        self.used |= not request.error
        if ERASED in request.errors:
            self.on_erased()

    def _ask(self, operation: str, **fields: object) -> Waiting[Request]:
        request = self._host.ask(operation, self._note, TRIES, **fields)
        yield request
        return request

    def _read(self, operation: str, **fields: object) -> Waiting[list[Any]]:
        self.flush()
        if self.blocked:
            return []
        request = yield from self._ask(operation, **fields)
        if request.error == "blocked" and not self.used:
            self.blocked = True
            self._notices.warn("database", BLOCKED)
        elif request.error:
            raise UnreadableError(UNREADABLE)
        return request.value or []

    def _decode_once(self, table: Table[T], texts: Mapping[str, str]) -> dict[str, T]:
        known = self._decoded
        new = {
            key: text for key, text in texts.items() if key not in known or known[key][0] != text
        }
        for key, value in self._decode_all(table, new, verified=False).items():
            known[table.prefix + key] = new.pop(table.prefix + key), value
        start = len(table.prefix)
        return {key[start:]: known[key][1] for key in texts if key not in new}

    def _decode_all(
        self, table: Table[T], texts: Mapping[str, str], *, verified: bool
    ) -> dict[str, T]:
        values = {}
        for key, text in texts.items():
            try:
                values[key[len(table.prefix) :]] = table.loads(text, verified=verified)
            except NewerVersionError:
                self._newer.add(key)
                self._notices.show(f"newer {table.title}", newer_version_warning(table.title))
            except DamageError:
                self.set_aside(key, text)
                self.put_text(key, None)
                self.report_damage(table.title)
        return values


def newer_version_warning(title: str) -> str:
    return (
        f"A newer version of the game saved your {title}. That save is left as it is,"
        " and changes to it are not kept until you update."
    )
