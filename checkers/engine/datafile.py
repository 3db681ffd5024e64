"""The envelope of the engine's data files: a line that names kind and version, then zlib data."""

import zlib
from array import array
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from checkers.data import FOLDER, DataError, path
from checkers.work import Work, finish

VERSION = 1
WEIGHTS_FILE = FOLDER / "weights.bin"
_MAX_UNPACKED_BYTES = 32 << 20
_STEP_BYTES = 1 << 16

T = TypeVar("T")


def write(file: Path, kind: str, payload: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(_heading(kind) + zlib.compress(payload, 9))


def read(file: Path, kind: str) -> Work[bytearray]:
    """Unpack a file in slices. Raises `DataError` if it is damaged or of another version."""
    payload = bytearray()
    inflater = zlib.decompressobj()
    with file.open("rb") as stream:
        if stream.readline(64) != _heading(kind):
            raise DataError(f"{file.name} is not a file of {kind} in format {VERSION}.")
        try:
            while packed := inflater.unconsumed_tail or stream.read(_STEP_BYTES):
                payload += inflater.decompress(packed, 8 * _STEP_BYTES)
                if len(payload) > _MAX_UNPACKED_BYTES or inflater.unused_data:
                    raise DataError(f"{file.name} is damaged: it is too long.")
                yield
        except zlib.error as error:
            raise DataError(f"{file.name} is damaged: {error}.") from None
    if not inflater.eof:
        raise DataError(f"{file.name} is damaged: it is cut short.")
    return payload


def read_weights(file: Path | None = None) -> "array[int]":
    return array("b", finish(read(file or path(WEIGHTS_FILE.name), "network")))


def _heading(kind: str) -> bytes:
    return f"checkers {kind} {VERSION}\n".encode()


class LateFiles:
    """Files that may arrive at any time. One that is refused is tried again once it changes."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._refused: dict[str, tuple[int, int]] = {}
        self.faults: dict[str, str] = {}

    def take(self, kind: str, adopt: Callable[[bytearray], Work[T]]) -> Work[T | None]:
        """What `adopt` makes of a file, or None if it is absent, or refused by a `ValueError`."""
        file = self._folder / f"{kind}.bin"
        try:
            status = file.stat()
        except OSError:
            return None
        stamp = status.st_size, status.st_mtime_ns
        if self._refused.get(kind) == stamp:
            return None
        self.faults.pop(kind, None)
        try:
            return (yield from adopt((yield from read(file, kind))))
        except (OSError, ValueError) as error:
            named = isinstance(error, DataError)
            self.faults[kind] = str(error) if named else f"{file.name} is unusable: {error}."
            self._refused[kind] = stamp
            return None
