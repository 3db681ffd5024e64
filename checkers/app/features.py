"""Where each feature lives. Names stand for modules of this package, imported on first use."""

from importlib import import_module
from typing import Any

SCENES = {
    "computer": "play.computer:ComputerScene",
    "two": "play.two_players:TwoPlayerScene",
}

SHEETS = {
    "backup": "backup:BackupSheet",
    "help": "help:HelpSheet",
    "install": "install:InstallSheet",
    "menu": "menu:MenuSheet",
    "new-game": "play.new_game:NewGameSheet",
    "results": "play.results:ResultsSheet",
    "settings": "settings_sheet:SettingsSheet",
}

LINKS = {
    "fen": "play.new_game:open_position_link",
}
"""By a field that the address's fragment holds: a function of the app and all the fields."""

SLOTS = (
    "settings:SETTINGS",
    "records:ARCHIVE",
    "records:SCORES",
    "play.scene:COMPUTER_GAME",
    "play.scene:TWO_PLAYER_GAME",
)
"""Everything that a backup holds."""

DROPPED_FILE = "backup:restore"
"""A function of the app and an `Upload`, for a file dropped on the page."""


def load(name: str) -> Any:
    module, _, attribute = name.partition(":")
    return getattr(import_module(f"checkers.app.{module}"), attribute)
