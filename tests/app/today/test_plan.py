from checkers.app.progress.days import keep_streak, read_streak
from checkers.app.saved.drills import DRILLS
from checkers.app.saved.learning import LESSONS_DONE, LessonDone
from tests.app.backups.files import backup_of, restore, veteran
from tests.app.driver import Driver
from tests.app.today.playing import HOUR, resign


def plan(driver):
    return {step.title: step.done for step in driver.settle(50).app.navigator.screen.steps}


def streak_of(driver):
    return driver.run(read_streak(driver.app))


def test_one_button_leads_through_the_plan_to_its_end():
    driver = Driver(link="#/today").click("Start", "I know the rules")
    driver.click("Answer", "Skip", "Answer", "Skip", "Answer", "Skip")
    assert plan(driver) == {"Today’s three": True, "A lesson": False, "Daily Opening": False}
    lesson = driver.click("Continue").app.navigator.route.key
    driver.app.database.put(LESSONS_DONE, lesson, LessonDone(driver.now))
    resign(driver.back().click("Continue").settle()).click("Continue")
    assert all(plan(driver).values()) and not driver.offers("Continue")
    assert driver.offers("Share today") and driver.reload().settle(50).offers("Share today")
    assert [each.get("name") for each in driver.effects].count("win") == 1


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


def test_a_page_left_open_turns_to_the_new_days_plan():
    driver = Driver(link="#/today/three").click(
        "Answer", "Skip", "Answer", "Skip", "Answer", "Skip"
    )
    assert plan(driver)["Today’s three"]
    driver.now += 24 * HOUR
    assert not plan(driver.send("wake"))["Today’s three"]


def test_any_finished_game_or_puzzle_keeps_the_streak():
    driver = Driver().move("11-15").settle()
    assert streak_of(driver) == 0
    driver.click("Resign", "Resign").now += 24 * HOUR
    assert streak_of(driver.open("#/learn/puzzles").click("Answer")) == 2


def test_two_devices_days_join_into_one_streak():
    first, second = Driver(), Driver(now=Driver().now + 24 * HOUR)
    for driver in (first, second):
        keep_streak(driver.app)
        driver.send("wake")
    assert streak_of(restore(second, backup_of(first))) == 2
