"""From the bytes of a file to text."""

import math
from collections.abc import Iterable
from contextlib import suppress


def decode(data: bytes, code_pages: Iterable[str]) -> str:
    """The text of `data`, which is in Unicode or in one of the `code_pages`."""
    # The library may prefer a code page, though text in one is hardly ever valid UTF-8.
    with suppress(UnicodeDecodeError):
        return data.decode("utf-8-sig")
    # Imported here, since the page downloads it on first use.
    from charset_normalizer import from_bytes

    # Moves look like noise to the library, so no amount of noise may rule an encoding out.
    encodings = ["utf_16", *code_pages, "latin_1"]
    # It reads only a few samples, which could miss every line that tells two code pages apart.
    telling = (line for line in data.splitlines() if not line.isascii())
    sample = data if b"\0" in data else b"\n".join(telling)
    best = from_bytes(
        sample, cp_isolation=encodings, threshold=math.inf, preemptive_behaviour=False
    ).best()
    assert best, "Latin-1 reads any bytes"
    return data.decode(best.encoding)
