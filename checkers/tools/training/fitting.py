"""Fits the network to samples by AdamW, in arithmetic that rounds alike on every machine."""

from array import array
from math import sqrt

import numpy as np
from numpy.typing import NDArray

from checkers.engine import network_shape as shape
from checkers.engine.evaluation import Evaluator
from checkers.rules import AMERICAN, Rules
from checkers.tools.training.gradient import Gradient
from checkers.tools.training.samples import Samples

Floats = NDArray[np.float32]

BATCH = 4096
_MOMENTUM_RATE, _VARIANCE_RATE = 0.1, 0.01
# What a stage adds to the shared weights decays faster, so a rare input leans on the other stages.
_DECAY = np.array([0.01] + [0.04] * shape.STAGES, np.float32).reshape(-1, 1, 1)
_LIMIT = 127 / shape.UNIT
_FINEST = np.ones((shape.STAGES, shape.ROWS, 1), np.float32)
# These set the file's size against its precision.
_VARIANCE_AT_FINEST, _COARSEST = 20.0, 6


def random_state(chance: np.random.Generator) -> Floats:
    """Weights, momentum and variance. Each has a part that the stages share, then one for each."""
    state = np.zeros((3, 1 + shape.STAGES, shape.ROWS, shape.NEURONS), np.float32)
    shared = state[0, 0]
    shared += (chance.random(shared.shape, np.float32) - 0.5) * 0.25
    shared[shape.BALANCE_ROW : shape.OUTPUT_ROW] = 0.2
    shared[shape.OUTPUT_ROW :] = shared[shape.OUTPUT_ROW] / 2
    return state


def state_of(packed: NDArray[np.int8]) -> Floats:
    """A state that goes on from the contents of a network's file."""
    values = packed.astype(np.float32)
    scales = values[-_FINEST.size :].reshape(_FINEST.shape)
    weights = values[: -_FINEST.size].reshape(shape.STAGES, shape.ROWS, -1) * scales / shape.UNIT
    state = np.zeros((3, 1 + shape.STAGES, shape.ROWS, shape.NEURONS), np.float32)
    state[0, 0] = weights.sum(axis=0) / shape.STAGES
    state[0, 1:] = weights - state[0, 0]
    state[2, 1:] = weights != 0  # These count as reached.
    return state


def rounded(state: Floats, scales: Floats = _FINEST, reached: bool = True) -> "array[int]":
    """The weights for an `Evaluator`. If `reached`, those that no sample ever reached are 0."""
    weights = state[0, 1:] + state[0, 0]
    weights *= shape.UNIT / scales
    np.rint(weights, out=weights).clip(-127, 127, out=weights)
    if reached:
        weights *= state[2, 1:] > 0
    return array("b", weights.astype(np.int8).tobytes() + scales.astype(np.int8).tobytes())


def compacted(state: Floats) -> "array[int]":
    """The weights for the file: the smaller a row's slopes have been, the coarser its steps."""
    variance = state[2, 1:].astype(np.float64).cumsum(axis=-1)[..., -1:]
    scales = np.rint(np.sqrt(_VARIANCE_AT_FINEST / (variance + 1e-9))).clip(1, _COARSEST)
    return rounded(state, scales.astype(np.float32))


def fit(
    state: Floats,
    words: NDArray[np.uint64],
    rates: list[float],
    chance: np.random.Generator,
    rules: Rules = AMERICAN,
) -> float:
    """Take a step at each of the `rates`, on rows drawn from `words`. Returns the mean error."""
    weights, momentum, variance = state
    network = Evaluator(rounded(state), rules)
    slopes, step = _aligned_like(weights), np.empty_like(weights)
    gradient = Gradient(network, slopes[1:].data.cast("B").cast("f"))
    batch = Samples(BATCH)
    batch.count = BATCH
    drawn = np.asarray(batch.words).reshape(BATCH, 2)
    error = 0.0
    for rate in rates:
        network.load(rounded(state, reached=False))
        chosen = words.take(chance.integers(len(words), size=BATCH), axis=0)
        # Like positions side by side share most of their sums, and of the cache.
        chosen.take(chosen[:, 0].argsort(kind="stable"), axis=0, out=drawn)
        error += gradient.measure(batch)
        slopes[1:].sum(axis=0, out=slopes[0])
        # In place, since these arrays are too large to allocate at every step.
        momentum *= 1 - _MOMENTUM_RATE
        momentum += slopes
        variance *= 1 - _VARIANCE_RATE
        variance += np.square(slopes, out=slopes)
        np.sqrt(variance, out=step)
        step += 1e-4
        np.divide(momentum, step, out=step)
        step *= rate * _MOMENTUM_RATE / sqrt(_VARIANCE_RATE)
        weights *= 1 - rate * _DECAY
        weights -= step
        weights.clip(-_LIMIT, _LIMIT, out=weights)
    return error / len(rates)


def _aligned_like(values: Floats) -> Floats:
    """Starts on a cache line, since a vector that straddles two is stored at half the speed."""
    room = np.zeros(values.size + 16, np.float32)
    return room[-room.ctypes.data % 64 // 4 :][: values.size].reshape(values.shape)
