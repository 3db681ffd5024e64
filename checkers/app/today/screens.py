"""The screen of each route of Today."""

from checkers.app.routes import today
from checkers.app.today.calendar import CalendarScreen
from checkers.app.today.opening import DailyOpeningScreen
from checkers.app.today.place import TodayScreen
from checkers.app.today.result import ResultScreen
from checkers.app.today.shots import ShotsScreen
from checkers.app.today.watch import WatchScreen
from checkers.app.ui.layers import Screens

SCREENS: Screens = {
    today.Today: TodayScreen,
    today.Calendar: CalendarScreen,
    today.DailyOpening: DailyOpeningScreen,
    today.DailyResult: ResultScreen,
    today.DailyWatch: WatchScreen,
    today.TodaysThree: ShotsScreen,
}
