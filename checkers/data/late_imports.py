"""In the browser, fetches code and data that are needed before they have arrived."""

import sys
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path

from checkers import data

NOT_DOWNLOADED = (
    "This part of the game hasn’t been downloaded yet. Check your connection and try again."
)
OUTDATED = "This part of the game needs the new version."


class LateFinder:
    """The last of Python's finders, so it hears only of modules that are not on the device.

    `provide` is in web/late-files.js. It takes a path in the library, with no suffix for a module,
    and answers "stored", "failed", "outdated" if the site has moved on to another version, or
    "unknown" if it has no such file.
    """

    def __init__(self, provide: Callable[[str], str]) -> None:
        self._provide = provide

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: object = None
    ) -> ModuleSpec | None:
        if not self._fetch(name.replace(".", "/")):
            return None
        # Python remembers each folder's files. `invalidate_caches` would import much else.
        sys.path_importer_cache.clear()
        return PathFinder.find_spec(name, path)

    def fetch_data(self, file: Path) -> None:
        self._fetch(file.relative_to(data.FOLDER.parent.parent).as_posix())

    def _fetch(self, name: str) -> bool:
        answer = self._provide(name)
        if answer in ("failed", "outdated"):
            raise data.DownloadError(NOT_DOWNLOADED if answer == "failed" else OUTDATED)
        return answer == "stored"


def install(provide: Callable[[str], str]) -> None:
    finder = LateFinder(provide)
    sys.meta_path.append(finder)
    data.fetch_missing = finder.fetch_data
