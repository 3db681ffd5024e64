import argparse
import sys
from pathlib import Path

from checkers.cli.plumbing import add_rules_option
from checkers.data import FOLDER, DataError
from checkers.engine.networks import family_of, network_name
from checkers.rules import AMERICAN
from checkers.tools.training.recipe import FAMILY_RECIPE, RECIPE, SEED
from checkers.tools.training.rounds import train

parser = argparse.ArgumentParser(description="Train a family's network from random weights.")
parser.add_argument("folder", type=Path, help="keeps each round, so that a run can be resumed")
parser.add_argument("--seed", type=int, default=SEED)
parser.add_argument("--target", type=Path, help="default: the shipped file")
add_rules_option(parser)
arguments = parser.parse_args()
family = family_of(arguments.rules)
recipe = RECIPE if family == AMERICAN else FAMILY_RECIPE
target = arguments.target or FOLDER / network_name(family)
try:
    train(recipe, arguments.seed, arguments.folder, target, family)
except (DataError, OSError) as error:
    sys.exit(f"training: {error}")
