"""The rounds of self-play and fitting that make the shipped networks."""

from collections.abc import Sequence
from typing import NamedTuple


class Stage(NamedTuple):
    """Each of the `rounds` plays for `samples` new positions, then takes `steps` of fitting.

    A move is searched for at least `nodes`, and the databases give the value of up to `pieces`.
    The fit draws on the last `window` rounds. Its rate moves in a straight line to `rate`.
    """

    rounds: int
    samples: int
    nodes: int
    pieces: int
    window: int
    steps: int
    rate: float


class Style(NamedTuple):
    """How the games are played and labelled.

    One move in `plies_per_slip` is random, and a search looks up `pieces_in_search` at most.
    A label blends a position's own score with those after it, each `decay` times as much.
    With `from_leaves`, a game hands a leaf of one of its searches to the next, to start from.
    """

    plies_per_slip: int
    pieces_in_search: int
    decay: float
    from_leaves: bool


class Course(NamedTuple):
    """Stages that start from the file that the course before made, or else from random weights."""

    style: Style
    stages: Sequence[Stage]


# Blocks of six pieces are slow to unpack, so quick games look them up only on getting there.
QUICK = Style(plies_per_slip=16, pieces_in_search=5, decay=0.7, from_leaves=False)
DEEP = Style(plies_per_slip=24, pieces_in_search=6, decay=0.85, from_leaves=True)


def _deeper(rounds: int, window: int, steps: int, rate: float) -> Course:
    """Deep games by the last course's network, and then one long fit."""
    play = Stage(rounds, samples=1_000_000, nodes=600, pieces=6, window=1, steps=0, rate=0)
    warm_up = Stage(rounds=1, samples=0, nodes=0, pieces=0, window=window, steps=200, rate=rate)
    return Course(DEEP, (play, warm_up, warm_up._replace(steps=steps, rate=0)))


SEED = 1
_FROM_NOTHING = (
    Stage(rounds=2, samples=200_000, nodes=20, pieces=5, window=1, steps=150, rate=0.004),
    Stage(rounds=10, samples=400_000, nodes=20, pieces=5, window=3, steps=300, rate=0.004),
    Stage(rounds=12, samples=1_000_000, nodes=40, pieces=5, window=6, steps=1000, rate=0.003),
    Stage(rounds=6, samples=1_000_000, nodes=60, pieces=5, window=10, steps=1600, rate=0.002),
    Stage(rounds=5, samples=1_000_000, nodes=100, pieces=5, window=12, steps=1600, rate=0.0016),
    Stage(rounds=8, samples=1_000_000, nodes=100, pieces=6, window=14, steps=1800, rate=0.001),
    Stage(rounds=8, samples=1_000_000, nodes=100, pieces=6, window=20, steps=3000, rate=0),
)
# For every other family of rules. The databases are American, so they give no values here.
_FAMILY = (
    Stage(rounds=2, samples=200_000, nodes=20, pieces=0, window=1, steps=150, rate=0.004),
    Stage(rounds=10, samples=300_000, nodes=20, pieces=0, window=3, steps=300, rate=0.004),
    Stage(rounds=6, samples=600_000, nodes=40, pieces=0, window=5, steps=900, rate=0.003),
    Stage(rounds=5, samples=700_000, nodes=60, pieces=0, window=8, steps=1800, rate=0),
)
RECIPE = (
    Course(QUICK, _FROM_NOTHING),
    _deeper(rounds=10, window=10, steps=8000, rate=0.0012),
    _deeper(rounds=16, window=26, steps=14_000, rate=0.001),
    _deeper(rounds=8, window=34, steps=10_000, rate=0.001),
    _deeper(rounds=6, window=30, steps=8000, rate=0.001),
    _deeper(rounds=6, window=36, steps=24_000, rate=0.001),
)
FAMILY_RECIPE = (Course(QUICK, _FAMILY),)
