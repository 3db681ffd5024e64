"""Large tables of 64-bit words. `memory.pxd` gives compiled modules the same as plain pointers.

Cython's own typed views would add 80 KB to each module that used one.
"""

# Compiled, a table starts on a cache line, and needs these bytes beyond its own.
SPARE_BYTES = 64


def words(room: bytearray) -> "memoryview[int]":
    """`room` must be kept for as long as this is in use."""
    return memoryview(room).cast("Q")


def prefetch(table: "memoryview[int]", index: int) -> None:
    """Compiled, this has the processor begin to fetch the word."""
