"""The screen of each route of Me."""

from typing import Any

from checkers.app.core.app import App
from checkers.app.core.navigator import Screen
from checkers.app.core.routes import Route
from checkers.app.me.backup import BackupScreen
from checkers.app.me.games import GamesScreen
from checkers.app.me.place import MeScreen
from checkers.app.me.settings import SettingsScreen
from checkers.app.me.trends import TrendsScreen
from checkers.app.routes import me


def open_screen(app: App, route: Route) -> Screen[Any]:
    match route:
        case me.Me():
            return MeScreen(app, route)
        case me.Games():
            return GamesScreen(app, route)
        case me.Trends():
            return TrendsScreen(app, route)
        case me.Settings():
            return SettingsScreen(app, route)
        case me.Backup():
            return BackupScreen(app, route)
    raise LookupError(route)
