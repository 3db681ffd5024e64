"""The screen of each route of Study."""

from checkers.app.routes import study
from checkers.app.study.library.games import LibraryScreen
from checkers.app.study.library.importing import ImportScreen
from checkers.app.study.openings.listing import OpeningsScreen
from checkers.app.study.openings.page import OpeningScreen
from checkers.app.study.openings.training import TrainingScreen
from checkers.app.study.place import StudyScreen
from checkers.app.study.set_up.screen import SetUpScreen
from checkers.app.study.solving.guessing import GuessScreen
from checkers.app.study.solving.problems import ProblemsScreen
from checkers.app.study.studies import StudiesScreen
from checkers.app.ui.layers import Screens

SCREENS: Screens = {
    study.Study: StudyScreen,
    study.Studies: StudiesScreen,
    study.SetUp: SetUpScreen,
    study.Games: LibraryScreen,
    study.Import: ImportScreen,
    study.Problems: ProblemsScreen,
    study.Guess: GuessScreen,
    study.Openings: OpeningsScreen,
    study.Opening: OpeningScreen,
    study.Training: TrainingScreen,
}
