"""Generated data files, each made by a command in `checkers.tools` and carrying a format version.

The browser fetches the files in `late/` in the background once the game is up, so code that reads
one must cope with its absence and look again later. All other files are there from the start.
"""

from pathlib import Path

FOLDER = Path(__file__).parent
LATE_FOLDER = FOLDER / "late"


class DataError(ValueError):
    """A data file is damaged or has a format version that this release cannot read."""
