import json

import pytest

from checkers.app.core.saves import Slot
from checkers.app.games.stores import FINISHED
from checkers.rules import START
from tests.app.backups.files import backup_of, played, restore
from tests.app.browser import Host
from tests.app.driver import Driver

GAME = "checkers.game.computer"
WIN = "#fen=B:W29:B21,22&mode=two"
DAMAGE = [
    lambda text: text[:-9],
    lambda text: text.replace("11-15", "11-18"),
    lambda text: text.replace('"computer"', '"person"'),
    lambda text: text.replace('"outcome":null', '"outcome":{"winner":"B","reason":"no-moves"}'),
    lambda text: "[" * 100_000,
    lambda text: "null",
]


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_save_is_set_aside_and_the_rest_loads(damage):
    driver = played()
    driver.storage[GAME] = damaged = damage(driver.storage[GAME])
    del driver.host.records["slots/" + GAME]
    driver.visit()
    assert "game against the computer was damaged" in driver.text
    assert driver.fen == START.fen() and driver.screen["root"]["data-theme"] == "dark"
    assert "damaged" not in driver.move("9-13").reload().text
    assert json.dumps(damaged).encode() in backup_of(driver)


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_save_is_repaired_from_its_spare_copy(damage):
    driver = played()
    fen, driver.storage[GAME] = driver.fen, damage(driver.storage[GAME])
    assert "spare copy" in driver.reload().text and driver.fen == fen


def test_moves_that_never_reached_localstorage_are_not_lost():
    driver = Driver().move("11-15").settle()
    on_disk = dict(driver.storage)
    fen = driver.move("-".join(map(str, driver.board["moves"][0]["path"]))).settle().fen
    assert Driver(on_disk, host=driver.host).fen == Driver({}, host=driver.host).fen == fen


def test_moves_that_never_reached_the_database_are_not_lost():
    driver = Driver(link="#/play/two").move("11-15")
    driver.host.quota = 0
    fen = driver.move("23-19").fen
    assert driver.reload().fen == fen


def test_a_damaged_save_stays_put_when_there_is_no_room_for_its_copy():
    storage = {GAME: "x" * 900}
    Driver(storage, quota=1500).move("11-15").settle()
    assert storage[GAME] == "x" * 900


def test_a_newer_save_is_left_untouched():
    newer = '{"version":99,"data":"of the future"}'
    driver = Driver({GAME: newer}).move("11-15").settle()
    assert "newer version" in driver.text and b"of the future" in backup_of(driver)
    assert "from a newer version" in restore(driver, backup_of(played())).text
    assert driver.storage[GAME] == newer


def test_an_older_save_is_upgraded():
    slot = Slot("n", "n", int, 0, upgrades=(lambda data: data * 2, lambda data: data + 1))
    stored = [json.dumps({"version": version, "data": 5}) for version in (1, 2, 3)]
    assert list(map(slot.loads, stored)) == [11, 6, 5]


def test_with_all_storage_blocked_play_goes_on_and_history_lasts_the_visit():
    driver = Driver(host=Host(blocked=True))
    driver.local.works = False
    assert "blocks saving" in driver.visit(WIN).move("21-25").text
    assert len(driver.stored(FINISHED)) == 1 and not driver.storage


def test_full_localstorage_still_plays_and_catches_up_later():
    driver = Driver(quota=0).open("#/me/settings").choose("Dark").back()
    assert "storage is full" in driver.move("11-15").text and driver.storage == {}
    driver.local.quota = None
    fen = driver.settle().fen
    assert "storage is full" not in driver.text
    again = Driver(driver.storage)
    assert (again.fen, again.screen["root"]["data-theme"]) == (fen, "dark")


def test_a_full_database_says_so_gives_up_nothing_and_catches_up_later():
    driver = Driver(link=WIN).move("21-25")
    driver.host.quota = 0
    assert "storage is full" in driver.open(WIN).move("21-25").text
    assert len(driver.copy().stored(FINISHED)) == 1
    driver.host.quota = None
    assert "storage is full" not in driver.open(WIN).text
    assert len(driver.copy().stored(FINISHED)) == 2


def test_a_damaged_record_costs_only_itself():
    driver = Driver(link=WIN).move("21-25").open(WIN).move("21-25")
    key = next(key for key in driver.host.records if key.startswith(FINISHED.prefix))
    driver.host.records[key] = driver.host.records[key][:-1]
    assert len(driver.reload().stored(FINISHED)) == 1
    assert "One entry in your past games was damaged" in driver.send("wake").text


def test_start_up_and_a_move_read_nothing_that_grows():
    def characters_read(driver):
        driver.host.characters_read = 0
        driver.visit().click("New game", "Start", "Start new game").move("11-15").settle()
        return driver.host.characters_read

    new, old = played(), played()
    game = next(iter(old.stored(FINISHED).values()))
    old.host.records |= dict(FINISHED.change(str(n), game._replace(id=str(n))) for n in range(500))
    assert characters_read(old) == characters_read(new) > 0
