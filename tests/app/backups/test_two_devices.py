"""One player with two devices, who carries backups between them."""

import json
from random import Random

import pytest

from checkers.app.core.settings import SETTINGS
from checkers.app.games.match import Kind
from checkers.app.games.stores import COMPUTER_GAME, FINISHED, TWO_PLAYER_GAME, UNFINISHED
from checkers.app.saved.daily import DAILY_FRIENDS, LAST_DAY
from checkers.app.saved.results import RESULTS, Scorecard
from checkers.daily.links import fragment_for
from checkers.rules import Result
from tests.app.backups.files import backup_of, history, restore
from tests.app.browser import Host
from tests.app.driver import Driver
from tests.app.play.endings import win
from tests.app.today.playing import HOUR, any_move, at_daily, follow_par

COMPUTER, TWO = "#/play/computer", "#/play/two"


def move(driver, route, choice=0):
    driver.now += 1000
    moves = driver.visit(route).settle().board["moves"]
    path = moves[choice % len(moves)]["path"]
    return driver.move("-".join(map(str, path))).settle()


def resign(driver, route):
    driver.now += 1000
    return driver.visit(route).click("Resign", "Resign")


def two_courses(route):
    """Two devices, on each of which one game has gone on in its own way."""
    here = move(move(Driver(), route), route)
    there = restore(Driver(entropy=5000, now=here.now), backup_of(here))
    return move(here, route, 0), move(there, route, 1)


def in_progress(driver):
    return [game for slot in (COMPUTER_GAME, TWO_PLAYER_GAME) if (game := driver.app.saves[slot])]


def games(driver):
    playing = [each for each in in_progress(driver) if each.under_way]
    return [*playing, *driver.stored(UNFINISHED).values(), *driver.stored(FINISHED).values()]


def origin(key):
    return key.partition("-")[0]


def holds(kept, game):
    return kept._replace(id=origin(kept.id)).continues(game._replace(id=origin(game.id)))


@pytest.mark.parametrize("choice", ["The one on this device", "The one in the backup"])
def test_of_two_courses_of_one_game_the_first_to_end_is_rated(choice):
    here, there = two_courses(COMPUTER)
    restore(here, backup_of(there)).click(choice)
    assert "Rating" in resign(here, COMPUTER).settle().text
    assert "Second try" in here.visit("#/play").click("Against").text
    assert len(resign(here, COMPUTER).stored(RESULTS)) == 1 and len(here.stored(FINISHED)) == 2


def test_the_course_that_was_chosen_goes_back_as_the_same_game():
    here, there = two_courses(COMPUTER)
    move(restore(here, backup_of(there)).click("The one in the backup"), COMPUTER)
    assert "Which game" not in restore(there, backup_of(here)).text
    assert in_progress(there) == in_progress(here)


@pytest.mark.parametrize("ended_here", [False, True])
def test_an_undo_on_one_device_does_not_take_back_the_others_ending(ended_here):
    ending, going_on = two_courses(TWO)
    (ended,) = resign(ending, TWO).stored(FINISHED).values()
    going_on.now += 60_000
    move(going_on.visit(TWO).click("Undo"), TWO, 1)
    here, there = (ending, going_on) if ended_here else (going_on, ending)
    assert ended in resign(restore(here, backup_of(there)), TWO).stored(FINISHED).values()


def test_two_endings_are_listed_once_each_however_often_backups_cross():
    here, there = (resign(each, TWO) for each in two_courses(TWO))
    for _ in range(2):
        restore(there, backup_of(restore(here, backup_of(there))))
    assert len(here.stored(FINISHED)) == len(there.stored(FINISHED)) == 2


@pytest.mark.parametrize("on_a_new_device", [False, True])
def test_an_unrated_loss_that_the_last_release_took_back_can_still_be_won(on_a_new_device):
    old = resign(move(Driver(), COMPUTER), COMPUTER)
    lost = old.app.saves[COMPUTER_GAME]._replace(undone=True)
    reopened = json.loads(COMPUTER_GAME.dumps(lost._replace(outcome=None)))["data"]
    storage = {COMPUTER_GAME.key: json.dumps({"version": 2, "data": reopened})}
    card = Scorecard(lost.opponent.name, Result.LOSS, lost.updated)
    records = dict([FINISHED.change(lost.id, lost), RESULTS.change(lost.id, card)])
    old = Driver(storage, now=old.now, host=Host(records))
    driver = restore(Driver(entropy=5000) if on_a_new_device else old, backup_of(old))
    assert driver.app.saves[COMPUTER_GAME].kind is Kind.STANDARD
    assert win(driver.visit(COMPUTER)).stored(RESULTS)[lost.id].crowns == 2


