"""Positions that stand in a text with no tag around them: a bare FEN, or lists as books give."""

import re

_PIECES = r"[WB](?:[ ,\n]{0,3}+K? ?[0-9]{1,3}+(?:-K?[0-9]{1,3}+)?+(?=[ ]?[,:]))*+"
# The last list stops at a square with no comma after it, since moves may follow.
_ITEM = r"K? ?[0-9]{1,3}+(?:-K?[0-9]{1,3}+)?+"
_LAST_PIECES = rf"[WB](?:{_ITEM}(?:,[ \n]{{0,2}}+{_ITEM}){{0,40}}+)?+"
_FEN = (
    rf"(?i:(?:[WB?] ?: ?|(?=[WB]K?[0-9])){_PIECES}[ ,]?: ?{_LAST_PIECES}"
    r"(?<=[0-9WB])(?::[HF][0-9]++){0,2}+(?![a-z]))"
)
_COLOR = "(?:black|red|white)"
_SQUARE = r"K?[0-9]{1,2}+(?![0-9]|[-x][0-9]|\. ?[0-9]{1,2}[-x])(?:K\b| ?\(k(?:ing)?\))?+"
_FILLER = r"men|man|pieces|on|at|and|\n?kings?"
_LIST = rf"{_COLOR}(?:[ :,;.–—-]|\([0-9]{{1,2}}\)|{_FILLER}|{_SQUARE}){{1,90}}+"
_TO_MOVE = rf"\b({_COLOR})(?: is)? (?:to (?:move|play)|moves|plays)\b"
# A side's kings may have a list of their own.
_KINGS = rf"\s{{0,4}}+(?={_COLOR} kings?[ :]{{1,3}}(?:on |at )?[0-9]){_LIST}"
_BOOK = (
    rf"(?i:(?=[^\n]{{4,30}}?[0-9]){_LIST}(?:{_KINGS})?\s{{0,4}}+(?=[^\n]{{4,30}}?[0-9])"
    rf"(?!{_COLOR} (?!{_FILLER})[a-z]{{2}}){_LIST}(?:{_KINGS}){{0,2}}+)"
)
SETUP = rf"(?<![^\W_])(?:(?P<fen>{_FEN})|(?P<lists>{_BOOK}))"

_LIST_WORD = re.compile(rf"(?i){_COLOR}|\([0-9]+\)|kings?|men|man|K?[0-9]+")
_KING_AFTER_SQUARE = re.compile(r"([0-9]+)(?:k\b| ?\(k(?:ing)?\))")
# Squares after a word for pieces or after a FEN's letter, in whatever form.
_ANY_LIST = re.compile(
    rf"(?i:\b(?:{_COLOR}|men|man|kings?|pieces|checkers)\b(?:[ :=(]|- |on |at |has )++)"
    r"(?:K?[0-9]{1,2}K?(?:,? and |, ?| )K?[0-9]{1,2}(?![0-9]|[-x][0-9])"
    rf"|[0-9]{{1,2}}(?:-[0-9]{{1,2}})?(?![0-9])(?=[^.?!]{{0,80}}?(?i:{_COLOR} to (?:move|play))))"
    r"|(?<![^\W_])[WB] ?K?[0-9]{1,2}K?[ ,:;-]"
)
UNREAD_POSITION = (
    "The text above the moves seems to give a position, which could not be read."
    " Write it like this: Black: 1, 9, king on 3. White: 21, 22. White to play."
)
_SIDE_TO_MOVE = re.compile(_TO_MOVE, re.IGNORECASE)


def fen_of(match: re.Match[str]) -> str | None:
    """The FEN for a match of `SETUP`, with `?` for a side to move that it does not give."""
    if fen := match["fen"]:
        if not re.search("[0-9]", fen):
            return None
        return fen if re.match(". ?:.*:", fen, re.DOTALL) else f"?:{fen}"
    lists: dict[str, list[str]] = {}
    squares: list[str] = []
    king = ""
    for word in _LIST_WORD.findall(_KING_AFTER_SQUARE.sub(r"k\1", match["lists"].lower())):
        if word in ("black", "red", "white"):
            squares, king = lists.setdefault(word, []), ""
        elif word[-1].isdigit():
            squares.append(word.upper() if word[0] == "k" else king + word)
        elif word[0] != "(":
            king = "K" if word[0] == "k" else ""
    # "Black 3, White 2" is a score.
    if len(lists) != 2 or not all(lists.values()) or sum(map(len, lists.values())) < 3:
        return None
    first = "black" if "black" in lists else "red"
    black = lists.pop(first)
    (white,) = lists.values()
    return f"?:W{','.join(white)}:B{','.join(black)}"


def lists_pieces(words: str) -> bool:
    """Whether `words`, which `SETUP` did not match, seem to list the squares of both sides."""
    return len(_ANY_LIST.findall(words)) > 1


def with_turn(fen: str, words: str) -> str:
    """`fen`, with its opening `?` settled if `words` say something such as "White to play"."""
    sides = {"W" if name.lower() == "white" else "B" for name in _SIDE_TO_MOVE.findall(words)}
    return sides.pop() + fen[1:] if len(sides) == 1 else fen
