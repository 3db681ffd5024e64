"""Moves the saves of format 1 from localStorage into the database."""

from checkers.app.backups.format1.converting import MOVED, convert, reshape, title_of
from checkers.app.backups.merging import Incoming, Merge
from checkers.app.core.app import App
from checkers.app.core.host import Waiting
from checkers.app.core.saves import PREFIX, SET_ASIDE_PREFIX, Slot

_RETIRED = PREFIX + "daily.place"


def reshape_slots(app: App) -> None:
    """Call it before any slot is used."""
    for key, text in reshape(app.saves.stored).items():
        app.saves.store(key, text)


def migrate(app: App) -> Waiting[None]:
    """A key is removed only once all of it is in the database, and merging twice changes nothing.

    So an interrupted migration is simply done again at the next start.
    """
    stored, database = dict(app.saves.stored), app.database
    keys = [key for kind in MOVED if (key := PREFIX + kind.name) in stored]
    entries, damaged = convert(stored)
    for key, count in damaged.items():
        database.set_aside(key, stored[key])
        database.report_damage(title_of(key), count)
    for key in stored:
        if key.startswith(SET_ASIDE_PREFIX):
            keys.append(key)
            database.set_aside(key, stored[key])
            entries += _rescue(key, stored[key])
    merge = Merge()
    yield from merge.plan(app, entries)
    for key, text in merge.changes.items():
        database.put_text(key, text)
    for entry in entries:
        if isinstance(entry.store, Slot):
            merge.merge_slot(app, entry.store, entry.value)
    if (yield from database.saved()) and not merge.newer:
        for key in (*keys, _RETIRED):
            app.saves.remove(key)


def _rescue(key: str, text: str) -> list[Incoming]:
    """Format 1 set a whole save aside for one fault, so most of it can be had back."""
    name = key.removeprefix(SET_ASIDE_PREFIX).rpartition(".")[0]
    return convert({PREFIX + name: text}).entries
