"""What the library holds, and every change to it in the database."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from checkers.app.core.database import Database
from checkers.app.core.host import Waiting
from checkers.app.saved.library import (
    ALL_GAMES,
    COLLECTIONS,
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
from checkers.library import positions
from checkers.library.rows import is_table
from checkers.library.volumes import VolumeBuilder, pack, unpack
from checkers.rules import Position

_Change = tuple[str, str | None]


def collection_of(volume: str) -> str:
    return volume.partition("/")[0]


class Shelves:
    """`summaries` has the volumes that are indexed. `version` changes whenever anything does."""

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

    def name(self, collection: str) -> str:
        """Nothing, if there is no such collection."""
        if collection in self.collections:
            return self.collections[collection].name
        return {ALL_GAMES: "All games", OWN_GAMES: "My games"}.get(collection, "")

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

    def total(self, collection: str) -> Summary:
        """Games that wait to be indexed count too."""
        parts = [self.summaries[key] for key in self.indexed(collection)]
        for size in self.unindexed(collection).values():
            parts.append(Summary(size.games, 0, 0, 0, size.characters))
        return Summary(*map(sum, zip(Summary(0, 0, 0, 0, 0), *parts, strict=True)))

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
        for key in volumes:
            try:
                found[key] = positions.postings_at(stored[shard + key], position)
            except (KeyError, ValueError):
                self._index_again(key)
        return found

    def add(self, key: str, collection: Collection, packed: Mapping[str, str]) -> Waiting[None]:
        """Store a collection with its new volumes, or raise `StorageError` and store nothing."""
        changes = [VOLUMES.change(f"{key}/{volume}", text) for volume, text in packed.items()]
        yield from self._write([*changes, COLLECTIONS.change(key, collection)])
        self.collections[key] = collection

    def add_index(self, volume: str, built: VolumeBuilder) -> Waiting[None]:
        """Store a volume's index, and its games as they were kept."""
        changes = [ROWS.change(volume, built.table())]
        if collection_of(volume) != OWN_GAMES:
            changes.append(VOLUMES.change(volume, pack(built.texts)))
        for shard in range(positions.SHARDS if built.rows else 0):
            changes.append(SHARDS.change(f"{shard}/{volume}", built.index.shard(shard)))
        summary = Summary(
            games=len(built.rows),
            problems=sum(bool(row.problem) for row in built.rows),
            faults=sum(bool(row.fault) for row in built.rows),
            duplicates=built.duplicates,
            characters=sum(len(text or "") for _, text in changes),
        )
        yield from self._write([*changes, SUMMARIES.change(volume, summary)])
        self.summaries[volume] = summary
        self._tables.pop(volume, None)

    def rename(self, key: str, name: str) -> None:
        if key in self.collections:
            self.collections[key] = self.collections[key]._replace(name=name)
            self._database.put(COLLECTIONS, key, self.collections[key])

    def delete(self, key: str) -> Waiting[None]:
        changes = [COLLECTIONS.change(key, None), PROBLEM_PROGRESS.change(key, None)]
        yield from self._write(changes, _prefixes(f"{key}/"))
        self.collections.pop(key, None)
        self._forget([volume for volume in self.summaries if collection_of(volume) == key])

    def delete_volumes(self, volumes: Sequence[str]) -> Waiting[None]:
        yield from self._write([(name, None) for key in volumes for name in _prefixes(key)])
        self._forget(volumes)

    def _forget(self, volumes: Iterable[str]) -> None:
        for volume in volumes:
            self.summaries.pop(volume, None)
            self._tables.pop(volume, None)

    def _index_again(self, volume: str) -> None:
        self._database.put(SUMMARIES, volume, None)
        self._forget([volume])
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


def _prefixes(start: str) -> list[str]:
    """Where the records of the volumes whose keys begin with `start` are."""
    shards = (f"{SHARDS.prefix}{shard}/" for shard in range(positions.SHARDS))
    return [table + start for table in (VOLUMES.prefix, SUMMARIES.prefix, ROWS.prefix, *shards)]
