"""Says what the layer assumed, and finds every move that it did not play.

It looks for moves afresh and trusts none of the layer's rules, so no gap in them can be silent.
"""

import re
from collections.abc import Iterator, Mapping

from checkers.rules.pdn.errors import PdnError
from checkers.rules.pdn.notes import ASIDE
from checkers.rules.pdn.pasted import syntax
from checkers.rules.pdn.pasted.layouts import is_jump
from checkers.rules.pdn.pasted.rewriting import rewrite
from checkers.rules.pdn.pasted.setups import SETUP
from checkers.rules.pdn.reader import Found

_SQUARE = r"(?:[12][0-9]|3[0-2]|0?[1-9])(?![0-9])"
_MOVE = (
    rf"(?<![0-9])(?<![0-9]{syntax.SIGN}){_SQUARE}(?:{syntax.SEPARATOR}{_SQUARE}){{1,12}}+"
    rf"(?!{syntax.SIGN}[0-9])|\b{syntax.LETTERED_MOVE}"
)
_UNPLAYED = re.compile(
    rf"{syntax.TAG}|(?!{ASIDE}){syntax.COMMENT}|{syntax.LINE_COMMENT}|{SETUP}|{syntax.RESULT}"
    rf"|(?P<moves>(?:{_MOVE})(?:[ ,;!?*]{{1,4}}+(?:[0-9]{{1,3}}\.++ ?)?(?:{_MOVE}))*+)"
)
_LONGEST_QUOTE = 40
_CLOCK = re.compile(r"[0-9]+:[0-9:]+")


def warnings_about(
    text: str, since: int, found: Found, tags: Mapping[str, str], line: int
) -> list[str]:
    """About a game on that `line`, and the text around it from `since`, unless it has a fault."""
    try:
        rewritten = rewrite(tags, text[found.start : found.stop])
    except PdnError:
        return []
    if rewritten.fault:
        return []
    rest = list(text[since : found.end])
    for move in rewritten.played:
        first, last = (found.start + each - since for each in (move.start, move.end))
        rest[first:last] = re.sub(".", "_", text[since + first : since + last])
    line -= text.count("\n", since, found.first)
    kept = range(found.first - since, found.stop - since)
    return [*rewritten.assumed, *_unplayed("".join(rest), line, kept)]


def _unplayed(text: str, line: int, kept: range) -> Iterator[str]:
    counted = 0
    for match in _UNPLAYED.finditer(text):
        moves = match["moves"]
        if moves and not (_CLOCK.fullmatch(moves) and not is_jump(moves)):
            line, counted = line + text.count("\n", counted, match.start()), match.start()
            fate = "is kept as a note" if counted in kept else "is left out"
            shown = " ".join(moves.split())[:_LONGEST_QUOTE] + "…" * (len(moves) > _LONGEST_QUOTE)
            yield f"{shown} on line {line} is not played: it {fate}."
