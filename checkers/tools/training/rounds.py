"""Runs a recipe, keeping each round in a folder so that it can go on after an interruption."""

from collections.abc import Iterator, Sequence
from functools import cache
from hashlib import sha256
from pathlib import Path
from time import process_time
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from checkers.data import DataError
from checkers.engine import datafile, endgames
from checkers.engine.endgame_tables import Endgames
from checkers.engine.evaluation import Evaluator
from checkers.rules import AMERICAN, Rules
from checkers.tools.training import fitting
from checkers.tools.training.games import SelfPlay
from checkers.tools.training.recipe import Course, Stage, Style
from checkers.tools.training.samples import Samples
from checkers.work import finish

# A cache of this size holds every block of six pieces, so that each is unpacked once.
_ALL_BLOCKS_BITS = 29


class Round(NamedTuple):
    """`name` is a digest of all that leads up to it, so another recipe's files are never used."""

    name: str
    stage: Stage
    rates: list[float]


def plan(stages: Sequence[Stage], name: str) -> Iterator[Round]:
    before = 0.0
    for stage in stages:
        rise = (stage.rate - before) / max(stage.rounds * stage.steps, 1)
        for number in range(stage.rounds):
            name = sha256(f"{name} {tuple(stage)}".encode()).hexdigest()[:12]
            steps = range(number * stage.steps, (number + 1) * stage.steps)
            yield Round(name, stage, [before + rise * step for step in steps])
        before = stage.rate


def train(
    recipe: Sequence[Course], seed: int, folder: Path, target: Path, rules: Rules = AMERICAN
) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    name = str(seed) if rules == AMERICAN else f"{seed} {rules}"
    state = fitting.random_state(np.random.default_rng(seed))
    played: list[str] = []
    for style, stages in recipe:
        rounds = list(plan(stages, f"{name} {tuple(style)}" if played else name))
        name = rounds[-1].name
        made = folder / f"{name}-network.npy"
        if not made.exists():
            state = _run(rounds, played, state, style, folder, rules)
            _save(made, np.asarray(fitting.compacted(state)))
        played += [each.name for each in rounds if each.stage.samples]
        state = fitting.state_of(np.load(made))
    datafile.write(target, "network", np.load(made).tobytes())


def _run(
    rounds: list[Round],
    played: list[str],
    state: fitting.Floats,
    style: Style,
    folder: Path,
    rules: Rules,
) -> fitting.Floats:
    """`played` names the earlier courses' rounds that have samples."""
    for number, (name, stage, rates) in enumerate(rounds):
        played = [*played, name] if stage.samples else played
        kept = folder / f"{name}-state.npy"
        if kept.exists():
            state = np.load(kept)
            continue
        began = process_time()
        games = folder / f"{name}-samples.npy"
        if stage.samples and not games.exists():
            _save(games, _play(state, stage, style, int(name, 16), rules))
        report = f"Round {number + 1} of {len(rounds)}, {name}: {process_time() - began:.0f} s"
        if rates:
            recent = played[-stage.window :]
            words = np.concatenate([np.load(folder / f"{each}-samples.npy") for each in recent])
            error = fitting.fit(state, words, rates, np.random.default_rng(int(name, 16)), rules)
            report += f", error {error:.5f} after {process_time() - began:.0f} s"
        _save(kept, state)
        print(report, flush=True)
    return state


def _play(
    state: fitting.Floats, stage: Stage, style: Style, seed: int, rules: Rules
) -> NDArray[np.uint64]:
    samples = Samples(stage.samples)
    network = Evaluator(fitting.rounded(state), rules)
    tables = _databases(style.pieces_in_search) if stage.pieces else Endgames()
    if tables.most_pieces < stage.pieces:
        raise DataError(f"The recipe needs the endgame databases of {stage.pieces} pieces.")
    SelfPlay(network, tables, stage.pieces, stage.nodes, seed, rules, style).fill(samples)
    return np.asarray(samples.words).reshape(-1, 2)


@cache
def _databases(pieces_in_search: int) -> Endgames:
    finish(endgames.FULL.load())
    if pieces_in_search == endgames.FULL.tables.most_pieces == 6:
        endgames.FULL.tables.blocks.renew_cache(_ALL_BLOCKS_BITS)
    return endgames.FULL.tables


def _save(file: Path, values: NDArray[Any]) -> None:
    """A file is there whole or not at all."""
    unfinished = file.with_name("unfinished.npy")
    np.save(unfinished, values)
    unfinished.replace(file)
