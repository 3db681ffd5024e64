"""Make checkers/data/puzzles.json. Stop it at any time: it goes on from its journal."""

import argparse
from pathlib import Path

from checkers.coach.puzzles import FILE
from checkers.site.toolchain import ROOT
from checkers.tools.puzzles.maker import make

parser = argparse.ArgumentParser(prog="python -m checkers.tools.puzzles", description=__doc__)
parser.add_argument("--batches", type=int, default=24, help="of self-play games and endings")
parser.add_argument("--count", type=int, default=640, help="puzzles to keep")
parser.add_argument("--journal", type=Path, default=ROOT / "build" / "puzzles.journal")
parser.add_argument("--output", type=Path, default=FILE)
arguments = parser.parse_args()
make(arguments.batches, arguments.count, arguments.journal, arguments.output)
