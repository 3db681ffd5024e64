"""The screen of each route of Today."""

from typing import Any

from checkers.app.core.app import App
from checkers.app.core.navigator import Screen
from checkers.app.core.routes import Route
from checkers.app.routes import today
from checkers.app.today.calendar import CalendarScreen
from checkers.app.today.opening import OpeningScreen
from checkers.app.today.place import TodayScreen
from checkers.app.today.result import ResultScreen
from checkers.app.today.shots import ShotsScreen
from checkers.app.today.watch import WatchScreen


def open_screen(app: App, route: Route) -> Screen[Any]:
    match route:
        case today.Today():
            return TodayScreen(app, route)
        case today.Calendar():
            return CalendarScreen(app, route)
        case today.DailyOpening():
            return OpeningScreen(app, route)
        case today.DailyResult():
            return ResultScreen(app, route)
        case today.DailyWatch():
            return WatchScreen(app, route)
        case today.TodaysThree():
            return ShotsScreen(app, route)
    raise LookupError(route)
