"""A move as players know it: the squares it lands on and the pieces it takes."""

from functools import cache, lru_cache
from typing import NamedTuple

from checkers.rules.movegen import STEPS
from checkers.rules.squares import SQUARE_AT_INDEX, SQUARE_NAMES, Numbering


class Move(NamedTuple):
    """One side's turn.

    `path` is the origin and every landing; `captured` has one square for each jump, in order.
    `str(move)` is its notation, by the rules of the position that gave it.
    """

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


_INDEX_OF_SQUARE = {square: index for index, square in SQUARE_AT_INDEX.items()}


@lru_cache(maxsize=4096)
def unpack(packed: int, numbering: Numbering = Numbering.AMERICAN, jump_mark: str = "x") -> Move:
    """The `Move` for one of the integers that `MoveStack.legal` lists."""
    here = (packed >> 32) & 63
    hops = (packed & 0xFFFFFFFF).bit_count()
    path, captured = [SQUARE_AT_INDEX[here]], []
    if not hops:
        path.append(SQUARE_AT_INDEX[(packed >> 38) & 63])
    for hop in reversed(range(hops)):
        if route := packed >> 64:
            path.append(1 + ((route >> 5 * hop) & 31))
        else:
            here += 2 * STEPS[(packed >> (44 + 2 * hop)) & 3]
            path.append(SQUARE_AT_INDEX[here])
        captured += [at for at in between(*path[-2:]) if packed >> _INDEX_OF_SQUARE[at] & 1]
    return _written(numbering, jump_mark)(tuple(path), tuple(captured))


def between(origin: int, destination: int) -> list[int]:
    """The squares passed on the way along a diagonal, in order."""
    start, end = _INDEX_OF_SQUARE[origin], _INDEX_OF_SQUARE[destination]
    for step in STEPS:
        way = range(start, end, step)
        if way and way[-1] + step == end and all(index in SQUARE_AT_INDEX for index in way):
            return [SQUARE_AT_INDEX[index] for index in way[1:]]
    return []


@cache
def _written(numbering: Numbering, jump_mark: str) -> type[Move]:
    """A kind of `Move` that differs only in its `str`, so that no caller can print it wrongly."""
    if (numbering, jump_mark) == (Numbering.AMERICAN, "x"):
        return Move

    def notation(move: Move) -> str:
        names = (SQUARE_NAMES[numbering][square] for square in move.path)
        return (jump_mark if move.captured else "-").join(names)

    return type("Move", (Move,), {"__slots__": (), "__str__": notation})
