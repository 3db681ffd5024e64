"""Keeps Hebrew, Arabic and other right-to-left writing from reordering what is around it.

Left to itself, a browser swaps two such names beside a result, and shows 11-15 as 15-11 in a note.
"""

import re

_LEFT_TO_RIGHT, _RIGHT_TO_LEFT, _END = "\u2066", "\u2067", "\u2069"
_LETTER = r"[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff]"
_OVERRIDE = r"[\u202a-\u202e\u2066-\u2069]"
# What may stand between two words of one name or phrase. Latin words, dashes and results may not.
_BETWEEN = r"(?:[ ,.;:!?'’\"“”()\u200c\u200d]|(?!\b(?:1-0|0-1)\b)[0-9]|(?<! )-|x(?=[0-9]))"
_PHRASE = rf"{_LETTER}(?:{_BETWEEN}*+{_LETTER})*"
_MOVE = r"(?<![0-9])[0-9]++(?:[-–x:][0-9]++)+[!?]*"


def isolated(text: str, whole: bool = False) -> str:
    """`text` with invisible marks that keep each phrase in its place, and each move as written.

    A `whole` text is all one person's, such as a note, and so keeps its own order.
    """
    # Hardly any text gets past this, so the patterns are compiled only when they are needed.
    if not any(map(_may_turn, () if text.isascii() else text)):
        return text
    text = re.sub(_OVERRIDE, "", text)
    if whole:
        return _moves_kept(text)
    return re.sub(_PHRASE, lambda found: _RIGHT_TO_LEFT + _moves_kept(found[0]) + _END, text)


def _may_turn(letter: str) -> bool:
    return letter >= "\u0590" and not "\u2010" <= letter <= "\u2027"


def _moves_kept(text: str) -> str:
    return (
        re.sub(_MOVE, rf"{_LEFT_TO_RIGHT}\g<0>{_END}", text) if re.search(_LETTER, text) else text
    )
