"""A step of the day's plan, and the two that are the same for everyone."""

from datetime import date
from typing import NamedTuple

from checkers.app.core.routes import Route
from checkers.app.routes.today import DailyOpening, DailyResult, TodaysThree
from checkers.app.today.games import medal_for
from checkers.app.today.pictures import medal, shot_marks
from checkers.app.ui.portraits import DAILY_OPPONENT, portrait
from checkers.app.ui.tree import Child, Node
from checkers.app.ui.widgets import glyph
from checkers.daily.history import Day


class PlanStep(NamedTuple):
    """One thing to do today. If it `needs_level`, the player is first asked how well they play."""

    title: str
    note: Child
    picture: Node
    route: Route
    done: bool = False
    needs_level: bool = False


def three_step(record: Day) -> PlanStep:
    note = shot_marks(record.shots) if record.shots else "Three quick puzzles"
    return PlanStep("Today’s three", note, glyph("target"), TodaysThree(), record.shots_done)


def opening_step(today: date, record: Day) -> PlanStep:
    face = portrait(DAILY_OPPONENT.id)
    if not (record.finished_try and (result := record.finished_try.result)):
        note = f"{'Go on with your game' if record.tries else 'One game'} against"
        return PlanStep("Daily Opening", f"{note} {DAILY_OPPONENT.name}", face, DailyOpening())
    earned = medal_for(today, result)
    note = f"{earned.title()} medal · {result}" if earned else str(result)
    return PlanStep(
        "Daily Opening", note, medal(earned) if earned else face, DailyResult(today), True
    )
