"""Hatch's build hook: puts the built site and the native modules into the wheel."""

import filecmp
import sys
import sysconfig
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._scratch = TemporaryDirectory()
        if version == "editable":
            return  # In a checkout, build.py keeps these up to date.
        sys.path.insert(0, self.root)
        from checkers.site import extensions

        # Before the app is imported, since a stale module in the checkout would shadow its source.
        extensions.refresh_native()
        from checkers.site.assembly import build_site
        from checkers.site.relays import PUBLIC_RELAYS
        from checkers.site.server import packaged_copy

        site = Path(self._scratch.name)
        build_site(site, relays=PUBLIC_RELAYS)
        for file in site.glob("*/*.bin"):
            if (copy := packaged_copy(file)).is_file() and filecmp.cmp(copy, file, shallow=False):
                file.unlink()
        included = build_data["force_include"]
        included[self._scratch.name] = "checkers/dist"
        for source in extensions.hot_modules():
            module = source.with_suffix(extensions.SUFFIX)
            included[str(module)] = module.relative_to(self.root).as_posix()
        platform = sysconfig.get_platform().replace("-", "_").replace(".", "_")
        build_data.update(pure_python=False, tag=f"cp311-abi3-{platform}")

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()
