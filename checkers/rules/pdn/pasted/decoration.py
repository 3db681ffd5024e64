"""Taking off what forums, Markdown and web pages add to a game. Every line keeps its number."""

import re

from checkers.rules.pdn.notes import ASIDE
from checkers.rules.pdn.pasted import syntax
from checkers.rules.pdn.pasted.tokens import as_prose

# A text with none of these is left alone, which spares large clean files the search.
_SIGNS = (
    *"><&;`~|\\_#•+",
    "**",
    "[/",
    " [",
    *(f"\n[{n}" for n in "123456789"),
    ":(",
    ":-(",
    "\n-",
    " - ",
    *(f"*{n}" for n in "123456789"),
)
_ENTITIES = {"quot": '"', "#34": '"', "ndash": "-", "#8211": "-", "frac12": "½", "times": "x"}
_QUOTED = r"[ \t]{0,8}+(?:(?:>|&gt;)[ \t]{0,8}+)++"
_HTML = "a|b|i|u|p|br|em|strong|pre|code|tt|div|span|font|blockquote|[ou]l|li|table|t[rdh]|h[1-6]"
_FORUM = "[biu*]|code|quote|pre|tt|color|size|font|center|url|list|spoiler|pdn|table|t[rdh]"
_STARTS_A_GAME_LINE = r"(?=[0-9\[*_]|[a-h][1-8])"
_DECORATION = re.compile(
    r"(?=[^\w ]|_|(?<![^\n]) )(?:"
    rf"(?P<comment>{syntax.COMMENT})|(?P<kept>{syntax.TAG}|{syntax.LINE_COMMENT})"
    r"|(?P<struck>~~[^~\n]{1,200}+~~|\[s\][^\[\n]{1,200}+\[/s\]|<(?:s|del)>[^<\n]{1,200}+</\w+>)"
    r"|(?<=[0-9!?.][ \n])\[(?P<bracketed>(?=[^\[\]\n]{0,99}?[0-9][-x][0-9])[^\[\]{}()\n]{1,400}+)\]"
    r"|&(?P<entity>#?\w{2,6});"
    r"|(?<!\S)(?P<semicolon>;)(?![-)])(?=[ \t]*+[^\W\d][^\n]|[^\n;]{0,999}+(?![^\n]))"
    r"(?P<remark>[^\n]*+)"
    r"|\\(?P<escaped>[.\[\]*!-])"
    r"|(?<![^\s>])\*(?P<italic>[0-9][^*\n]{0,400}+)(?<!\s)\*"
    rf"|(?<![^\n])(?:{_QUOTED})?[ \t]{{0,8}}+(?:[-+•–]|#{{1,6}})[ \t]++{_STARTS_A_GAME_LINE}"
    r"(?![0-9]{1,2}\s)"
    rf"|(?<![^\n]){_QUOTED}|(?<![^\n])[-=|: \t]{{3,400}}+(?![^\n])|```\w*+|`|\||\*{{2,3}}"
    r"|(?<![^\W_])_++|_(?<!__)_*+(?![^\W_])"
    rf"|(?i:</?(?:{_HTML}|html|body|tbody|thead)(?:[ /][^<>\n]{{0,300}}+)?>"
    rf"|\[/?(?:{_FORUM})(?:[=:][^\[\]\n]{{0,300}}+)?\])"
    r"|(?<!\S)[:;]-?[()])"
)
_STRIKE = re.compile(r"^(?:~~|\[s\]|<\w+>)|(?:~~|\[/s\]|</\w+>)$")
_QUOTE_MARKS = re.compile(rf"(?<![^\n]){_QUOTED}")
# One star may end a game, but stars that open two lines in a row make a list.
_STAR_LIST = re.compile(r"(?:(?<![^\n])\* ++[0-9][^\n]*+\n?){2,}+")
_FULL_TURN = re.compile(r"[0-9]\. ?[0-9]+[-x][0-9x]+[!?]* [0-9]+[-x][0-9x]+[!?]* +$")
_WORD = re.compile(r"[^\W\d]{2}")


def undecorate(text: str) -> str:
    """`text` with markup turned to spaces, and `;` comments and struck-out moves put in braces."""
    if "\n* " in text:
        text = _STAR_LIST.sub(lambda found: f"\n{found[0]}".replace("\n* ", "\n")[1:], text)
    if not (text.startswith("-") or any(sign in text for sign in _SIGNS)):
        return text
    return _DECORATION.sub(_plain, text)


def _plain(match: re.Match[str]) -> str:
    kind, text = match.lastgroup, match.string
    if kind == "kept":
        return match[0]
    if kind == "comment":
        quoted = "\n>" in match[0] and _line_before(match).lstrip().startswith(">")
        return _QUOTE_MARKS.sub("", match[0]) if quoted else match[0]
    if kind == "struck":
        return f"{ASIDE}{as_prose(_STRIKE.sub('', match[0]))}}}"
    if kind == "bracketed":
        return f"({match[kind]})"
    if kind == "entity":
        return _ENTITIES.get(match["entity"], " ")
    if kind == "remark":
        return _semicolon_comment(match)
    if kind in ("escaped", "italic"):
        return match[kind]
    # Bold may cover half a move, but it never joins two numbers.
    joins = text[match.start() - 1 : match.start()].isdigit() and match[0][0] in "*_"
    return "" if joins and not text[match.end() : match.end() + 1].isdigit() else " "


def _semicolon_comment(match: re.Match[str]) -> str:
    """To the end of the line, unless the semicolons there only keep moves apart."""
    remark, before = match["remark"], _line_before(match)
    full_turn = _FULL_TURN.search(before) and not re.match(r"\s*[0-9]+\.", remark)
    if before.strip() and (";" in before or not (_WORD.search(remark) or full_turn)):
        return match[0]
    return f"{ASIDE}{as_prose(remark)}}}"


def _line_before(match: re.Match[str]) -> str:
    return match.string[max(0, match.start() - 400) : match.start()].rpartition("\n")[2]
