"""Cutting a game's move text into tokens, nested as its parentheses are."""

import re
from enum import Enum, auto
from typing import NamedTuple

from checkers.rules.errors import excerpt
from checkers.rules.pdn import syntax
from checkers.rules.pdn.errors import MAX_NESTING, PdnError
from checkers.rules.pdn.tags import other_variant

FORCED_MOVE = "7"


class Kind(Enum):
    MOVE = auto()
    MARK = auto()
    GLYPH = auto()
    COMMENT = auto()
    VARIATION = auto()
    WORDY_VARIATION = auto()  # Moves and bare words: prose, if the moves cannot be played.
    FAULT = auto()


class Token(NamedTuple):
    """`inner` holds the tokens of a variation. A fault's `text` is its message."""

    kind: Kind
    text: str
    inner: tuple["Token", ...] = ()


_GLUED_MOVE = r"(?<![0-9/:-])(?<![0-9]x)[0-9]{1,2}[-x][0-9]{1,2}(?![0-9])"
_TOKEN = re.compile(
    rf"(?P<result>{syntax.RESULT})"
    rf"|(?P<move>[0-9]{{1,2}}(?:{syntax.SEPARATOR}[0-9]{{1,5}}){{1,12}}+(?![0-9])(?:\.(?=\s?[0-9]))?)"
    rf"|(?P<number>[0-9]{{1,4}} ?{syntax.DOTS}++|[0-9]{{1,3}}(?![^\s)]))"
    rf"|(?P<comment>{syntax.COMMENT})|{syntax.LINE_COMMENT}"
    r"|(?P<mark>[!?]++|\([!?]++\))|\$(?P<glyph>[0-9]{1,3})|(?P<star>\*)"
    r"|(?P<open>\()|(?P<close>\))|(?P<stray>\})|(?P<setup>/FEN)|[.…,;]"
    rf"|(?P<word>[^\s{{}}()](?:(?!{_GLUED_MOVE})[^\s{{}}()])*+)"
)
_ALGEBRAIC = re.compile(syntax.ALGEBRAIC_MOVE, re.IGNORECASE)
_CHESS = re.compile(r"N?[a-h][3-6]")
_BROKEN_MOVE = re.compile(rf"[0-9]{{1,3}}{syntax.SEPARATOR}\S{{0,2}}|\S?\S?{syntax.DASH}[0-9]+")
_FAULTS = {
    "stray": "A } closes no comment. Comments cannot be nested.",
    "setup": "It sets up a new position in mid-game, which is not supported.",
}


def tokenize(text: str) -> list[Token]:
    """The tokens of the main line. Prose, bare or in parentheses, becomes comments."""
    line = _Line(0)
    outer: list[_Line] = []
    previous = None
    ended = False
    for match in _TOKEN.finditer(text):
        kind, written = match.lastgroup, match[0]
        if kind == "open":
            if len(outer) == MAX_NESTING:
                raise PdnError(f"Its variations are nested more than {MAX_NESTING} deep.")
            outer.append(line)
            line = _Line(match.end())
        elif kind == "close":
            if outer:
                closed, line = line, outer.pop()
                line.tokens.append(closed.as_token(text[closed.start : match.start()], ended))
        elif kind == "comment":
            if written.endswith("}"):
                line.tokens.append(Token(Kind.COMMENT, written[1:-1]))
            else:
                line.tokens.append(Token(Kind.FAULT, "A comment is never closed with }."))
        elif ended and kind in ("result", "star") and previous != "word":
            continue
        elif kind and (ended or (kind == "result" and outer)):
            line.add_prose(written)
            kind = "word"
        elif kind == "result":
            ended = True
        elif kind == "word":
            line.add_word(written, previous, in_variation=bool(outer))
        elif kind == "number" and previous == "word" and written.isdigit():
            line.add_prose(written)
            kind = "word"
        elif kind:
            line.add(kind, written)
        previous = kind or previous
    if outer:
        return [*outer[0].tokens, Token(Kind.FAULT, "A ( is never closed.")]
    # A star is a mark on a forced move, except at the very end, where it closes the game.
    last = next((each for each in reversed(line.tokens) if each.kind is not Kind.COMMENT), None)
    if last is not None and last is line.star and not ended:
        return [token for token in line.tokens if token is not last]
    return line.tokens


class _Line:
    def __init__(self, start: int) -> None:
        self.start = start
        self.tokens: list[Token] = []
        self.star: Token | None = None
        self.moves = 0
        self.has_words = self.opens_in_words = False

    def add(self, kind: str, written: str) -> None:
        if kind == "move":
            self.tokens.append(Token(Kind.MOVE, written))
            self.moves += 1
        elif kind == "mark":
            self.tokens.append(Token(Kind.MARK, written.strip("()")))
        elif kind == "glyph":
            self.tokens.append(Token(Kind.GLYPH, written[1:]))
        elif kind == "star":
            self.star = Token(Kind.GLYPH, FORCED_MOVE)
            self.tokens.append(self.star)
        elif kind in _FAULTS:
            self.tokens.append(Token(Kind.FAULT, _FAULTS[kind]))

    def add_word(self, word: str, previous: str | None, in_variation: bool) -> None:
        """Prose, unless it stands where a move should and looks like an attempt at one."""
        if not in_variation and not self.moves:
            if _ALGEBRAIC.match(word):
                raise other_variant("Russian or Brazilian draughts, by squares such as c3")
            if previous == "number" and _CHESS.fullmatch(word):
                raise other_variant("chess")
        mistyped = _BROKEN_MOVE.fullmatch(word) or (previous == "number" and word[0].isdigit())
        if mistyped and previous != "word" and not in_variation:
            self.tokens.append(Token(Kind.FAULT, f"{excerpt(word)} is not a move."))
        else:
            self.add_prose(word)
            self.has_words |= any(letter.isalpha() for letter in word)
            self.opens_in_words |= self.has_words and not self.moves

    def add_prose(self, word: str) -> None:
        self.tokens.append(Token(Kind.COMMENT, word))

    def as_token(self, written: str, after_result: bool) -> Token:
        if after_result or self.opens_in_words or self.moves < (2 if self.has_words else 1):
            return Token(Kind.COMMENT, as_prose(written))
        kind = Kind.WORDY_VARIATION if self.has_words else Kind.VARIATION
        return Token(kind, written, tuple(self.tokens))


def as_prose(written: str) -> str:
    """The text of a parenthesis, made fit to stand inside a comment."""
    return written.replace("{", "").replace("}", "")
