"""Where a game begins in a text, and where its moves end."""

import re
from collections.abc import Mapping
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from checkers.rules.pdn.errors import MAX_GAME_LENGTH, PdnError
from checkers.rules.pdn.notes import TAG_LINE
from checkers.rules.pdn.pasted import syntax
from checkers.rules.pdn.pasted.header import read_header
from checkers.rules.pdn.pasted.rewriting import read_pasted
from checkers.rules.pdn.pasted.setups import SETUP, UNREAD_POSITION, fen_of, lists_pieces, with_turn
from checkers.rules.pdn.pasted.wording import SUPPOSING
from checkers.rules.pdn.reader import Found
from checkers.rules.pdn.record import Node
from checkers.rules.pdn.tags import first_mover, names_rules, start_of, tags_of
from checkers.rules.rulesets import Rules
from checkers.rules.sides import Side

# Where only the moves can show that a new game has begun, they are played. This bounds the work.
_MAX_REPLAYS = 20
_LOOKAHEAD = 400
_SHORTEST_LINE_GAME = 3
_UNCLEAR_BREAK = (
    "It is not clear whether the line that starts with {} is a new game."
    " Put 1. before a new game, or take out the blank line."
)

_POSITION_BELOW = "A position stands below the moves that may start from it. Put it above them."

_TO = rf" ?(?:{syntax.DASH}|[xX×]) ?"
_LAST_SQUARE = rf"(?:[0-9]{{1,2}}?(?={syntax.GLUED_RESULT})|[0-9]{{1,2}}+(?![0-9]))"
_MOVE = rf"(?:[0-9]{{1,2}}(?:{_TO}{_LAST_SQUARE}){{1,12}}+|{syntax.LETTERED_MOVE})"
_NUMBER = r"[0-9]{1,3} ?[.…)]{1,3}\s{0,8}+"
_NUMBER_ONE = r"(?:0{0,2}1 ?[.)]|(?:(?<=[Mm]ove )|(?<![^\n]))1: )\s{0,8}+"
_ROW_ONE = r'[ \t"]{0,8}+0?1(?:\.0)?[ \t,;"]{1,9}+'
_OPENING_MOVE = (
    rf"(?:(?:0?9|1[012]){_TO}1[3-6]|{syntax.COLUMN}(?:3{syntax.DASH}?)?{syntax.COLUMN}4)(?![0-9])"
)
_WHITE_OPENS = rf"2[1-4]{_TO}(?:1[7-9]|20)(?![0-9])"
# The first move of one of our games, of the 10x10 game, or of any with lettered squares.
_FIRST_MOVE = rf"(?={_OPENING_MOVE}|3[1-5]{_TO}[23]|[a-h]){_MOVE}"
_CLOCK = r"\[?[0-9]{1,2}(?::[0-9]{2}){1,2}(?:\.[0-9])?\]?|[0-9.]{1,5}s\b|[+-][0-9]\.[0-9]+"
_BETWEEN_MOVES = (
    rf'(?:{syntax.FOOTNOTE_MARK}|[\s,;!?*"/]|{_CLOCK}|{_NUMBER}'
    rf'|[0-9]{{1,3}}(?=[\s,;"]{{1,9}}[0-9])|\$[0-9]{{1,3}}'
    rf"|(?<= ){syntax.DASH}|(?<=[0-9])[^\W\d]{{1,80}}+|(?i:black|red|white):?"
    r"|\{[^{}]{0,999}+\}|\([^()]{0,999}+\)|%[^\n]{0,200}+){1,20}+"
)
_SPEAKER = r"[^\W\d]{1,20}+: "
_MAIL_HEADER = r"(?<![^\n])(?i:from|to|cc|subject|date|sent|received|[a-z]++(?:-[a-z]++)++):[^\n]*+"

