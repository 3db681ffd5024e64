"""The player's preferences, and what the app remembers of the last visit."""

from typing import Annotated, Literal, NamedTuple

from checkers.app.core.saves import Slot
from checkers.rules import Side
from checkers.rules.head_start import MAX_HEAD_START

THEMES = {"system": "System", "light": "Light", "dark": "Dark"}
BOARDS = {
    "walnut": "Walnut",
    "tournament": "Tournament",
    "slate": "Slate",
    "contrast": "High contrast",
}
SPEEDS = {"slow": "Slow", "normal": "Normal", "fast": "Fast", "off": "Off"}
PACE = {"slow": 1.7, "normal": 1.0, "fast": 0.55, "off": 0.0}
THINKING_SECONDS = (1, 2, 5, 10, 30)
# The seconds that each move adds, by the minutes on each clock.
INCREMENTS = {3: 2, 5: 3, 10: 5, 20: 10}

Experience = Literal["unasked", "unsaid", "new", "knows-rules", "plays-well"]
"""The level that the player stated. See progress/level.py."""
ThinkingSeconds = Annotated[int, THINKING_SECONDS.__contains__]
HeadStart = Annotated[int, lambda men: abs(men) <= MAX_HEAD_START]
"""The men that the side at the top of the board gives up. If negative, the bottom side does."""


class HouseRules(NamedTuple):
    """The default is the tournament rules, with no clock."""

    optional_jumps: bool = False
    head_start: HeadStart = 0
    minutes: Annotated[int, lambda minutes: minutes in (0, *INCREMENTS)] = 0


class Settings(NamedTuple):
    """`level` and `house_rules` are those last chosen in New game.

    `name` is the player's own, for the links that they send. Links may have `former_names`.
    """

    level: str = "easy"
    move_first: bool = True
    red_first: bool = False
    theme: Annotated[str, THEMES.__contains__] = "system"
    board: Annotated[str, BOARDS.__contains__] = "walnut"
    numbers: bool = False
    sound: bool = True
    speed: Annotated[str, SPEEDS.__contains__] = "normal"
    tap_every_landing: bool = False
    tap_destination: bool = True
    confirm_moves: bool = False
    turn_board: bool = False
    name: str = ""
    former_names: tuple[str, ...] = ()
    remarks: bool = True
    house_rules: HouseRules = HouseRules()
    sharp_seconds: ThinkingSeconds = 1
    experience: Experience = "unasked"

    @property
    def side(self) -> Side:
        """The side that the player takes in a new game against the computer."""
        return Side.BLACK if self.move_first else Side.WHITE

    @property
    def names(self) -> dict[Side, str]:
        """What each side is called, after the color it is painted."""
        first, second = ("Red", "Black") if self.red_first else ("Black", "Red")
        return {Side.BLACK: first, Side.WHITE: second}


def _merge_settings(here: Settings, restored: Settings) -> Settings:
    """Each preference that was changed on this device stands, and the others come in."""
    choices = zip(here, restored, Settings(), strict=True)
    return Settings._make(theirs if ours == usual else ours for ours, theirs, usual in choices)


SETTINGS = Slot("settings", "settings", Settings, Settings(), merge=_merge_settings)


class LastVisit(NamedTuple):
    """The address to resume, and the offers that are made only once."""

    address: str = ""
    install_offered: bool = False
    keeping_offered: bool = False


LAST_VISIT = Slot("place", "place in the app", LastVisit, LastVisit(), oldest=2)
