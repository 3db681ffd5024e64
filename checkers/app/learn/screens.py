"""The screen of each route of Learn."""

from checkers.app.learn.chapter_test import ChapterTestScreen
from checkers.app.learn.drills import DrillScreen, DrillsScreen
from checkers.app.learn.how_to_play import HowToPlayScreen
from checkers.app.learn.lessons import LessonScreen
from checkers.app.learn.place import LearnScreen
from checkers.app.learn.puzzles import PuzzlesScreen, ThemesScreen
from checkers.app.learn.streak import StreakScreen
from checkers.app.routes import learn
from checkers.app.ui.layers import Screens

SCREENS: Screens = {
    learn.Learn: LearnScreen,
    learn.Chapter: LearnScreen,
    learn.ChapterTest: ChapterTestScreen,
    learn.Lesson: LessonScreen,
    learn.Puzzles: PuzzlesScreen,
    learn.Themes: ThemesScreen,
    learn.Streak: StreakScreen,
    learn.HowToPlay: HowToPlayScreen,
    learn.Drills: DrillsScreen,
    learn.Drill: DrillScreen,
}
