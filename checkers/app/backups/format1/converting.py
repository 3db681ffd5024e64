"""Reads the saves of format 1, from localStorage or from a backup."""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from checkers.app.backups.format1 import daily, games, is_first_version, others
from checkers.app.backups.format1.salvage import leading_value, salvage, saves_in
from checkers.app.backups.merging import Incoming
from checkers.app.core.errors import RefusalError
from checkers.app.core.saves import PREFIX, Slot
from checkers.app.core.schema import DamageError, NewerVersionError, decode, parse_json
from checkers.app.core.settings import LAST_VISIT, SETTINGS
from checkers.app.games.stores import COMPUTER_GAME, TWO_PLAYER_GAME


def _items(data: object) -> Iterable[object]:
    """A list's items, or an object's as `[key, value]`."""
    if isinstance(data, dict):
        return map(list, data.items())
    return decode(list[object], data)


class Moved(NamedTuple):
    """A key of localStorage whose data is now records. It is `split`, so that damage costs only
    its own part. `convert` reads a part, and raises a `ValueError` if that is damaged.
    """

    name: str
    title: str
    convert: Callable[[object], Iterable[Incoming]]
    split: Callable[[object], Iterable[object]] = _items


MOVED = (
    Moved("archive", "past games", games.convert_game),
    Moved("results", "results", games.convert_result),
    Moved("daily", "daily history", daily.convert_history, daily.split_history),
    Moved("friends", "games with friends", others.convert_link_game),
    Moved("puzzles", "puzzle progress", others.convert_attempt),
    Moved("lessons", "lesson progress", others.convert_lesson),
    Moved("missed-shots", "puzzles from your games", others.convert_missed_shot),
    Moved("analysis", "analysis", others.convert_analysis, lambda data: [data]),
)
_RESHAPED: dict[Slot[Any], Callable[[object], object]] = {
    COMPUTER_GAME: games.game_in_progress,
    TWO_PLAYER_GAME: games.game_in_progress,
    LAST_VISIT: others.last_visit,
}


class _Save(NamedTuple):
    version: int
    data: object


class Converted(NamedTuple):
    """What was read of some saves, and how many parts of each are `damaged`, by its key."""

    entries: list[Incoming]
    damaged: Counter[str]


def convert(texts: Mapping[str, str]) -> Converted:
    """`texts` are saves by their keys, such as `checkers.daily`."""
    entries: list[Incoming] = []
    damaged: Counter[str] = Counter()
    for kind in MOVED:
        key = PREFIX + kind.name
        if key not in texts:
            continue
        try:
            parts = list(kind.split(decode(_Save, leading_value(texts[key])).data))
        except DamageError:
            damaged[key] += 1
            parts = list(kind.split(salvage(kind.name, texts[key])))
            if not parts or parts == [[]]:
                continue
        for part in parts:
            try:
                entries += _verified(kind, part)
            except ValueError:
                damaged[key] += 1
    return Converted(daily.mark_practice(entries), damaged)


class _Backup(NamedTuple):
    saves: dict[str, object]


def convert_backup(backup: str) -> tuple[list[Incoming], Counter[str]]:
    """What the file holds, and how many parts of it are damaged, by title."""
    try:
        saves = decode(_Backup, parse_json(backup)).saves
        texts, broken = {key: json.dumps(each) for key, each in saves.items()}, False
    except DamageError:
        texts, broken = saves_in(backup), True
    if broken and not texts:
        raise RefusalError("This backup is cut short or damaged. Nothing was changed.")
    entries, by_key = convert(texts)
    damaged = Counter({title_of(key): count for key, count in by_key.items()})
    texts |= reshape(texts)
    for slot in (SETTINGS, COMPUTER_GAME, TWO_PLAYER_GAME):
        try:
            if slot.key in texts:
                entries.append(Incoming(slot, "", slot.unwrap(leading_value(texts[slot.key]))))
        except (DamageError, NewerVersionError):
            damaged[slot.title] += 1
    damaged["data"] += broken and not damaged and "set_aside" not in texts
    return entries, damaged


def reshape(texts: Mapping[str, str]) -> dict[str, str]:
    """The slots that have changed shape, as they are stored now. A damaged one is left out."""
    reshaped = {}
    for slot, read in _RESHAPED.items():
        if is_first_version(text := texts.get(slot.key, "")):
            with suppress(ValueError):
                value = read(decode(_Save, leading_value(text)).data)
                slot.verify(value)
                reshaped[slot.key] = slot.dumps(value)
    return reshaped


def title_of(key: str) -> str:
    return next(kind.title for kind in MOVED if PREFIX + kind.name == key)


def _verified(kind: Moved, part: object) -> list[Incoming]:
    entries = list(kind.convert(part))
    for entry in entries:
        entry.store.verify(entry.value)
    return entries
