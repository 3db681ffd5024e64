"""A collection holds every game of its file, and a solved problem stays the one that it was."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from checkers.app.games.stores import FINISHED
from checkers.app.library.indexer import open_library
from checkers.app.routes.study import Games
from checkers.app.saved.library import ALL_GAMES, COLLECTIONS, OWN_GAMES, PASTED
from checkers.app.saved.studies import PROBLEM_PROGRESS, ProblemProgress
from checkers.app.study.library.search import read_game
from checkers.rules import START
from tests.app.backups.files import backup_of, restore, veteran
from tests.app.driver import NOON, Driver
from tests.app.study.shelf import collection, drop, listed


def games(*numbers):
    return "".join(collection(1, number) for number in numbers)


def events(driver, key):
    """The number in each game's event, in the order in which the collection is listed."""
    rows = (name for name, _ in driver.open(Games(key).address).settle().controls("click"))
    return [int(row.partition("Match ")[2][:4]) - 1900 for row in rows if "Match " in row]


def delete(driver, key):
    driver.open(Games(key).address).settle().click("Export and more", "Delete", "Delete").settle()


@settings(max_examples=12)
@given(st.lists(st.lists(st.integers(1, 5), min_size=2, max_size=4), min_size=2, max_size=3))
def test_each_file_stays_whole_and_all_games_has_each_game_once(files):
    driver, kept = Driver(), {}
    for numbers in files:
        kept[drop(driver, games(*numbers)).settle().app.navigator.route.collection] = numbers
    while kept:
        assert {key: events(driver, key) for key in kept} == kept
        distinct = sorted(set().union(*kept.values()))
        assert sorted(events(driver, ALL_GAMES)) == distinct
        assert listed(driver) == list(range(1, len(distinct) + 1))
        shelves = driver.run(open_library(driver.app)).shelves
        visits = driver.run(shelves.postings(ALL_GAMES, START))
        assert sum(map(len, visits.values())) == shelves.total(ALL_GAMES).games == len(distinct)
        delete(driver, first := next(iter(kept)))
        del kept[first]


def test_collections_of_the_last_release_keep_what_they_have_and_say_what_they_lack():
    driver = veteran()
    keys = {each.name: key for key, each in driver.stored(COLLECTIONS).items()}
    assert (events(driver, keys["club"]), events(driver, keys["club 2"])) == ([1, 2, 3, 4], [5, 6])
    driver.open(Games(keys["club"]).address).click("Export and more", "Delete")
    assert "“club 2”" in driver.text


def counted(driver, key):
    """How many games the list has, and how many the explorer finds at the start."""
    shelves = driver.visit(Games(key).address).settle().app.navigator.screen.indexer.shelves
    return shelves.total(key).games, sum(
        map(len, driver.run(shelves.postings(key, START)).values())
    )


def test_your_own_games_count_once_when_they_are_also_imported():
    driver = veteran()
    before, own = counted(driver, ALL_GAMES), counted(driver, OWN_GAMES)
    driver.click("Export and more", f"Export {own[0]}").settle()
    key = drop(driver, driver.files[-1][1], "mine.pdn").settle().app.navigator.route.collection
    assert counted(driver, ALL_GAMES) == before
    assert counted(driver, key) == counted(driver, OWN_GAMES) == own
    driver.run(driver.app.database.write([], [FINISHED.prefix]))
    assert counted(driver, OWN_GAMES) == (0, 0)
    # Two of them had the same opponent, day and moves, so their copies are one game.
    assert counted(driver, ALL_GAMES) == (before[0] - 1, before[1] - 1)


def solved_events(driver, key):
    progress = driver.stored(PROBLEM_PROGRESS).get(key, ProblemProgress())
    records = (driver.run(read_game(driver.app, key, number)) for number in progress.solved)
    return {int(record.tags["Event"][-4:]) - 1900 for record in records}


def solve(driver, key, *ordinals):
    progress = ProblemProgress(solved=frozenset(ordinals))
    driver.run(driver.app.database.write([PROBLEM_PROGRESS.change(key, progress)]))
    return driver


@pytest.mark.parametrize("here", [(1, 2, 3), (2, 1)])
def test_a_restore_keeps_the_solved_problems_of_a_file_that_is_here_too(here):
    there = drop(Driver(entropy=50), games(1, 2, 3)).settle()
    (key,) = there.stored(COLLECTIONS)
    driver = restore(drop(Driver(), games(*here)).settle(), backup_of(solve(there, key, 3)))
    assert solved_events(driver, key) == {3}
    assert events(driver, key) == [1, 2, 3] and solved_events(driver, key) == {3}


def pasted(when, *numbers):
    driver = Driver(link="#/study/import", now=NOON + when, entropy=10 + when)
    return driver.submit(pdn=games(*numbers)).settle()


@pytest.mark.parametrize("when", [-1, 1])
def test_games_pasted_on_two_devices_are_joined_with_the_right_ones_solved(when):
    here, there = solve(pasted(0, 1, 2), PASTED, 2), solve(pasted(when, 3, 4, 5), PASTED, 1, 3)
    backup = backup_of(there)
    assert solved_events(restore(here, backup), PASTED) == {2, 3, 5}
    assert "Nothing to restore" in restore(here, backup).text
    assert solved_events(restore(there, backup_of(here)), PASTED) == {2, 3, 5}


def test_a_backup_without_the_pasted_games_marks_none_of_those_here():
    there = solve(pasted(1, 3, 4), PASTED, 1).visit("#/me/backup").choose("Include the library")
    here = restore(pasted(0, 1, 2), there.click("Back up").settle().files[-1][1].encode())
    assert "1 solved problem" in here.text and solved_events(here, PASTED) == set()


def test_games_pasted_after_the_clock_was_set_back_come_last():
    driver = solve(pasted(0, 1, 2), PASTED, 1)
    driver.now -= 86_400_000
    driver.open("#/study/import").submit(pdn=games(3, 4)).settle()
    assert events(driver, PASTED) == [1, 2, 3, 4] and solved_events(driver, PASTED) == {1}
