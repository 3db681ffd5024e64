"""The opponents, weakest first. docs/opponents.md says how to change one."""

from itertools import pairwise
from typing import NamedTuple

from checkers.engine.opponents import styles
from checkers.engine.opponents.ratings import RATINGS
from checkers.engine.opponents.skill import Skill
from checkers.rules.errors import excerpt


class Opponent(NamedTuple):
    """A computer player. Sharp alone has no `skill`: nothing holds it back.

    Four have a `label`, the word for their level, which is also their id.
    """

    name: str
    animal: str
    character: str
    skill: Skill | None
    label: str = ""

    @property
    def id(self) -> str:
        return (self.label or self.name).lower()

    @property
    def title(self) -> str:
        """The name with any label, as in "Biscuit (Easy)"."""
        return f"{self.name} ({self.label})" if self.label else self.name

    @property
    def rating(self) -> int:
        return RATINGS[self.id]

    @property
    def above(self) -> "Opponent | None":
        return dict(pairwise(LADDER)).get(self)

    @property
    def below(self) -> "Opponent | None":
        return dict(pairwise(reversed(LADDER))).get(self)


LADDER = (
    Opponent(
        "Pip",
        "chick",
        "Just hatched, and happy to be here.",
        Skill(noise=300, missed_jumps=1, finishes=False),
    ),
    Opponent(
        "Nibbles",
        "mouse",
        "Creeps along the sides of the board.",
        Skill(noise=85, missed_jumps=1, style=styles.hugs_the_sides, taste=30, finishes=False),
    ),
    Opponent(
        "Shelly",
        "turtle",
        "Guards the back row for as long as she can.",
        Skill(
            noise=30,
            missed_jumps=0.36,
            flustered=0.3,
            style=styles.guards_the_back_row,
            taste=60,
            finishes=False,
        ),
    ),
    Opponent(
        "Biscuit",
        "puppy",
        "Loves to play, and is easily distracted.",
        Skill(noise=20, missed_jumps=0.097, flustered=0.3),
        "Easy",
    ),
    Opponent(
        "Dash",
        "rabbit",
        "Races for kings and never looks back.",
        Skill(
            noise=15,
            depth=2,
            missed_jumps=0.053,
            missed_shots=0.7,
            style=styles.races_for_kings,
            taste=90,
        ),
    ),
    Opponent(
        "Puddle",
        "frog",
        "Spots most jumps, but leaps right into shots.",
        Skill(noise=20, depth=3, missed_jumps=0.03, missed_shots=0.6),
    ),
    Opponent(
        "Ginger",
        "cat",
        "Pounces on a loose piece, but naps through some shots.",
        Skill(noise=20, depth=3, missed_jumps=0.011, missed_shots=0.23),
        "Normal",
    ),
    Opponent(
        "Bandit",
        "raccoon",
        "Will trade pieces with you any time.",
        Skill(
            noise=18, depth=4, missed_jumps=0.0035, missed_shots=0.07, style=styles.trades, taste=40
        ),
    ),
    Opponent(
        "Bamboo",
        "panda",
        "Sits down in the center and stays there.",
        Skill(
            noise=15,
            depth=5,
            missed_jumps=0.0005,
            missed_shots=0.02,
            style=styles.holds_the_center,
            taste=15,
        ),
    ),
    Opponent(
        "Bruno",
        "bear",
        "Sees most shots coming. You have to outplan him.",
        Skill(noise=25, depth=7, missed_shots=0.012),
        "Hard",
    ),
    Opponent(
        "Rusty",
        "fox",
        "Sets traps. Look twice at the obvious move.",
        Skill(noise=12, depth=8, style=styles.sets_traps, taste=30),
    ),
    Opponent(
        "Pebble",
        "penguin",
        "Cool, tidy and hard to surprise.",
        Skill(noise=28, nodes=1200),
    ),
    Opponent(
        "Luna",
        "wolf",
        "Avoids trades and keeps the board crowded.",
        Skill(noise=15, nodes=2400, style=styles.avoids_trades, taste=12),
    ),
    Opponent(
        "Tembo",
        "elephant",
        "Patient, and never lets a small edge go.",
        Skill(noise=9, nodes=6000),
    ),
    Opponent(
        "Rex",
        "lion",
        "King of all the animals but one.",
        Skill(noise=2, nodes=25_000),
    ),
    Opponent("Sage", "owl", "Holds nothing back. A draw is a feat.", None, "Sharp"),
)
OPPONENTS = {opponent.id: opponent for opponent in LADDER}


def find_opponent(name: str) -> Opponent:
    """The opponent with this id or name, in any case. A `ValueError` lists the choices."""
    for opponent in LADDER:
        if name.strip().lower() in (opponent.id, opponent.name.lower()):
            return opponent
    raise ValueError(f"There is no opponent {excerpt(name)}. Choose from {', '.join(OPPONENTS)}.")
