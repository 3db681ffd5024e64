"""Sets of squares as 35-bit integers.

Squares 1-32 take the bits in order, with an unused bit after every eight. That padding makes each
diagonal step a shift by 4 or 5 on every row, and a step off the side lands on an unused bit.
Black moves towards the high bits. A half turn of the board maps bit `b` to bit `34 - b`.
"""

BOARD = 0x7FBFDFEFF
BLACK_CROWNS = 0x780000000
WHITE_CROWNS = 0x00000000F


def count(squares: int) -> int:
    return squares.bit_count()


def lowest(squares: int) -> int:
    """The index of the lowest bit of a set that is not empty."""
    return (squares & -squares).bit_length() - 1


def single(index: int) -> int:
    """The set that holds one bit. A plain `1 << index` would compile to a 32-bit shift."""
    return 1 << index
