"""The screen of each route of Study."""

from collections.abc import Callable
from typing import Any

from checkers.app.core.app import App
from checkers.app.core.navigator import Screen
from checkers.app.core.routes import Route
from checkers.app.routes import study
from checkers.app.study.library.games import GamesScreen
from checkers.app.study.library.importing import ImportScreen
from checkers.app.study.openings.listing import OpeningsScreen
from checkers.app.study.openings.page import OpeningScreen
from checkers.app.study.openings.training import TrainingScreen
from checkers.app.study.place import StudyScreen
from checkers.app.study.set_up.screen import SetUpScreen
from checkers.app.study.solving.guessing import GuessScreen
from checkers.app.study.solving.problems import ProblemsScreen
from checkers.app.study.studies import StudiesScreen

_SCREENS: dict[type[Route], Callable[[App, Any], Screen[Any]]] = {
    study.Study: StudyScreen,
    study.Studies: StudiesScreen,
    study.SetUp: SetUpScreen,
    study.Games: GamesScreen,
    study.Import: ImportScreen,
    study.Problems: ProblemsScreen,
    study.Guess: GuessScreen,
    study.Openings: OpeningsScreen,
    study.Opening: OpeningScreen,
    study.Training: TrainingScreen,
}


def open_screen(app: App, route: Route) -> Screen[Any]:
    return _SCREENS[type(route)](app, route)
