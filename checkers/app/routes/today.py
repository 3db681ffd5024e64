"""The routes of Today."""

from datetime import date
from enum import StrEnum

from checkers.app.core.routes import Route


class Shown(StrEnum):
    """Which of a day's tries to show."""

    FIRST = "first"
    BEST = "best"
    PRACTICE = "practice"
    NEW = "new"


class Today(Route, path="today"):
    pass


class Calendar(Route, path="today/calendar"):
    """The calendar, at the month that holds the day `month`."""

    month: date | None = None


class DailyOpening(Route, path="today/opening"):
    """A day's challenge, or with no `day` today's."""

    day: date | None = None
    shown: Shown = Shown.FIRST


class DailyResult(Route, path="today/result"):
    day: date
    shown: Shown = Shown.FIRST


class DailyWatch(Route, path="today/watch"):
    """The try with that `code`, or par's line."""

    day: date
    code: str = ""
    ply: int | None = None


class TodaysThree(Route, path="today/three"):
    day: date | None = None
    shot: int | None = None
