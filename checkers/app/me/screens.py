"""The screen of each route of Me."""

from checkers.app.me.backup import BackupScreen
from checkers.app.me.games import GamesScreen
from checkers.app.me.place import MeScreen
from checkers.app.me.settings import SettingsScreen
from checkers.app.me.trends import TrendsScreen
from checkers.app.routes import me
from checkers.app.ui.layers import Screens

SCREENS: Screens = {
    me.Me: MeScreen,
    me.Games: GamesScreen,
    me.Trends: TrendsScreen,
    me.Settings: SettingsScreen,
    me.Backup: BackupScreen,
}
