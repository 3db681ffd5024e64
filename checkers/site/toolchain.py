"""Paths, outside programs and the cache that the build steps share."""

import hashlib
import os
import subprocess
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent
ROOT = PACKAGE.parent
WEB = ROOT / "web"
DIST = ROOT / "dist"
CACHE = ROOT / "build" / "cache"


class BuildError(Exception):
    """A build step failed. The message says which, and why."""


def run(command: Sequence[str | Path], cwd: Path = ROOT) -> str:
    """Run a program and return its output, which is shown only if it fails."""
    words = [str(word) for word in command]
    try:
        done = subprocess.run(words, cwd=cwd, capture_output=True, text=True, check=False)
    except FileNotFoundError:
        raise BuildError(f"{words[0]} is needed, but is not installed.") from None
    if done.returncode:
        raise BuildError(f"{' '.join(words)} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def fingerprint(*parts: bytes | str | Path) -> str:
    """A short hash of some values; a path stands for its contents."""
    digest = hashlib.sha256()
    for part in parts:
        content = part.read_bytes() if isinstance(part, Path) else part
        digest.update(
            hashlib.sha256(content.encode() if isinstance(content, str) else content).digest()
        )
    return digest.hexdigest()[:12]


def cached(name: str, inputs: Sequence[bytes | str | Path], make: Callable[[Path], object]) -> Path:
    """The file that `make` writes for these inputs, made only if no earlier build has it."""
    target = CACHE / f"{fingerprint(*inputs)}-{name}"
    if not target.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            make(Path(scratch, name))
            os.replace(Path(scratch, name), target)
    return target
