"""A move as players know it: the squares it lands on and the pieces it takes."""

from functools import lru_cache
from typing import NamedTuple

from checkers.rules.movegen import STEPS
from checkers.rules.squares import SQUARE_AT_INDEX


class Move(NamedTuple):
    """`path` is the origin and every landing; `captured` has one square for each jump, in order."""

    path: tuple[int, ...]
    captured: tuple[int, ...] = ()

    @property
    def origin(self) -> int:
        return self.path[0]

    @property
    def destination(self) -> int:
        return self.path[-1]

    def __str__(self) -> str:
        return ("x" if self.captured else "-").join(map(str, self.path))


@lru_cache(maxsize=4096)
def unpack(packed: int) -> Move:
    """The `Move` for one of `movegen`'s integers."""
    here = (packed >> 32) & 63
    hops = (packed & 0xFFFFFFFF).bit_count()
    if not hops:
        return Move((SQUARE_AT_INDEX[here], SQUARE_AT_INDEX[(packed >> 38) & 63]))
    path, captured = [SQUARE_AT_INDEX[here]], []
    for hop in reversed(range(hops)):
        step = STEPS[(packed >> (44 + 2 * hop)) & 3]
        captured.append(SQUARE_AT_INDEX[here + step])
        here += 2 * step
        path.append(SQUARE_AT_INDEX[here])
    return Move(tuple(path), tuple(captured))
