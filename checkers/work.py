"""Long work done in slices, so that whoever runs it can do other things in between."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

T = TypeVar("T")

Work: TypeAlias = Generator[None, None, T]
"""It yields every few milliseconds, and may be dropped at any yield. `yield from` is its result."""


def finish(work: Work[T]) -> T:
    """Run work to its end."""
    while True:
        try:
            next(work)
        except StopIteration as finished:
            result: T = finished.value
            return result
