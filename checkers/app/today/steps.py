"""A step of the day's plan, and the two that are the same for everyone."""

from datetime import date
from typing import NamedTuple

from checkers.app.core.routes import Route
from checkers.app.routes.today import DailyOpening, DailyResult, TodaysThree
from checkers.app.today.games import medal_for
from checkers.app.ui.portraits import DAILY_OPPONENT
from checkers.daily.history import Day


class Step(NamedTuple):
    title: str
    note: str
    icon: str
    route: Route
    done: bool = False


def three_step(record: Day) -> Step:
    note = "Three quick puzzles, easy to hard"
    if record.shots:
        note = f"You solved {sum(record.shots)} of {len(record.shots)}"
        note += "" if record.shots_done else " so far"
    return Step("Today’s three", note, "target", TodaysThree(), record.shots_done)


def opening_step(today: date, record: Day) -> Step:
    if not (record.finished_try and (result := record.finished_try.result)):
        note = f"{'Go on with your game' if record.tries else 'One game'} against"
        return Step("Daily Opening", f"{note} {DAILY_OPPONENT.name}", "board", DailyOpening())
    earned = medal_for(today, result)
    note = f"{earned.title()} medal · {result}" if earned else str(result)
    return Step("Daily Opening", note, "board", DailyResult(today), True)
