"""Finding the games in a file without playing their moves, so that a list appears at once."""

import re
from collections.abc import Iterator
from itertools import islice

from checkers.rules.pdn import syntax
from checkers.rules.pdn.decoding import decode
from checkers.rules.pdn.errors import MAX_GAME_LENGTH, MAX_GAMES, PdnError
from checkers.rules.pdn.reader import read_game
from checkers.rules.pdn.record import Record
from checkers.rules.pdn.tags import settle_result, tag_name, tag_value

_TO = rf" ?(?:{syntax.DASH}|[xX×]) ?"
_MOVE = rf"(?:[0-9]{{1,2}}(?:{_TO}[0-9]{{1,2}}){{1,12}}+(?![0-9])|{syntax.ALGEBRAIC_MOVE})"
_NUMBER = r"[0-9]{1,3} ?[.…)]{1,3}\s{0,8}+"
_NUMBER_ONE = r"0{0,2}1 ?[.)]\s{0,8}+"
_OPENING_MOVE = rf"(?:0?9|1[012]){_TO}1[3-6](?![0-9])"
# The first move of this game, of the 10x10 game, or of one that names its squares with letters.
_FIRST_MOVE = rf"(?={_OPENING_MOVE}|3[1-5]{_TO}[23]|[a-h]){_MOVE}"
_BETWEEN_MOVES = (
    rf"(?:[\s,;!?*]|{_NUMBER}|[0-9]{{1,3}} (?=[0-9])|\$[0-9]{{1,3}}|(?<=[0-9])[^\W\d]{{1,80}}+"
    r"|\{[^{}]{0,999}+\}|\([^()]{0,999}+\)|%[^\n]{0,200}+){1,20}+"
)
_MAIL_HEADER = r"(?<![^\n])(?i:from|to|cc|subject|date|sent|received|[a-z]++(?:-[a-z]++)++):[^\n]*+"

# Without tags, a game is told from a title by a numbered first move, by three moves in a row, by
# two and a result, or by a line that starts with a move and does not go on in words.
_UNTAGGED = (
    rf"(?<![\w.:/-])(?:{_NUMBER_ONE}{_FIRST_MOVE}|(?:{_NUMBER})?{_MOVE}(?:{_BETWEEN_MOVES}{_MOVE}){{2}}"
    rf"|{_OPENING_MOVE} {_MOVE} ?(?:\*|{syntax.RESULT}))"
    rf"|(?<![^\n])[ \t]*+(?:{_NUMBER}{_MOVE}|{_FIRST_MOVE})"
    rf"(?:{_BETWEEN_MOVES}{_MOVE})?+[!? \t]*+(?![^\n{{(*$0-9])"
)
_BETWEEN_GAMES = re.compile(
    rf"(?P<tag>{syntax.TAG})|(?P<comment>{syntax.COMMENT})|{syntax.LINE_COMMENT}|{_MAIL_HEADER}"
    rf"|(?P<moves>{_UNTAGGED})"
)
_GAP = rf"(?:\s|{syntax.LINE_COMMENT})*+"
_NEXT_TAG = re.compile(rf"({_GAP}){syntax.TAG}")
_COMMENTED_TAG = re.compile(rf"{_GAP}({syntax.COMMENT})(?={_GAP}{syntax.TAG})")
# The first group lets the search pass over ordinary moves cheaply.
_LANDMARK = re.compile(
    rf"(?=[\[{{()%*½0]|[12][^0-9])(?:(?P<tag>{syntax.TAG})|{syntax.COMMENT}|{syntax.LINE_COMMENT}"
    rf"|(?P<open>\()|(?P<close>\))|(?P<result>{syntax.RESULT})"
    rf"|(?P<star>(?<!\S)\*(?=\s*+(?:{_NUMBER_ONE}[^.]|(?:1 )?{_OPENING_MOVE}|[^\s0-9{{($!?]|\Z)))"
    rf"|(?P<restart>(?<![^\s*]){_NUMBER_ONE}{_OPENING_MOVE}))"
)
_ANY_MOVE = re.compile(rf"{syntax.COMMENT}|{syntax.LINE_COMMENT}|\([^()]*+\)|({_MOVE})")
# After a star, this makes it a mark on a move and not the end of a tagged game.
_MOVE_ON_THE_LINE = re.compile(rf"[^\n\[{{%0-9]{{0,80}}+(?!{_NUMBER_ONE})(?:{_NUMBER})?{_MOVE}")
# What still belongs to a game after its result: words on the same line, and comments.
_AFTERWORD = re.compile(
    rf"(?:(?!{_UNTAGGED})[^\n\[{{%])*+(?:\n?[ \t]*+{syntax.COMMENT}){{0,9}}+",
)
_TAG_LINE = re.compile(syntax.TAG_LINE)


