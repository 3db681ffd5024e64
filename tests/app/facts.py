"""What must hold whatever a player does. The monkey checks it."""

import json
import re
from datetime import date

from checkers.app.backups import catalog
from checkers.app.core.database import Table
from checkers.app.games.stores import FINISHED, UNFINISHED
from checkers.app.saved.daily import ACTIVE_DAYS, DAYS
from checkers.app.saved.results import RESULTS
from checkers.app.saved.studies import STUDIES
from checkers.daily.history import streak
from tests.app.backups.files import backup_of, restore
from tests.app.browser import Host
from tests.app.driver import Driver

STORES = {store.name: store for store in catalog.STORES}
SCREENS = ("#/play", "#/today", "#/learn", "#/me", "#/me/games")
FIGURES = {
    "wins": r"(?:Games won|computer Won) (\d+)",
    "crowns": r"Crowns (\d+)|(\d+) of 48 crowns",
    "streak": r"(?:Day streak|Streak) (\d+)|(\d+)-day streak",
}


class WatchedHost(Host):
    """Fails the test at a write that loses something, unless the `control` in use deletes."""

    control = ""

    def __init__(self):
        super().__init__()
        self.controls = {}

    def answer_next(self):
        """A write that fails goes through later, when another control is in use."""
        for key, _ in self.requests[0].get("changes", ()):
            self.controls[key] = self.controls.get(key, "") + self.control
        return super().answer_next()

    def write(self, changes, clear=()):
        before = dict(self.records) if clear else {key: self.records.get(key) for key, _ in changes}
        super().write(changes, clear)
        for key, old in before.items():
            table, new = STORES.get(key.partition("/")[0]), self.records.get(key)
            control = self.controls.pop(key, self.control)
            changed = isinstance(table, Table) and old not in (None, new)
            if changed and not re.search("Delete|Remove", control):
                check_change(table, key, old, new, undoing="Undo" in control)


def check_change(table, key, old, new, undoing):
    old, new = (text and table.loads(text, verified=False) for text in (old, new))
    if new is None:
        resigned = (table is FINISHED and old.declared) or (
            table is RESULTS and old.result == "loss"
        )
        # An unfinished game leaves its table to become the game in progress.
        allowed = table is UNFINISHED or (undoing and (resigned or table is STUDIES))
        assert allowed, f"{key} was removed"
    elif table is RESULTS:
        assert new.crowns >= old.crowns, f"{key} lost a crown"
        assert old.rating is None or new.result == old.result, f"{key} has another result"
    elif table is DAYS:
        assert new.keeps_streak >= old.keeps_streak, f"{key} left the streak"
        assert not (old.first and old.first.result) or new.first == old.first
    for field in ("solved", "volumes") if new else ():
        if isinstance(kept := getattr(old, field, None), frozenset | dict):
            assert len(getattr(new, field)) >= len(kept), f"{key} shrank"


def check_the_screens_agree(driver):
    """With each other and with what is stored. It visits them, so give it a copy."""
    results, games = driver.stored(RESULTS), driver.stored(FINISHED)
    for key in results.keys() & games.keys():
        assert results[key].result == games[key].result, f"two results for {key}"
    crowns = {each.opponent: each.crowns for each in sorted(results.values(), key=_crowns)}
    days = {date.fromisoformat(key) for key, day in driver.stored(DAYS).items() if day.keeps_streak}
    days |= set(map(date.fromisoformat, driver.stored(ACTIVE_DAYS)))
    days |= set(map(date.fromisoformat, driver.stored(ACTIVE_DAYS)))
    true = {
        "wins": sum(each.result == "win" for each in results.values()),
        "crowns": sum(crowns.values()),
        "streak": streak(days, driver.app.clock.today),
    }
    texts = {route: driver.open(route).settle(20).text for route in SCREENS}
    for name, pattern in FIGURES.items():
        shown = {
            (route, int(found[found.lastindex]))
            for route, text in texts.items()
            for found in re.finditer(pattern, text)
        }
        assert {figure for _, figure in shown} | {0} == {true[name], 0}, (name, true[name], shown)
        assert all(figure == true[name] for _, figure in shown), (name, true[name], shown)


def _crowns(scorecard):
    return scorecard.crowns


def contents(backup):
    """Less any game in the place of one in progress that has ended: it is among the past games."""
    lines = json.loads(backup)["records"]
    values = {(name, key): STORES[name].unwrap(wrapped) for name, key, wrapped in lines}
    for slot in catalog.GAMES_IN_PROGRESS:
        if not ((match := values[slot.name, ""]) and match.under_way):
            del values[slot.name, ""]
    return values


def check_a_backup_restores_the_same(driver):
    backup = backup_of(driver)
    empty = Driver(link="#/me/backup", now=driver.now, utc_offset=driver.utc_offset)
    original, restored = contents(backup), contents(backup_of(restore(empty, backup)))
    assert restored == original, [
        key for key in original | restored if restored.get(key) != original.get(key)
    ]
