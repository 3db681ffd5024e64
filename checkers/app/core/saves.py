"""The few small values that every visit needs at once, in localStorage. See docs/saves.md."""

import re
from collections.abc import Callable, Mapping, Sequence
from types import UnionType
from typing import Any, TypeVar
from zlib import crc32

from checkers.app.core.database import Database, newer_version_warning
from checkers.app.core.host import Waiting
from checkers.app.core.notices import Notices
from checkers.app.core.schema import DamageError, Format, NewerVersionError

T = TypeVar("T")

PREFIX = "checkers."
SET_ASIDE_PREFIX = PREFIX + "damaged."
COPY_PREFIX = "slots/"
_REVISION = re.compile(r'\{"version":\d+,"revision":(\d{1,15}),')

BLOCKED = "This browser blocks saving, so your games may last only while this page is open."
FULL = "This browser’s storage is full, so some changes may not be saved."


class Slot(Format[T]):
    """One value, which has its `default` until it is stored. It must stay small."""

    def __init__(
        self,
        name: str,
        title: str,
        kind: type[T] | UnionType,
        default: T,
        *,
        merge: Callable[[T, T], T] | None = None,
        verify: Callable[[T], object] | None = None,
        upgrades: Sequence[Callable[[Any], object]] = (),
        oldest: int = 1,
    ) -> None:
        super().__init__(
            name, title, kind, merge=merge, verify=verify, upgrades=upgrades, oldest=oldest
        )
        self.key = PREFIX + name
        self.default = default


class Saves:
    """The slots in localStorage.

    `saves[slot]` reads and `saves[slot] = value` writes. Slots are decoded on first use. Chromium
    can take a minute to put localStorage on the disk, so every write is copied to the database too.
    Its revision, a count of those copies, tells which of the two is the later.
    """

    def __init__(self, stored: Mapping[str, str], database: Database, notices: Notices) -> None:
        self.stored = dict(stored)
        self._database = database
        self._notices = notices
        self._values: dict[str, Any] = {}
        self._copies: dict[str, str] = {}
        self._newer: set[str] = set()
        self._changed: list[str] = []
        self._unwritten: list[str] = []
        self._needs: dict[str, str] = {}
        self.full = False

    def recover(self) -> Waiting[None]:
        """Read the copies. Call it before any slot is used. Raises `UnreadableError`."""
        database = self._database
        copied = sum(map(_revision, self.stored.values()))
        database.used |= bool(copied)
        texts = yield from database.scan_texts(COPY_PREFIX)
        self._copies = {key.removeprefix(COPY_PREFIX): text for key, text in texts.items()}
        # A page that is closed at once may leave its very first write without a copy.
        if copied > 1 and not (texts or (yield from database.scan_texts("", limit=1))):
            database.on_erased()

    def __getitem__(self, slot: Slot[T]) -> T:
        if slot.key not in self._values:
            self._values[slot.key] = self._load(slot)
        value: T = self._values[slot.key]
        return value

    def __setitem__(self, slot: Slot[T], value: T) -> None:
        if value == self[slot]:  # Reading also judges what is there before it is written over.
            return
        self._values[slot.key] = value
        if slot.key not in self._newer:
            texts = self.stored.get(slot.key), self._copies.get(slot.key)
            revision = 0 if self._database.blocked else max(map(_revision, texts)) + 1
            text = slot.dumps(value, revision=revision)
            self.store(slot.key, text)
            self._database.put_text(COPY_PREFIX + slot.key, text)

    def from_newer_version(self, slot: Slot[T]) -> bool:
        self[slot]
        return slot.key in self._newer

    def remove(self, key: str) -> None:
        if self.stored.pop(key, None) is not None:
            self._changed.append(key)

    def take_writes(self) -> list[tuple[str, str | None, str | None]]:
        """What to write, in order: a key, its text or None to remove it, and a key that it needs.

        A damaged save needs its copy to have been written. Failed writes come again with the next
        change.
        """
        if not self._changed:
            return []
        keys = list(dict.fromkeys(self._changed + self._unwritten))
        keys.sort(key=lambda key: (key in self._needs, key in self.stored))
        self._changed, self._unwritten = [], []
        return [(key, self.stored.get(key), self._needs.get(key)) for key in keys]

    def note_unwritten(self, keys: Sequence[str]) -> None:
        self._unwritten += keys
        self.full = bool(keys)

    def store(self, key: str, text: str) -> None:
        self.stored[key] = text
        self._changed.append(key)

    def _load(self, slot: Slot[T]) -> T:
        local = self.stored.get(slot.key)
        intact: dict[str, T] = {}
        texts = [*dict.fromkeys(each for each in (local, self._copies.get(slot.key)) if each)]
        for text in texts:
            try:
                intact[text] = slot.loads(text)
            except NewerVersionError:
                self._newer.add(slot.key)
                self._notices.show(f"newer {slot.title}", newer_version_warning(slot.title))
                return slot.default
            except DamageError:
                self._set_aside(slot, text)
        if len(intact) < len(texts):
            outcome = "so its spare copy is used" if intact else "and has been set aside"
            warning = f"The save of your {slot.title} was damaged, {outcome}."
            self._notices.show(f"damage {slot.title}", warning)
        if not intact:
            return slot.default
        latest = max(intact, key=_revision)
        if latest != local:
            self.store(slot.key, latest)
        return intact[latest]

    def _set_aside(self, slot: Slot[T], text: str) -> None:
        stamp = crc32(text.encode(errors="replace"))
        self._needs[slot.key] = f"{SET_ASIDE_PREFIX}{slot.name}.{stamp:x}"
        self.store(self._needs[slot.key], text)
        if self.stored.get(slot.key) == text:
            self.remove(slot.key)
        if self._copies.get(slot.key) == text:
            self._database.put_text(COPY_PREFIX + slot.key, None)


def _revision(text: str | None) -> int:
    found = _REVISION.match(text or "")
    return int(found[1]) if found else 0
