"""Makes the endgame databases: solves, checks every value against its successors, and packs."""

import argparse
from array import array
from collections.abc import Iterator
from functools import cache
from itertools import combinations
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from checkers.data import LATE_FOLDER
from checkers.engine import datafile
from checkers.engine.endgame_index import MATERIALS, EndgameIndex
from checkers.engine.endgames import DELAYS, DISTANCES, RESULTS
from checkers.rules.squares import to_bits
from checkers.tools.retrograde import Solver

Block = tuple[int, int, "array[int]", "array[int]"]


@cache
def _king_sets(kings: int) -> "array[int]":
    return array("Q", map(to_bits, combinations(range(1, 33), kings)))


def blocks(pieces: int) -> Iterator[Block]:
    """The blocks with this many pieces, each after all those that its moves lead to.

    Black has the stronger side, since the other half of the positions are these turned round.
    """
    balances = [
        material
        for material in MATERIALS
        if sum(material) == pieces
        and (sum(material[:2]), material[0]) >= (sum(material[2:]), material[2])
    ]
    for men, kings, other_men, other_kings in sorted(balances, key=lambda each: each[0] + each[2]):
        # A man's every move raises its square's number, or lowers it for White.
        black = sorted(map(to_bits, combinations(range(1, 29), men)), reverse=True)
        white = sorted(map(to_bits, combinations(range(5, 33), other_men)))
        for black_men in black:
            for white_men in white:
                if not black_men & white_men:
                    yield black_men, white_men, _king_sets(kings), _king_sets(other_kings)


def solve(most_pieces: int) -> Solver:
    index = EndgameIndex()
    solver = Solver(index.size if most_pieces == 5 else index.five_start)
    for pieces in range(2, most_pieces + 1):
        for block in blocks(pieces):
            solver.solve_block(*block)
        if faults := sum(solver.count_faults(*block) for block in blocks(pieces)):
            raise AssertionError(f"{faults} values of {pieces} pieces contradict their successors.")
    return solver


def pack_runs(values: NDArray[np.uint8], needed: NDArray[np.bool_]) -> bytes:
    """`Runs`' format. A number that is not needed joins the run before it."""
    places = np.flatnonzero(needed)
    kept = values[places]
    firsts = np.concatenate([[0], np.flatnonzero(kept[1:] != kept[:-1]) + 1])
    lengths = np.diff(np.concatenate([[0], places[firsts[1:]], [len(values)]]))
    parts = (lengths + 254) // 255
    part_lengths = np.full(parts.sum(), 255, np.uint8)
    part_lengths[np.cumsum(parts) - 1] = lengths - 255 * (parts - 1)
    return np.repeat(kept[firsts], parts).tobytes() + part_lengths.tobytes()


def write_databases(values: NDArray[np.uint8], stored: NDArray[np.bool_], folder: Path) -> None:
    five_start = EndgameIndex().five_start
    last_stored = np.maximum.accumulate(np.arange(five_start) * stored[:five_start])
    payloads = {DISTANCES: values[last_stored].tobytes()}
    fives, needed = values[five_start:], stored[five_start:]
    if len(fives):
        results = np.where(fives == 0, fives, 2 - (fives & 1))
        payloads[RESULTS] = pack_runs(results, needed)
        payloads[DELAYS] = pack_runs(fives // 4, needed & (results == 2))
    for kind, payload in payloads.items():
        datafile.write(folder / f"{kind}.bin", kind, payload)


def main() -> None:
    parser = argparse.ArgumentParser(description="Solve the endgames and write their databases.")
    parser.add_argument("--folder", type=Path, default=LATE_FOLDER)
    parser.add_argument("--pieces", type=int, choices=(4, 5), default=5)
    arguments = parser.parse_args()
    solver = solve(arguments.pieces)
    write_databases(
        np.asarray(solver.values), np.asarray(solver.stored).view(bool), arguments.folder
    )


if __name__ == "__main__":
    main()
