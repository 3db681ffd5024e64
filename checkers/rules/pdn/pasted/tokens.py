"""Cutting a game's move text into tokens, nested as its parentheses are."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from checkers.rules.errors import excerpt
from checkers.rules.pdn.errors import MAX_NESTING, PdnError
from checkers.rules.pdn.pasted import syntax
from checkers.rules.pdn.pasted.setups import SETUP
from checkers.rules.pdn.tags import other_game

FORCED_MOVE = "7"
_SHORTEST_STEP = 3


class Kind(Enum):
    MOVE = auto()
    NUMBER = auto()
    MARK = auto()
    GLYPH = auto()
    COMMENT = auto()
    WORD = auto()  # Prose outside any braces.
    PASS = auto()
    RESULT = auto()
    VARIATION = auto()
    WORDY_VARIATION = auto()  # Moves and bare words: prose, if the moves cannot be played.
    FAULT = auto()


class Token(NamedTuple):
    """`start` and `end` are its place in the text. `inner` holds the tokens of a variation.

    A move's `text` is spelled as in PDN, and a fault's is its message.
    """

    kind: Kind
    text: str
    start: int = 0
    end: int = 0
    inner: tuple["Token", ...] = ()

    @property
    def is_clock(self) -> bool:
        """Whether it is a move that could also be a time, as `10:19` could."""
        return self.kind is Kind.MOVE and ":" in self.text and self.text[0].isdigit()


def as_prose(written: str) -> str:
    """Loose text, made fit to stand inside a comment."""
    return written.replace("{", "").replace("}", "")


_GLUED_MOVE = r"(?<![0-9/:-])(?<![0-9]x)[0-9]{1,2}[-x][0-9]{1,2}(?![0-9])"
_LANDING = rf"(?:[0-9]{{1,2}}?(?={syntax.GLUED_RESULT})|[0-9]{{1,5}}+)"
_MOVE = (
    # A spaced dash after a tightly written move, as in `11-15 - 23-19`, is punctuation.
    rf"[0-9]{{1,2}}(?:{syntax.SIGN}[0-9]{{1,2}}){{1,12}}+(?=\s{{1,8}}{syntax.DASH})"
    rf"|[0-9]{{1,2}}(?:{syntax.SEPARATOR}{_LANDING}){{1,12}}+(?:\.(?=\s?[0-9]))?"
)
_MONTH = "(?i:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
_DATE = (
    r"[0-9]{4}-[0-9]{2}(?:-[0-9]{2})?(?![0-9])|[0-9]{1,2}-[0-9]{1,2}-(?:19|20)[0-9]{2}(?![0-9.])"
)
# What no move with a colon can be. `mentions` decides about the rest, such as 10:19.
_CLOCK = (
    r"[+-]?(?:(?:0?0|3[3-9]|[4-9][0-9]):[0-5][0-9]|[0-9]{1,2}:(?:00|3[3-9]|[45][0-9])"
    r"|[0-9]{1,2}:[0-5][0-9](?=:(?:00|3[3-9]|[45][0-9])|\.[0-9]{1,3}(?![-x0-9])))"
    r"(?::[0-5][0-9])?(?:\.[0-9]{1,3}(?![-x0-9]))?(?![0-9])"
    r"|[0-9]{1,4}(?:\.[0-9]{1,3})? ?(?:s|secs?|ms|m|mins?)\b|[+-]?[0-9]{1,2}\.[0-9]{1,3}(?![^\s)])"
    rf"(?!{syntax.SEPARATOR}[0-9]{{1,2}}(?![0-9.]))"
)
# A move with a word for its sign, or with none after its number.
_UNSIGNED = (
    r"(?:[0-9]{1,2} (?:to|takes)|(?<=[0-9]\. )[0-9]{1,2}) [0-9]{1,2}(?![^\s,.])"
    rf"(?!\.? ?{syntax.SIGN}|\. ?[0-9])"
)
# A footnote runs from its letter to a blank line, a numbered move or the next footnote.
_FOOTNOTE_LETTER = rf"(?:\([A-Za-z]\)|(?:Note )?[A-Z](?: ?{syntax.DASH}++|[.:)]))[ \t]"
_FOOTNOTE = re.compile(
    rf"{_FOOTNOTE_LETTER}[^\n]*+(?:\n(?![ \t]*+(?:\n|[0-9]+\.|{_FOOTNOTE_LETTER}))[^\n]*+)*+"
)
_TOKEN = re.compile(
    rf"(?P<marker>{syntax.FOOTNOTE_MARK})|(?=\S)(?:"
    # The first two are the quick way through clean text.
    r"(?P<plain>[1-9][0-9]?[-x][1-9][0-9]?(?=[ \n][0-9]))|(?P<counted>[0-9]{1,3}\.(?=[ \n]))"
    r"|(?P<labeled>[0-9]{1,3}:(?= [0-9]{1,2}[-x][0-9]))"
    # A spreadsheet may write a row's number as 2.0.
    r"|(?P<row>(?<![^\n])[0-9]{1,3}\.0(?=[\t,;]))"
    rf"|(?P<result>{syntax.RESULT})|(?P<data>{_CLOCK}|{_DATE}|{SETUP})"
    rf"|(?P<date>[0-9]{{1,2}}-{_MONTH}\b(?!-)|{_MONTH}-[0-9]{{1,2}}\b(?!-))"
    rf"|(?P<unsigned>{_UNSIGNED})"
    rf"|(?P<move>{_MOVE})|(?P<lettered>{syntax.LETTERED_MOVE})"
    rf"|(?P<null>(?:--|Z0|0000|(?i:pass|null))(?![^\s)]))"
    rf'|(?P<number>[0-9]{{1,5}} ?{syntax.DOTS}++|[0-9]{{1,3}}(?![^\s),;"]))'
    rf"|(?P<comment>{syntax.COMMENT})|{syntax.LINE_COMMENT}"
    r"|(?P<mark>[!?]++|\([!?]++\))|\$(?P<glyph>[0-9]{1,3})|(?P<star>\*)"
    r'|(?P<open>\()|(?P<close>\))|(?P<stray>\})|(?P<setup>/FEN)|[.…,;]|"(?![^\W\d])'
    r"|(?<=[0-9])/(?=[0-9]{1,2}[-x][0-9])"
    rf"|(?P<word>[^\s{{}}()](?:(?!{_GLUED_MOVE})[^\s{{}}()])*+))"
)
_SAME_AS = {
    "plain": "move",
    "lettered": "move",
    "counted": "number",
    "row": "number",
    "labeled": "number",
}
_DASH = re.compile(syntax.DASH)
_PDN_MOVE = re.compile(r"[0-9]{1,2}(?:[-x:][0-9]{1,2})+|[a-h].*")
_CHESS = re.compile(r"N?[a-h][3-6]")
_BROKEN_MOVE = re.compile(
    rf"[0-9]{{1,3}}{syntax.SEPARATOR}\S{{0,2}}|\S?\S?{syntax.DASH}[0-9]+"
    rf"|[a-z][0-9]?(?:{syntax.DASH}|:)[a-z][0-9]{{0,2}}|[a-h]{{2}}[0-9]{{1,2}}"
    # Scanned pages have letters for the digits 1 and 0.
    rf"|[0-9lIO]{{1,2}}(?:{syntax.DASH}|x)[0-9lIO]{{1,2}}"
)
_FAULTS = {
    "stray": "A }} closes no comment. Comments cannot be nested.",
    "setup": "It sets up a new position in mid-game, which is not supported.",
    "mistyped": "{} is not a move.",
    "unsigned": "{} is not a move. Write a dash between its squares.",
    "date": "{} is not a move. A spreadsheet may have made a date of one.",
}
_KINDS = {
    "move": Kind.MOVE,
    "number": Kind.NUMBER,
    "mark": Kind.MARK,
    "glyph": Kind.GLYPH,
    "data": Kind.COMMENT,
    "null": Kind.PASS,
}
_UNSEEN = (Kind.COMMENT, Kind.WORD, Kind.NUMBER)


def tokenize(text: str) -> list[Token]:
    """The tokens of the main line. Prose in parentheses becomes a comment."""
    line = _Line(0)
    outer: list[_Line] = []
    previous, ended = None, False
    for kind, written, start, end in _lexemes(text):
        token = Token(Kind.COMMENT, as_prose(text[start:end]), start, end)
        if kind == "open":
            if len(outer) == MAX_NESTING:
                raise PdnError(f"Its variations are nested more than {MAX_NESTING} deep.")
            outer.append(line)
            line = _Line(end)
        elif kind == "close":
            if outer:
                closed, line = line, outer.pop()
                line.tokens.append(closed.as_token(text[closed.start : start], end, ended))
            elif previous == "number":
                continue
        elif kind == "comment":
            if written.endswith("}"):
                line.tokens.append(token._replace(text=written[1:-1]))
            else:
                line.tokens.append(Token(Kind.FAULT, "A comment is never closed with }."))
        elif ended and kind in ("result", "star") and previous != "word":
            continue
        elif ended or (kind == "result" and outer):
            line.tokens.append(token)
            kind = "word"
        elif kind == "result":
            line.tokens.append(token._replace(kind=Kind.RESULT))
            ended = True
        elif (
            kind == "word"
            or (kind == "unsigned" and (outer or not _far_apart(written)))
            or (previous == "word" and _goes_on(kind, text, token))
        ):
            line.add_word(token._replace(kind=Kind.WORD), previous, in_variation=bool(outer))
            kind = "word"
        else:
            line.add(kind, token._replace(text=as_prose(written)))
        previous = kind
    if outer:
        return [*outer[0].tokens, Token(Kind.FAULT, "A ( is never closed.")]
    # A star is a mark on a forced move, except at the very end, where it closes the game.
    last = next((each for each in reversed(line.tokens) if each.kind not in _UNSEEN), None)
    if last is not None and last is line.star:
        return [each._replace(kind=Kind.RESULT) if each is last else each for each in line.tokens]
    return line.tokens


def _lexemes(text: str) -> Iterator[tuple[str, str, int, int]]:
    """Each one's kind as `_TOKEN` names it, its text and its place."""
    position, number, glued, letters = 0, 0, False, set[str]()
    while match := _TOKEN.search(text, position):
        kind, written, (start, position) = match.lastgroup or "", match[0], match.span()
        kind = _SAME_AS.get(kind, kind)
        note = letters and text[start - 1] == "\n" and _FOOTNOTE.match(text, start)
        if note and note[0].removeprefix("Note ").lstrip("(")[0] in letters:
            kind, written, position = "data", note[0], note.end()
        elif kind == "marker":
            kind, written = "data", written.strip(" -‐‑‒–—−()[]")
            letters.add(written)
        elif kind == "number":
            number = int(re.split(r"\D", written)[0])
        elif kind == "move":
            written = _DASH.sub("-", "".join(written.split()).lower().translate(syntax.LOOKALIKES))
            # In `23-192. 8-11` the next move's number is glued to the last square.
            glued = glued or bool(re.search(r"[0-9]{3}\.", written))
            if glued and written.endswith(ending := f"{number + 1}."):
                written, number = written.removesuffix(ending), number + 1
            elif written.endswith("."):
                written, position = written[:-1], position - 1
            if not _PDN_MOVE.fullmatch(written):
                kind = "mistyped"
        if kind:
            yield kind, written, start, position


