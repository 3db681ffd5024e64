"""Runs a recipe, keeping each round in a folder so that it can go on after an interruption."""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from pathlib import Path
from time import process_time
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from checkers.data import DataError
from checkers.engine import datafile, endgames
from checkers.engine.evaluation import Evaluator
from checkers.rules import AMERICAN, Rules
from checkers.tools.training import fitting
from checkers.tools.training.games import SelfPlay
from checkers.tools.training.recipe import Stage
from checkers.tools.training.samples import Samples
from checkers.work import finish


class Round(NamedTuple):
    """`name` is a digest of all that leads up to it, so another recipe's files are never used."""

    name: str
    stage: Stage
    rates: list[float]


def plan(recipe: Sequence[Stage], seed: int, rules: Rules = AMERICAN) -> Iterator[Round]:
    name, before = str(seed) if rules == AMERICAN else f"{seed} {rules}", 0.0
    for stage in recipe:
        rise = (stage.rate - before) / (stage.rounds * stage.steps)
        for done in range(0, stage.rounds * stage.steps, stage.steps):
            name = sha256(f"{name} {tuple(stage)}".encode()).hexdigest()[:12]
            yield Round(name, stage, [before + rise * (done + step) for step in range(stage.steps)])
        before = stage.rate


def train(
    recipe: Sequence[Stage], seed: int, folder: Path, target: Path, rules: Rules = AMERICAN
) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    rounds = list(plan(recipe, seed, rules))
    state = fitting.random_state(np.random.default_rng(seed))
    for number, (name, stage, rates) in enumerate(rounds):
        kept = folder / f"{name}-state.npy"
        if kept.exists():
            state = np.load(kept)
            continue
        began = process_time()
        games = folder / f"{name}-samples.npy"
        if not games.exists():
            _save(games, _play(state, stage, int(name, 16), rules))
        played = process_time()
        recent = rounds[: number + 1][-stage.window :]
        words = np.concatenate([np.load(folder / f"{each.name}-samples.npy") for each in recent])
        error = fitting.fit(state, words, rates, np.random.default_rng(int(name, 16)), rules)
        _save(kept, state)
        seconds = f"{played - began:.0f} s of play, {process_time() - played:.0f} s of fitting"
        print(
            f"Round {number + 1} of {len(rounds)}, {name}: error {error:.5f}, {seconds}", flush=True
        )
    datafile.write(target, "network", fitting.compacted(state).tobytes())


def _play(state: fitting.Floats, stage: Stage, seed: int, rules: Rules) -> NDArray[np.uint64]:
    if stage.pieces:
        finish(endgames.FULL.load())
    if endgames.FULL.tables.most_pieces < stage.pieces:
        raise DataError(f"The recipe needs the endgame databases of {stage.pieces} pieces.")
    samples = Samples(stage.samples)
    network = Evaluator(fitting.rounded(state), rules)
    SelfPlay(network, endgames.FULL.tables, stage.pieces, stage.nodes, seed, rules).fill(samples)
    return np.asarray(samples.words).reshape(-1, 2)


def _save(file: Path, values: NDArray[Any]) -> None:
    """A file is there whole or not at all."""
    unfinished = file.with_name("unfinished.npy")
    np.save(unfinished, values)
    unfinished.replace(file)
