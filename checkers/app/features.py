"""Where each feature lives. Names stand for modules of this package, imported on first use."""

from importlib import import_module
from typing import Any

SCENES = {
    "daily": "daily.scene:DailyScene",
    "daily-watch": "daily.watch:WatchScene",
    "analysis": "club.analysis:AnalysisScene",
    "computer": "play.computer:ComputerScene",
    "friend": "club.friend:FriendScene",
    "lessons": "coach.lessons:LessonScene",
    "moves": "club.viewer:ViewerScene",
    "puzzles": "coach.puzzles:PuzzleScene",
    "review": "coach.review:ReviewScene",
    "set-up": "club.set_up:SetUpScene",
    "two": "play.two_players:TwoPlayerScene",
}

SHEETS = {
    "backup": "backup:BackupSheet",
    "ballots": "club.starting:BallotSheet",
    "export": "club.export:ExportSheet",
    "friends": "club.friend_inbox:FriendsSheet",
    "daily-calendar": "daily.calendar:CalendarSheet",
    "daily-result": "daily.result:ResultSheet",
    "help": "help:HelpSheet",
    "import": "club.importing:ImportSheet",
    "install": "install:InstallSheet",
    "lessons": "coach.lessons:LessonsSheet",
    "menu": "menu:MenuSheet",
    "new-game": "play.new_game:NewGameSheet",
    "past-games": "club.past_games:PastGamesSheet",
    "play-position": "club.starting:PlayFromSheet",
    "puzzle-themes": "coach.puzzles:ThemesSheet",
    "results": "play.results:ResultsSheet",
    "settings": "settings_sheet:SettingsSheet",
}

LINKS = {
    "daily": "daily.friends:open_daily_link",
    "analyse": "club.analysis:open_analysis_link",
    "fen": "play.new_game:open_position_link",
    "friend": "club.friend_inbox:open_friend_link",
}
"""By a field that the address's fragment holds: a function of the app and all the fields."""

SLOTS = (
    "settings:SETTINGS",
    "club.analysis_save:ANALYSIS",
    "club.friend_games:FRIEND_GAMES",
    "coach.progress:ATTEMPTS",
    "coach.progress:LESSONS_DONE",
    "coach.progress:MISSED_SHOTS",
    "records:ARCHIVE",
    "records:SCORES",
    "daily.saved:HISTORY",
    "play.scene:COMPUTER_GAME",
    "play.scene:TWO_PLAYER_GAME",
)
"""Everything that a backup holds."""

DROPPED_FILE = "club.importing:open_dropped_file"
"""A function of the app and an `Upload`, for a file dropped on the page."""


def load(name: str) -> Any:
    module, _, attribute = name.partition(":")
    return getattr(import_module(f"checkers.app.{module}"), attribute)
