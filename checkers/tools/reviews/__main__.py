"""Fit the review's curve, or measure the review. The figures are in docs/coach.md."""

import argparse
from pathlib import Path

from checkers.tools.reviews import curve, masters, planted

parser = argparse.ArgumentParser(prog="python -m checkers.tools.reviews", description=__doc__)
commands = parser.add_subparsers(dest="command", required=True)
fit = commands.add_parser("curve", help=curve.__doc__)
fit.add_argument("--games", type=int, default=800)
drawn = commands.add_parser("masters", help=masters.__doc__)
drawn.add_argument("file", type=Path, help="games in PDN")
drawn.add_argument("--every", type=int, default=1, help="take only every Nth drawn game")
plant = commands.add_parser("planted", help=planted.__doc__)
plant.add_argument("file", type=Path, help="games in PDN")
plant.add_argument("--count", type=int, default=200)
commands.add_parser("timing", help="Time a review against Sharp's moves, in the built page.")
arguments = parser.parse_args()

if arguments.command == "curve":
    curve.report(arguments.games)
elif arguments.command == "masters":
    masters.report(masters.drawn_games(arguments.file)[:: arguments.every])
elif arguments.command == "planted":
    planted.report(masters.drawn_games(arguments.file), arguments.count)
else:
    from checkers.tools.reviews import timing

    timing.report()
