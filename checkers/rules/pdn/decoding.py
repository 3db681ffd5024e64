"""From the bytes of a file to text with plain line ends."""

import codecs

# Imported by name so that the browser's trimmed standard library keeps it.
from encodings import cp1252

from checkers.rules.pdn.errors import MAX_FILE_BYTES, PdnError

_LINE_ENDS = ("\r\r\n", "\r\n", "\r", "\x0b", "\x0c", "\x85", "\u2028", "\u2029")
# Byte-order marks (joined files have several), zero-width spaces and the DOS end-of-file mark.
_INVISIBLE = ("\ufeff", "\u200b", "\x1a")


def decode(source: bytes | str) -> str:
    """The text of UTF-8, UTF-16 or Windows-1252 `source`. Raises `PdnError` if it is not text."""
    if len(source) > MAX_FILE_BYTES:
        raise PdnError(f"The file is larger than {MAX_FILE_BYTES // 10**6} MB. Split it in parts.")
    text = (source if isinstance(source, str) else _to_text(source)).rstrip("\0")
    if "\0" in text:
        raise PdnError("This is not a text file. Unzip it, or save it as plain text.")
    if text.startswith("{\\rtf"):
        raise PdnError("This is a rich text (RTF) file. Save it as plain text.")
    for line_end in _LINE_ENDS:
        text = text.replace(line_end, "\n")
    for invisible in _INVISIBLE:
        text = text.replace(invisible, "")
    return text


def _to_text(data: bytes) -> str:
    # PDN is mostly ASCII, so UTF-16 without a mark shows as a zero in every other byte.
    head = data[:400]
    if data.startswith(codecs.BOM_UTF16_LE) or head[1::2].count(0) > len(head) / 4:
        return codecs.utf_16_le_decode(data, "replace", True)[0]
    if data.startswith(codecs.BOM_UTF16_BE) or head[::2].count(0) > len(head) / 4:
        return codecs.utf_16_be_decode(data, "replace", True)[0]
    try:
        return data.decode()
    except UnicodeDecodeError:
        return cp1252.Codec().decode(data.removeprefix(codecs.BOM_UTF8), "replace")[0]
