"""The rounds of self-play and fitting that make the shipped networks."""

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


SEED = 1
RECIPE = (
    Stage(rounds=2, samples=200_000, nodes=20, pieces=5, window=1, steps=150, rate=0.004),
    Stage(rounds=10, samples=400_000, nodes=20, pieces=5, window=3, steps=300, rate=0.004),
    Stage(rounds=12, samples=1_000_000, nodes=40, pieces=5, window=6, steps=1000, rate=0.003),
    Stage(rounds=6, samples=1_000_000, nodes=60, pieces=5, window=10, steps=1600, rate=0.002),
    Stage(rounds=5, samples=1_000_000, nodes=100, pieces=5, window=12, steps=1600, rate=0.0016),
    Stage(rounds=8, samples=1_000_000, nodes=100, pieces=6, window=14, steps=1800, rate=0.001),
    Stage(rounds=8, samples=1_000_000, nodes=100, pieces=6, window=20, steps=3000, rate=0),
)
# For every other family of rules. The databases are American, so they give no values here.
FAMILY_RECIPE = (
    Stage(rounds=2, samples=200_000, nodes=20, pieces=0, window=1, steps=150, rate=0.004),
    Stage(rounds=10, samples=300_000, nodes=20, pieces=0, window=3, steps=300, rate=0.004),
    Stage(rounds=6, samples=600_000, nodes=40, pieces=0, window=5, steps=900, rate=0.003),
    Stage(rounds=5, samples=700_000, nodes=60, pieces=0, window=8, steps=1800, rate=0),
)
