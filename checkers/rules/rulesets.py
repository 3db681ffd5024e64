"""The rules in force: the six named sets, and house rules on top of one. See docs/rules.md."""

from enum import IntEnum
from typing import NamedTuple

from checkers.rules.errors import RulesError, excerpt
from checkers.rules.sides import Side
from checkers.rules.squares import SQUARE_NAMES, Numbering, row_and_column


class Priority(IntEnum):
    """Which capture must be chosen. Each of these breaks the ties of the one before."""

    FREE = 0
    MOST_PIECES = 1
    MOST_KINGS = 2
    # The most pieces, then with a king, then the most kings, then a king soonest.
    ITALIAN = 3


class FarRow(IntEnum):
    """What a man does that lands on the far row in the middle of a capture."""

    STOPS = 0
    JUMPS_ON_AS_MAN = 1
    JUMPS_ON_AS_KING = 2


class Rules(NamedTuple):
    """How a game is played. `str(rules)` is a short, stable text, which `parse_rules` reads.

    Under all rules the code numbers the squares as American checkers does, with Black on 1-12.
    Only text, through `square_name`, and drawings, through `row_and_column`, differ.
    `name` is the named set, which house rules keep. `quiet_moves` by each side, with no capture and
    no man moved, are a draw, and so is a position that stands `repetitions` times.
    """

    name: str = "american"
    must_jump: bool = True
    men_jump_backward: bool = False
    kings_fly: bool = False
    men_take_kings: bool = True
    priority: Priority = Priority.FREE
    far_row: FarRow = FarRow.STOPS
    first: Side = Side.BLACK
    numbering: Numbering = Numbering.AMERICAN
    jump_mark: str = "x"
    pdn_number: int = 21
    quiet_moves: int = 40
    repetitions: int = 3

    @property
    def base(self) -> "Rules":
        """The named set, without house rules."""
        return RULE_SETS[self.name]

    @property
    def title(self) -> str:
        """The named set as players call it. `house_rules` has the rest."""
        return f"{self.name.title()} {'checkers' if self.first is Side.BLACK else 'draughts'}"

    @property
    def house_rules(self) -> list[str]:
        """How these differ from the named set, as in "Kings fly"."""
        return [rule.label for rule in self._changes()]

    @property
    def game_type(self) -> str:
        """PDN's `GameType` in full."""
        return f"{self.pdn_number},{self.first},8,8,{self.numbering}"

    @property
    def mirrored(self) -> bool:
        """Whether each player has a dark corner on the right, not on the left."""
        return self.numbering in (Numbering.ITALIAN, Numbering.SPANISH)

    def with_house_rules(
        self,
        *,
        must_jump: bool | None = None,
        men_jump_backward: bool | None = None,
        kings_fly: bool | None = None,
    ) -> "Rules":
        """These rules with other answers to the three questions. None keeps an answer."""
        backward = self.men_jump_backward if men_jump_backward is None else men_jump_backward
        flying = self.kings_fly if kings_fly is None else kings_fly
        return self._replace(
            must_jump=self.must_jump if must_jump is None else must_jump,
            men_jump_backward=backward,
            kings_fly=flying,
            # Kings that step need the longer count to catch one another.
            quiet_moves=(self.base if flying else AMERICAN).quiet_moves,
        )

    def square_name(self, square: int) -> str:
        return SQUARE_NAMES[self.numbering][square]

    def row_and_column(self, square: int, *, flipped: bool = False) -> tuple[int, int]:
        """From the top left of a board that has Black's side at the top, unless it is `flipped`."""
        row, column = row_and_column(square, flipped=flipped)
        return row, 7 - column if self.mirrored else column

    def _changes(self) -> list["_HouseRule"]:
        return [
            rule
            for rule in _HOUSE_RULES.values()
            if getattr(self, rule.field) == rule.answer != getattr(self.base, rule.field)
        ]

    def __str__(self) -> str:
        return "-".join((self.name, *(rule.word for rule in self._changes())))

    def __repr__(self) -> str:
        return f"<Rules {self}>"


class _HouseRule(NamedTuple):
    word: str
    field: str
    answer: bool
    label: str


# Saves and links hold these words.
_HOUSE_RULES = {
    rule.word: rule
    for rule in (
        _HouseRule("optional", "must_jump", False, "Jumps optional"),
        _HouseRule("backward", "men_jump_backward", True, "Men jump backward"),
        _HouseRule("forward", "men_jump_backward", False, "Men jump only forward"),
        _HouseRule("flying", "kings_fly", True, "Kings fly"),
        _HouseRule("short", "kings_fly", False, "Kings move one square"),
    )
}

AMERICAN = Rules()
POOL = Rules(
    "pool",
    men_jump_backward=True,
    kings_fly=True,
    far_row=FarRow.JUMPS_ON_AS_MAN,
    pdn_number=23,
    quiet_moves=30,
)
RUSSIAN = Rules(
    "russian",
    men_jump_backward=True,
    kings_fly=True,
    far_row=FarRow.JUMPS_ON_AS_KING,
    first=Side.WHITE,
    numbering=Numbering.LETTERS,
    jump_mark=":",
    pdn_number=25,
    quiet_moves=15,
)
BRAZILIAN = Rules(
    "brazilian",
    men_jump_backward=True,
    kings_fly=True,
    priority=Priority.MOST_PIECES,
    far_row=FarRow.JUMPS_ON_AS_MAN,
    first=Side.WHITE,
    numbering=Numbering.LETTERS,
    pdn_number=26,
    quiet_moves=20,
)
ITALIAN = Rules(
    "italian",
    men_take_kings=False,
    priority=Priority.ITALIAN,
    first=Side.WHITE,
    numbering=Numbering.ITALIAN,
    pdn_number=22,
    repetitions=4,
)
SPANISH = Rules(
    "spanish",
    kings_fly=True,
    priority=Priority.MOST_KINGS,
    first=Side.WHITE,
    numbering=Numbering.SPANISH,
    pdn_number=24,
    quiet_moves=20,
)
RULE_SETS = {rules.name: rules for rules in (AMERICAN, POOL, RUSSIAN, BRAZILIAN, ITALIAN, SPANISH)}


def parse_rules(text: str) -> Rules:
    """The rules that `str` wrote, such as `russian` or `american-optional-flying`."""
    name, *words = text.strip().lower().split("-")
    if name not in RULE_SETS:
        raise RulesError(f"No rules are called {excerpt(text)}. Choose {_either(*RULE_SETS)}.")
    rules = RULE_SETS[name]
    for word in words:
        if word not in _HOUSE_RULES:
            raise RulesError(f"{excerpt(word)} is no house rule. Choose {_either(*_HOUSE_RULES)}.")
        rule = _HOUSE_RULES[word]
        rules = rules.with_house_rules(**{rule.field: rule.answer})
    return rules


def _either(*words: str) -> str:
    return f"{', '.join(words[:-1])} or {words[-1]}"
