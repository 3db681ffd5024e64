"""Builds the site into dist/."""

import sys

from checkers.site.assembly import build_site
from checkers.site.toolchain import DIST, BuildError

try:
    build_site(DIST)
except BuildError as error:
    sys.exit(str(error))
print(f"Built {DIST}")
