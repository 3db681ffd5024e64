"""The screen of each route of Learn."""

from typing import Any

from checkers.app.core.app import App
from checkers.app.core.navigator import Screen
from checkers.app.core.routes import Route
from checkers.app.learn.chapter_test import ChapterTestScreen
from checkers.app.learn.drills import DrillScreen, DrillsScreen
from checkers.app.learn.how_to_play import HowToPlayScreen
from checkers.app.learn.lessons import LessonScreen
from checkers.app.learn.place import LearnScreen
from checkers.app.learn.puzzles import PuzzlesScreen, ThemesScreen
from checkers.app.learn.streak import StreakScreen
from checkers.app.routes import learn


def open_screen(app: App, route: Route) -> Screen[Any]:
    match route:
        case learn.Learn() | learn.Chapter():
            return LearnScreen(app, route)
        case learn.ChapterTest():
            return ChapterTestScreen(app, route)
        case learn.Lesson():
            return LessonScreen(app, route)
        case learn.Puzzles():
            return PuzzlesScreen(app, route)
        case learn.Themes():
            return ThemesScreen(app, route)
        case learn.Streak():
            return StreakScreen(app, route)
        case learn.HowToPlay():
            return HowToPlayScreen(app, route)
        case learn.Drills():
            return DrillsScreen(app, route)
        case learn.Drill():
            return DrillScreen(app, route)
    raise LookupError(route)
