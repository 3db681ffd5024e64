"""Restores a backup. It adds to what is on the device, and the outcome can be told in full."""

from collections.abc import Mapping
from typing import Any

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
        # An ending that a device holds beside the same game in progress is one that it took back.
        playing = (self.app.saves[slot] for slot in catalog.GAMES_IN_PROGRESS)
        ids = [each.id for each in playing if each and each.undone and not each.outcome]
        self._taken_back += (yield from self.app.database.get_many(FINISHED, ids)).values()
        for record in backup.records():
            if record and isinstance(record.store, Slot):
                slots.append(record)
            elif record and record.store is UNFINISHED:
                put_aside.append(record)
            elif record and not problems.take(record):
                batch.append(record)
                if record.store is FINISHED and any(_reopens(each, record.key) for each in slots):
                    self._taken_back.append(record.value)
            if len(batch) >= _BATCH or backup.position - written > PIECE:
                yield from self._write(batch)
                batch, written = [], backup.position
            yield throttle.step()
        yield from self._write(batch)
        yield from self._write(*(yield from problems.renumber()))
        self.unplaced = problems.unplaced
        # Last, since a game in progress on either side may have ended among the past games.
        yield from let_result_stand(self.app, self._taken_back)
        for store, _, value in slots:
            assert isinstance(store, Slot)
            yield from self._restore_slot(store, value)
        for record in put_aside:
            yield from self._restore_put_aside(record.value)
        yield from let_result_stand(self.app, self._taken_back)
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
        game = theirs
        while not (yield from self._is_known(game, here)):
            ended = yield from self.app.database.get(FINISHED, game.id)
            if not ended or (game.undone and ended in self._taken_back):
                yield from self._take_in(game, here)
                return
            game = game.second_try()

    def _take_in(self, game: Match, here: Match | None) -> Waiting[None]:
        if not (here and here.worth_keeping) or game.continues(here):
            yield from self._resume(game)
        elif game.worth_keeping:
            game = yield from self._as_it_can_wait(game)
            yield from self.app.database.write([UNFINISHED.change(game.id, game)])
            self.rivals.append(game)

    def _restore_put_aside(self, theirs: Match) -> Waiting[None]:
        """A game that waits in the backup may be in progress here, or over."""
        here = self.app.saves[slot_for(theirs)]
        if here in self.resumed:
            here = None  # It came from this backup too, which is brought in whole.
        if (yield from self._is_known(theirs, here)):
            return
        if here and theirs.continues(here):
            yield from self._resume(theirs)
        else:
            game = yield from self._as_it_can_wait(theirs)
            yield from self._write([Incoming(UNFINISHED, game.id, game)])

    def _resume(self, game: Match) -> Waiting[None]:
        waiting = yield from self.app.database.get(UNFINISHED, game.id)
        if waiting and game.continues(waiting):
            self.app.database.put(UNFINISHED, game.id, None)
        self.app.saves[slot_for(game)] = game
        self.resumed.append(game)

    def _as_it_can_wait(self, game: Match) -> Waiting[Match]:
        """Only one course of a game can wait under its id."""
        while waiting := (yield from self.app.database.get(UNFINISHED, game.id)):
            if game.continues(waiting) and waiting not in self.rivals:
                break
            game = game.branch()
        return game

    def _is_known(self, theirs: Match, here: Match | None) -> Waiting[bool]:
        """Whether this device has all of it, perhaps as a second try.

        An ending that was taken back to play it does not hold it.
        """
        forms = {each.id: each for each in (theirs, theirs.branch(), theirs.second_try())}
        aside = yield from self.app.database.get_many(UNFINISHED, forms)
        ended = [
            each
            for each in (yield from self.app.database.get_many(FINISHED, forms)).values()
            if not (theirs.undone and (each.updated < theirs.updated or each in self._taken_back))
        ]
        known = (each for each in (here, *ended, *aside.values()) if each and each.id in forms)
        return any(each.continues(forms[each.id]) for each in known)


def _reopens(slot: Incoming, game_id: str) -> bool:
    return isinstance(slot.value, Match) and slot.value.id == game_id and not slot.value.outcome
