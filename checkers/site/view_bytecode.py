"""Compiles the view for MicroPython, which would otherwise do that at every visit."""

from pathlib import Path

import mpy_cross

from checkers.site.toolchain import cached, run

_COMPILER = Path(mpy_cross.mpy_cross)
_OPTIONS = ("-O3",)  # No line numbers, which are a tenth of the bytes.


def compiled_view(folder: Path) -> dict[str, bytes]:
    """The `.mpy` file of each module in `folder`, by its path on MicroPython's file system."""
    return {f"view/{each.stem}.mpy": _compiled(each) for each in sorted(folder.glob("*.py"))}


def _compiled(source: Path) -> bytes:
    def make(target: Path) -> None:
        run([_COMPILER, *_OPTIONS, "-s", source.name, "-o", target, source])

    return cached(f"{source.stem}.mpy", [source, _COMPILER, *_OPTIONS], make).read_bytes()