# Without tags, a game is told from a title by a numbered first move, by three moves in a row, by
# two and a result, or by a line that starts with a move and does not go on in words.
_UNTAGGED = (
    rf"(?<![\w.:/-])(?:{_NUMBER_ONE}{_FIRST_MOVE}|(?:{_NUMBER})?{_MOVE}(?:{_BETWEEN_MOVES}{_MOVE}){{2}}"
    rf"|{_OPENING_MOVE} {_MOVE} ?(?:\*|{syntax.RESULT}))"
    rf"|(?<![^\n])(?:{_ROW_ONE}{_OPENING_MOVE}|[ \t]*+(?:{_NUMBER}{_MOVE}|{_FIRST_MOVE})"
    rf"(?:{_BETWEEN_MOVES}{_MOVE})?+[!? \t]*+(?![^\n{{(*$0-9])"
    rf"|[ \t]*+{_OPENING_MOVE} {_MOVE} [^\n0-9]{{1,80}}+{_MOVE} {_MOVE}"
    # Each of the first two moves opens a line, and a remark follows it.
    rf"|[ \t]*+(?i:black |red |{_SPEAKER})?{_OPENING_MOVE}[^\n]{{0,200}}+"
    rf"\s{{1,8}}+(?i:white |{_SPEAKER})?2[1-4]{_TO}[12][07-9])"
)
_BETWEEN_GAMES = re.compile(
    rf"(?P<tag>{syntax.TAG})|(?P<comment>{syntax.COMMENT})|{syntax.LINE_COMMENT}|{_MAIL_HEADER}"
    rf"|(?P<setup>{SETUP})|(?P<moves>{_UNTAGGED})"
)
# The first group lets the search pass over ordinary moves cheaply.
_LANDMARK = re.compile(
    rf"(?=[\[{{()%*½0WBRGwbrg?]|[12][^0-9 \n]|[12] [^0-9]|(?<![^\n])[ \t\"19])"
    rf"(?:(?P<tag>{syntax.TAG})|{syntax.COMMENT}|{syntax.LINE_COMMENT}"
    rf"|(?P<open>\()|(?P<close>\))|(?P<result>{syntax.RESULT})|(?P<setup>{SETUP})"
    rf"|(?P<star>(?<!\S)\*(?=\s*+(?:{_NUMBER_ONE}[^.]|(?:1 )?{_OPENING_MOVE}|[^\s0-9{{($!?]|\Z)))"
    rf"|(?P<restart>(?:(?<![^\s*]){_NUMBER_ONE}|(?<![^\n]){_ROW_ONE}){_OPENING_MOVE})"
    rf"|(?P<white>(?<![^\s*]){_NUMBER_ONE}{_WHITE_OPENS})"
    rf"|(?P<heading>\b(?i:game|round) #?[0-9]{{1,3}}[:.)]?\s{{1,4}}+{_OPENING_MOVE})"
    rf"|(?<![^\n])[ \t]*+(?i:game:? )?(?P<opening>{_OPENING_MOVE})(?=[\s,]++2[1-4]{_TO}[12]))"
)
_BLACK_OPENS = re.compile(rf"(?<![\w.:/-])(?:{_NUMBER_ONE})?{_OPENING_MOVE}")
_ANY_START = re.compile(rf"\s*+(?:{_NUMBER_ONE}|{_ROW_ONE}|(?:\w+:? )?{_FIRST_MOVE})")
_ANY_MOVE = re.compile(rf"{syntax.COMMENT}|{syntax.LINE_COMMENT}|\([^()]*+\)|({_MOVE})")
# After a star, this makes it a mark on a move and not the end of a tagged game.
_MOVE_ON_THE_LINE = re.compile(rf"[^\n\[{{%0-9]{{0,80}}+(?!{_NUMBER_ONE})(?:{_NUMBER})?{_MOVE}")
# What still belongs to a game after its result: words on the same line, and comments.
_AFTERWORD = re.compile(
    rf"(?:(?!{_UNTAGGED}|{SETUP})[^\n\[{{%])*+(?:\n?[ \t]*+{syntax.COMMENT}){{0,9}}+",
)
_TAG_LINE = re.compile(TAG_LINE)
_SENTENCE_BEFORE = re.compile(r"(?:[^.!?\n]|\.(?=\S))*[a-z],? $")
_FEW_MOVES_THEN_WORDS = re.compile(
    rf"(?:(?:{_NUMBER})?{_MOVE}[ ,]{{0,2}}+){{1,4}}+(?:[a-z]|[.?] [A-Z])"
)
_NAMES_OPENING = re.compile(r"(?i)(?:\b(?:opening|ballot)\W{0,3}|\w \()$")
_OPENING_LINE = re.compile(
    rf"(?:{_NUMBER_ONE})?(?P<first>{_MOVE})(?:[ ,]++(?:{_NUMBER})?{_MOVE}){{0,7}}+ *+(?:\)|\.?\n)"
)
_SCATTERED_MOVES = re.compile(r"(?s)\b(?:9|1[012])-1[3-6]\b.{1,200}?\b2[1-4]-(?:1[7-9]|20)\b")
_STARTING_FROM = re.compile(r"(?i)\b(?:from|start\w*)\b[^\n]{0,30}\s*$")


class _Beginning(NamedTuple):
    """Where a game's text starts, and how far it reaches at the least.

    `unread` is the length of the text above it, if that lists pieces in a form that is not known.
    """

    start: int
    least_end: int
    is_setup: bool = False
    unread: int = 0