def _far_apart(written: str) -> bool:
    """Whether two numbers could be the ends of a move, unlike a score such as 2 to 1."""
    first, *_, last = written.split()
    return abs(int(first) - int(last)) >= _SHORTEST_STEP


def _goes_on(kind: str, text: str, token: Token) -> bool:
    """Whether what follows a word is more of its sentence."""
    if kind == "number" and token.text.isdigit():
        opens_line = text[max(0, token.start - 9) : token.start].rstrip(' \t"').endswith("\n")
        return not (opens_line and _NEXT_IS_MOVE.match(text, token.end))
    return kind in ("null", "date", "data", "unsigned")


_NEXT_IS_MOVE = re.compile(rf'[ \t,;")]{{1,9}}[0-9]{{1,2}}{syntax.SIGN}[0-9]')


class _Line:
    def __init__(self, start: int) -> None:
        self.start = start
        self.tokens: list[Token] = []
        self.star: Token | None = None
        self.moves = 0
        self.has_words = self.opens_in_words = self.may_be_prose = False

    def add(self, kind: str, token: Token) -> None:
        if kind in _FAULTS:
            token = Token(Kind.FAULT, _FAULTS[kind].format(excerpt(token.text)))
        elif kind == "star":
            self.star = token = token._replace(kind=Kind.GLYPH, text=FORCED_MOVE)
        else:
            token = token._replace(kind=_KINDS[kind])
        if kind in ("mark", "glyph"):
            token = token._replace(text=token.text.strip("()$"))
        self.tokens.append(token)
        self.moves += kind == "move"
        self.may_be_prose |= kind == "null" or token.is_clock

    def add_word(self, token: Token, previous: str | None, in_variation: bool) -> None:
        """Prose, unless it stands where a move should and looks like an attempt at one."""
        word = token.text
        if not (in_variation or self.moves) and previous == "number" and _CHESS.fullmatch(word):
            raise other_game("chess")
        mistyped = _BROKEN_MOVE.fullmatch(word) or (previous == "number" and word[0].isdigit())
        if mistyped and previous != "word" and not in_variation:
            self.add("mistyped", token)
        elif previous == "word" or word == "//" or any(map(str.isalpha, word)):
            self.tokens.append(token)
            self.has_words = True
            self.opens_in_words |= not self.moves
        elif word.strip("-‐‑‒–—−/[]"):
            self.tokens.append(token._replace(kind=Kind.COMMENT))

    def as_token(self, written: str, end: int, after_result: bool) -> Token:
        if after_result or self.opens_in_words or self.moves < (2 if self.has_words else 1):
            return Token(Kind.COMMENT, as_prose(written), self.start, end)
        doubtful = self.has_words or self.may_be_prose
        kind = Kind.WORDY_VARIATION if doubtful else Kind.VARIATION
        return Token(kind, written, self.start, end, tuple(self.tokens))
