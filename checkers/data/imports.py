"""How the worker finds its code: start-up's in one bundle, and the rest fetched when needed."""

import marshal
import sys
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from types import ModuleType

from checkers import data

NOT_DOWNLOADED = (
    "This part of the game hasn’t been downloaded yet. Check your connection and try again."
)
OUTDATED = "This part of the game needs the new version."
BUNDLE = data.FOLDER / "startup.marshal"
_LIBRARY = data.FOLDER.parent.parent


class BundleFinder:
    """The first of Python's finders. Reading a file for each module would take twice as long.

    `modules` has the bytecode of each, under its path in the library with no suffix.
    """

    def __init__(self, modules: dict[str, bytes]) -> None:
        self._modules = modules

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: object = None
    ) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        for held in (stem, f"{stem}/__init__"):
            if held in self._modules:
                spec = ModuleSpec(name, self, origin=held)  # type: ignore[arg-type]
                spec.submodule_search_locations = None if held == stem else [f"{_LIBRARY}/{stem}"]
                return spec
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        """Python makes the usual kind."""

    def exec_module(self, module: ModuleType) -> None:
        assert module.__spec__ and module.__spec__.origin
        exec(marshal.loads(self._modules[module.__spec__.origin]), vars(module))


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
        self._fetch(file.relative_to(_LIBRARY).as_posix())

    def _fetch(self, name: str) -> bool:
        answer = self._provide(name)
        if answer in ("failed", "outdated"):
            raise data.DownloadError(NOT_DOWNLOADED if answer == "failed" else OUTDATED)
        return answer == "stored"


def install(provide: Callable[[str], str]) -> None:
    sys.meta_path.insert(0, BundleFinder(marshal.loads(BUNDLE.read_bytes())))
    finder = LateFinder(provide)
    sys.meta_path.append(finder)
    data.fetch_missing = finder.fetch_data
