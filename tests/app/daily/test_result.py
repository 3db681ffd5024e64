from datetime import timedelta

import pytest

from checkers.app.daily.words import against_par
from checkers.daily.benchmarks import benchmark_of
from checkers.daily.schedule import challenge_on
from checkers.daily.scoring import Result
from tests.app.daily.playing import (
    HOUR,
    TODAY,
    at_daily,
    follow_par,
    par_game,
    resign,
    shared_text,
    stored_history,
)
from tests.app.driver import ADDRESS, NOON, Driver, text_of, walk

BENCHMARK = benchmark_of(challenge_on(TODAY))


@pytest.fixture(scope="module")
def link():
    """From someone who matched par."""
    driver = follow_par(at_daily()).click("Result").type("Your name", "<b>Ann</b> & Zoë")
    return shared_text(driver).partition(ADDRESS)[2]


def test_the_chart_shows_the_real_field_and_says_what_it_is():
    driver = resign(at_daily()).click("See how you compare")
    rows = [text_of(children) for tag, _, children in walk(driver.trees) if tag == "tr"]
    assert sum(int(row.removesuffix(" You").split()[-1]) for row in rows) == 100
    assert f"Drew {BENCHMARK.field.count(Result.from_brief('d0'))}" in rows
    assert [row.endswith("You") for row in rows] == [False] * 7 + [True]
    assert "100 computer players" in driver.text and "programs, not people" in driver.text


def test_beating_par_is_congratulated():
    assert against_par(Result.from_brief("w18"), 19).startswith("Congratulations!")


def test_pars_line_plays_to_its_win_and_leads_back():
    driver = resign(at_daily()).click("Result", "Watch par").settle()
    assert driver.fen == par_game().position.fen()
    assert driver.click("Previous").fen == par_game().positions[-2].fen()
    assert driver.click("Back").offers("Practise")


def test_shared_text_has_no_moves_and_marks_practice():
    driver = follow_par(resign(at_daily()).click("Practise").settle()).click("Result")
    text = shared_text(driver)
    assert f"Practice: won in {BENCHMARK.par} moves" in text and len(text) < 260
    assert not any(str(move) in text for move in par_game().moves)
    assert "First try: lost" in shared_text(driver.choose("First try"))


@pytest.mark.parametrize(
    ("result", "toasts"),
    [("shared", ["Shared"]), ("copied", ["Copied to the clipboard"]), ("cancelled", [])],
)
def test_sharing_says_it_worked_only_when_it_did(result, toasts):
    assert resign(at_daily()).click("Result").click("Share", result=result).said() == toasts


def test_a_friend_gets_the_challenge_and_afterwards_the_table(link):
    driver = Driver(link=link).settle()
    assert driver.fen == par_game().positions[2].fen() and "Won" not in driver.text
    resign(driver.open(link).reload().settle()).click("Result")
    assert f"1 <b>Ann</b> & Zoë Won in {BENCHMARK.par} 2 You Lost" in driver.text
    assert len(stored_history(driver).friends[TODAY]) == 1
    assert driver.click("Watch: <b>Ann").settle().fen == par_game().position.fen()


def test_ones_own_link_adds_no_friend():
    driver = resign(at_daily()).click("Result")
    driver.open(shared_text(driver).partition(ADDRESS)[2])
    assert "Daily result" in driver.text and not stored_history(driver).friends


def test_a_link_from_the_next_day_is_kept_until_then(link):
    driver = Driver(link=link, now=NOON - 20 * HOUR)
    assert "kept until then" in driver.text
    assert driver.click("OK").settle().fen == par_game(TODAY - timedelta(1)).positions[2].fen()
    driver.now = NOON
    assert "Ann" in resign(driver.reload().settle()).click("Result").text


def test_a_link_to_a_missed_day_is_practice(link):
    driver = resign(Driver(link=link, now=NOON + 48 * HOUR).settle()).click("Result")
    assert "2 You Practice Lost" in driver.text and not stored_history(driver).first_tries


@pytest.mark.parametrize("spoil", [lambda text: text[:-3], lambda text: text + "a" * 2000])
def test_a_bad_link_is_explained_and_changes_nothing(link, spoil):
    driver = Driver().move("11-15").settle()
    before = dict(driver.storage)
    assert "This link can’t be opened" in driver.open(spoil(link)).text
    assert driver.storage == before


def test_history_shows_streak_calendar_and_best():
    driver = follow_par(at_daily())
    driver.now += 24 * HOUR
    resign(driver.reload().settle()).click("Result")
    assert "Day streak 2 Longest 2 Played 2 Won 1" in driver.text
    assert f"Best first tries Won in {BENCHMARK.par} moves 14 Mar 2026" in driver.text
    assert driver.offers("Saturday 14 March: first try, won in")
    assert driver.click("Earlier month").offers("Saturday 28 February: missed")


def test_a_backups_earlier_first_try_stands():
    earlier = resign(at_daily()).click("Menu", "Back up and restore", "Back up")
    later = follow_par(at_daily(now=NOON + HOUR)).click("Menu", "Back up and restore")
    later.upload("Restore", earlier.said("download")[-1].encode())
    assert stored_history(later).first_tries == stored_history(earlier).first_tries
