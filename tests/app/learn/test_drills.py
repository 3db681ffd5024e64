import json
from pathlib import Path

import pytest

from checkers.app.coaching.drills import missed_ideas
from checkers.app.games.stores import COMPUTER_GAME
from checkers.app.saved.drills import DRILLS
from checkers.coach.ideas import Idea
from checkers.coach.spacing import GAPS
from checkers.rules import START, Side
from tests.app.backups.files import backup_of, restore
from tests.app.coaching.reviews import (
    BEFORE_THE_GIFT,
    after_a_gift,
    after_a_missed_shot,
    quick_reviews,
)
from tests.app.driver import Driver, text_of
from tests.app.today.playing import any_move, at_daily, resign
from tests.coach.known import GIFT, SHOT, game_of

__all__ = ["quick_reviews"]

DAY = 86_400_000


def days_later(driver, days):
    driver.now += days * DAY
    return driver.visit("#/learn/drills")


def solve(driver):
    return driver.move("14-17").settle().move("10x17x26").settle()


def standing(driver):
    return text_of(driver.screen["regions"]["above"])


def test_with_no_drills_the_page_says_how_to_get_some():
    driver = Driver(link="#/learn").click("Drills")
    assert "No drills yet" in driver.text and "Ideas you miss most" not in driver.text
    assert driver.open("#/learn/drill").route == "#/learn/drills"


def test_every_kind_of_error_comes_back_and_its_idea_can_be_practiced():
    driver = after_a_gift(after_a_missed_shot()).open("#/learn")
    assert "2 due" in driver.text
    driver.click("Drills")
    assert driver.click("An unprotected piece").route.startswith("#/learn/puzzles/hanging-piece")
    driver.back().click("2 drills").move("14x21").settle()
    assert not any(drill.card.tried for drill in driver.stored(DRILLS).values())
    assert driver.click("Find a better move").fen == BEFORE_THE_GIFT
    assert "Last one today" in driver.click("Skip").text and driver.fen == SHOT
    assert driver.reload().fen == SHOT


def test_a_drill_names_the_side_whose_pieces_the_player_is_moving():
    driver = after_a_gift().open("#/learn/drill")
    assert standing(driver).startswith("You play Black")
    driver.move("14x21").settle().click("Find a better move")
    assert standing(driver).startswith("You play Red")


def test_a_game_that_was_never_reviewed_gives_drills_too_and_me_names_their_ideas():
    driver = Driver(link=f"#fen={BEFORE_THE_GIFT}&mode=easy").move("21-17")
    assert "Ideas you miss most" not in driver.click("Resign", "Resign").open("#/me").text
    assert "1 drill for today" in driver.open("#/learn/drills").settle().text
    assert "Looking through" not in driver.text and "Ideas you miss" in driver.open("#/me").text
    assert driver.click("An unprotected piece").route.startswith("#/learn/puzzles/hanging-piece")


def test_a_solved_drill_comes_back_after_ever_longer_gaps_until_it_is_learned():
    driver = days_later(after_a_missed_shot(), 0)
    for gap in (1, 3, 7, 16, 35):
        solve(driver.click("1 drill"))
        assert standing(driver) == f"Comes back {'tomorrow' if gap == 1 else f'in {gap} days'}"
        assert "All done for today" in driver.click("Finish").text
        assert "All done for today" in days_later(driver, gap - 1).text
        days_later(driver, 1)
    assert "Learned!" in solve(driver.click("1 drill")).text
    assert "All are learned" in driver.click("Finish").text
    assert missed_ideas(driver.stored(DRILLS).values()) == []


@pytest.mark.parametrize("address", ["#/learn/drills", "#/learn", "#/me"])
def test_a_page_left_open_for_days_wakes_to_what_a_visit_would_show(address):
    driver = solve(after_a_missed_shot().open("#/learn/drill"))
    before = driver.open(address).settle().text
    driver.now += 3 * DAY
    assert before != driver.send("wake").settle().text == driver.reload().settle().text


def test_a_miss_counts_once_and_comes_back_tomorrow():
    driver = days_later(after_a_missed_shot(), 0).click("1 drill").move("6-9").settle()
    assert "Comes back tomorrow" in solve(driver.reload()).text
    (drill,) = driver.stored(DRILLS).values()
    assert (drill.card.streak, drill.card.misses) == (0, 1)


