"""Ways into a review, for the tests of the review and of the drills."""

from checkers.app.games.references import refer_to_record
from checkers.app.routes.viewer import COACH, View
from checkers.rules import pdn
from tests.app.driver import Driver
from tests.coach.conftest import quick_reviews
from tests.coach.known import GIFT, SHOT, game_of

__all__ = ["quick_reviews"]

BEFORE_THE_GIFT = game_of(" ".join(GIFT.split()[:5])).position.fen()
BEFORE_THE_SHOT = "W:W12,19,21,22,23,28,32:B3,6,7,8,10,13,14"


def imported(text=f"{GIFT} 1-0", driver=None):
    driver = driver or Driver()
    reference = refer_to_record(driver.app, next(pdn.scan(text)).read())
    return driver.open(View(reference, panel=COACH).address)


def reviewed_after(fen, move, driver=None):
    driver = (driver or Driver()).open(f"#fen={fen}&mode=easy").move(move)
    return driver.click("Resign", "Resign", "Review").settle()


def after_a_missed_shot(driver=None):
    return reviewed_after(SHOT, "7-11", driver)


def after_a_gift(driver=None):
    return reviewed_after(BEFORE_THE_GIFT, "21-17", driver)


def watched(fen):
    return Driver(link="#/me/settings").choose("Warn me").open(f"#fen={fen}&mode=easy")


def warned():
    return watched(BEFORE_THE_SHOT).move("28-24").settle()
