"""The screen of each route of Play."""

from typing import Any

from checkers.app.core.app import App
from checkers.app.core.navigator import Screen
from checkers.app.core.routes import Route
from checkers.app.play.game import GameScreen
from checkers.app.routes import play
from checkers.app.ui.layers import Screens


def _place(app: App, route: Route) -> Screen[Any]:
    from checkers.app.play.place import PlayScreen  # The first screen does without it.

    return PlayScreen(app, route)


SCREENS: Screens = {
    play.ComputerGame: GameScreen,
    play.TwoPlayerGame: GameScreen,
    play.Play: _place,
    play.Ladder: _place,
}
