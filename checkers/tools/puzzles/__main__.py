"""Make the puzzle set. Stop it at any time: it goes on from its journal."""

import argparse
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from checkers import data
from checkers.coach import puzzles, shots
from checkers.engine import Engine
from checkers.site.toolchain import ROOT
from checkers.tools.puzzles import maker
from checkers.tools.puzzles.mining import Journal, Miner
from checkers.tools.puzzles.settling import settle

parser = argparse.ArgumentParser(prog="python -m checkers.tools.puzzles", description=__doc__)
parser.add_argument("--batches", type=int, default=60, help="of games and set-up positions")
parser.add_argument("--count", type=int, default=3200, help="puzzles to keep")
parser.add_argument("--output", type=Path, default=data.FOLDER / puzzles.FILE_NAME)
parser.add_argument("--journal", type=Path, default=ROOT / "build" / "puzzles.journal")
parser.add_argument(
    "--shots", action="store_true", help="also make the frozen schedule of each day's three again"
)
parser.add_argument(
    "--settle", action="store_true", help="mine nothing: rule again on the moves of both files"
)
arguments = parser.parse_args()

journal, engine = Journal(arguments.journal), Engine(book=False)


def write(chosen: Iterable[puzzles.Puzzle], file: Path) -> None:
    rows = [journal.recall(f"settled {each.fen}", partial(settle, engine, each)) for each in chosen]
    maker.write(rows, file)


if arguments.settle:
    chosen = list(puzzles.shipped())
    write(puzzles.read(shots.FILE_NAME), data.FOLDER / shots.FILE_NAME)
else:
    miner = Miner(journal)
    finds = list(miner.finds(arguments.batches))
    if arguments.shots:
        write(maker.choose_shots(miner, finds), data.FOLDER / shots.FILE_NAME)
    finds += miner.breakthroughs(arguments.batches)
    chosen = maker.choose_puzzles(miner, finds, arguments.count, puzzles.read(shots.FILE_NAME))
write(chosen, arguments.output)
print(maker.table(chosen))
