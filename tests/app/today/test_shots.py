from datetime import timedelta

from checkers.app.saved.daily import DAYS, FRIENDS_THREES
from checkers.coach.shots import shots_on
from checkers.daily.history import Three
from tests.app.driver import ADDRESS, Driver
from tests.app.exercises.stepping import to_the_last_step
from tests.app.today.playing import HOUR, TODAY, follow_par, resign, shared_text


def solve(driver, puzzle):
    assert driver.fen == puzzle.solved().start.fen()
    for move in puzzle.solved().moves[::2]:
        driver.move(move).settle()
    return driver


def do_the_three(driver, day=TODAY):
    """Solves the first and the last, and gives up the second."""
    easy, _, hard = shots_on(day)
    solve(driver.visit("#/today").click("Today’s three"), easy).click("Next shot", "Answer")
    return solve(to_the_last_step(driver).click("Next shot"), hard).click("Done").settle()


def test_the_three_alone_keep_the_streak_and_are_shared_without_a_spoiler():
    driver = do_the_three(Driver())
    assert "1-day streak" in driver.text and driver.stored(DAYS)[str(TODAY)].shots_done
    assert shared_text(driver).splitlines() == [
        "Checkers, Mar 14, 2026",
        "🟩⬜🟩 Three shots",
        f"Your turn: {ADDRESS}#daily=2026-03-14&three=101",
    ]


def test_one_of_the_three_keeps_the_streak_as_any_puzzle_does():
    driver = solve(Driver(link="#/today/three"), shots_on(TODAY).easy)
    driver.now += 24 * HOUR
    assert "1-day streak" in driver.visit("#/today").settle().text


def test_one_streak_and_one_text_cover_both():
    driver = do_the_three(Driver(now=Driver().now - 24 * HOUR), TODAY - timedelta(1))
    driver.now += 24 * HOUR
    do_the_three(follow_par(driver.visit("#daily=")))
    _, opening, shots, streak, link = shared_text(driver).splitlines()
    assert (opening[0], shots[0], streak) == ("🥇", "🟩", "🔥 2 days") and "#daily=" in link


def test_a_reload_neither_mends_a_miss_nor_skips_a_shot():
    easy = shots_on(TODAY).easy
    driver = solve(Driver(link="#/today/three").click("Hint").reload(), easy)
    assert driver.stored(DAYS)[str(TODAY)].shots == (False,)
    assert "Shot 2 of 3" in driver.open(f"#/today/three/{TODAY}/2").text


def test_a_missed_days_shots_keep_todays_streak_only_and_tomorrows_are_closed():
    driver = Driver(link=f"#/today/three/{TODAY - timedelta(1)}")
    for _ in range(2):
        driver.click("Answer", "Skip")
    assert "1-day streak" in driver.click("Answer", "Skip").settle().text
    assert "still to come" in driver.open(f"#/today/three/{TODAY + timedelta(1)}").text


def test_a_shared_day_brings_the_senders_name_and_three_to_a_friend():
    sender = do_the_three(Driver()).type("Your name", "Ann")
    link = shared_text(sender).partition(ADDRESS)[2]
    friend = Driver(link=link).open(link)
    assert friend.stored(FRIENDS_THREES) == {str(TODAY): (Three("Ann", (True, False, True)),)}
    assert "Ann" in friend.text and not sender.open(link).stored(FRIENDS_THREES)
    both = shared_text(follow_par(sender.visit("#daily=")).click("Result")).partition(ADDRESS)[2]
    assert resign(Driver(link=both).settle()).click("Result").text.count("Ann") == 2


def test_a_friend_with_the_same_three_is_not_taken_for_the_player():
    anna = do_the_three(Driver()).type("Your name", "Ann").type("Your name", "Anna")
    link = f"#daily={TODAY}&three=101"
    assert [each.name for each in anna.open(link).stored(FRIENDS_THREES)[str(TODAY)]] == [""]
    threes = anna.open(f"{link}&name=Ann").stored(FRIENDS_THREES)[str(TODAY)]
    assert [each.name for each in threes] == ["Ann"]


def test_ones_own_link_with_no_name_is_not_a_friends():
    driver = do_the_three(Driver())
    driver.open(shared_text(driver).partition(ADDRESS)[2])
    assert not driver.stored(FRIENDS_THREES) and not driver.said()


def test_a_shot_that_is_marked_can_be_skipped_after_a_reload():
    driver = Driver(link="#/today/three")
    assert not driver.offers("Skip")
    solve(driver, shots_on(TODAY).easy).reload().click("Skip")
    assert "Shot 2 of 3" in driver.text and not driver.offers("Skip")


def test_three_that_midnight_overtook_can_be_finished_for_the_streak():
    driver = Driver(link="#/today/three").click("Answer").settle()
    driver.now += 13 * HOUR
    assert "Mar 14’s three" in driver.visit().settle().click("Finish yesterday’s three").text
    driver.click("Answer", "Skip", "Answer", "Skip")
    assert "2-day streak" in driver.settle().text and not driver.offers("Finish yesterday")


def test_the_calendar_leads_to_a_missed_days_three():
    driver = Driver(link="#/today/calendar").click("Friday, March 13", "More", "Mar 13’s three")
    assert driver.fen == shots_on(TODAY - timedelta(1)).easy.solved().start.fen()
