"""The screen of each route of Study."""

from typing import Any

from checkers.app.core.app import App
from checkers.app.core.navigator import Screen
from checkers.app.core.routes import Route
from checkers.app.routes import study
from checkers.app.study.library.games import GamesScreen
from checkers.app.study.library.home import LibraryScreen
from checkers.app.study.library.importing import ImportScreen
from checkers.app.study.openings.listing import OpeningsScreen
from checkers.app.study.openings.page import OpeningScreen, TrapScreen
from checkers.app.study.openings.training import TrainingScreen
from checkers.app.study.place import StudyScreen
from checkers.app.study.set_up.screen import SetUpScreen
from checkers.app.study.solving.guessing import GuessScreen
from checkers.app.study.solving.problems import ProblemsScreen
from checkers.app.study.studies import StudiesScreen


def open_screen(app: App, route: Route) -> Screen[Any]:
    match route:
        case study.Study():
            return StudyScreen(app, route)
        case study.Studies():
            return StudiesScreen(app, route)
        case study.SetUp():
            return SetUpScreen(app, route)
        case study.Library():
            return LibraryScreen(app, route)
        case study.Games():
            return GamesScreen(app, route)
        case study.Import():
            return ImportScreen(app, route)
        case study.Problems():
            return ProblemsScreen(app, route)
        case study.Guess():
            return GuessScreen(app, route)
        case study.Openings():
            return OpeningsScreen(app, route)
        case study.Opening():
            return OpeningScreen(app, route)
        case study.Trap():
            return TrapScreen(app, route)
        case study.Training():
            return TrainingScreen(app, route)
    raise LookupError(route)
