"""Make checkers/data/dailies.json. Stop it at any time: it goes on from its journal."""

import argparse
from pathlib import Path

from checkers.daily import benchmarks
from checkers.site.toolchain import ROOT
from checkers.tools.dailies.maker import make

WIDTHS = [100, 2000]

parser = argparse.ArgumentParser(prog="python -m checkers.tools.dailies", description=__doc__)
parser.add_argument("--widths", type=int, nargs="*", default=WIDTHS, help="one beam for each")
parser.add_argument("--journal", type=Path, default=ROOT / "build" / "dailies.journal")
parser.add_argument("--output", type=Path, default=benchmarks.FILE)
arguments = parser.parse_args()
make(arguments.widths, arguments.journal, arguments.output)