class Entry:
    """A game that has been found but not yet read. `number` counts from 1, as does `line`."""

    __slots__ = ("_conflict", "_end", "_start", "_text", "line", "number", "tags")

    def __init__(self, text: str, number: int, line: int) -> None:
        self.number = number
        self.line = line
        self.tags: dict[str, str] = {}
        self._text = text
        self._start = self._end = 0
        self._conflict = False

    def read(self) -> Record:
        """Play through the game. Raises `PdnError`, naming the game and the fault."""
        try:
            if self._conflict:
                raise PdnError("It has two different FEN tags.")
            if self._end - self._start > MAX_GAME_LENGTH:
                raise PdnError(f"It is longer than {MAX_GAME_LENGTH:,} characters.")
            return read_game(self.tags, self._text[self._start : self._end])
        except PdnError as error:
            message = f"Game {self.number} (line {self.line}): {error}"
            raise PdnError(message, error.partial) from None

    def _take_tags(self, position: int) -> int:
        text, tags, limit = self._text, self.tags, position + MAX_GAME_LENGTH
        while match := _NEXT_TAG.match(text, position, limit):
            name, value = tag_name(match[2]), tag_value(match[3] or "", match[4] or "")
            if name in tags:
                other_fen = name == "FEN" and tags[name] not in ("", value)
                # Problems have no moves, so with no terminator only a blank line parts them.
                starts_again = name == next(iter(tags)) and (len(tags) > 1 or other_fen)
                if starts_again and match[1].count("\n") > 1:
                    break
                self._conflict |= other_fen
            tags[name] = value or tags.get(name, "")
            position = match.end()
            # A comment between two tags is dropped, unless the second begins the next game.
            if (aside := _COMMENTED_TAG.match(text, position, limit)) and (
                tag_name(aside[2]) not in tags
            ):
                position = aside.end()
        return position

    def _take_moves(self, start: int) -> int:
        self._start = start
        self._end, terminator = _end_of_moves(self._text, start, self.tags)
        self.tags["Result"] = settle_result(self.tags.get("Result", ""), terminator)
        return self._end


def scan(source: bytes | str) -> Iterator[Entry]:
    """The games in a PDN file or text, one at a time, each found in bounded time.

    Raises `PdnError` if the whole is too large, is not text or holds no game.
    """
    text = decode(source)
    position = counted = number = 0
    line = 1
    while (start := _next_game(text, position)) is not None:
        if (number := number + 1) > MAX_GAMES:
            raise PdnError(f"The file has more than {MAX_GAMES:,} games. Split it in parts.")
        line += text.count("\n", counted, start)
        counted = start
        entry = Entry(text, number, line)
        position = max(entry._take_moves(entry._take_tags(start)), start + 1)
        yield entry
    if not number:
        raise PdnError("No game was found. PDN has moves such as 1. 11-15 23-19, or a FEN tag.")


def _next_game(text: str, position: int) -> int | None:
    limit = position + MAX_GAME_LENGTH
    comment = None
    for match in _BETWEEN_GAMES.finditer(text, position, limit):
        if match["tag"]:
            return match.start()
        if match["moves"]:
            introduced = comment and not text[comment.end() : match.start()].strip()
            return comment.start() if comment and introduced else match.start()
        comment = match if match["comment"] else None
    if limit < len(text):
        raise PdnError(f"The text runs for over {MAX_GAME_LENGTH:,} characters without a game.")
    return None


def _end_of_moves(text: str, start: int, tags: dict[str, str]) -> tuple[int, str]:
    """Where the moves that begin at `start` end, and the result written there, if any."""
    limit = start + MAX_GAME_LENGTH + 1
    depth = 0
    for match in _LANDMARK.finditer(text, start, limit):
        kind = match.lastgroup
        if kind == "tag":
            return match.start(), ""
        if kind == "open":
            depth += 1
        elif kind == "close":
            depth = max(0, depth - 1)
        elif kind is None or depth:
            continue
        elif kind == "restart":
            # In a problem with White to move, some people number Black's reply 1 as well.
            if _has_moves(text, start, match.start(), 2 if "FEN" in tags else 1):
                return match.start(), ""
        elif kind == "star" and tags and _MOVE_ON_THE_LINE.match(text, match.end()):
            continue
        else:
            afterword = _AFTERWORD.match(text, match.end(), limit)
            return afterword.end() if afterword else match.end(), match["result"] or ""
    if limit > len(text):
        return len(text), ""
    following = _TAG_LINE.search(text, limit)
    return following.start() if following else len(text), ""


def _has_moves(text: str, start: int, end: int, count: int) -> bool:
    moves = (match for match in _ANY_MOVE.finditer(text, start, end) if match[1])
    return any(islice(moves, count - 1, None))