class _Ending(NamedTuple):
    """Where a game's moves end, the result written there, and why they may be two games."""

    end: int
    result: str = ""
    doubt: str = ""


def find_pasted(text: str, position: int, rules: Rules) -> Found | None:
    """The first game from `position` on. Raises `PdnError` if the whole text has none."""
    if not (beginning := _next_beginning(text, position)):
        if position:
            return None
        advice = "PDN has moves such as 1. 11-15 23-19, or a FEN tag."
        if _SCATTERED_MOVES.search(text):
            advice = "Its moves stand among words. Paste the moves alone."
        raise PdnError(f"No game was found. {advice if text.strip() else 'The text is empty.'}")
    tags, start, caption, fault = read_header(text, beginning.start, beginning.is_setup)
    stop, terminator, doubt = _end_of_moves(
        text, start, tags if names_rules(tags) else tags_of(rules) | tags
    )
    if stop - start > MAX_GAME_LENGTH:
        doubt = f"It is longer than {MAX_GAME_LENGTH:,} characters."
    if tags.get("FEN", "").startswith("?"):
        words = text[start : min(stop, start + _LOOKAHEAD)]
        tags["FEN"] = with_turn(tags["FEN"], f"{caption} {tags.get('Event', '')} {words}")
    # What lies between two games is counted with the first. Too much of it is refused later.
    end = max(stop, beginning.least_end)
    with suppress(PdnError):
        following = _next_beginning(text, end)
        end = following.start - following.unread if following else len(text)
    fault = fault or (UNREAD_POSITION if beginning.unread else doubt)
    first = beginning.start - beginning.unread
    return Found(tags, first, start, stop, end, terminator, False, caption, fault)


def _next_beginning(text: str, position: int) -> _Beginning | None:
    """The first game from `position` on. Raises `PdnError` if too much text comes before it."""
    limit = position + MAX_GAME_LENGTH
    comment: re.Match[str] | None = None
    mention: _Beginning | None = None
    for match in _BETWEEN_GAMES.finditer(text, position, limit):
        start = match.start()
        if match["tag"]:
            return _Beginning(start, start + 1)
        if match["setup"] and fen_of(match):
            return _Beginning(_caption_start(text, position, start), match.end(), is_setup=True)
        if match["moves"] and _is_mention(text, start):
            mention = mention or _Beginning(start, start + 1)
        elif match["moves"] and not (mention and "\n" not in text[mention.start : start][:999]):
            introduced = comment and not text[comment.end() : start].strip()
            first = comment.start() if comment and introduced else start
            above = text[max(position, first - _LOOKAHEAD) : first]
            # Remarks may have hidden the first moves of the game.
            if not _ANY_START.match(text, start) and (opening := _BLACK_OPENS.search(above)):
                first -= len(above) - opening.start()
                above = above[: opening.start()]
            return _Beginning(first, start + 1, unread=len(above) if lists_pieces(above) else 0)
        comment = match if match["comment"] else None
    if limit < len(text):
        raise PdnError(f"The text runs for over {MAX_GAME_LENGTH:,} characters without a game.")
    # Moves in a sentence are the game only where the text has no other.
    return None if position else mention


def _is_mention(text: str, start: int) -> bool:
    """Whether the moves at `start` are part of a sentence that speaks of them."""
    line = text[max(0, start - 120) : start].rpartition("\n")[2]
    if _NAMES_OPENING.search(line) and (opening := _OPENING_LINE.match(text, start)):
        # A title names the opening of a game that is then given from its first move.
        following = _ANY_MOVE.search(text, opening.end(), opening.end() + _LOOKAHEAD)
        if following and following[1] == opening["first"]:
            return True
    if not (line.endswith(" ") and (sentence := _SENTENCE_BEFORE.search(line))):
        return False
    return bool(SUPPOSING.search(sentence[0]) or _FEW_MOVES_THEN_WORDS.match(text, start))


def _caption_start(text: str, earliest: int, setup: int) -> int:
    """The start of the position's line, or of a line of words just above it."""
    earliest = max(earliest, setup - 300)
    line = max(text.rfind("\n", earliest, setup) + 1, earliest)
    before = text[earliest:line].rstrip()
    above = max(before.rfind("\n") + 1, 0)
    start = earliest + above if before and not _has_moves(before, above, len(before), 1) else line
    for begin in (start, line):
        if not re.search(rf"[0-9]{syntax.SIGN}[0-9]|[{{(]", text[begin:setup].rstrip("(")):
            return begin
    return setup


