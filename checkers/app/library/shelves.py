"""What the library holds, and every change to it in the database."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import chain, count
from typing import NamedTuple

from checkers.app.core.database import Database
from checkers.app.core.host import Waiting
from checkers.app.saved.library import (
    ALL_GAMES,
    COLLECTIONS,
    LONGEST_NAME,
    OWN_GAMES,
    ROWS,
    SHARDS,
    SUMMARIES,
    VOLUMES,
    Collection,
    Summary,
    VolumeSize,
)
from checkers.app.saved.studies import PROBLEM_PROGRESS
from checkers.app.ui.widgets import plural
from checkers.library import positions
from checkers.library.rows import as_bits, identities, is_table, repeats_in
from checkers.library.volumes import VolumeBuilder, pack, unpack
from checkers.rules import Position

_Change = tuple[str, str | None]
_EDITION = 1
"""Raise it when rows or postings change, so that every library is indexed again."""


class Total(NamedTuple):
    games: int = 0
    problems: int = 0
    faults: int = 0
    characters: int = 0

    @property
    def mostly_problems(self) -> bool:
        """Whether most of the games start from a set-up position."""
        return 2 * self.problems > self.games

    @property
    def contents(self) -> str:
        return plural(self.games, "problem" if self.mostly_problems else "game")


def collection_of(volume: str) -> str:
    return volume.partition("/")[0]


class Shelves:
    """The library's collections, and their indexes.

    A collection holds every game of its file. Only `ALL_GAMES` lists a repeated one once.
    `summaries` has the volumes that are indexed. `version` changes whenever anything does.
    """

    def __init__(self, database: Database, on_index_lost: Callable[[], None]) -> None:
        self._on_index_lost = on_index_lost
        self._database = database
        self.collections: dict[str, Collection] = {}
        self.summaries: dict[str, Summary] = {}
        self.version = 0
        self._tables: dict[str, str] = {}

    def load(self) -> Waiting[None]:
        """Read the catalog afresh, since a restore may have added to it."""
        found = yield from self._database.scan(COLLECTIONS)
        self.collections = dict(sorted(found.items(), key=lambda each: each[1].added))
        self.summaries = yield from self._database.scan(SUMMARIES)
        for volume in [key for key, each in self.summaries.items() if each.edition != _EDITION]:
            self._drop_index(volume)

    def name(self, collection: str) -> str:
        """Nothing, if there is no such collection."""
        if collection in self.collections:
            return self.collections[collection].name
        return {ALL_GAMES: "All games", OWN_GAMES: "Your games"}.get(collection, "")

    def imported(self, collection: str = ALL_GAMES) -> dict[str, VolumeSize]:
        return {
            f"{key}/{volume}": size
            for key, each in self.collections.items()
            if collection in (key, ALL_GAMES)
            for volume, size in sorted(each.volumes.items())
        }

    def unindexed(self, collection: str = ALL_GAMES) -> dict[str, VolumeSize]:
        volumes = self.imported(collection)
        return {key: size for key, size in volumes.items() if key not in self.summaries}

    def indexed(self, collection: str) -> list[str]:
        """The volumes that can be searched, in the order in which they are listed."""
        volumes = [key for key in self.imported(collection) if key in self.summaries]
        if collection in (OWN_GAMES, ALL_GAMES):
            own = (key for key in self.summaries if collection_of(key) == OWN_GAMES)
            volumes += sorted(own, reverse=True)
        return volumes

    def listed(self, collection: str) -> dict[str, Sequence[int]]:
        """The numbers of the games that it lists from each indexed volume."""
        listed: dict[str, Sequence[int]] = {}
        for key in self.indexed(collection):
            numbers, hidden = range(self.summaries[key].games), self._hidden(collection, key)
            listed[key] = (
                [each for each in numbers if not hidden >> each & 1] if hidden else numbers
            )
        return listed

    def _hidden(self, collection: str, volume: str) -> int:
        return self.summaries[volume].repeats if collection == ALL_GAMES else 0

    def total(self, collection: str) -> Total:
        """Games that wait to be indexed count too. Only an imported collection has problems."""
        imported = collection in self.collections
        waiting = self.unindexed(collection).values()
        parts = [Total(size.games, characters=size.characters) for size in waiting]
        for key in self.indexed(collection):
            each, hidden = self.summaries[key], self._hidden(collection, key)
            problems = (each.problems & ~hidden).bit_count() if imported else 0
            faults = (each.faults & ~hidden).bit_count()
            parts.append(Total(each.games - hidden.bit_count(), problems, faults, each.characters))
        return Total(*map(sum, zip(*parts, strict=True)))

    def rule_sets(self, collection: str) -> set[str]:
        return {name for key in self.indexed(collection) for name in self.summaries[key].rules}

    def lacks_repeats(self, collection: str) -> bool:
        """Whether the second release left out games of its file, since another file had them."""
        sizes = self.imported(collection)
        return any(self.summaries[key].games < sizes[key].games for key in self.indexed(collection))

    def identities_listed(self, volume: str) -> Waiting[set[str]]:
        """Those of its games that the whole library lists from here."""
        if not (table := (yield from self.tables([volume])).get(volume)):
            return set()
        repeats = self._hidden(ALL_GAMES, volume)
        return {each for number, each in enumerate(identities(table)) if not repeats >> number & 1}

    def texts(self, volume: str) -> Waiting[list[str] | None]:
        """None if the volume is missing or damaged."""
        packed = yield from self._database.get(VOLUMES, volume)
        return None if packed is None else unpack(packed)

    def tables(self, volumes: Iterable[str]) -> Waiting[dict[str, str]]:
        """The rows of each volume. One whose rows are lost is left out, and indexed again."""
        wanted = list(volumes)
        if missing := [key for key in wanted if key not in self._tables]:
            found = yield from self._database.get_many(ROWS, missing)
            for key in missing:
                summary = self.summaries.get(key)
                if summary and key in found and is_table(found[key], summary.games):
                    self._tables[key] = found[key]
                else:
                    self._index_again(key)
        return {key: self._tables[key] for key in wanted if key in self._tables}

    def postings(self, collection: str, position: Position) -> Waiting[dict[str, Sequence[int]]]:
        """The visits to `position` in each volume."""
        volumes = [key for key in self.indexed(collection) if self.summaries[key].games]
        shard = f"{positions.shard_of(position)}/"
        prefix = shard if collection == ALL_GAMES else f"{shard}{collection}/"
        stored = yield from self._database.scan(SHARDS, prefix)
        found: dict[str, Sequence[int]] = {}
        for key in filter(self.summaries.__contains__, volumes):
            try:
                visits = positions.postings_at(stored[shard + key], position)
                found[key] = positions.without_games(visits, self._hidden(collection, key))
            except (KeyError, ValueError):
                self._index_again(key)
        return found

    def add(
        self, key: str, name: str, volumes: Sequence[tuple[int, str]], now: int, unique: str
    ) -> Waiting[None]:
        """Put `volumes`, each a count of games and their packed text, at the end of a collection.

        Raises `StorageError`, and then stores nothing.
        """
        old = self.collections.get(key) or Collection(_unused_name(name, self.collections), now, {})
        # The ids sort by time, and differ between devices, whose backups may be joined. A problem
        # is known by its place, so they come last even if the clock has been set back.
        last = max(old.volumes, default="")
        batch = f"{now:012x}{unique}"
        if batch <= last:
            batch = f"{int(last[:12], 16) + 1:012x}{unique}"
        new = {f"{batch}{number:04x}": volume for number, volume in enumerate(volumes)}
        sizes = {each: VolumeSize(games, len(text)) for each, (games, text) in new.items()}
        collection = old._replace(volumes=old.volumes | sizes)
        changes = [VOLUMES.change(f"{key}/{each}", text) for each, (_, text) in new.items()]
        yield from self._write([*changes, COLLECTIONS.change(key, collection)])
        self.collections[key] = collection

    def add_index(
        self, volume: str, built: VolumeBuilder, seen: set[str], second_tries: int = 0
    ) -> Waiting[None]:
        """Store a volume's index, and its games as clean PDN. Those `seen` are repeats."""
        changes = [ROWS.change(volume, table := built.table())]
        if collection_of(volume) != OWN_GAMES:
            changes.append(VOLUMES.change(volume, pack(built.texts)))
        for shard in range(positions.SHARDS if built.rows else 0):
            changes.append(SHARDS.change(f"{shard}/{volume}", built.index.shard(shard)))
        summary = Summary(
            games=len(built.rows),
            problems=as_bits(row.problem for row in built.rows),
            faults=as_bits(row.fault for row in built.rows),
            characters=sum(len(text or "") for _, text in changes),
            repeats=repeats_in(table, seen),
            rules=frozenset(row.rule_set.name for row in built.rows),
            edition=_EDITION,
            second_tries=second_tries,
        )
        yield from self._write([*changes, SUMMARIES.change(volume, summary)])
        self.summaries[volume] = summary
        self._tables.pop(volume, None)

    def rename(self, key: str, name: str) -> None:
        if key in self.collections:
            self.collections[key] = self.collections[key]._replace(name=name)
            self._database.put(COLLECTIONS, key, self.collections[key])

    def delete(self, key: str) -> Waiting[None]:
        """A game that it shared with other collections is listed from one of those instead."""
        recounted = yield from self._recounted(without=key)
        changes = [SUMMARIES.change(*each) for each in recounted.items()]
        changes += COLLECTIONS.change(key, None), PROBLEM_PROGRESS.change(key, None)
        yield from self._write(changes, [f"{VOLUMES.prefix}{key}/", *_index_keys(f"{key}/")])
        self.collections.pop(key, None)
        self.summaries |= recounted
        self._forget([volume for volume in self.summaries if collection_of(volume) == key])

    def recount(self) -> Waiting[None]:
        """An imported copy of one of the player's own games is a repeat while that game is kept."""
        if recounted := (yield from self._recounted()):
            yield from self._write([SUMMARIES.change(*each) for each in recounted.items()])
            self.summaries |= recounted

    def _recounted(self, without: str = "") -> Waiting[dict[str, Summary]]:
        """The summaries whose repeats are out of date, or would be `without` that collection."""
        own, left_out = self.indexed(OWN_GAMES), (without, OWN_GAMES)
        others = [each for each in self.indexed(ALL_GAMES) if collection_of(each) not in left_out]
        if not (others and (own or any(self.summaries[each].repeats for each in others))):
            return {}
        played = (yield from self.tables(own)).values()
        seen = {each.partition(" ")[0] for table in played for each in identities(table)}
        return {
            volume: self.summaries[volume]._replace(repeats=repeats)
            for volume, table in (yield from self.tables(others)).items()
            if (repeats := repeats_in(table, seen)) != self.summaries[volume].repeats
        }

    def delete_indexes(self, volumes: Sequence[str]) -> Waiting[None]:
        yield from self._write([(name, None) for key in volumes for name in _index_keys(key)])
        self._forget(volumes)

    def _forget(self, volumes: Iterable[str]) -> None:
        for volume in volumes:
            self.summaries.pop(volume, None)
            self._tables.pop(volume, None)

    def _drop_index(self, volume: str) -> None:
        for key in _index_keys(volume):
            self._database.put_text(key, None)
        self._forget([volume])

    def _index_again(self, volume: str) -> None:
        self._drop_index(volume)
        self._on_index_lost()

    def _write(self, changes: list[_Change], clear: Sequence[str] = ()) -> Waiting[None]:
        if self._database.blocked:
            # The player has been told that nothing is saved. The library still works for the visit.
            for prefix in clear:
                changes += [(key, None) for key in (yield from self._database.scan_texts(prefix))]
            for change in changes:
                self._database.put_text(*change)
        else:
            yield from self._database.write(changes, clear)
        self.version += 1


def _unused_name(name: str, collections: Mapping[str, Collection]) -> str:
    """A second file of the same name gets a number, so that the two can be told apart."""
    taken = {each.name for each in collections.values()}
    numbered = (f"{name[: LONGEST_NAME - len(f' ({n})')]} ({n})" for n in count(2))
    return next(each for each in chain([name], numbered) if each not in taken)


def _index_keys(start: str) -> list[str]:
    """The keys of a volume's index. Given a collection's `id/`, how those of its volumes begin."""
    shards = (f"{SHARDS.prefix}{shard}/" for shard in range(positions.SHARDS))
    return [table + start for table in (SUMMARIES.prefix, ROWS.prefix, *shards)]