def test_reviewing_again_keeps_a_drills_progress_and_repeating_the_error_resets_it():
    driver = after_a_missed_shot()
    review = driver.route
    for gap in (0, *GAPS):
        solve(days_later(driver, gap).click("1 drill"))
    assert "All are learned" in driver.open(review).settle().open("#/learn/drills").text
    driver.now += DAY
    assert "1 drill for today" in after_a_missed_shot(driver).open("#/learn/drills").text


def test_a_retired_drill_outlasts_a_repeat_of_its_error_and_a_backup_of_the_same_day():
    driver = after_a_missed_shot().open("#/learn/drill").move("6-9").settle()
    backup = backup_of(driver.copy())
    retired = cards(driver.click("More", "Don’t ask"))
    assert cards(restore(driver, backup)) == retired
    assert cards(after_a_missed_shot(days_later(driver, 1))) == retired


def test_a_retired_drill_is_not_called_learned():
    driver = after_a_gift(after_a_missed_shot()).open("#/learn/drill").click("More", "Don’t ask")
    assert "Due today 1 Later 0 Learned 0" in driver.open("#/learn/drills").settle().text
    text = driver.click("1 drill", "More", "Don’t ask").settle().text
    assert "No drills are left" in text and "Learned" not in text


def test_the_first_releases_missed_shots_become_drills():
    sample = json.loads((Path(__file__).parents[1] / "samples" / "version-1.json").read_text())
    driver = Driver({"checkers.missed-shots": json.dumps(sample["saves"]["checkers.missed-shots"])})
    driver.settle().open("#/learn/drills")
    assert missed_ideas(driver.stored(DRILLS).values()) == [(Idea.TWO_FOR_ONE, 1)]
    assert driver.click("1 drill").fen == "B:W21,23,24,29:B6,10,15,16"
    assert "Keep going" in driver.move("15-19").settle().text


def test_a_damaged_drill_is_passed_over():
    driver = after_a_gift(after_a_missed_shot())
    key = next(key for key, drill in driver.stored(DRILLS).items() if drill.fen != SHOT)
    records = driver.host.records
    records[f"drills/{key}"] = records[f"drills/{key}"].replace("21-17", "21-18")
    assert driver.visit("#/learn/drills").click("1 drill").fen == SHOT


def cards(driver):
    return {key: drill.card for key, drill in driver.stored(DRILLS).items()}


@pytest.mark.parametrize("way", [["Review"], ["Result", "Review"]])
def test_reviewing_an_old_daily_again_keeps_its_drills_progress_and_its_date(way):
    driver = at_daily()
    for _ in range(8):
        any_move(driver).settle()
    route = driver.click("Resign", "Resign").route
    driver.click("Review").settle().open("#/learn/drill").click("More", "Don’t ask")
    before = cards(driver)
    driver.now += 3 * DAY
    assert cards(driver.visit(route).click(*way).settle()) == before
    assert "2026.03.14" in str(driver.click("More", "Export PDN").trees)


@pytest.mark.parametrize("way", [["Undo"], ["Review", "Back", "Undo"]])
def test_an_error_is_not_made_again_by_playing_on_in_its_game(way):
    driver = Driver(link=f"#fen={START.fen()}&mode=easy")
    match = driver.app.saves[COMPUTER_GAME]
    driver.app.saves[COMPUTER_GAME] = match.following(game_of(GIFT), driver.now)._replace(
        black=match.white, white=match.black, bottom=Side.WHITE
    )
    driver.send("wake").reload().click("Resign", "Resign").settle()
    before = cards(driver)
    driver.now += 60_000
    driver.click(*way).click("Resign", "Resign").settle()
    assert cards(driver) == before != {}


def test_an_error_repeated_on_another_device_counts_once():
    here = after_a_missed_shot()
    there = here.copy()
    there.now, there.entropy = there.now + DAY, 50
    solve(after_a_missed_shot(there.visit()).open("#/learn/drill"))
    restore(here, backup_of(there))
    assert cards(days_later(here, 1).settle()) == cards(there)


def test_an_error_made_again_is_not_called_a_drill_that_was_tried():
    driver = resign(at_daily()).visit()
    driver.now += 60_000
    after_a_missed_shot(driver)
    driver.now += 60_000
    assert "tried" not in after_a_missed_shot(driver).open("#/today").settle().text
