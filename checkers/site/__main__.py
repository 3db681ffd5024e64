"""Builds the site."""

import argparse
import sys
from pathlib import Path

from checkers.site.assembly import build_site
from checkers.site.relays import PUBLIC_RELAYS, origin_of
from checkers.site.toolchain import DIST, BuildError

parser = argparse.ArgumentParser(prog="build.py build", description=__doc__)
parser.add_argument("--out", type=Path, default=DIST, metavar="FOLDER", help="default: dist")
live = parser.add_mutually_exclusive_group()
live.add_argument(
    "--relay", action="append", metavar="URL", help="in place of the public ones; may be repeated"
)
live.add_argument("--no-relay", action="store_true", help="leave live play out")
arguments = parser.parse_args()
folder, relays = arguments.out, () if arguments.no_relay else arguments.relay or PUBLIC_RELAYS
try:
    for relay in relays:
        origin_of(relay)
except ValueError as error:
    parser.error(str(error))
try:
    # A build removes whatever else is in its folder.
    if folder != DIST and any(folder.glob("*")) and not any(folder.glob("page-loader-*.js")):
        raise BuildError(f"{folder} holds other files. Name a new or empty folder.")
    build_site(folder, relays=relays)
except (BuildError, OSError) as error:
    sys.exit(str(error))
print(f"Built {folder}")
