"""The player's preferences, and what the app remembers of the last visit."""

from datetime import date
from typing import Annotated, Literal, NamedTuple

from checkers.app.core.saves import Slot
from checkers.rules import AMERICAN, Rules, Side, parse_rules

THEMES = {"system": "System", "light": "Light", "dark": "Dark"}
BOARDS = {
    "walnut": "Walnut",
    "tournament": "Tournament",
    "slate": "Slate",
    "contrast": "High contrast",
}
TEXT_SIZES = (100, 125, 150, 200)
SPEEDS = {"slow": "Slow", "normal": "Normal", "fast": "Fast", "off": "Off"}
PACE = {"slow": 1.7, "normal": 1.0, "fast": 0.55, "off": 0.0}
THINKING_SECONDS = (1, 2, 5, 10, 30)

Experience = Literal["unasked", "unsaid", "new", "knows-rules", "plays-well"]
"""The level that the player stated. See progress/level.py."""
ThinkingSeconds = Annotated[int, THINKING_SECONDS.__contains__]
RulesText = Annotated[str, parse_rules]
"""`Rules`, as they are stored."""


class Settings(NamedTuple):
    """The player's preferences.

    `level` and `ruleset` are those last chosen for a game against the computer. `name` is the
    player's own, for the links that they send. Links may have `former_names`.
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
    ruleset: RulesText = str(AMERICAN)
    sharp_seconds: ThinkingSeconds = 1
    warnings: bool = False
    text_size: Annotated[int, TEXT_SIZES.__contains__] = 100
    read_aloud: bool | None = None  # None until the player has been asked.
    experience: Experience = "unasked"

    @property
    def rules(self) -> Rules:
        return parse_rules(self.ruleset)

    def side_under(self, rules: Rules) -> Side:
        """The side that the player takes in a new game against the computer."""
        return rules.first if self.move_first else rules.first.other

    @property
    def side(self) -> Side:
        """In American checkers."""
        return self.side_under(AMERICAN)

    @property
    def names(self) -> dict[Side, str]:
        """What each side is called, after the color it is painted."""
        first, second = ("Red", "Black") if self.red_first else ("Black", "Red")
        return {Side.BLACK: first, Side.WHITE: second}


def _merge_settings(here: Settings, restored: Settings) -> Settings:
    """Each preference that was changed here stands, and the others come in. No name is lost."""
    choices = zip(here, restored, Settings(), strict=True)
    merged = Settings._make(theirs if ours == usual else ours for ours, theirs, usual in choices)
    displaced = [restored.name] if restored.name not in ("", merged.name) else []
    names = dict.fromkeys([*here.former_names, *displaced, *restored.former_names])
    return merged._replace(former_names=tuple(names))


def former_ruleset(data: object) -> str:
    """The rules of a stored value from when optional jumps were the only choice."""
    optional = isinstance(data, dict) and data.get("optional_jumps") is True
    return str(AMERICAN.with_house_rules(must_jump=not optional))


def _upgrade_settings(data: object) -> object:
    if not isinstance(data, dict):
        return data
    return {"ruleset": former_ruleset(data.get("house_rules")), **data}


SETTINGS = Slot(
    "settings",
    "settings",
    Settings,
    Settings(),
    merge=_merge_settings,
    upgrades=[_upgrade_settings],
)


class LastVisit(NamedTuple):
    """The address to resume, the offers already made, and how far Today has come.

    `drills_seen` is the last day whose drills were gone through, skipped or not.
    """

    address: str = ""
    install_offered: bool = False
    keeping_offered: bool = False
    rules_offered: bool = False
    warnings_offered_in: tuple[str, ...] = ()
    drills_seen: date | None = None
    plan_finished: date | None = None


LAST_VISIT = Slot("place", "place in the app", LastVisit, LastVisit(), oldest=2)
