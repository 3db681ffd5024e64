from datetime import timedelta

import pytest

from checkers.app.games.stores import FINISHED
from checkers.app.progress.days import keep_streak, read_streak
from checkers.app.routes.study import Guess
from checkers.app.saved.daily import DAYS
from checkers.app.saved.drills import DRILLS
from checkers.app.saved.studies import MISSED_LINES, MissedLine
from checkers.coach.course import LESSONS, chapter_of
from checkers.coach.course.rules import RULES
from checkers.coach.spacing import Card
from checkers.daily.history import Day
from checkers.rules import START, Side
from tests.app.backups.files import backup_of, restore, veteran
from tests.app.driver import Driver
from tests.app.today.playing import (
    HOUR,
    TODAY,
    any_move,
    finish_the_lesson,
    give_up_the_three,
    resign,
)


def plan(driver):
    return {step.title: step.done for step in driver.settle(50).app.navigator.screen.steps}


def streak_of(driver):
    return driver.run(read_streak(driver.app))


def add_drill(driver, found):
    key, drill = next(iter(veteran().stored(DRILLS).items()))
    driver.app.database.put(DRILLS, key, drill._replace(found=found, card=Card(due=0)))
    return driver.open("#/me").back().settle(50)


def pill_says_done(driver):
    return driver.copy().open("#/play/computer").offers("Daily challenges, all done")


def test_one_button_leads_through_the_plan_to_its_end_day_after_day():
    driver = Driver(link="#/today").click("Start", "I know the rules").back()
    lessons = set()
    for day in (1, 2, 3):
        give_up_the_three(driver.click("Start"))
        assert plan(driver) == {"Today’s three": True, "A lesson": False, "Daily Opening": False}
        lessons.add(driver.click("Continue").app.navigator.route.key)
        assert not pill_says_done(finish_the_lesson(driver))
        resign(driver.click("Continue").settle()).click("Continue")
        assert all(plan(driver).values()) and not driver.offers("Continue")
        assert pill_says_done(driver) and driver.app.navigator.depth <= 2
        assert f"{day}-day streak" in driver.text and driver.offers("Share today")
        assert [each.get("name") for each in driver.reload().effects].count("win") == day
        driver.now += 24 * HOUR
        assert not any(plan(driver.send("wake")).values()) and not pill_says_done(driver)
    assert len(lessons) == 3


def test_skipped_drills_let_the_plan_go_on_and_come_back_tomorrow():
    driver = add_drill(Driver(link="#/today"), found=0)
    assert plan(driver.click("Drills", "Skip"))["Drills"] and streak_of(driver) == 0
    driver.now += 24 * HOUR
    assert not plan(driver.send("wake"))["Drills"]


def test_the_plan_takes_five_opening_lines_and_leaves_the_rest_in_study():
    driver = Driver(link="#/today")
    for move in START.legal_moves():
        line = MissedLine("", str(move), START.play(move).fen(), Card(TODAY.toordinal()))
        driver.app.database.put(MISSED_LINES, line.key, line)
    driver.send("wake").reload().settle(50).click("Opening lines")
    for onward in (*(f"Next ({left} left)" for left in (4, 3, 2, 1)), "Done"):
        driver.settle().click("Show me").settle()
        driver.move(str(driver.app.navigator.screen.runner.question.answers[0])).settle()
        driver.click(onward)
    assert plan(driver)["Opening lines"]
    assert (
        sum(line.card.tried != TODAY.toordinal() for line in driver.stored(MISSED_LINES).values())
        == 2
    )


def test_what_comes_due_after_the_last_step_waits_for_tomorrow():
    driver = Driver(link="#/today").click("Start", "I know the rules")
    resign(
        finish_the_lesson(give_up_the_three(driver).click("Continue")).click("Continue").settle()
    )
    assert all(plan(add_drill(driver, found=driver.now).click("Continue")).values())
    assert all(plan(add_drill(driver, found=0)).values())
    driver.now += 24 * HOUR
    assert not plan(driver.send("wake"))["Drills"]


@pytest.mark.parametrize("step", ["Today’s three", "Drills", "Opening lines", "A lesson"])
def test_a_step_stays_in_today_and_a_later_visit_starts_at_the_plan(step):
    driver = veteran("#/today")
    driver.now += 60 * 24 * HOUR
    assert driver.reload().settle(50).click(step).app.navigator.place == "today"
    assert driver.reload().back().route == "#/today" == driver.settle(50).click(step).visit().route


def test_the_lessons_row_asks_the_players_level_first():
    driver = Driver(link="#/today").settle(50).click("A lesson", "I play well")
    assert chapter_of(LESSONS[driver.app.navigator.route.key]) is not RULES


def test_somebody_new_to_checkers_starts_with_the_rules():
    driver = Driver(link="#/today").click("Start", "I’m new")
    assert driver.route.startswith("#/learn/lesson/")
    assert next(iter(plan(driver.back()))) == "A lesson"


def test_a_returning_player_is_not_asked_and_gets_what_is_due():
    driver = veteran("#/today")
    driver.now += 60 * 24 * HOUR
    assert driver.stored(DRILLS)
    assert {"Drills", "Opening lines"} <= plan(driver.reload()).keys()
    assert driver.click("Start").route.startswith("#/today/three")


def test_years_of_dailies_alone_say_that_the_player_knows_the_rules():
    driver = Driver(link="#/me")
    for ago in range(1, 11):
        driver.app.database.put(DAYS, str(TODAY - timedelta(ago)), Day(shots=(True,) * 3))
    lesson = driver.open("#/today").settle(50).click("A lesson").app.navigator.route.key
    assert chapter_of(LESSONS[lesson]) is not RULES


def test_any_finished_game_or_puzzle_keeps_the_streak():
    driver = Driver().move("11-15").settle()
    assert streak_of(driver) == 0
    driver.click("Resign", "Resign").now += 24 * HOUR
    assert streak_of(driver.open("#/learn/puzzles").click("Answer")) == 2


def test_a_restarted_practice_and_a_guess_keep_the_streak():
    driver = any_move(Driver(link="#/today/opening/2026-03-01").settle()).settle()
    assert streak_of(driver.click("Restart", "Restart")) == 1
    (game,) = driver.stored(FINISHED)
    driver.now += 24 * HOUR
    assert streak_of(driver.open(Guess(game, Side.BLACK).address).click("Show me")) == 2


def test_two_devices_days_join_into_one_streak():
    first, second = Driver(), Driver(now=Driver().now + 24 * HOUR)
    for driver in (first, second):
        keep_streak(driver.app)
        driver.send("wake")
    assert streak_of(restore(second, backup_of(first))) == 2
