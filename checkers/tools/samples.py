"""Turns self-play games into positions, each with the value that the evaluation should give it."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from math import exp
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from checkers.engine.evaluation import SCORE_PER_LOGIT
from checkers.rules import START
from checkers.rules.squares import SQUARE_AT_INDEX
from checkers.tools.selfplay import play_packed

# A position's target blends its own score with those after it, each weighing this much less.
_DECAY = 0.7
_CERTAIN = 260
_INDEX_OF_SQUARE = {square: index for index, square in SQUARE_AT_INDEX.items()}

# `planes` holds the mover's men and kings, then the other side's, with the mover playing upwards.
SAMPLE = np.dtype([("planes", np.uint32, 4), ("target", np.float32)])


def load_samples(games: Path) -> NDArray[np.void]:
    """The quiet positions of a file of games. They are kept beside it for the next time."""
    kept = games.with_suffix(".npy")
    if not kept.exists() or kept.stat().st_mtime < games.stat().st_mtime:
        row = np.dtype([("board", np.uint64, 4), ("target", np.float32)])
        with games.open(encoding="utf-8") as file:
            rows = np.fromiter((each for line in file for each in _labelled(line)), row)
        np.save(kept, make_samples(rows["board"], rows["target"]))
    samples: NDArray[np.void] = np.load(kept)
    return samples


def make_samples(boards: NDArray[np.uint64], targets: NDArray[np.float32]) -> NDArray[np.void]:
    """`boards` has a row for each of `movegen`'s positions."""
    mover, other, kings, black = boards.T
    samples = np.zeros(len(boards), SAMPLE)
    samples["target"] = targets
    for plane, pieces in enumerate((mover & ~kings, mover & kings, other & ~kings, other & kings)):
        upright, turned = np.zeros((2, len(boards)), np.uint32)
        for row in range(4):
            eight = (pieces >> np.uint64(9 * row)).astype(np.uint8)
            upright |= eight.astype(np.uint32) << np.uint32(8 * row)
            backwards = np.packbits(np.unpackbits(eight), bitorder="little")
            turned |= backwards.astype(np.uint32) << np.uint32(24 - 8 * row)
        samples["planes"][:, plane] = np.where(black, upright, turned)
    return samples


@cache
def expected_score(score: int) -> float:
    """From 0 for a sure loss to 1 for a sure win."""
    return 1 / (1 + exp(-max(-_CERTAIN, min(score, _CERTAIN)) / SCORE_PER_LOGIT))


def _labelled(line: str) -> Iterator[tuple[tuple[int, int, int, bool], float]]:
    result, *words = line.split()
    board = START.for_generator()
    plies = []
    for word in words:
        slip = "?" in word
        notation, _, score = word.partition("?" if slip else "/")
        move = _packed(notation)
        if score:
            plies.append((board, move & 0x7FFFFFFF, expected_score(int(score)), slip))
        board = play_packed(board, move)
    later = 0.5 if result == "0" else None
    for board, captured, own, slip in reversed(plies):
        # What follows a random move says nothing of the position before it.
        later = own if slip or later is None else own + _DECAY * (1 - later - own)
        if not captured:
            yield board, later


@cache
def _packed(notation: str) -> int:
    path = [_INDEX_OF_SQUARE[int(square)] for square in notation.replace("x", "-").split("-")]
    jumps = pairwise(path) if "x" in notation else ()
    return sum(1 << (start + end) // 2 for start, end in jumps) | path[0] << 32 | path[-1] << 38
