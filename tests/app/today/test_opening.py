from datetime import date, timedelta

import pytest

from checkers.app.games.match import Kind
from checkers.app.games.stores import FINISHED
from checkers.app.progress.days import read_streak
from checkers.app.saved.daily import DAYS
from checkers.app.today.words import time_left
from checkers.daily.scoring import TryResult
from checkers.rules import Side
from tests.app.browser import Host
from tests.app.driver import NOON, Driver
from tests.app.today.playing import (
    HOUR,
    TODAY,
    any_move,
    at_daily,
    first_tries,
    follow_par,
    moment,
    par_game,
    resign,
)

TOMORROW = TODAY + timedelta(1)


def opening_fen(day):
    return par_game(day).positions[2].fen()


def test_the_opening_is_shown_being_played_and_looking_is_not_a_try():
    driver = at_daily()
    assert [step["path"] for step in driver.motion] == [[10, 15], [22, 17]]
    assert "Kelso" in driver.text and "Your first try counts" in driver.text
    assert not first_tries(driver)


def test_a_move_is_stored_before_the_reply_and_a_reload_brings_the_same_reply():
    game = par_game()
    driver = at_daily().move(game.moves[2])
    assert driver.fen == game.positions[3].fen()
    assert len(first_tries(driver)[TODAY].code) == 1
    assert driver.reload().fen == game.positions[4].fen()
    assert "1 move" in driver.text and " par" not in driver.text


def test_there_is_no_undo_and_no_hint_and_nothing_to_watch_yet():
    driver = follow_par(at_daily(), 2)
    names = ("Undo", "Hint", "Result", "Review", "Watch par", "Analyze")
    assert not any(map(driver.offers, names))
    assert not any(map(driver.click("More").offers, names))
    assert "1. 10-15 22-17" in driver.click("Moves").text and not any(map(driver.offers, names))
    assert "would give it away" in driver.back(2).open(f"#/today/watch/{TODAY}").text


def test_settings_and_the_ordinary_game_are_left_alone():
    driver = Driver().click("New game").choose("Hard").choose("Red").click("Start").settle()
    fen = driver.fen
    follow_par(driver.click("Daily challenges", "Daily Opening").settle(), 5)
    assert driver.fen == par_game().positions[12].fen()
    assert driver.back(2).fen == fen


def test_a_win_is_scored_kept_and_shelved():
    driver = follow_par(at_daily())
    par = len(par_game().moves[2::2])
    assert first_tries(driver)[TODAY].result == TryResult.from_brief(f"w{par}")
    assert "Gold medal" in driver.text and "You won in" in driver.reload().text
    assert [(each.kind, each.result) for each in driver.stored(FINISHED).values()] == [
        (Kind.DAILY, "win")
    ]


@pytest.mark.parametrize("button", ["Resign", "Restart"])
def test_giving_up_asks_first_and_records_the_pieces_taken(button):
    taken = par_game().copy(22).taken_by(Side.BLACK)
    driver = follow_par(at_daily(), 10).click(button, "Cancel")
    assert taken and first_tries(driver)[TODAY].result is None
    driver.click(button, button)
    assert first_tries(driver)[TODAY].result == TryResult.from_brief(f"l{taken}")


def test_a_later_try_is_practice_and_replaces_nothing():
    driver = resign(at_daily())
    first = first_tries(driver)
    follow_par(driver.click("Practice").settle())
    assert "in practice" in driver.text
    assert first_tries(driver) == first


def test_a_try_begun_at_2359_counts_for_its_day_and_the_new_day_is_open():
    driver = follow_par(at_daily(now=moment("2026-03-14T23:59")), 1)
    driver.now += HOUR
    resign(driver.reload().settle())
    assert list(first_tries(driver)) == [TODAY]
    resign(driver.click("Menu", "Daily Opening").settle())
    assert driver.run(read_streak(driver.app)) == 2


def test_yesterdays_unfinished_try_is_offered_from_today():
    driver = follow_par(at_daily(), 1).click("Back")
    driver.now += 24 * HOUR
    assert driver.send("wake").click("Daily Opening").fen == opening_fen(TOMORROW)
    assert driver.back().click("Finish your first try").fen == par_game().positions[4].fen()


def test_an_untouched_board_turns_to_the_new_day_at_midnight():
    driver = at_daily(now=moment("2026-03-14T23:59:55"))
    assert driver.fen == opening_fen(TOMORROW)


def test_a_first_move_made_after_midnight_starts_nothing_on_the_old_board():
    driver = at_daily()
    driver.now += 12 * HOUR
    assert any_move(driver).settle().fen == opening_fen(TOMORROW)
    assert driver.stored(DAYS) == {}


