"""Says what the layer assumed, and finds every move that it did not play.

It looks for moves afresh and trusts none of the layer's rules, so no gap in them can be silent.
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress

from checkers.rules.pdn.errors import PdnError
from checkers.rules.pdn.notes import ASIDE
from checkers.rules.pdn.pasted import syntax
from checkers.rules.pdn.pasted.layouts import is_jump
from checkers.rules.pdn.pasted.rewriting import rewrite
from checkers.rules.pdn.pasted.setups import SETUP
from checkers.rules.pdn.pasted.tokens import Token
from checkers.rules.pdn.reader import Found, read_game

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
    with suppress(PdnError):
        rewritten = rewrite(tags, text[found.start : found.stop])
        said = [*rewritten.assumed, *_set_aside(text, since, found, rewritten.played, line)]
        if said and not rewritten.fault and read_game(rewritten.tags, rewritten.movetext):
            return said
    return []


def _set_aside(
    text: str, since: int, found: Found, played: list[Token], line: int
) -> Iterator[str]:
    rest = list(text[since : found.end])
    for move in played:
        first, last = (found.start + each - since for each in (move.start, move.end))
        rest[first:last] = re.sub(".", "_", text[since + first : since + last])
    line, counted, unplayed = line - text.count("\n", since, found.first), 0, "".join(rest)
    for match in _UNPLAYED.finditer(unplayed):
        moves = match["moves"]
        if moves and not (_CLOCK.fullmatch(moves) and not is_jump(moves)):
            line, counted = line + unplayed.count("\n", counted, match.start()), match.start()
            fate = "kept as a note" if found.first <= since + counted < found.stop else "left out"
            shown = " ".join(moves.split())[:_LONGEST_QUOTE] + "…" * (len(moves) > _LONGEST_QUOTE)
            yield f"{shown} on line {line} is not played: it is {fate}."
