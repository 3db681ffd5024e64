"""What the second release stored opens whole. The sample is its real output: never edit it."""

import json
from datetime import date

import pytest

from checkers.app.backups import catalog
from checkers.app.core.saves import PREFIX
from checkers.app.games.stores import FINISHED
from checkers.app.routes.viewer import View
from checkers.app.saved.daily import DAYS
from checkers.app.saved.results import RESULTS
from checkers.app.saved.studies import STUDIES
from checkers.rules import START, Game
from tests.app.backups.files import SAMPLES, backup_of, restore, veteran
from tests.app.driver import Driver

SAMPLE = json.loads((SAMPLES / "stored-2.json").read_bytes())
STORES = {store.name: store for store in catalog.STORES}
IN_NO_BACKUP = ("slots", "place", "attempt", "opened", "drafts", "library-")
LINES = [
    (name, key, json.loads(text))
    for name, key, text in (
        *((key.removeprefix(PREFIX), "", text) for key, text in SAMPLE["localStorage"].items()),
        *((*key.split("/", 1), text) for key, text in SAMPLE["records"].items()),
    )
    if name == "library-games" or not name.startswith(IN_NO_BACKUP)
]


def opened_in_place():
    return veteran()


def restored_from_its_backup():
    backup = {"format": "checkers-backup", "version": 2, "library": True, "records": LINES}
    return restore(Driver(now=SAMPLE["now"]), json.dumps(backup).encode())


def holds(new, old):
    if isinstance(old, dict) and isinstance(new, dict):
        return all(key in new and holds(new[key], each) for key, each in old.items())
    if isinstance(old, list) and isinstance(new, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


def test_a_field_is_dropped_or_renamed_only_by_an_upgrade():
    for name, key, old in LINES:
        new = json.loads(STORES[name].dumps(STORES[name].unwrap(old)))
        assert new["version"] > old["version"] or holds(new["data"], old["data"]), (name, key)


@pytest.mark.parametrize("open_sample", [opened_in_place, restored_from_its_backup])
def test_it_opens_whole(open_sample):
    driver = open_sample()
    for place in ("play", "today", "learn", "study", "study/games", "me"):
        assert driver.visit(f"#/{place}").settle(50).route == f"#/{place}"
        assert not driver.screen["dialog"] and not driver.app.notices.waiting
    games = driver.stored(FINISHED)
    assert len(games) == 14 and sum(each.crowns for each in driver.stored(RESULTS).values()) == 8
    for key, match in games.items():
        assert driver.open(View(key, match.plies).address).fen == match.game().position.fen()
    (study,) = driver.stored(STUDIES)
    assert "22-17" in driver.open(View(study).address).text
    assert driver.visit("#/play/two").fen == Game(START, ["11-15", "22-18"]).position.fen()
    assert (driver.app.settings.theme, driver.app.settings.name) == ("dark", "Sam")
    kept = [key for key, day in driver.stored(DAYS).items() if day.keeps_streak]
    assert kept == [str(date(2026, 3, day)) for day in (12, 13, 14)]
    backed_up = {(name, key) for name, key, _ in json.loads(backup_of(driver))["records"]}
    assert {(name, key) for name, key, _ in LINES} <= backed_up
    assert not [key for key in (*driver.storage, *driver.host.records) if "damaged" in key]
