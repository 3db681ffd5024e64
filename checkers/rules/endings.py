"""Endings that are drawn unless they are won within so many moves. See docs/rules.md.

Only games with flying kings have them: there a lone king can run for ever.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from checkers.rules.position import Position
from checkers.rules.squares import to_bits

_LONG_DIAGONAL = to_bits((4, 8, 11, 15, 18, 22, 25, 29))


class _Force(NamedTuple):
    pieces: int
    kings: int


def ending_counts(positions: Sequence[Position]) -> Iterator[tuple[int, int]]:
    """For each count running at a game's last position: the moves it allows, the plies played."""
    position = positions[-1]
    rules = position.rules
    if not (
        rules.kings_fly and position.kings & position.black and position.kings & position.white
    ):
        return
    weak, strong = forces = _forces(position)
    pieces = weak.pieces + strong.pieces
    same = _run(positions, lambda each: _forces(each) == forces)
    lone_king = weak.pieces == 1
    if rules.name == "pool" and lone_king and strong == (3, 3):
        yield 13, same
    if rules.name == "spanish" and lone_king and strong == (3, 3):
        # The count starts when one of the three takes the long diagonal, and goes on if it leaves.
        held = [bool(_sides(each)[1] & _LONG_DIAGONAL) for each in positions[-same - 1 :]]
        if any(held):
            yield 12, same - held.index(True)
    if rules.name in ("russian", "brazilian") and _holds_diagonal_against_three(position):
        yield 5, _run(positions, _holds_diagonal_against_three)
    if rules.name == "brazilian" and (pieces <= 3 or (strong == (2, 2) and weak.pieces == 2)):
        yield 5, same
    if rules.name == "russian":
        if lone_king and strong.kings >= 3:
            yield 15, same
        if pieces <= 7:
            yield (5 if pieces <= 3 else 30 if pieces <= 5 else 60), same


def _sides(position: Position) -> list[int]:
    """The pieces of the weaker side, and of the stronger."""
    kings = position.kings
    return sorted(position[:2], key=lambda own: (own.bit_count(), (own & kings).bit_count()))


def _forces(position: Position) -> list[_Force]:
    return [_Force(own.bit_count(), (own & position.kings).bit_count()) for own in _sides(position)]


def _holds_diagonal_against_three(position: Position) -> bool:
    """Whether a lone king has the long diagonal to itself, against a king and two more pieces."""
    weak, strong = _sides(position)
    alone = (
        weak.bit_count() == 1 and (weak | strong) & _LONG_DIAGONAL == weak & position.kings == weak
    )
    return alone and strong.bit_count() == 3 and bool(strong & position.kings)


def _run(positions: Sequence[Position], holds: Callable[[Position], bool]) -> int:
    """The plies played since `holds` last became true."""
    return sum(1 for _ in takewhile(holds, reversed(positions))) - 1
