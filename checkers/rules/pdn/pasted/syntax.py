"""The patterns that the files of this layer share.

None may backtrack over more than a few characters: a file of any content is read in linear time.
"""

from checkers.rules.pdn.notes import TAG_LINE

# A text that has only these had no tags of its own.
ADDED_TAGS = {"Result", "GameType", "HouseRules"}

DASH = "[-‐‑‒–—−]"
SIGN = rf"(?:{DASH}|[xX×:])"
SEPARATOR = rf"\s{{0,8}}+{SIGN}\s{{0,8}}+"
DOTS = "[.…]"

QUOTES = "\"“”„«»'‘’"
_QUOTE = f"[{QUOTES}]"
_BARE_NAMES = "(?i:event|site|date|round|black|white|red|result|fen|gametype)"
# Three groups: the name; a value in standard form; or else a value as a person might type it.
TAG = (
    rf"\[[ \t]*+(?=\w++[^\S\n]*+{_QUOTE}|{_BARE_NAMES}[ \t])([A-Za-z][A-Za-z0-9_]*+)\s*+"
    r'(?:"((?:[^"\\]|\\.)*+)"\s*+\]'
    rf"|((?:[^\[\]\n]|\](?=[^\[\]\n]*+(?<={_QUOTE})\])|\[(?=[\w ?]*+\]))*+)(?:\]|(?=\n)|\Z))"
)


# A comment left open stops at the next game's tags, so that it spoils one game only.
COMMENT = rf"\{{(?:[^{{}}]*+\}}|(?:[^}}\n]++|(?!{TAG_LINE})\n)*+\}}?)"
# In mid-line, a % that comes before a closing parenthesis is part of some prose.
LINE_COMMENT = r"(?:(?<![^\n])%[^\n]*+|(?<=\s)%[^\n)]{0,300}+(?![^\n]))"

_TO = rf"(?: ?{DASH} ?|:(?![0-9]{{2}}))"
_HALF = r"(?:1/2|½|0[.,]5)"
_SCORE = rf"(?:{_HALF}{_TO}{_HALF}|1/2|[12]{_TO}0|0{_TO}[012]|1{_TO}1)(?![0-9/]|{DASH}[0-9])"
# As in `22-171-0`. No move ends that way, but for the double jumps such as `19-10-1`.
GLUED_RESULT = (
    rf"(?:(?<=[0-9]{SIGN}[1-9])|(?<=[0-9]{SIGN}[0-3][0-9]))"
    rf"(?!(?:(?<=1[79]{SIGN}1)|(?<=(?<![12])3{SIGN}1))0{DASH}1)(?![01] ){_SCORE}"
)
# Between two words, as in "I lead 1-0 in the match", a score ends no game.
RESULT = (
    rf"(?:(?<![0-9/xX×:])(?<![0-9]{DASH})(?:(?<![a-z] ){_SCORE}|{_SCORE}(?! [a-z]))"
    rf"|{GLUED_RESULT})"
)
# A Russian keyboard has its own a, c, e and x.
LOOKALIKES = str.maketrans("\u0430\u0441\u0435\u0445×", "acexx")
COLUMN = "[a-hA-H\u0430\u0441\u0435]"
LETTERED_MOVE = (
    rf"{COLUMN}[1-8]?(?:(?:(?:{SIGN}|\u0445)?{COLUMN}[1-8]){{1,12}}+"
    rf"|(?<=[1-8])(?: ?{SIGN} ?{COLUMN}[1-8]){{1,12}}+)(?![0-9])"
)
VERDICT = r"(?:and )?(?P<verdict>(?i:(?:black|white|red) w(?:ins|on)|drawn|(?:a )?draw)|[BWR]W)"
FOOTNOTE_MARK = (
    rf"(?<=[0-9!?*])(?: ?{DASH}{{1,3}} ?[A-Z]\b(?! [a-z])|[A-Z]\b| ?\([A-Za-z]\)|\[[A-Z]\]|[†‡])"
)
