"""Joins values from a backup, or from an older format, to what this device has."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple
from zlib import crc32

from checkers.app.core.app import App
from checkers.app.core.database import Table
from checkers.app.core.host import Waiting
from checkers.app.core.saves import Slot
from checkers.app.core.schema import DamageError, Format, NewerVersionError


class Incoming(NamedTuple):
    """A value for a table under `key`, or for a slot, whose `key` is empty."""

    store: Format[Any]
    key: str
    value: Any


class Merge:
    """What merging some entries would change. Its counts are by the title of each store."""

    def __init__(self) -> None:
        self.changes: dict[str, str] = {}
        self.added: Counter[str] = Counter()
        self.updated: Counter[str] = Counter()
        self.repaired: Counter[str] = Counter()
        self.kept_both: Counter[str] = Counter()
        self.newer: Counter[str] = Counter()

    def plan(self, app: App, entries: Sequence[Incoming]) -> Waiting[None]:
        """Work out `changes` to the database, for the caller to write."""
        records = [(each.store, each) for each in entries if isinstance(each.store, Table)]
        keys = list({table.prefix + entry.key: None for table, entry in records})
        keys += [_original(table, entry) for table, entry in records if table.conflicts]
        stored = (yield from app.database.get_texts(keys)) if keys else {}
        seen: set[str] = set()
        for table, entry in records:
            key = table.prefix + entry.key
            text = self.changes.get(key) or stored.get(key)
            if not text and _is_copy(table, entry, stored.get(_original(table, entry))):
                continue
            if rival := self._join(app, table, entry, text, counted=key in seen):
                taken = yield from app.database.get_texts([table.prefix + rival.key])
                if not taken:
                    self.changes[table.prefix + rival.key] = table.dumps(rival.value)
                    self.kept_both[table.title] += 1
            if key in self.changes:
                seen.add(key)

    def count_in(self, other: "Merge") -> None:
        self.added += other.added
        self.updated += other.updated
        self.repaired += other.repaired
        self.kept_both += other.kept_both
        self.newer += other.newer

    def merge_slot(self, app: App, slot: Slot[Any], value: object) -> None:
        assert slot.merge
        merged = slot.merge(app.saves[slot], value)
        if app.saves.from_newer_version(slot):
            self.newer[slot.title] += 1
        elif merged != app.saves[slot]:
            app.saves[slot] = merged
            self.updated[slot.title] = 1

    def _join(
        self, app: App, table: Table[Any], entry: Incoming, text: str | None, counted: bool
    ) -> Incoming | None:
        """Returns the entry under another key, if it conflicts with what is here."""
        assert table.merge
        key, theirs = table.prefix + entry.key, table.dumps(entry.value)
        if text == theirs:
            return None
        if text is None:
            self.changes[key] = theirs
            self.added[table.title] += 1
            return None
        try:
            here = table.loads(text)
        except NewerVersionError:
            self.newer[table.title] += 1
            return None
        except DamageError:
            app.database.set_aside(key, text)
            self.changes[key] = theirs
            self.repaired[table.title] += 1
            return None
        if table.conflicts and table.conflicts(here, entry.value):
            other_key = f"{entry.key}-{crc32(theirs.encode()):x}"
            return Incoming(table, other_key, table.renamed(entry.value, other_key))
        if (merged := table.merge(here, entry.value)) != here:
            self.changes[key] = table.dumps(merged)
            self.updated[table.title] += not counted
        return None


def _original(table: Table[Any], entry: Incoming) -> str:
    """The key that the entry had, if it was renamed in a conflict."""
    return table.prefix + entry.key.rpartition("-")[0]


def _is_copy(table: Table[Any], entry: Incoming, original: str | None) -> bool:
    """Whether it is this device's own record, which another device kept under a new key."""
    try:
        return bool(original and table.renamed(table.loads(original), entry.key) == entry.value)
    except (DamageError, NewerVersionError):
        return False
