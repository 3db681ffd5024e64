"""A database that fails, fills or is erased loses nothing, and never passes for an empty one."""

import pytest

from checkers.app.core.database import ERASED, TRIES, UNREADABLE
from checkers.app.games.stores import FINISHED
from checkers.app.saved.studies import STUDIES
from tests.app.backups.files import (
    as_storage,
    backup_of,
    format_1_saves,
    history,
    played,
    restore,
    veteran,
)
from tests.app.browser import Host
from tests.app.driver import Driver
from tests.app.facts import SCREENS, WatchedHost, contents
from tests.app.monkey import Monkey
from tests.app.study.shelf import collection, drop, listed

WIN = "#fen=B:W29:B21,22&mode=two"
ALWAYS = range(10**9)


class FailsFirstTries(WatchedHost):
    def __init__(self):
        super().__init__()
        self.failed_once = set()

    def answer_next(self):
        request = self.requests[0]
        same = request.get("keep") or repr(request | {"id": 0})
        self.failed_once ^= {same}
        self.failing = ALWAYS if same in self.failed_once else ()
        return super().answer_next()


def outages(journey, start):
    """Makes the journey once for each of its requests, which fails at every try."""
    driver = start()
    first = driver.host.uses
    journey(driver)
    for number in range(first, driver.host.uses):
        troubled = start()
        troubled.host.failing = range(number, number + TRIES)
        yield journey(troubled)


def says_so(driver):
    return UNREADABLE in driver.text or any(
        notice.text == UNREADABLE for notice in driver.app.notices.waiting.values()
    )


def test_when_every_request_fails_once_the_monkey_notices_nothing():
    calm, troubled = (Monkey(1, host).run(250).driver for host in (WatchedHost, FailsFirstTries))
    assert troubled.host.uses > 1.9 * calm.host.uses > 50
    assert (troubled.host.records, troubled.text) == (calm.host.records, calm.text)


def test_outages_under_the_monkey_lose_nothing():
    monkey = Monkey(3)
    monkey.driver.host.failing = {number for number in range(5000) if number % 11 < TRIES}
    monkey.run(500).driver.host.failing = ()
    monkey.driver.send("wake")
    assert monkey.audit().seen["UnreadableScreen"]


@pytest.mark.parametrize("route", [*SCREENS, "#/study", "#/study/studies", "#/learn/drills"])
def test_a_screen_shows_all_that_is_stored_or_says_that_it_cannot(route):
    def visit(driver):
        return driver.open(route).settle(5)

    whole = visit(veteran()).text
    troubled = [driver for driver in outages(visit, veteran) if whole not in driver.text]
    assert [each.text for each in troubled if not says_so(each)] == []
    assert troubled[0].click("Try again").settle(5).text == whole


def test_a_backup_is_whole_or_refused():
    def start():
        return veteran("#/me/backup")

    whole = backup_of(start())
    tries = list(outages(lambda driver: driver.click("Back up").settle(), start))
    for driver in tries:
        made = [text.encode() for _, text in driver.files]
        assert made == [whole] or (not made and says_so(driver))
    assert backup_of(next(each for each in tries if not each.files)) == whole


def test_a_restore_that_an_outage_stops_says_so_and_can_be_finished():
    def start():
        return Driver(link="#/me/backup")

    backup = backup_of(played())
    for driver in outages(lambda each: each.upload("Restore", backup).settle(), start):
        if driver.text.startswith("Backup restored"):
            driver.send("wake")
        else:
            restore(driver, backup)
        assert contents(backup_of(driver)) == contents(backup)


@pytest.mark.parametrize("trouble", [{"failing": ALWAYS}, {"blocked": True}])
def test_with_the_database_out_of_reach_a_game_is_played_and_saved_later(trouble):
    driver = veteran()
    vars(driver.host).update(trouble)
    assert says_so(driver.visit("#/me")) and not driver.visit("#/me/backup").offers("Back up")
    driver.visit(WIN).click("Start new game").move("21-25").settle()
    driver.host.failing, driver.host.blocked = (), False
    assert len(driver.send("wake").copy().stored(FINISHED)) == 15


def test_a_backup_has_what_an_outage_kept_from_being_migrated():
    host = Host()
    host.failing = range(TRIES)
    troubled, calm = (Driver(as_storage(format_1_saves()), host=each) for each in (host, Host()))
    assert says_so(troubled) and history(troubled) == {}
    troubled.open("#/me/backup").click("Back up").settle()
    assert contents(troubled.files[0][1]) == contents(backup_of(calm))


def test_an_erased_database_is_reported_and_leads_to_restore():
    driver = played()
    backup = backup_of(driver)
    assert ERASED not in driver.visit().app.notices.waiting
    driver.host.records.clear()
    driver.visit().click("Restore").upload("Restore", backup).settle().click("Done")
    assert len(driver.stored(FINISHED)) == 1 and not driver.reload().app.notices.waiting


def test_a_browser_that_stops_blocking_the_database_has_not_erased_it():
    driver = Driver(host=Host(blocked=True)).move("11-15").settle()
    driver.host.blocked = False
    assert not driver.visit().app.notices.waiting


def test_what_a_full_store_has_not_taken_goes_over_to_the_next_tab():
    driver = Driver(host=Host(quota=0), quota=0, link="#/play/two").move("11-15")
    fen = driver.fen
    driver.open("#/study/analysis").move("9-13").click("More", "Save as a study")
    driver.submit(name="Mine").visit("#/play/two", another_tab_is_open=True)
    assert driver.fen == fen and "storage is full" in driver.text
    driver.host.quota = None
    assert [each.name for each in driver.send("wake").copy().stored(STUDIES).values()] == ["Mine"]


def test_an_import_whose_index_cannot_be_written_just_now_is_kept():
    def import_games(driver):
        return drop(driver, collection(3)).settle()

    for driver in outages(import_games, lambda: Driver(link="#/study/import")):
        refused = "could not be kept" in driver.text or says_so(driver)
        if driver.route.startswith("#/study/games") or not refused:
            assert listed(driver.visit("#/study/games").settle()) == [1, 2, 3]
