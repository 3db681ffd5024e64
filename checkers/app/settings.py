"""The player's preferences, and where they last were."""

from typing import Any, NamedTuple

from checkers.app.saves import Slot, checked
from checkers.rules import Side

LEVELS = {"easy": "Easy", "normal": "Normal", "hard": "Hard", "sharp": "Sharp"}
THEMES = {"system": "System", "light": "Light", "dark": "Dark"}
BOARDS = {
    "walnut": "Walnut",
    "tournament": "Tournament",
    "slate": "Slate",
    "contrast": "High contrast",
}
SPEEDS = {"slow": "Slow", "normal": "Normal", "fast": "Fast", "off": "Off"}
PACE = {"slow": 1.7, "normal": 1.0, "fast": 0.55, "off": 0.0}


class Settings(NamedTuple):
    level: str = "easy"
    move_first: bool = True
    red_first: bool = False
    theme: str = "system"
    board: str = "walnut"
    numbers: bool = False
    sound: bool = True
    speed: str = "normal"
    tap_every_landing: bool = False
    tap_destination: bool = True
    confirm_moves: bool = False
    turn_board: bool = False

    @property
    def side(self) -> Side:
        """The side that the player takes in a new game against the computer."""
        return Side.BLACK if self.move_first else Side.WHITE

    @property
    def names(self) -> dict[Side, str]:
        """What each side is called, after the colour it is painted."""
        first, second = ("Red", "Black") if self.red_first else ("Black", "Red")
        return {Side.BLACK: first, Side.WHITE: second}


_CHOICES = {"level": LEVELS, "theme": THEMES, "board": BOARDS, "speed": SPEEDS}


def _decode_settings(data: Any) -> Settings:
    values: dict[str, Any] = {
        name: checked(type(default), data.get(name, default))
        for name, default in Settings()._asdict().items()
    }
    for name, choices in _CHOICES.items():
        if values[name] not in choices:
            raise ValueError(f"no such {name}")
    return Settings(**values)


SETTINGS = Slot(
    "settings",
    "settings",
    default=Settings,
    decode=_decode_settings,
    encode=Settings._asdict,
    merge=lambda here, restored: restored if here == Settings() else here,
)


class Place(NamedTuple):
    """The scene to resume, the game that Back leads to, and whether installing was offered."""

    scene: str = "computer"
    home: str = "computer"
    install_offered: bool = False


PLACE = Slot(
    "place",
    "place in the app",
    default=Place,
    decode=lambda data: Place(
        checked(str, data["scene"]),
        checked(str, data["home"]),
        checked(bool, data["install_offered"]),
    ),
    encode=Place._asdict,
    merge=lambda here, _: here,
)
