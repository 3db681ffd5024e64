"""Keeps the marks on solved problems right when a restore joins two copies of a collection.

A problem is known by its number in its collection. Games that were pasted on two devices end up in
one collection, in the order of their pasting, so both sides' numbers have to move.
"""

from collections.abc import Mapping

from checkers.app.backups.merging import Incoming
from checkers.app.core.database import Database
from checkers.app.core.host import Waiting
from checkers.app.saved.library import COLLECTIONS, PASTED, VOLUMES, Collection
from checkers.app.saved.studies import PROBLEM_PROGRESS, ProblemProgress


class Problems:
    """Renumbers solved problems. Those that need a collection which is absent are `unplaced`."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._collections: dict[str, Collection] = {}
        self._progress: dict[str, ProblemProgress] = {}
        self.unplaced = 0

    def take(self, record: Incoming) -> bool:
        """Whether the record is one that must wait until all the games are in."""
        if record.store is COLLECTIONS:
            self._collections[record.key] = record.value
        elif record.store is PROBLEM_PROGRESS:
            self._progress[record.key] = record.value
        return record.store in (COLLECTIONS, PROBLEM_PROGRESS)

    def renumber(self) -> Waiting[tuple[list[Incoming], dict[str, str]]]:
        """The records to merge, and the changes here that must be written together with them."""
        database, progress, changes = self._database, self._progress, {}
        if PASTED in progress and PASTED not in self._collections:
            here = yield from database.get(PROBLEM_PROGRESS, PASTED)
            self.unplaced = len(progress.pop(PASTED).solved - (here or ProblemProgress()).solved)
        for key, ours in (yield from database.get_many(COLLECTIONS, self._collections)).items():
            theirs = self._collections[key]
            if ours.volumes.keys() == theirs.volumes.keys():
                continue
            sizes = yield from self._sizes(
                key, ours._replace(volumes=ours.volumes | theirs.volumes)
            )
            if here := (yield from database.get(PROBLEM_PROGRESS, key)):
                moved = _renumbered(here, ours, sizes)
                changes[PROBLEM_PROGRESS.prefix + key] = PROBLEM_PROGRESS.dumps(moved)
            if key in progress:
                progress[key] = _renumbered(progress[key], theirs, sizes)
        records = [Incoming(COLLECTIONS, *each) for each in self._collections.items()]
        return records + [Incoming(PROBLEM_PROGRESS, *each) for each in progress.items()], changes

    def _sizes(self, key: str, collection: Collection) -> Waiting[dict[str, int]]:
        """Counted, since a volume of the second release has lost the games that it repeated."""
        from checkers.library.volumes import unpack  # It brings in the PDN reader.

        sizes = {}
        for volume, size in sorted(collection.volumes.items()):
            packed = yield from self._database.get(VOLUMES, f"{key}/{volume}")
            sizes[volume] = size.games if packed is None else len(unpack(packed))
        return sizes


def _renumbered(
    progress: ProblemProgress, before: Collection, sizes: Mapping[str, int]
) -> ProblemProgress:
    volumes = (volume for volume, size in sizes.items() for _ in range(size))
    kept = (number for number, volume in enumerate(volumes, 1) if volume in before.volumes)
    moved = dict(enumerate(kept, 1))
    solved = frozenset(moved[number] for number in progress.solved if number in moved)
    return progress._replace(number=moved.get(progress.number, 1), solved=solved)
