"""A game's tags as a person might type them, and a position that stands in place of a tag."""

import re

from checkers.rules.pdn.errors import MAX_GAME_LENGTH
from checkers.rules.pdn.pasted import syntax
from checkers.rules.pdn.pasted.setups import SETUP, fen_of
from checkers.rules.pdn.pasted.tokens import as_prose
from checkers.rules.pdn.tags import tag_name, tag_value

_GAP = rf"(?:\s|{syntax.LINE_COMMENT})*+"
_NEXT_TAG = re.compile(rf"({_GAP}){syntax.TAG}")
_COMMENTED_TAG = re.compile(rf"{_GAP}({syntax.COMMENT})(?={_GAP}{syntax.TAG})")
_QUOTED = re.compile(rf"^[{syntax.QUOTES}]|[{syntax.QUOTES}]$")
# A position that comes before any move or tag, with its caption and the label that it may have.
_CAPTIONED_SETUP = re.compile(
    rf"(?!\s*+1\.)(?P<caption>(?:(?![0-9]{syntax.SIGN}[0-9]|{syntax.TAG})[^{{(]){{0,400}}?)"
    rf"""(?i:\[?(?:\S{{0,99}}#)?\bfen[ :=]{{0,3}}+)?["“'(]?{SETUP}\.?["”')]?\]?"""
)


def read_header(text: str, position: int, is_setup: bool) -> tuple[dict[str, str], int, str, str]:
    """The tags at `position`, where the moves begin, a position's caption, and any fault."""
    tags: dict[str, str] = {}
    limit, fault = position + MAX_GAME_LENGTH, ""
    while match := _NEXT_TAG.match(text, position, limit):
        name = tag_name(match[2])
        value = tag_value(match[3] or _QUOTED.sub("", (match[4] or "").strip()))
        if name in tags:
            other_fen = name == "FEN" and tags[name] not in ("", value)
            # Problems have no moves, so with no terminator only a blank line parts them.
            starts_again = name == next(iter(tags)) and (len(tags) > 1 or other_fen)
            if starts_again and match[1].count("\n") > 1:
                break
            if other_fen:
                fault = "It has two different FEN tags."
        tags[name] = value or tags.get(name, "")
        position = match.end()
        # A comment between two tags is dropped, unless the second begins the next game.
        aside = _COMMENTED_TAG.match(text, position, limit)
        if aside and tag_name(aside[2]) not in tags:
            position = aside.end()
    setup = "FEN" not in tags and (tags or is_setup) and _CAPTIONED_SETUP.match(text, position)
    if setup and (fen := fen_of(setup)):
        tags["FEN"] = "".join(fen.split())
        return tags, setup.end(), as_prose(setup["caption"]).strip().rstrip(":"), fault
    return tags, position, "", fault
