"""The screen of each route of Play."""

from typing import Any

from checkers.app.core.app import App
from checkers.app.core.navigator import Screen
from checkers.app.core.routes import Route
from checkers.app.play.game import GameScreen
from checkers.app.routes import play


def open_screen(app: App, route: Route) -> Screen[Any]:
    match route:
        case play.ComputerGame() | play.TwoPlayerGame():
            return GameScreen(app, route)
        case play.Play() | play.Ladder():
            from checkers.app.play.place import PlayScreen  # The first screen does without it.

            return PlayScreen(app, route)
    raise LookupError(route)
