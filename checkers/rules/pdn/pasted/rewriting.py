"""Turns one game's loose text into PDN, which the strict reader then plays."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from checkers.rules.notation import named_moves
from checkers.rules.pdn.errors import PdnError
from checkers.rules.pdn.pasted import layouts, syntax
from checkers.rules.pdn.pasted.mentions import without_mentions
from checkers.rules.pdn.pasted.start import find_start, other_game_by_moves
from checkers.rules.pdn.pasted.tokens import Kind, Token, as_prose
from checkers.rules.pdn.reader import read_game, resolve
from checkers.rules.pdn.record import UNFINISHED, Node, Record, move_number
from checkers.rules.pdn.tags import result_named
from checkers.rules.position import Position

_LAST_WORDS = re.compile(rf"[\s.,;!]{{1,9}}+{syntax.VERDICT}[.!]?(?: [A-Z]|[ \t]*+(?![^\n]))")
_PLIES_SUSPECTED = 4
_AS_PDN = {Kind.COMMENT: "{{{}}}", Kind.WORD: "{{{}}}", Kind.GLYPH: "${}"}


class Rewritten(NamedTuple):
    """A game as PDN, as far as any `fault`. `played` are the moves in it, as the text had them.

    The `doubtful` ones may be part of a remark.
    """

    tags: dict[str, str]
    movetext: str
    played: list[Token]
    doubtful: list[str]
    assumed: list[str]
    fault: str


def read_pasted(tags: Mapping[str, str], text: str, caption: str = "") -> Record:
    """The record of one game, or `PdnError` with as much of it as could be read."""
    rewritten = rewrite(tags, text)
    try:
        record = _read(rewritten, caption)
        if rewritten.fault:
            end = record.end()
            place = f"After move {move_number(end.ply - 1)} {end.move}: " if end.move else ""
            raise PdnError(place + rewritten.fault, record)
    except PdnError as error:
        raise other_game_by_moves(tags, error.partial, rewritten.played) or error from None
    return record


def _read(rewritten: Rewritten, caption: str) -> Record:
    """A move may be illegal only because one from a remark was played shortly before."""
    try:
        return read_game(rewritten.tags, f"{{{caption}}} {rewritten.movetext}")
    except PdnError as error:
        nodes = error.partial.end().path() if error.partial else []
        for node in reversed(nodes[-_PLIES_SUSPECTED:]):
            for move in rewritten.doubtful:
                if node.parent and node.move in named_moves(node.parent.position, move):
                    advice = f" If {move} is part of a remark, put that in {{ }}."
                    reason = error.reason + advice
                    raise PdnError(f"{error}{advice}", error.partial, reason=reason) from None
        raise


def rewrite(tags: Mapping[str, str], text: str) -> Rewritten:
    """Raises `PdnError` if the game has no start."""
    start, tokens = find_start(tags, text)
    assumed = []
    if (ordered := layouts.in_numbered_order(tokens)) is not tokens:
        assumed.append("The moves are read in the order of their numbers.")
    line, doubtful = without_mentions(ordered, text, Node(start))
    assumed += [f"{move} stands among words, and is read as played." for move in doubtful]
    if tags.keys() <= syntax.ADDED_TAGS:
        line = layouts.stopped_at_gap(line)
    columns = layouts.down_the_columns(line, text)
    if columns and not _is_legal(start, line) and _is_legal(start, columns):
        line = columns
        assumed.append("The moves are read down each column in turn.")
    pieces, fault = [], ""
    try:
        for piece in _pieces(line, start):
            pieces.append(piece)
    except PdnError as error:
        fault = str(error)
    played = [piece for piece in pieces if piece.kind is Kind.MOVE]
    settled = {**tags, "FEN": start.fen()} if tags.get("FEN") else dict(tags)
    words = played and _LAST_WORDS.match(text, played[-1].end)
    if words and tags.get("Result") == UNFINISHED:
        settled["Result"] = result_named(words["verdict"], tags) or UNFINISHED
    movetext = " ".join(_AS_PDN.get(piece.kind, "{}").format(piece.text) for piece in pieces)
    return Rewritten(settled, movetext, played, doubtful, assumed, fault)


def _positions(start: Position, tokens: Sequence[Token]) -> list[Position]:
    """From `start`, after each move that can be played."""
    steps, _ = resolve(Node(start), [token.text for token in tokens if token.kind is Kind.MOVE])
    return [start, *(position for _, position in steps)]


def _is_legal(start: Position, tokens: Sequence[Token]) -> bool:
    tokens = layouts.join_hops(tokens)
    return len(_positions(start, tokens)) > sum(token.kind is Kind.MOVE for token in tokens)


def _pieces(
    tokens: Sequence[Token], start: Position, in_variation: bool = False
) -> Iterator[Token]:
    """The tokens in PDN's order, with each variation's in parentheses. Raises at a fault."""
    tokens = layouts.join_hops(tokens)
    needed = any(token.inner or token.kind is Kind.PASS for token in tokens)
    positions = _positions(start, tokens) if needed else []
    # A variation replaces the move before it. People also put one ahead of the move it replaces.
    early: list[Token] = []
    played, passed = 0, False
    for token in tokens:
        kind = token.kind
        if kind is Kind.FAULT or (kind is Kind.PASS and in_variation):
            raise PdnError(token.text)
        if kind is Kind.MOVE:
            if passed and played + 1 == len(positions):
                raise PdnError("A null move passes the turn, which no player may do.")
            yield token._replace(
                text=token.text.replace(":", "x") if token.is_clock else token.text
            )
            while early:
                yield from _variation(early.pop(0), positions[played])
            played, passed = played + 1, False
        elif kind is Kind.PASS:
            passed = True
        elif token.inner and played < len(positions):
            first = next(each for each in token.inner if each.kind is Kind.MOVE)
            if kind is Kind.WORDY_VARIATION:
                yield from _variation_or_prose(token, positions[played - 1] if played else None)
            elif not played or named_moves(positions[played], first.text):
                early.append(token)
            else:
                yield from _variation(token, positions[played - 1])
        elif kind in (Kind.COMMENT, Kind.WORD) or (played and kind in (Kind.MARK, Kind.GLYPH)):
            yield token
    yield from (Token(Kind.COMMENT, as_prose(token.text)) for token in early)


def _variation(token: Token, start: Position) -> list[Token]:
    inner = _pieces(token.inner, start, in_variation=True)
    return [Token(Kind.VARIATION, "("), *inner, Token(Kind.VARIATION, ")")]


def _variation_or_prose(token: Token, start: Position | None) -> list[Token]:
    if start and _is_legal(start, token.inner):
        with suppress(PdnError):
            return _variation(token, start)
    return [Token(Kind.COMMENT, as_prose(token.text))]
