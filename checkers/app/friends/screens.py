"""The screen of each route of games with friends."""

from typing import Any

from checkers.app.core.app import App
from checkers.app.core.navigator import Screen
from checkers.app.core.routes import Route
from checkers.app.friends.game import FriendGameScreen
from checkers.app.friends.listing import FriendsScreen
from checkers.app.routes import friends


def open_screen(app: App, route: Route) -> Screen[Any]:
    match route:
        case friends.Friends():
            return FriendsScreen(app, route)
        case friends.FriendGame():
            return FriendGameScreen(app, route)
    raise LookupError(route)