def test_a_daily_under_way_goes_on_as_practice_when_an_earlier_first_try_comes():
    there = any_move(at_daily()).settle()
    here = follow_par(at_daily(now=there.now + HOUR, entropy=5000), 5)
    fen = here.fen
    restore(here, backup_of(there)).visit("#/today").click("Daily Opening")
    assert here.fen == there.visit("#/today").click("Daily Opening").fen
    assert here.click("Resign", "Resign", "Practice").fen == fen


@pytest.mark.parametrize("begun_on_one", [False, True])
def test_your_games_lists_as_the_first_try_only_the_one_that_stands(begun_on_one):
    there = follow_par(at_daily(), 1)
    here = there.copy() if begun_on_one else at_daily(now=there.now + HOUR, entropy=5000)
    for driver, moves in (there, 1), (here, 3):
        driver.visit("#/today").click("Daily Opening").settle()
        for _ in range(moves):
            any_move(driver).settle()
        driver.click("Resign", "Resign")
    restore(here, backup_of(there)).visit("#/me/games")
    (first,) = (name for name, _ in here.controls("click") if "First try" in name)
    assert ("4 moves" if begun_on_one else "2 moves") in first
    assert here.text.count("Practice,") == 1


def play_a_little(driver, route, random):
    deed = random.choice(["move", "move", "move", "undo", "resign", "take up"])
    driver.now += 1000
    if deed == "take up":
        waiting = driver.visit("#/play").app.navigator.screen.put_aside
        names = [name for name, _ in driver.controls("click") if "Last played" in name]
        if waiting:
            before = games(driver)
            driver.click(random.choice(names))
            assert all(any(holds(kept, game) for kept in games(driver)) for game in before)
    elif (screen := driver.visit(route).settle().app.navigator.screen).match.outcome:
        driver.click("New game", "Start")
    elif deed == "undo" and screen.can_undo:
        move(driver.click("Undo"), route, random.randrange(9))
    elif deed == "resign" and screen.match.under_way:
        before = driver.stored(FINISHED)
        assert before.items() <= resign(driver, route).stored(FINISHED).items()
    else:
        move(driver, route, random.randrange(9))


def carry_over(here, there, random):
    before, backup = [*games(here), *games(there)], backup_of(there)
    if restore(here, backup).offers("The one in") and random.random() < 0.5:
        here.click("The one in")
    after = games(here)
    assert [game for game in before if not any(holds(kept, game) for kept in after)] == []
    assert there.stored(RESULTS).keys() <= here.stored(RESULTS).keys()
    once = history(here), in_progress(here)
    assert (history(restore(here, backup)), in_progress(here)) == once


@pytest.mark.parametrize("route", [COMPUTER, TWO])
@pytest.mark.parametrize("seed", range(3))
def test_no_move_or_result_is_lost_and_no_game_counts_twice(route, seed):
    random, devices = Random(seed), list(two_courses(route))
    for _ in range(40):
        random.shuffle(devices)
        here, there = devices
        here.now = there.now = max(here.now, there.now)
        if random.random() < 0.3:
            carry_over(here, there, random)
        else:
            play_a_little(here, route, random)
        counted = list(map(origin, here.stored(RESULTS)))
        assert len(counted) == len(set(counted))


def before_a_second_half():
    driver = Driver(link="#/study/ballots", entropy=5000)
    driver.click("Draw a ballot", "Two-move", "Start").settle()
    return driver.click("Resign", "Resign", "Play the other side").settle()


@pytest.mark.parametrize("choice", ["The one on this device", "The one in the backup"])
@pytest.mark.parametrize("ballot_is_here", [True, False])
def test_a_ballot_with_no_move_yet_outlasts_a_restore(ballot_is_here, choice):
    devices = [before_a_second_half(), move(Driver(), COMPUTER)]
    both = {each.app.saves[COMPUTER_GAME] for each in devices}
    here, there = devices if ballot_is_here else reversed(devices)
    backup = backup_of(there)
    restore(here, backup).click(choice)
    assert not restore(here, backup).offers(choice)
    assert {*in_progress(here), *here.stored(UNFINISHED).values()} == both


def test_your_own_daily_link_is_known_on_a_device_where_you_gave_another_name():
    old, new = any_move(at_daily()).settle().click("Resign", "Resign"), Driver(entropy=5000)
    for driver, name in (old, "Ann"), (new, "Annie"):
        driver.app.saves[SETTINGS] = driver.app.settings._replace(name=name)
        driver.send("wake")
    day, record = old.app.saves[LAST_DAY]
    restore(new, backup_of(old)).open("#" + fragment_for(day, "Ann", record.first, ()))
    assert new.offers("Compare") and not new.stored(DAILY_FRIENDS)
    assert new.app.settings.name == "Annie"
