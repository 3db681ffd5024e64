import gc
import json
import pkgutil
from datetime import date, timedelta
from importlib import import_module

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import checkers.app
from checkers.app.backups import catalog
from checkers.app.backups.format1.converting import MOVED
from checkers.app.core.schema import Format
from checkers.app.games.match import Kind
from checkers.app.games.stores import FINISHED
from checkers.app.progress.days import read_streak
from checkers.app.saved.daily import DAILY_FRIENDS, DAYS
from checkers.app.saved.friends import LINK_GAMES
from checkers.rules import START, Game
from tests.app.backups.files import (
    SAMPLES,
    as_storage,
    backup_of,
    format_1_saves,
    history,
    restore,
)
from tests.app.browser import Host
from tests.app.driver import Driver

SLOTS = {"checkers.settings", "checkers.game.computer", "checkers.game.two", "checkers.place"}
ODD_VALUES = [None, True, -1, 10**30, 1.5, "", "\ud800", "x" * 999, [], [[]], {}, {"a": None}]


def migrated(saves=None, **options):
    return Driver(as_storage(saves or format_1_saves()), **options)


def restored():
    return restore(Driver(), (SAMPLES / "version-1.json").read_bytes())


def years_of_dailies(count=400):
    saves = format_1_saves()
    days = sorted(date(2026, 3, 14) - timedelta(back) for back in range(count))
    saves["checkers.daily"]["data"]["first"] = {str(day): [1, "a", "l0"] for day in days}
    return as_storage(saves)


@pytest.mark.parametrize("open_format_1", [migrated, restored])
def test_format_1_opens_whole(open_format_1):
    driver = open_format_1()
    assert "damaged" not in driver.text and driver.storage.keys() <= SLOTS
    assert (driver.app.settings.theme, driver.app.settings.name) == ("dark", "Sam")
    assert driver.visit("#/play/computer").fen == Game(START, ["11-15", "24-20"]).position.fen()
    assert driver.visit("#/play/two").fen == Game(START, ["9-13"]).position.fen()
    assert [each.moves for each in driver.stored(FINISHED).values()] == ["21-25"]
    codes = {key: [each.code for each in day.tries] for key, day in driver.stored(DAYS).items()}
    assert codes == {"2026-03-13": ["aaa", "a", "aa"], "2026-03-14": ["aa"]}
    assert [each.name for each in driver.stored(DAILY_FRIENDS)["2026-03-14"]] == ["Ann"]
    assert [each.text for each in driver.stored(LINK_GAMES).values()] == ["1d95bf2a4d27bp48n5Y"]


def test_migrating_and_restoring_give_the_same():
    assert history(migrated()) == history(restored()) != {}


def values(records):
    stores = {store.name: store for store in catalog.STORES}
    return {(name, key): stores[name].unwrap(wrapped) for name, key, wrapped in records}


def test_the_newest_sample_restores_whole_and_has_something_of_every_kind():
    sample = (SAMPLES / "version-2.json").read_bytes()
    driver = restore(Driver(), sample)
    assert "Backup restored" in driver.text
    given, kept = json.loads(sample)["records"], json.loads(backup_of(driver))["records"]
    assert values(kept) == values(given)
    assert {store for store, _, _ in given} == {store.name for store in catalog.STORES}


def test_the_catalog_has_everything_that_can_be_merged_and_every_save_of_format_1():
    for module in pkgutil.walk_packages(checkers.app.__path__, "checkers.app."):
        import_module(module.name)
    declared = {each for each in gc.get_objects() if issubclass(type(each), Format) and each.merge}
    assert declared == set(catalog.STORES) - set(catalog.GAMES_IN_PROGRESS)
    converted = {f"checkers.{kind.name}" for kind in MOVED}
    assert converted == format_1_saves().keys() - SLOTS


@pytest.mark.parametrize("trouble", [{"quota": 100}, {"blocked": True}], ids=["full", "blocked"])
def test_a_migration_that_cannot_finish_loses_nothing_and_is_done_later(trouble):
    driver = migrated(host=Host(**trouble))
    assert len(driver.stored(DAYS)) == 2 and "checkers.daily" in driver.storage
    assert history(Driver(driver.storage)) == history(migrated())


def test_a_migration_that_is_done_again_undoes_nothing():
    driver = migrated().open("#daily=").click("Resign", "Resign")
    after = history(driver)
    assert history(migrated(host=driver.host)) == after


@pytest.mark.parametrize("key", ["checkers.daily", "checkers.damaged.daily.1f"])
@pytest.mark.parametrize("fault", ['"l0\x00', '"l0', '"x0"', '"l0"]]'])
def test_one_bad_character_costs_at_most_its_own_day(key, fault):
    storage = years_of_dailies()
    text = storage.pop("checkers.daily")
    day = '"2025-06-01":[1,"a",'
    driver = Driver(storage | {key: text.replace(day + '"l0"', day + fault)})
    assert sum(day.first is not None for day in driver.stored(DAYS).values()) >= 399
    assert driver.run(read_streak(driver.app)) >= 286
    assert ("damaged" in driver.text) == (key == "checkers.daily")


def test_a_backup_of_format_1_with_broken_json_gives_the_rest():
    broken = (SAMPLES / "version-1.json").read_bytes().replace(b'"21-25"', b'"21-25')
    driver = restore(Driver(), broken)
    assert "Past games: 1 damaged" in driver.text and len(driver.stored(DAYS)) == 2


def test_past_games_get_their_kinds():
    saves, line = format_1_saves(), "11-15 23-19 8-11 22-17 4-8"
    ended = {
        "start": START.fen(),
        "moves": line,
        "outcome": {"winner": "W", "reason": "resignation"},
    }
    set_up = saves["checkers.archive"]["data"][0]
    saves["checkers.archive"]["data"] += [
        set_up | ended | {"id": game_id, "opponent": opponent, "preset": preset}
        for game_id, opponent, preset in (
            ("a", "hard", 0),
            ("b", "hard", 3),
            ("c", "hard", 4),
            ("daily-2026-03-13-1773403200000", "daily", 2),
            ("daily-2026-03-13-1773405000000", "daily", 2),
            ("e", "friend", 0),
        )
    ]
    assert [each.kind for each in migrated(saves).stored(FINISHED).values()] == [
        *(Kind.STANDARD, Kind.BALLOT, Kind.RETRY, Kind.SET_UP),
        *(Kind.DAILY, Kind.DAILY_PRACTICE, Kind.BY_LINK),
    ]


def leaves(value, trail=()):
    yield trail
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from leaves(value[key], (*trail, key))


def spoil(value, data, odd):
    *trail, last = data.draw(st.sampled_from(list(leaves(value))[1:]))
    for key in trail:
        value = value[key]
    value[last] = odd


def visit_the_places(driver):
    for place in ("play", "today", "learn", "study", "me"):
        assert driver.visit(f"#/{place}").route == f"#/{place}"


@settings(max_examples=25)
@given(st.data(), st.sampled_from(ODD_VALUES))
def test_any_damage_to_format_1_leaves_an_app_that_works(data, odd):
    saves = format_1_saves()
    spoil(saves, data, odd)
    visit_the_places(migrated(saves))


@settings(max_examples=25)
@given(st.data(), st.sampled_from(ODD_VALUES))
def test_any_damage_to_a_backup_leaves_an_app_that_works(data, odd):
    backup = json.loads((SAMPLES / "version-2.json").read_bytes())
    spoil(backup["records"], data, odd)
    visit_the_places(restore(Driver(), json.dumps(backup).encode()))
