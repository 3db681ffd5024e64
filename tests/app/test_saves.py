import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from checkers.app.backup import MAX_BACKUP_BYTES, all_slots
from checkers.app.records import ARCHIVE, tally
from checkers.app.saves import Saves, Slot
from checkers.rules import START
from tests.app.driver import Driver
from tests.app.monkey import Monkey

GAME = "checkers.game.computer"
SAMPLES = sorted(Path(__file__).with_name("samples").glob("*.json"))


def played(entropy=1):
    """Someone with a win, a changed setting and a game under way."""
    driver = Driver(link="#fen=B:W29:B21,22&mode=easy", entropy=entropy).move("21-25")
    driver.click("Play again").move("11-15").settle()
    return driver.click("Menu", "Settings").choose("Dark").click("Close")


def backup_of(driver):
    driver.click("Menu", "Back up and restore", "Back up", "Close")
    return driver.said("download")[-1].encode()


def restore(driver, content):
    driver.app.close_all()
    return driver.send("wake").click("Menu", "Back up and restore").upload("Restore", content)


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:-9],
        lambda text: text.replace("11-15", "11-18"),
        lambda text: text.replace('"easy"', '"two"'),
        lambda text: text.replace('"outcome":null', '"outcome":{"winner":"B","reason":"no-moves"}'),
        lambda text: "[" * 100_000,
        lambda text: "null",
    ],
)
def test_a_damaged_save_is_set_aside_and_the_rest_loads(damage):
    storage = played().storage
    storage[GAME] = damaged = damage(storage[GAME])
    driver = Driver(storage)
    assert "game against the computer was damaged" in driver.text
    assert driver.fen == START.fen() and driver.screen["root"]["data-theme"] == "dark"
    driver.move("9-13").reload()
    assert [text for key, text in storage.items() if ".damaged." in key] == [damaged]
    assert "damaged" not in driver.text


def test_a_damaged_save_stays_put_when_there_is_no_room_for_its_copy():
    storage = {GAME: "x" * 900}
    Driver(storage, quota=1500).move("11-15").settle()
    assert storage[GAME] == "x" * 900


def test_a_newer_save_is_left_untouched():
    newer = '{"version":99,"data":"of the future"}'
    driver = Driver({GAME: newer}).move("11-15").settle()
    assert "newer version" in driver.text and driver.storage[GAME] == newer
    assert b"of the future" in backup_of(driver)
    assert "Update the game" in restore(driver, backup_of(played())).text


def test_an_older_save_is_upgraded():
    steps = (lambda data: data * 2, lambda data: data + 1)
    slot = Slot("n", "n", default=int, decode=int, encode=int, merge=max, upgrades=steps)
    stored = [json.dumps({"version": version, "data": 5}) for version in (1, 2, 3)]
    assert [Saves({slot.key: text}, print)[slot] for text in stored] == [11, 6, 5]


def test_blocked_storage_still_plays():
    driver = Driver().reload(blocked=True).move("11-15").settle()
    assert "blocks saving" in driver.text and driver.board["moves"]


def test_full_storage_still_plays_and_catches_up_later():
    driver = Driver(quota=0).click("Menu", "Settings").choose("Dark").click("Close")
    assert "storage is full" in driver.move("11-15").text and driver.storage == {}
    driver.quota = None
    fen = driver.settle().fen
    assert "storage is full" not in driver.text
    assert (driver.reload().fen, driver.screen["root"]["data-theme"]) == (fen, "dark")


def with_eight_past_games_and_little_room():
    driver = Driver()
    for _ in range(8):
        driver.open("#fen=B:W29:B21,22&mode=two").move("21-25")
    driver.quota = sum(map(len, driver.storage.values())) + 60
    return driver


def test_past_games_do_not_give_way_in_vain():
    driver = with_eight_past_games_and_little_room()
    driver.click("Menu", "Import").submit(pdn="1. 11-15 {" + "word " * 999 + "}").click("Analyse")
    assert "storage is full" in driver.text and len(driver.reload().app.saves[ARCHIVE]) == 8


def test_past_games_make_just_enough_room_to_set_a_save_aside():
    driver = with_eight_past_games_and_little_room()
    driver.storage[GAME] = "x" * 200
    driver.quota += 200
    fen = driver.reload().click("Menu", "Play the computer").move("11-15").settle().fen
    assert "x" * 200 in driver.storage.values()
    assert driver.reload().fen == fen and 4 <= len(driver.app.saves[ARCHIVE]) < 8


