"""Restores a backup. Nothing on the device is discarded, and the outcome can be told in full."""

from collections.abc import Mapping, Sequence
from typing import Any
from zlib import crc32

from checkers.app.backups import catalog
from checkers.app.backups.merging import Incoming, Merge
from checkers.app.backups.problems import Problems
from checkers.app.backups.reading import PIECE, Backup
from checkers.app.core.app import App
from checkers.app.core.database import UnreadableError
from checkers.app.core.errors import RefusalError
from checkers.app.core.host import Waiting
from checkers.app.core.saves import Slot
from checkers.app.core.settings import SETTINGS, Settings
from checkers.app.core.tasks import Task, Throttle
from checkers.app.games.match import Match
from checkers.app.games.stores import FINISHED, UNFINISHED, slot_for
from checkers.app.progress.scoring import let_result_stand

_BATCH = 100


class Restore:
    """One restore of a backup. Run `run` as a task. What it counts in `merged` is on the disk.

    `resumed` are the games that are now in progress, and `rivals` those that were put aside since
    another game is. `failure` says why it stopped early, if it did.
    """

    def __init__(self, app: App, backup: Backup) -> None:
        self.app = app
        self.backup = backup
        self.merged = Merge()
        self.resumed: list[Match] = []
        self.rivals: list[Match] = []
        self.settings_kept = 0
        self.unplaced = 0
        self.failure = ""
        self.done = False
        self._taken_back: list[Match] = []

    def run(self) -> Task:
        try:
            yield from self._bring_in()
        except (RefusalError, UnreadableError) as error:
            self.failure = str(error)
        self.done = True

    def _bring_in(self) -> Task:
        backup, throttle = self.backup, Throttle(self.app.clock)
        slots, batch, problems, written = [], [], Problems(self.app.database), 0
        put_aside = []
        for record in backup.records():
            if record and isinstance(record.store, Slot):
                slots.append(record)
            elif record and record.store is UNFINISHED:
                put_aside.append(record)
            elif record and not problems.take(record):
                batch.append(record)
                if record.store is FINISHED and any(_is_game(each, record.key) for each in slots):
                    self._taken_back.append(record.value)
            if len(batch) >= _BATCH or backup.position - written > PIECE:
                yield from self._write(batch)
                batch, written = [], backup.position
            yield throttle.step()
        yield from self._write(batch)
        yield from self._write(*(yield from problems.renumber()))
        self.unplaced = problems.unplaced
        # Last, since a game in progress on either side may have ended among the past games.
        yield from let_result_stand(self.app)
        for store, _, value in slots:
            assert isinstance(store, Slot)
            yield from self._restore_slot(store, value)
        for record in put_aside:
            yield from self._restore_put_aside(record)
        yield from let_result_stand(self.app)
        if not (yield from self.app.database.saved()):
            self.failure = "This browser’s storage is full or blocked, so not all of it is saved."

    def _write(self, entries: list[Incoming], first: Mapping[str, str] = {}) -> Waiting[None]:
        """`first` are changes to what is here, on top of which the entries are merged."""
        merge = Merge()
        merge.changes |= first
        yield from merge.plan(self.app, entries)
        if merge.changes:
            yield from self.app.database.write(merge.changes.items())
        self.merged.count_in(merge)

    def _restore_slot(self, slot: Slot[Any], value: Any) -> Waiting[None]:
        if slot not in catalog.GAMES_IN_PROGRESS:
            self.merged.merge_slot(self.app, slot, value)
        elif value and self.app.saves.from_newer_version(slot):
            self.merged.newer[slot.title] += 1
        elif value:
            yield from self._restore_game(value)
        if slot is SETTINGS:
            # Former names are remembered, not chosen.
            choices = zip(
                self.app.settings, value._replace(former_names=()), Settings(), strict=True
            )
            kept = sum(theirs not in (ours, usual) for ours, theirs, usual in choices)
            self.settings_kept += kept

    def _restore_game(self, theirs: Match) -> Waiting[None]:
        here = self.app.saves[slot_for(theirs)]
        if theirs.outcome:
            return  # It is among the backup's past games, unless the player deleted it.
        # Two games that grew from one need an id each.
        twin = theirs._replace(id=f"{theirs.id}-{crc32(theirs.moves.encode()):x}")
        again = theirs.second_try()
        ids = theirs.id, twin.id, again.id
        ended = yield from self._endings(theirs, ids)
        aside = yield from self.app.database.get_many(UNFINISHED, ids)
        known = [each for each in (here, *ended, *aside.values()) if each]
        if any(each.continues(game) for each in known for game in (theirs, twin, again)):
            return
        if here and here.under_way and not theirs.under_way:
            return
        game = again if any(each.id == theirs.id for each in ended) else theirs
        if any(each.id == game.id and not game.continues(each) for each in known):
            game = game._replace(id=twin.id)
        if here and here.under_way and not game.continues(here):
            yield from self.app.database.write([UNFINISHED.change(game.id, game)])
            self.rivals.append(game)
        else:
            if game.id in aside and game.continues(aside[game.id]):
                self.app.database.put(UNFINISHED, game.id, None)
            self._resume(game)

    def _restore_put_aside(self, record: Incoming) -> Waiting[None]:
        """A game that waits in the backup may be in progress here, or over."""
        theirs: Match = record.value
        here = self.app.saves[slot_for(theirs)]
        if here in self.resumed:
            here = None  # It came from this backup too, which is brought in whole.
        ended = yield from self._endings(theirs, [theirs.id])
        if any(each and each.continues(theirs) for each in (here, *ended)):
            return
        if here and theirs.continues(here):
            self._resume(theirs)
        else:
            yield from self._write([record])

    def _resume(self, game: Match) -> None:
        self.app.saves[slot_for(game)] = game
        self.resumed.append(game)

    def _endings(self, theirs: Match, ids: Sequence[str]) -> Waiting[list[Match]]:
        """The past games with those ids, less an ending that was taken back to play `theirs`."""
        ended = yield from self.app.database.get_many(FINISHED, ids)
        return [
            each
            for each in ended.values()
            if not (theirs.undone and (each.updated < theirs.updated or each in self._taken_back))
        ]


def _is_game(slot: Incoming, game_id: str) -> bool:
    return isinstance(slot.value, Match) and slot.value.id == game_id