def _end_of_moves(text: str, start: int, tags: Mapping[str, str]) -> _Ending:
    """Where the moves that begin at `start` end."""
    limit = start + MAX_GAME_LENGTH + 1
    depth = replays = 0
    doubt, own = "", tags.keys() - syntax.ADDED_TAGS
    for match in _LANDMARK.finditer(text, start, limit):
        kind, here = match.lastgroup, match.start()
        if kind == "tag":
            return _Ending(here, doubt=doubt)
        if kind == "open":
            depth += 1
        elif kind == "close":
            depth = max(0, depth - 1)
        elif kind is None or depth:
            continue
        elif kind in ("restart", "white"):
            if kind == "white" and first_mover(tags) is not Side.WHITE:
                continue
            # In a problem with White to move, some people number Black's reply 1 as well.
            if not _is_mention(text, here) and _has_moves(
                text, start, here, 2 if "FEN" in tags else 1
            ):
                return _Ending(_before_title(text, start, here), doubt=doubt)
        elif kind == "heading":
            if own <= {"FEN"} and _has_moves(text, start, here, 1):
                return _Ending(here, doubt=doubt)
        elif kind == "setup":
            fen = fen_of(match)
            replays += 1
            if fen and (replays > _MAX_REPLAYS or not _is_diagram(text[start:here], tags, fen)):
                line = text.rfind("\n", start, here) + 1 or here
                alone = not _has_moves(text, match.end(), match.end() + _LOOKAHEAD, 1)
                if alone and not own and _STARTING_FROM.search(text[line:here][-60:]):
                    return _Ending(match.end(), doubt=_POSITION_BELOW)
                return _Ending(_before_title(text, start, line), doubt=doubt)
        elif kind == "opening":
            replays += 1
            bare = own <= {"FEN"} and replays <= _MAX_REPLAYS
            afresh = bare and _starts_afresh(text, start, here, tags)
            if afresh:
                return _Ending(_before_title(text, start, here), doubt=doubt)
            if afresh is None:
                doubt = _UNCLEAR_BREAK.format(match["opening"])
        elif kind == "star" and own and _MOVE_ON_THE_LINE.match(text, match.end()):
            continue
        else:
            afterword = _AFTERWORD.match(text, match.end(), limit)
            return _Ending((afterword or match).end(), match["result"] or "", doubt)
    if limit > len(text):
        return _Ending(len(text), doubt=doubt)
    following = _TAG_LINE.search(text, limit)
    return _Ending(following.start() if following else len(text))


def _before_title(text: str, start: int, end: int) -> int:
    """`end`, or the blank line before it if the one line between is the next game's title."""
    blank = text.rfind("\n\n", start, max(start, end - 1))
    title = text[blank:end].strip()
    is_title = blank >= 0 and "\n" not in title and not re.search(rf"[{{}}()]|{_MOVE}", title)
    return blank if is_title else end


def _has_moves(text: str, start: int, end: int, count: int) -> bool:
    moves = (match for match in _ANY_MOVE.finditer(text, start, end) if match[1])
    return any(islice(moves, count - 1, None))


def _reached(movetext: str, tags: Mapping[str, str]) -> Node | None:
    """The end of as much as can be read."""
    try:
        return read_pasted(tags, movetext).end()
    except PdnError as error:
        return error.partial.end() if error.partial else None


def _is_diagram(movetext: str, tags: Mapping[str, str], fen: str) -> bool:
    """Whether `fen` only shows where the moves so far have led."""
    try:
        shown = start_of({**tags, "FEN": "B" + fen[1:]})
    except PdnError:
        return False
    end = _reached(movetext, tags)
    return end is not None and end.position[:3] == shown[:3]


def _starts_afresh(text: str, start: int, here: int, tags: Mapping[str, str]) -> bool | None:
    """Whether the line at `here`, which begins as games do, is a new game. None if it may be."""
    before = text[start:here]
    if not _has_moves(before, 0, len(before), 1):
        return False
    after = text[here : here + _LOOKAHEAD].partition("\n\n")[0]
    ends = (
        _reached(before, tags),
        _reached(after, {**tags, "FEN": ""}),
        _reached(before + after, tags),
    )
    so_far, afresh, joined = (end.ply if end else 0 for end in ends)
    continued = joined - so_far
    body, _, line_above = before.removesuffix("\n").rpartition("\n")
    if _has_moves(line_above, 0, len(line_above), 1):
        return so_far >= _SHORTEST_LINE_GAME and afresh > max(continued, 1)
    if afresh != continued:
        return afresh > continued
    # Legal either way. A blank line means nothing if the moves have been set out with them.
    return False if so_far < _SHORTEST_LINE_GAME or "\n\n" in body.strip() else None
