"""What the words around a move suggest: that it was played, or that it is only mentioned."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from checkers.rules.pdn.pasted import syntax
from checkers.rules.pdn.pasted.layouts import is_jump, number_in
from checkers.rules.pdn.pasted.tokens import Kind, Token

# A mention with no telling word is seldom longer than this.
_SHORT_RUN = 2
_LONGEST_SENTENCE = 400
# In the words between two moves, these stand for a comment or the like, and for the result.
_OTHER, _RESULT = "\0", "\1"

SUPPOSING = re.compile(
    r"(?i)\b(?:instead|better|stronger|safer|weaker|worse|[cw]ould|should|might|maybe|perhaps|if"
    r"|(?:al)?though|tempt\w*|try|tried|alternativ\w*|also|not|rather|than|or|threat\w*|avoid\w*"
    r"|miss\w*|prefer\w*|consider\w*|expect\w*|thought|loses|wins|draws|looks?|looked|seem\w*"
    r"|usual\w*|like|compare|see)\b|n['’]t\b"
)
_TELLING = re.compile(
    r"(?i)\b(?:then|played|plays|continu\w*|repl\w*|answer\w*|follow\w*|went|came|resumed|solution)\b"
)
_BREAK = re.compile(rf"""[\n{_OTHER}{_RESULT}]|[.!?]["”’]?(?!\S)""")
_LABEL = re.compile(r"(?i)(?:black|red|white|[BW]|moves?):?|(?:[0-9]*|cont|ending|\w*game):")
# A line that says outright that the moves below it were not played.
_HEADING = re.compile(
    r"(?i)or|(?:var|variation|analysis|alternative)\b\W*\w{0,2}\W*|note \w{1,2}\W*"
    r"|.*\b(?:(?:better|stronger|safer) (?:was|is)|(?:[cw]ould|should) (?:have|also|be))\b[^,.]*:"
)
_VERDICT = re.compile(syntax.VERDICT)
_FINISHED_LINE = re.compile(r"""(?<!\.)[.!]["”’]?\s*\n *$""")


class Lean(Enum):
    PLAYED = auto()
    MENTIONED = auto()
    UNKNOWN = auto()


class Written(NamedTuple):
    """A move, its number, the span of its tokens with their marks, and the words since the last."""

    text: str
    number: int | None
    first: int
    last: int
    gap: str


class Run(NamedTuple):
    """Moves in a row. `lean` is None if they are beyond doubt.

    In a remark between the moves of a line, the game may go on part way through the run.
    """

    moves: list[Written]
    lean: Lean | None = None
    divisible: bool = False
    may_be_clock: bool = False


def runs_in(tokens: list[Token], text: str) -> Iterator[Run]:
    """The moves in order, in runs that are each wholly in doubt or wholly not."""
    moves = _written(tokens, text)
    clocks = [tokens[move.first + (move.number is not None)].is_clock for move in moves[:-1]]
    has_clocks, index = not all(clocks), 0
    while index < len(clocks):
        if has_clocks and clocks[index]:
            lean = Lean.PLAYED if is_jump(moves[index].text) else Lean.MENTIONED
            run = Run([moves[index]], lean, may_be_clock=True)
        else:
            run = _run_at(moves, index, clocks)
        yield run
        index += len(run.moves)


def beside_words(tokens: list[Token], text: str) -> Iterator[Written]:
    """Each move that a remark leads up to or goes on from, and so may be a part of.

    It is wider than the guesses of `runs_in`, so that a wrong one is not silent.
    """
    moves = _written(tokens, text)
    for index, (move, following) in enumerate(pairwise(moves)):
        above = move.gap[-_LONGEST_SENTENCE:].replace(_OTHER, "")
        before = "" if _FINISHED_LINE.search(above) else above.strip().rpartition("\n")[2].strip()
        after = _words_after(following.gap.replace(_OTHER, ""))
        leads_up = index and _is_remark(before, moves[index - 1].gap)
        goes_on = (after[:1].islower() or SUPPOSING.search(after)) and _is_remark(after, move.gap)
        if leads_up or goes_on:
            yield move


def _is_remark(words: str, words_before_last: str) -> bool:
    """Whether `words` are more than a label, such as "White:" or one of two players' names."""
    named = words.endswith(":") and words_before_last.rstrip().endswith(":")
    label = _LABEL.fullmatch(words) or (named and " " not in words)
    return any(map(str.isalpha, words)) and not label


