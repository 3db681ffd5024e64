from datetime import timedelta

import pytest

from checkers.app.saved.daily import DAILY_FRIENDS, DAYS
from checkers.app.today.words import against_par, comparison
from checkers.daily.benchmarks import Medal, benchmark_of
from checkers.daily.history import Day
from checkers.daily.schedule import CHALLENGES, challenge_on
from checkers.daily.scoring import TryResult
from tests.app.backups.files import backup_of, restore
from tests.app.browser import Host
from tests.app.driver import ADDRESS, NOON, Driver, text_of, walk
from tests.app.today.playing import (
    HOUR,
    TODAY,
    at_daily,
    first_tries,
    follow_par,
    par_game,
    resign,
    shared_text,
)

BENCHMARK = benchmark_of(challenge_on(TODAY))


@pytest.fixture(scope="module")
def link():
    """From someone who matched par."""
    driver = follow_par(at_daily()).click("Result").type("Your name", "<b>Ann</b> & Zoë")
    return shared_text(driver).partition(ADDRESS)[2]


def test_the_chart_shows_the_real_field_and_says_what_it_is():
    driver = resign(at_daily()).click("See result", "Compare")
    rows = [text_of(children) for tag, _, children in walk(driver.trees) if tag == "tr"]
    assert sum(int(row.removesuffix(" You").split()[-1]) for row in rows) == 100
    assert f"Drew {BENCHMARK.field.count(TryResult.from_brief('d0'))}" in rows
    assert [row.endswith("You") for row in rows] == [False] * 7 + [True]
    assert "100 computer players" in driver.text and "programs, not people" in driver.text


@pytest.mark.parametrize("brief", ["w30", "d0", "l9"])
def test_a_result_is_compared_with_those_who_did_worse(brief):
    result = TryResult.from_brief(brief)
    worse = sum(each.rank > result.rank for each in BENCHMARK.field)
    assert worse and f"better than {worse} of 100" in comparison(result, BENCHMARK)


def test_beating_par_is_congratulated():
    assert against_par(TryResult.from_brief("w18"), 19).startswith("Congratulations!")


def test_pars_line_plays_to_its_win_and_leads_back():
    driver = resign(at_daily()).click("Result", "Compare", "Watch par").settle()
    assert driver.fen == par_game().position.fen()
    assert driver.click("Previous").fen == par_game().positions[-2].fen()
    assert "Daily result" in driver.click("Back").text


def test_shared_text_has_no_moves_and_marks_practice():
    driver = follow_par(resign(at_daily()).click("Practice").settle()).click("Result")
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
    assert len(driver.stored(DAILY_FRIENDS)[str(TODAY)]) == 1
    assert driver.click("Watch: <b>Ann").settle().fen == par_game().position.fen()


def test_ones_own_link_adds_no_friend():
    driver = resign(at_daily()).click("Result")
    own = shared_text(driver.type("Your name", "Sam")).partition(ADDRESS)[2]
    driver.type("Your name", "Samuel").open(own)
    assert "Daily result" in driver.text and not driver.stored(DAILY_FRIENDS)


def test_a_link_from_the_next_day_is_kept_until_then(link):
    driver = Driver(link=link, now=NOON - 20 * HOUR)
    assert "kept until then" in driver.text
    assert driver.click("OK").settle().fen == par_game(TODAY - timedelta(1)).positions[2].fen()
    driver.now = NOON
    assert "Ann" in resign(driver.reload().settle()).click("Result").text


def test_a_link_to_a_missed_day_is_practice(link):
    driver = resign(Driver(link=link, now=NOON + 48 * HOUR).settle()).click("Result")
    assert "2 You Practice Lost" in driver.text and not first_tries(driver)


@pytest.mark.parametrize("spoil", [lambda text: text[:-3], lambda text: text + "a" * 2000])
def test_a_bad_link_is_explained_and_changes_nothing(link, spoil):
    driver = Driver().move("11-15").settle()
    before = dict(driver.storage)
    assert "This link can’t be opened" in driver.open(spoil(link)).text
    assert driver.storage == before


def test_history_shows_streak_calendar_and_best():
    driver = follow_par(at_daily())
    driver.now += 24 * HOUR
    resign(driver.visit("#daily=").settle()).click("Menu", "Calendar")
    assert "Streak 2 Longest 2 Days 2 Medals 1" in driver.text
    assert f"Best first tries Won in {BENCHMARK.par} moves Mar 14, 2026" in driver.text
    assert driver.offers("Saturday, March 14: first try, won in")
    assert driver.click("Earlier month").offers("Saturday, February 28: missed")


def test_a_backups_earlier_first_try_stands():
    earlier = resign(at_daily())
    later = restore(follow_par(at_daily(now=NOON + HOUR)), backup_of(earlier))
    assert first_tries(later) == first_tries(earlier) != {}
    assert "Sunny won" in later.visit("#daily=").text


@pytest.mark.parametrize("around", ["{}.", "({})", "Beat this: {}). Good luck", "<{}>"])
def test_a_link_survives_punctuation_and_can_be_pasted(link, around):
    driver = Driver(link="#/play/friends").submit(link=around.format(ADDRESS + link))
    assert "Finish to see how <b>Ann</b> & Zoë did" in driver.text


def test_a_friend_is_listed_once_whatever_the_name_and_can_be_removed(link):
    driver = resign(Driver(link=link)).open(link.replace("Ann", "Annie")).click("Dismiss")
    assert "Annie" in driver.text and driver.text.count("Ann") == 1
    driver.click("Remove <b>Annie", "Remove")
    assert "Annie" not in driver.reload().text


def test_two_friends_with_the_same_moves_can_each_have_a_row(link):
    def names(driver):
        return sorted(each.name[3:6] for each in driver.stored(DAILY_FRIENDS)[str(TODAY)])

    driver = resign(Driver(link=link)).open(link.replace("Ann", "Bob")).click("List both")
    assert driver.offers("Remove <b>Ann") and driver.offers("Remove <b>Bob")
    assert "The same game" in driver.click("Watch: <b>Bob").text
    assert not driver.open(link).open(link.replace("Ann", "Cyd")).offers("List both")
    assert names(driver) == ["Ann", "Bob", "Cyd"]
    backup = backup_of(driver)
    for other in (Driver(), Driver(link=link)):
        assert names(restore(restore(other, backup), backup)) == ["Ann", "Bob", "Cyd"]


def test_any_win_earns_a_medal_and_a_better_place_no_worse_a_medal():
    for challenge in CHALLENGES:
        benchmark = benchmark_of(challenge)
        wins = (TryResult.from_brief(f"w{moves}") for moves in (benchmark.par, 30, 45, 999))
        medals = [list(Medal).index(benchmark.medal(win)) for win in wins]
        assert medals == sorted(medals) and (medals[0], medals[-1]) == (0, 2)
        assert benchmark.medal(TryResult.from_brief("d0")) is None


def test_a_reload_returns_to_the_move_being_watched():
    driver = resign(at_daily()).click("Result", "Compare", "Watch par", "Next", "Next", "Next")
    assert driver.reload().settle().fen == par_game().positions[5].fen()


def test_today_is_drawn_before_the_years_are_read_and_claims_no_streak_until_they_are():
    def visit(count):
        days = (TODAY - timedelta(back) for back in range(count))
        records = dict(
            DAYS.change(str(day), Day(shots=(True,) * 3, shots_on_time=True)) for day in days
        )
        return Driver(link="#/today", host=Host(records))

    months, years = visit(60), visit(600)
    assert years.host.characters_read == months.host.characters_read > 0
    assert "day streak" not in years.text and "600-day streak" in years.settle().text
