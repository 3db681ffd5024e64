"""Versioned slots over the browser's key-value store. The format is in docs/saves.md."""

import json
from collections.abc import Callable, Mapping
from typing import Any, Generic, TypeVar
from zlib import crc32

T = TypeVar("T")

PREFIX = "checkers."
SET_ASIDE_PREFIX = PREFIX + "damaged."

_SIGNS_OF_DAMAGE = (
    ValueError,
    LookupError,
    TypeError,
    AttributeError,
    ArithmeticError,
    RecursionError,
)


class DamagedSaveError(ValueError):
    pass


class NewerSaveError(ValueError):
    pass


def checked(kind: type[T], value: object) -> T:
    """`value`, if it is exactly of that JSON type. For use in a slot's `decode`."""
    if type(value) is not kind:
        raise TypeError(f"expected {kind.__name__}")
    return value


class Slot(Generic[T]):
    """One stored value. What must agree belongs in one slot, since writes are not atomic.

    `decode` checks plain JSON data, and may fail in any ordinary way. `merge(here, restored)` joins
    a backup's value to this device's, and must change nothing when done again. `upgrades[n]` turns
    the data of version n + 1 into that of the next. `shrink` gives up part of a value when the
    store is full, or returns None when nothing is left to give.
    """

    def __init__(
        self,
        name: str,
        title: str,
        *,
        default: Callable[[], T],
        decode: Callable[[Any], T],
        encode: Callable[[T], object],
        merge: Callable[[T, T], T],
        upgrades: tuple[Callable[[Any], Any], ...] = (),
        shrink: Callable[[T], T | None] | None = None,
    ) -> None:
        self.key = PREFIX + name
        self.title = title
        self.version = len(upgrades) + 1
        self.default = default
        self.merge = merge
        self.shrink = shrink
        self._decode = decode
        self._encode = encode
        self._upgrades = upgrades

    def dumps(self, value: T) -> str:
        wrapped = {"version": self.version, "data": self._encode(value)}
        return json.dumps(wrapped, separators=(",", ":"))

    def loads(self, text: str) -> T:
        """Raises `NewerSaveError` or `DamagedSaveError`."""
        try:
            wrapped = json.loads(text)
            version = checked(int, wrapped["version"])
            if version < 1:
                raise ValueError("no such version")
            if version <= self.version:
                data = wrapped["data"]
                for upgrade in self._upgrades[version - 1 :]:
                    data = upgrade(data)
                return self._decode(data)
        except _SIGNS_OF_DAMAGE as error:
            raise DamagedSaveError(self.title) from error
        raise NewerSaveError(self.title)


class Saves:
    """`saves[slot]` reads and `saves[slot] = value` writes. Slots are decoded on first use."""

    def __init__(self, stored: Mapping[str, str], warn: Callable[[str], None]) -> None:
        self.stored = dict(stored)
        self._warn = warn
        self._values: dict[str, Any] = {}
        self._newer: set[str] = set()
        self._changed: list[str] = []
        self._unwritten: list[str] = []
        self._copies: dict[str, str] = {}

    def __getitem__(self, slot: Slot[T]) -> T:
        if slot.key not in self._values:
            self._values[slot.key] = self._load(slot)
        value: T = self._values[slot.key]
        return value

    def __setitem__(self, slot: Slot[T], value: T) -> None:
        self[slot]  # What is there must be judged before it can be written over.
        self._values[slot.key] = value
        if slot.key not in self._newer:
            self._store(slot.key, slot.dumps(value))

    def from_newer_version(self, slot: Slot[T]) -> bool:
        self[slot]
        return slot.key in self._newer

    def take_writes(self) -> list[tuple[str, str | None, str | None]]:
        """What to write, in order: a key, its text or None to remove it, and a key that it needs.

        A damaged save needs its copy to have been written. Failed writes come again with the next
        change.
        """
        if not self._changed:
            return []
        keys = list(dict.fromkeys(self._changed + self._unwritten))
        keys.sort(key=self._copies.__contains__)
        self._changed, self._unwritten = [], []
        return [(key, self.stored.get(key), self._copies.get(key)) for key in keys]

    def make_room(self, unwritten: Mapping[str, int], spare: Slot[Any]) -> bool:
        """Note writes that did not fit, with the room that each needs. True if `spare` gave some.

        It gives nothing for a write that all of it could not make room for.
        """
        self._unwritten += unwritten
        needs = [need for key, need in unwritten.items() if self._copies.get(key) not in unwritten]
        smaller = spare.shrink and spare.shrink(self[spare])
        if smaller is None or min(needs) > len(self.stored.get(spare.key, "")):
            return False
        self[spare] = smaller
        return True

    def _store(self, key: str, text: str) -> None:
        if self.stored.get(key) != text:
            self.stored[key] = text
            self._changed.append(key)

    def _load(self, slot: Slot[T]) -> T:
        text = self.stored.get(slot.key)
        if text is None:
            return slot.default()
        try:
            return slot.loads(text)
        except NewerSaveError:
            self._newer.add(slot.key)
            self._warn(
                f"A newer version of the game saved your {slot.title}. That save is left as it is,"
                " and changes to it are not kept until you update."
            )
        except DamagedSaveError:
            stamp = crc32(text.encode(errors="replace"))
            self._copies[slot.key] = f"{SET_ASIDE_PREFIX}{slot.key.removeprefix(PREFIX)}.{stamp:x}"
            self._store(self._copies[slot.key], text)
            del self.stored[slot.key]
            self._changed.append(slot.key)
            self._warn(f"The save of your {slot.title} was damaged, and has been set aside.")
        return slot.default()
