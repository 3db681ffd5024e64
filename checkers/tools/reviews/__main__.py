"""Fit the review's curve, or measure the coach. The figures are in docs/coach.md."""

import argparse
import sys
from pathlib import Path

from checkers.tools.reviews import causes, claims, curve, masters, moments, planted

parser = argparse.ArgumentParser(prog="python -m checkers.tools.reviews", description=__doc__)
commands = parser.add_subparsers(dest="command", required=True)
fit = commands.add_parser("curve", help=curve.__doc__)
fit.add_argument("--games", type=int, default=400)
check = commands.add_parser("claims", help=claims.__doc__)
check.add_argument("--hints", type=int, default=2000, help="how many claims of hints")
check.add_argument("--reviews", type=int, default=300, help="how many claims of reviews")
check.add_argument("--puzzles", type=int, default=400, help="how many claims of puzzles")
check.add_argument("--limit", type=int, default=10_000, help="the most positions for one claim")
check.add_argument("--seed", type=int, default=1)
count = commands.add_parser("causes", help=causes.__doc__)
count.add_argument("--games", type=int, default=50)
count.add_argument("--seed", type=int, default=1)
keys = commands.add_parser("moments", help=moments.__doc__)
keys.add_argument("--games", type=int, default=24)
keys.add_argument("--rating", type=int, default=790)
keys.add_argument("--seed", type=int, default=1)
drawn = commands.add_parser("masters", help=masters.__doc__)
drawn.add_argument("file", type=Path, help="games in PDN")
drawn.add_argument("--every", type=int, default=1, help="take only every Nth drawn game")
plant = commands.add_parser("planted", help=planted.__doc__)
plant.add_argument("file", type=Path, help="games in PDN")
plant.add_argument("--count", type=int, default=200)
arguments = parser.parse_args()

if arguments.command == "curve":
    curve.report(arguments.games)
elif arguments.command == "claims":
    counts = arguments.hints, arguments.reviews, arguments.puzzles
    sys.exit(not claims.report(*counts, arguments.limit, arguments.seed))
elif arguments.command == "causes":
    causes.report(arguments.games, arguments.seed)
elif arguments.command == "moments":
    moments.report(arguments.games, arguments.rating, arguments.seed)
elif arguments.command == "masters":
    masters.report(masters.drawn_games(arguments.file)[:: arguments.every])
else:
    planted.report(masters.drawn_games(arguments.file), arguments.count)
