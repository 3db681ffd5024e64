"""Ways into a review, for the tests of the review and of the drills."""

import pytest

from checkers.app.games.references import refer_to_record
from checkers.app.routes import learn
from checkers.coach.searching import Budget
from checkers.rules import pdn
from tests.app.driver import Driver
from tests.coach.conftest import quick_reviews
from tests.coach.known import GIFT, SHOT

__all__ = ["quick_reviews", "quick_tries"]


@pytest.fixture(autouse=True)
def quick_tries(monkeypatch):
    monkeypatch.setattr("checkers.coach.solving._COMPARING", Budget(15_000))


def imported(text=f"{GIFT} 1-0", driver=None):
    driver = driver or Driver()
    reference = refer_to_record(driver.app, next(pdn.scan(text)).read())
    return driver.open(learn.Review(reference).address)


def after_a_missed_shot(driver=None):
    driver = (driver or Driver()).open(f"#fen={SHOT}&mode=easy").move("7-11")
    return driver.click("Resign", "Resign", "Review").settle()
