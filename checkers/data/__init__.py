"""Generated data files, each made by a command in `checkers.tools` and carrying a format version.

A checkout and the command line have them all. The browser gets them at different times:

- A file in this folder is opened through `path`, which fetches it if it has to. So is one in
  `on_use/`, which is not downloaded until then.
- The files in `late/` arrive in the background, and those in `optional/` if the player asks for
  them. Code that reads one must cope with its absence and look again later.
"""

from collections.abc import Callable
from pathlib import Path

FOLDER = Path(__file__).parent
LATE_FOLDER = FOLDER / "late"
ON_USE_FOLDER = FOLDER / "on_use"
OPTIONAL_FOLDER = FOLDER / "optional"

# Set in the browser, where it blocks until the file is there or raises `DownloadError`.
fetch_missing: Callable[[Path], None] | None = None


class DataError(ValueError):
    """A data file is damaged or has a format version that this release cannot read."""


class DownloadError(Exception):
    """Code or data is not on the device yet and cannot be fetched. The message is for players."""


def path(name: str | Path) -> Path:
    """The file of this name, ready to open. Raises `DownloadError` if it cannot be fetched."""
    file = FOLDER / name
    if fetch_missing and not file.exists():
        fetch_missing(file)
    return file
