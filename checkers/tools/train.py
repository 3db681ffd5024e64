"""Fits the evaluation's network to self-play games, with NumPy alone."""

import argparse
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from checkers.engine import datafile
from checkers.engine.evaluation import (
    INPUT_UNIT,
    KING,
    MAN,
    NEURONS,
    OUTPUT_UNIT,
    PHASES,
    SCORE_PER_LOGIT,
)
from checkers.tools.samples import load_samples

Floats = NDArray[np.float32]

_BATCH = 1024
_WEIGHT_DECAY = 0.02
_HELD_OUT = 0.01
_MATERIAL = np.array([MAN, KING, -MAN, -KING], np.float32) / SCORE_PER_LOGIT
# Within these, 24 pieces and a bias fit a 16-bit sum, and so does a neuron times its weight.
_INPUT_LIMIT = 4.0
_OUTPUT_LIMIT = 127 / OUTPUT_UNIT


class Network:
    """`evaluation`'s network in floating point. `weights` has the rows of the file."""

    def __init__(self, weights: Floats) -> None:
        self.weights = weights
        self._inputs, self._biases, self._outputs = weights[:128], weights[128], weights[129:]

    @classmethod
    def random(cls, chance: np.random.Generator) -> "Network":
        weights = chance.normal(0, 0.1, (129 + PHASES, NEURONS)).astype(np.float32)
        weights[128] = 0.2
        weights[129:] /= 2
        return cls(weights)

    @classmethod
    def read(cls, file: Path) -> "Network":
        return cls(
            np.array(datafile.read_weights(file), np.float32).reshape(-1, NEURONS) / _units()
        )

    def write(self, file: Path) -> None:
        datafile.write(file, "weights", np.rint(self.weights * _units()).astype("<i2").tobytes())

    def assess(self, samples: NDArray[np.void]) -> tuple[Floats, Floats]:
        """The expected score of each sample, and the gradient of their squared errors."""
        planes = np.ascontiguousarray(samples["planes"])
        counts = np.bitwise_count(planes).astype(np.float32)
        inputs = np.unpackbits(planes.view(np.uint8), axis=1, bitorder="little").astype(np.float32)
        phases = np.clip((counts.sum(axis=1).astype(int) - 5) // 3, 0, PHASES - 1)
        rows = np.arange(len(samples))

        sums = inputs @ self._inputs
        sums += self._biases
        levels = sums.clip(0, 1)
        squares = levels * levels
        logits = (squares @ self._outputs.T)[rows, phases] + counts @ _MATERIAL
        expected = 1 / (1 + np.exp(-logits))

        blame = np.zeros((len(samples), PHASES), np.float32)
        blame[rows, phases] = (expected - samples["target"]) * expected * (1 - expected)
        neuron_blame = (2 * blame) @ self._outputs
        neuron_blame *= levels
        neuron_blame *= sums < 1
        bias_blame = np.ones(len(samples), np.float32) @ neuron_blame
        return expected, np.vstack([inputs.T @ neuron_blame, bias_blame, blame.T @ squares])

    def error(self, samples: NDArray[np.void]) -> float:
        return float(np.mean((self.assess(samples)[0] - samples["target"]) ** 2))

    def fit(
        self, samples: NDArray[np.void], steps: int, rate: float, chance: np.random.Generator
    ) -> None:
        """AdamW, with a learning rate that falls in a straight line to nothing."""
        momentum, variance = np.zeros((2, *self.weights.shape), np.float32)
        for step in range(steps):
            gradient = self.assess(samples.take(chance.integers(len(samples), size=_BATCH)))[1]
            momentum += 0.1 * (gradient - momentum)
            variance += 0.005 * (gradient * gradient + 1e-14 - variance)
            pace = rate * min(1 - step / steps, (step + 1) / 200)
            self.weights -= pace * (
                momentum / (np.sqrt(variance) + 1e-6) + _WEIGHT_DECAY * self.weights
            )
            self.weights.clip(-_INPUT_LIMIT, _INPUT_LIMIT, out=self.weights)
            self._outputs.clip(-_OUTPUT_LIMIT, _OUTPUT_LIMIT, out=self._outputs)


def _units() -> Floats:
    return np.array([[INPUT_UNIT]] * 129 + [[OUTPUT_UNIT]] * PHASES, np.float32)


def train(
    games: Sequence[Path], target: Path, start: Path | None, steps: int, rate: float, seed: int
) -> None:
    chance = np.random.default_rng(seed)
    samples = np.concatenate([load_samples(file) for file in games])
    held_out = min(50_000, int(len(samples) * _HELD_OUT) + 1)
    network = Network.read(start) if start else Network.random(chance)
    before = network.error(samples[-held_out:])
    network.fit(samples[:-held_out], steps, rate, chance)
    network.write(target)
    after = Network.read(target).error(samples[-held_out:])
    print(f"{len(samples)} positions; error on those held out {before:.5f} -> {after:.5f}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit the evaluation to self-play games.")
    parser.add_argument("target", type=Path)
    parser.add_argument("games", type=Path, nargs="+")
    parser.add_argument("--start", type=Path, help="weights to go on from; default: random")
    parser.add_argument("--steps", type=int, default=10_000, help=f"of {_BATCH} positions each")
    parser.add_argument("--rate", type=float, default=0.005)
    parser.add_argument("--seed", type=int, default=1)
    train(**vars(parser.parse_args()))


if __name__ == "__main__":
    main()
