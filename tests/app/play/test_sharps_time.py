import pytest

from checkers.engine import Engine
from checkers.work import finish
from tests.app.driver import Driver

OUT_OF_THE_BOOK = "B:W21-28,30,32:B1,3,5-12"


def thinking(seconds, opponent="sharp"):
    """The computer is on move, and its clock is the driver's."""
    driver = Driver(link="#/me/settings").choose("Sharp’s time", str(seconds)).reload()
    driver.open(f"#fen={OUT_OF_THE_BOOK}&mode={opponent}")
    driver.app.engine = Engine(book=False, clock=lambda: driver.now / 1000)
    finish(driver.app.engine.load())
    return driver.move("11-15").settle(3)


def wait(driver, milliseconds):
    driver.now += milliseconds
    driver._take(driver.connection.work(milliseconds))
    return driver.settle(8)


def test_sharp_takes_the_time_that_it_is_given():
    driver = wait(thinking(30), 29_000)
    assert "is thinking" in driver.text
    assert "Your move" in wait(driver, 1000).text and not driver.offers("Move now")


def test_move_now_is_offered_after_the_usual_second_and_ends_the_thinking():
    driver = thinking(30)
    assert not driver.offers("Move now")
    assert "Your move" in wait(driver, 1000).click("Move now").settle(8).text


def test_undo_withdraws_move_now():
    driver = wait(thinking(5), 1000)
    assert driver.offers("Move now") and not driver.click("Undo").offers("Move now")


@pytest.mark.parametrize(("seconds", "opponent"), [(1, "sharp"), (30, "easy")])
def test_other_replies_come_as_soon_as_ever(seconds, opponent):
    assert "Your move" in wait(thinking(seconds, opponent), 1000).text