def _written(tokens: list[Token], text: str) -> list[Written]:
    """The moves, and then an empty one that holds the words after the last."""
    moves: list[Written] = []
    gap, end, number = ["\n"], 0, None
    kinds = [*(token.kind for token in tokens), None]
    for index, token in enumerate(tokens):
        between, end = text[end : token.start], token.end
        space = "." * between.startswith(".") + ("\n" * between.count("\n") or " ")
        if token.kind is Kind.MOVE:
            numbered = number is not None
            words = "".join(gap) + ("" if numbered else space)
            moves.append(Written(token.text, number, index - numbered, index, words))
            gap, number = [], None
        elif token.kind in (Kind.MARK, Kind.GLYPH) and not gap:
            moves[-1] = moves[-1]._replace(last=index)
        elif token.kind is Kind.NUMBER and kinds[index + 1] is Kind.MOVE:
            gap.append(space)
            number = number_in(token)
        else:
            stand_in = _RESULT if token.kind is Kind.RESULT else _OTHER
            gap += space, token.text if token.kind is Kind.WORD else stand_in
    return [*moves, Written("", None, 0, 0, "".join(gap))]


def _words_after(gap: str) -> str:
    """The rest of the sentence and the line, unless that only says how the game ended."""
    words = _BREAK.split(gap[:_LONGEST_SENTENCE], maxsplit=1)[0].strip()
    return "" if _VERDICT.fullmatch(words) else words


def _run_at(moves: list[Written], index: int, clocks: list[bool]) -> Run:
    first = moves[index]
    gap = first.gap[-_LONGEST_SENTENCE:].rstrip(" ")
    opens_line, head = gap.endswith("\n"), gap.rstrip()
    # The words that lead up to it in its sentence, and its line or else the one above, if prose.
    before = _BREAK.split(head)[-1].strip()
    line = head.rpartition("\n")[2].strip() if "\n" in head else ""
    line = "" if _OTHER in line else line
    # A remark among the moves of a line, unlike a sentence that has its own.
    inline = bool(before) and not head.removesuffix(before).rstrip(" ").endswith(("\n", "."))
    headed = bool(index and opens_line and _HEADING.fullmatch(line))
    end = index + 1
    while end < len(clocks) and moves[end].gap in (" ", "\n" if headed else " "):
        if clocks[end] or (inline and moves[end].number is not None and first.number is None):
            break
        end += 1
    run, numbered = moves[index:end], first.number is not None
    after, long = _words_after(moves[end].gap), len(run) > _SHORT_RUN
    goes_on = after[:1].islower()
    supposed = SUPPOSING.search(f"{before} {after}")
    if headed:
        return Run(run, Lean.MENTIONED)
    # After a remark, a number that has been used may go back to show another move.
    earlier = moves[index - 2].number if index > 1 and moves[index - 1].number is None else None
    if line and first.number and earlier and first.number <= earlier:
        return Run(run, Lean.PLAYED)
    # A sentence may be wrapped just before a move.
    if opens_line and (inline or not goes_on or numbered):
        before = ""
    if before and not supposed and _is_label(before, moves[index - 1].gap if index else ":"):
        before = ""
    if not before:
        # As in "See pp. 9-14".
        if index and line and not (long or numbered or opens_line or after):
            return Run(run, Lean.UNKNOWN if _BREAK.search(line[-2:]) else None)
        if not (goes_on and index and (opens_line or head[-1:] not in ("", _OTHER))):
            return Run(run)
        if numbered:
            return Run(run, Lean.PLAYED if len(run) == 1 or supposed else None)
        if long or supposed:
            return Run(run, Lean.MENTIONED if supposed else None)
        # A game may be set out with a move and a remark on each line.
        listed = moves[index - 1].gap.rstrip(" ").endswith("\n") and _words_after(first.gap)
        return Run(run, Lean.PLAYED if listed and opens_line else Lean.UNKNOWN)
    if supposed:
        return Run(run, Lean.MENTIONED, inline)
    ends_game, told = moves[end].gap.lstrip(". \n")[:1] == _RESULT, _TELLING.search(before)
    if inline:
        played = ends_game or (not goes_on and (long or " " not in before or numbered))
        return Run(run, Lean.PLAYED if played or (told and long) else Lean.UNKNOWN, inline)
    if ends_game or not index or (told and (long or numbered)):
        return Run(run, Lean.PLAYED)
    unclear = told or long or numbered or before.endswith(":")
    return Run(run, Lean.UNKNOWN if unclear else Lean.MENTIONED)


def _is_label(words: str, words_before_last: str) -> bool:
    """Whether `words` only say whose move follows. A name does if the move before had one too."""
    if _LABEL.fullmatch(words.split()[-1]):
        return True
    named = _TELLING.search(words) or words_before_last.rstrip().endswith(":")
    return words.endswith(":") and bool(named)