def test_past_games_give_way_to_the_game_in_progress():
    driver = with_eight_past_games_and_little_room()
    fen = driver.click("Menu", "Play the computer").move("11-15").settle().fen
    assert "oldest past games made room" in driver.text
    assert driver.reload().fen == fen and 0 < len(driver.app.saves[ARCHIVE]) < 8


def test_a_backup_restores_everything_on_a_new_device():
    old = played()
    new = restore(Driver(entropy=50), backup_of(old))
    assert "Backup restored" in new.text
    assert (new.fen, new.screen["root"]["data-theme"]) == (old.fen, "dark")
    assert backup_of(new.reload()) == backup_of(old)


def test_restoring_merges_and_doing_it_twice_changes_nothing():
    here, backup = played(entropy=50), backup_of(played())
    fen = here.fen
    once = dict(restore(here, backup).storage)
    assert (here.fen, tally(here.app.saves, "easy")) == (fen, (2, 0, 0))
    assert "Nothing to restore" in restore(here, backup).text and here.storage == once


@pytest.mark.parametrize("mode", ["easy", "two"])
def test_an_old_backup_does_not_bring_back_a_game_that_has_ended(mode):
    driver = Driver(link=f"#fen={START.fen()}&mode={mode}").move("11-15").settle()
    backup = backup_of(driver)
    driver.now += 60_000
    driver.click("Resign", "Resign", "Play again")
    assert "Nothing to restore" in restore(driver, backup).text and driver.fen == START.fen()


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_any_two_histories_merge_once_and_for_all(seed):
    here, there = (Monkey(each).run(400).driver for each in (seed, seed + 100))
    backup = backup_of(there.reload())
    once = dict(restore(here.reload(), backup).storage)
    assert "Nothing to restore" in restore(here, backup).text and here.storage == once


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda text: b"", "empty"),
        (lambda text: b"\x89PNG\r\n", "not a Checkers backup"),
        (lambda text: b'{"name": "other"}', "not a Checkers backup"),
        (lambda text: b"[" * 100_000, "not a Checkers backup"),
        (lambda text: text[:200], "cut short"),
        (lambda text: text.replace(b'"version":1', b'"version":2', 1), "newer version"),
        (lambda text: text.replace(b"checkers.results", b"checkers.unheard-of"), "newer version"),
        (lambda text: text.replace(b"11-15", b"11-18"), "game against the computer"),
        (lambda text: text + b" " * MAX_BACKUP_BYTES, "over 5 MB"),
    ],
)
def test_a_wrong_file_is_refused_by_cause(change, cause):
    driver = restore(Driver(), change(backup_of(played())))
    assert cause in driver.text and driver.storage == {}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_backup_that_an_editor_saved_again_still_restores(encoding):
    text = json.dumps(json.loads(backup_of(played())), indent=2).replace("\n", "\r\n")
    assert "Backup restored" in restore(Driver(), text.encode(encoding)).text


def leaves(value, trail=()):
    yield trail
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from leaves(value[key], (*trail, key))


ODD_VALUES = [None, True, -1, 10**30, 1.5, "", "\ud800", "x" * 999, [], [[]], {}, {"a": None}]


@given(st.data(), st.sampled_from(ODD_VALUES))
def test_any_damage_to_a_save_leaves_an_app_that_works(data, odd):
    saves = json.loads(SAMPLES[-1].read_bytes())["saves"]
    *trail, last = data.draw(st.sampled_from(list(leaves(saves))[1:]))
    holder = saves
    for key in trail:
        holder = holder[key]
    holder[last] = odd
    driver = Driver({key: json.dumps(value) for key, value in saves.items()})
    assert json.loads(backup_of(driver))["saves"].keys() == {slot.key for slot in all_slots()}


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_every_released_format_opens_whole(sample):
    saves = json.loads(sample.read_bytes())["saves"]
    stored = Driver({key: json.dumps(value) for key, value in saves.items()})
    restored = restore(Driver(), sample.read_bytes())
    for driver in (stored, restored.reload()):
        again = json.loads(backup_of(driver))
        assert again["set_aside"] == {} and {key: again["saves"][key] for key in saves} == saves


def test_the_newest_sample_has_something_in_every_slot():
    saves = json.loads(SAMPLES[-1].read_bytes())["saves"]
    for slot in all_slots():
        assert saves[slot.key] != json.loads(slot.dumps(slot.default())), slot.key
