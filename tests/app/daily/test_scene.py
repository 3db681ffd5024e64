import json
from datetime import date, timedelta

import pytest

from checkers.app.records import ARCHIVE
from checkers.daily.scoring import Result
from checkers.rules import START, Side
from tests.app.daily.playing import (
    HOUR,
    TODAY,
    any_move,
    at_daily,
    follow_par,
    moment,
    par_game,
    resign,
    stored_history,
)
from tests.app.driver import NOON, Driver

TOMORROW = TODAY + timedelta(1)


def opening_fen(day):
    return par_game(day).positions[2].fen()


def test_the_opening_is_shown_being_played_and_looking_is_not_a_try():
    driver = Driver().click("Daily Opening")
    assert (driver.fen, driver.board["moves"]) == (START.fen(), [])
    driver.settle()
    assert [step["path"] for step in driver.motion] == [[10, 15], [22, 17]]
    assert "Kelso" in driver.text and "Your first try counts" in driver.text
    assert not stored_history(driver).first_tries


def test_a_move_is_stored_before_the_reply_and_a_reload_brings_the_same_reply():
    game = par_game()
    driver = at_daily().move(game.moves[2])
    assert driver.fen == game.positions[3].fen()
    assert len(stored_history(driver).first_tries[TODAY].code) == 1
    assert driver.reload().fen == game.positions[4].fen()
    assert "1 move · par" in driver.text


def test_there_is_no_undo_and_no_hint_and_nothing_to_watch_yet():
    driver = follow_par(at_daily(), 2)
    names = ("Undo", "Hint", "Result", "Review", "Moves", "Watch par")
    assert not any(map(driver.offers, names))
    assert not any(map(driver.click("Menu").offers, names))


def test_settings_and_the_ordinary_game_are_left_alone():
    driver = Driver().click("New game").choose("Hard").choose("Red").click("Start").settle()
    fen = driver.fen
    follow_par(driver.click("Daily Opening").settle(), 5)
    assert driver.fen == par_game().positions[12].fen()
    assert driver.click("Back").fen == fen


def test_a_win_is_scored_kept_and_shelved():
    driver = follow_par(at_daily())
    par = len(par_game().moves[2::2])
    assert stored_history(driver).first_tries[TODAY].result == Result.from_brief(f"w{par}")
    assert "You matched par" in driver.text and "You win!" in driver.reload().text
    assert [record.result for record in driver.app.saves[ARCHIVE]] == ["win"]
    assert driver.click("Back").offers("Daily Opening, played today")


@pytest.mark.parametrize("button", ["Resign", "Restart"])
def test_giving_up_asks_first_and_records_the_pieces_taken(button):
    taken = par_game().copy(22).taken_by(Side.BLACK)
    driver = follow_par(at_daily(), 10).click(button, "Cancel")
    assert taken and stored_history(driver).first_tries[TODAY].result is None
    driver.click(button, button)
    assert stored_history(driver).first_tries[TODAY].result == Result.from_brief(f"l{taken}")


def test_a_later_try_is_practice_and_replaces_nothing():
    driver = resign(at_daily())
    first = stored_history(driver).first_tries
    follow_par(driver.click("Practise").settle())
    assert "Practice · Won in" in driver.text
    assert stored_history(driver).first_tries == first


def test_a_try_begun_at_2359_counts_for_its_day_and_the_new_day_is_open():
    driver = follow_par(at_daily(now=moment("2026-03-14T23:59")), 1)
    driver.now += HOUR
    resign(driver.reload().settle())
    assert list(stored_history(driver).first_tries) == [TODAY]
    resign(driver.click("Today").settle())
    assert stored_history(driver).streak(TOMORROW) == 2


def test_yesterdays_unfinished_try_is_offered_from_today():
    driver = follow_par(at_daily(), 1).click("Back")
    driver.now += 24 * HOUR
    assert driver.click("Daily Opening").settle().fen == opening_fen(TOMORROW)
    assert driver.click("Yesterday").fen == par_game().positions[4].fen()


def test_an_untouched_board_turns_to_the_new_day_at_midnight():
    driver = at_daily(now=moment("2026-03-14T23:59:55"))
    assert driver.fen == opening_fen(TOMORROW)


def test_a_first_move_made_after_midnight_starts_nothing_on_the_old_board():
    driver = at_daily()
    driver.now += 12 * HOUR
    assert any_move(driver).settle().fen == opening_fen(TOMORROW)
    assert stored_history(driver).latest(TODAY) is stored_history(driver).latest(TOMORROW) is None


def test_a_page_left_open_offers_the_new_day_on_return():
    driver = resign(at_daily())
    driver.now += 20 * HOUR
    assert "A new Daily Opening is ready" in driver.send("wake").text
    assert driver.click("Play").settle().fen == opening_fen(TOMORROW)


@pytest.mark.parametrize(
    ("hours", "day"), [(-11, date(2028, 2, 28)), (0, date(2028, 2, 29)), (14, date(2028, 3, 1))]
)
def test_the_day_is_the_local_date(hours, day):
    driver = at_daily(now=moment("2028-02-29T10:30"), utc_offset=60 * hours)
    assert driver.fen == opening_fen(day)
    assert list(stored_history(any_move(driver)).first_tries) == [day]


def test_turning_the_clock_back_gives_no_second_first_try():
    driver = resign(at_daily())
    driver.now += 24 * HOUR
    resign(driver.reload().settle())
    first = stored_history(driver).first_tries
    driver.now = NOON
    resign(driver.reload().settle().click("Practise").settle())
    assert stored_history(driver).first_tries == first and len(first) == 2


def test_a_missed_day_is_practice_even_if_the_clock_then_goes_back():
    driver = any_move(at_daily().click("Calendar", "Friday 13 March: missed").settle())
    driver.now -= 24 * HOUR
    resign(driver.reload().settle())
    assert "Practice" in driver.text and not stored_history(driver).first_tries


def test_days_to_come_are_closed():
    driver = at_daily().click("Calendar")
    assert driver.offers("Saturday 14 March") and not driver.offers("Sunday 15 March")


def test_the_countdown_allows_for_a_clock_change():
    driver = at_daily(now=moment("2026-03-29T00:30")).click("Calendar")
    assert "Next challenge in 23 h 30 min" in driver.text
    assert "22 h 30 min" in driver.send("wake", midnight="2026-03-29T23:00:00.000Z").text
    assert "22 h 29 min" in driver.settle(steps=2, longest_pause=60_000).text


def test_damaged_moves_close_that_try_and_spoil_nothing_else():
    driver = follow_par(at_daily(), 1)
    stored = json.loads(driver.storage["checkers.daily"])
    stored["data"]["first"][str(TODAY)][1] = "a?"
    driver.storage["checkers.daily"] = json.dumps(stored)
    assert "are damaged" in driver.reload().text
    assert "Practice · Won in" in follow_par(driver.click("Practise").settle()).text


def test_a_first_move_that_the_app_never_heard_of_is_kept():
    driver = at_daily()
    pending = {"ticket": driver.board["ticket"], "path": driver.board["moves"][0]["path"]}
    assert len(stored_history(driver.reload(pending=pending)).first_tries[TODAY].code) == 1
