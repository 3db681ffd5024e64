"""From the bytes of a file to text."""

import math
from collections.abc import Iterable


def decode(data: bytes, code_pages: Iterable[str]) -> str:
    """The text of `data`, which is in Unicode or in one of the `code_pages`."""
    # Imported here, since only bytes need it and the page downloads it on first use.
    from charset_normalizer import from_bytes

    # Moves look like noise to the library, so no amount of noise may rule an encoding out.
    encodings = ["utf_8", "utf_16", *code_pages, "latin_1"]
    found = from_bytes(data, cp_isolation=encodings, threshold=math.inf, preemptive_behaviour=False)
    return str(found.best())
