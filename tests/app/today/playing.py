"""What the daily's tests do again and again."""

from datetime import date, datetime

from checkers.app.saved.daily import DAYS
from checkers.app.saved.learning import LESSONS_DONE, LessonDone
from checkers.daily.benchmarks import benchmark_of
from checkers.daily.replay import replay
from checkers.daily.schedule import challenge_on
from tests.app.driver import Driver

TODAY = date(2026, 3, 14)
HOUR = 3_600_000


def moment(text):
    """Milliseconds since 1970 for a time in UTC."""
    return int(datetime.fromisoformat(f"{text}Z").timestamp() * 1000)


def at_daily(**options):
    return Driver(**options).click("Daily challenges", "Daily Opening").settle()


def par_game(day=TODAY):
    challenge = challenge_on(day)
    return replay(challenge, benchmark_of(challenge).par_code)


def follow_par(driver, moves=None, day=TODAY):
    for move in par_game(day).moves[2::2][:moves]:
        driver.move(move).settle()
    return driver


def any_move(driver):
    return driver.move("-".join(map(str, driver.board["moves"][0]["path"])))


def resign(driver):
    return any_move(driver).settle().click("Resign", "Resign").settle()


def give_up_the_three(driver):
    return driver.click("Answer", "Skip", "Answer", "Skip", "Answer", "Skip")


def finish_the_lesson(driver):
    driver.app.database.put(LESSONS_DONE, driver.app.navigator.route.key, LessonDone(driver.now))
    return driver.back()


def first_tries(driver):
    return {day.first.day: day.first for day in driver.stored(DAYS).values() if day.first}


def shared_text(driver):
    return next(each["data-text"] for _, each in driver.controls("click") if "data-text" in each)