def test_a_page_left_open_offers_the_new_day_on_return():
    driver = resign(at_daily())
    driver.now += 20 * HOUR
    assert "A new Daily Opening is ready" in driver.send("wake").text
    assert driver.click("Open").settle().fen == opening_fen(TOMORROW)


@pytest.mark.parametrize(
    ("hours", "day"), [(-11, date(2028, 2, 28)), (0, date(2028, 2, 29)), (14, date(2028, 3, 1))]
)
def test_the_day_is_the_local_date(hours, day):
    driver = at_daily(now=moment("2028-02-29T10:30"), utc_offset=60 * hours)
    assert driver.fen == opening_fen(day)
    assert list(first_tries(any_move(driver))) == [day]


def test_turning_the_clock_back_gives_no_second_first_try():
    driver = resign(at_daily())
    driver.now += 24 * HOUR
    resign(driver.visit("#daily=").settle())
    first = first_tries(driver)
    driver.now = NOON
    resign(driver.visit("#/today/opening").click("Practice").settle())
    assert first_tries(driver) == first and len(first) == 2


def test_a_missed_day_is_practice_even_if_the_clock_then_goes_back():
    driver = any_move(Driver(link="#/today/calendar").click("Friday, March 13: missed").settle())
    driver.now -= 24 * HOUR
    resign(driver.reload().settle())
    assert "Practice" in driver.text and not first_tries(driver)


def test_days_to_come_are_closed():
    driver = Driver(link="#/today/calendar")
    assert driver.offers("Saturday, March 14") and not driver.offers("Sunday, March 15")
    assert "still to come" in driver.open(f"#/today/opening/{TOMORROW}").text


def test_the_countdown_allows_for_a_clock_change():
    driver = Driver(link="#/today", now=moment("2026-03-29T00:30"))
    assert time_left(driver.app.clock.until_midnight) == "23 h 30 min"
    driver.send("wake", midnight="2026-03-29T23:00:00.000Z")
    assert time_left(driver.app.clock.until_midnight) == "22 h 30 min"


def test_damaged_moves_close_that_try_and_spoil_nothing_else():
    driver = follow_par(at_daily(), 1)
    code = first_tries(driver)[TODAY].code
    for store in (driver.storage, driver.host.records):
        store |= {
            key: text.replace(f'"code":"{code}"', '"code":"a?"') for key, text in store.items()
        }
    assert "are damaged" in driver.reload().text
    assert "in practice" in follow_par(driver.click("Practice").settle()).text


def test_a_first_move_that_the_app_never_heard_of_is_kept():
    driver = at_daily()
    pending = {"ticket": driver.board["ticket"], "path": driver.board["moves"][0]["path"]}
    assert len(first_tries(driver.reload(pending=pending))[TODAY].code) == 1


def test_resigning_before_the_reply_is_shown_gives_the_result_that_the_link_replays():
    driver = follow_par(at_daily(), 9).move(par_game().moves[20]).click("Resign", "Resign")
    assert driver.settle().fen == par_game().positions[22].fen() == driver.reload().fen


def test_an_unfinished_practice_hides_no_result_and_can_be_taken_up():
    driver = follow_par(at_daily()).click("Practice")
    fen = follow_par(driver, 1).fen
    driver.visit("#/today/calendar").click("Saturday, March 14: first try, won")
    assert "Gold medal" in driver.text
    assert driver.click("Finish practice").fen == fen


def test_the_calendars_win_opens_the_win_after_a_lost_practice():
    driver = resign(follow_par(at_daily()).click("Practice"))
    assert "Gold medal" in driver.visit("#/today/calendar").click("Saturday, March 14").text


def test_the_attempt_is_kept_where_the_database_is_blocked():
    driver = resign(at_daily(host=Host(blocked=True))).reload()
    assert "Sunny won" in driver.text
    assert "could not save this" in driver.click("Result").text


@pytest.mark.parametrize(("weekday", "heading"), [(0, "Mo Tu"), (6, "Su Mo"), (5, "Sa Su")])
def test_the_week_starts_as_the_locales_does(weekday, heading):
    state = {"install": "", "update": False, "first_weekday": weekday}
    assert (
        f"March 2026 {heading}" in Driver(link="#/today/calendar").send("device", state=state).text
    )


def test_practice_from_the_first_trys_board_goes_on_with_one_that_was_left():
    driver = resign(at_daily()).click("See result", "Practice")
    fen = any_move(driver).settle().fen
    assert driver.back(2).click("Practice").fen == fen
