"""Where a game starts and how its squares are named, from its tags and its first move."""

import re
from collections.abc import Mapping

from checkers.rules.errors import FenError
from checkers.rules.notation import parse_fen
from checkers.rules.pdn.errors import PdnError
from checkers.rules.pdn.tags import (
    INTERNATIONAL,
    has_optional_jumps,
    names_our_game,
    require_our_game,
)
from checkers.rules.pdn.tokens import Kind, Token, tokenize
from checkers.rules.pdn.written import (
    candidates,
    is_lettered,
    lettered_square,
    map_lines,
    numbered,
    squares_in,
)
from checkers.rules.position import START, Position
from checkers.rules.sides import Side
from checkers.rules.squares import SQUARES

_LETTERED_PIECE = re.compile(r"(?<=[WBK,])([a-h])([1-8])(?![0-9])")
_LETTERS_ARE_RUSSIAN = (
    "This is Russian or Brazilian draughts, by squares such as c3, not American checkers."
    ' If it is American, put [GameType "21"] above it.'
)


def find_start(tags: Mapping[str, str], movetext: str) -> tuple[Position, list[Token]]:
    """The start, and the tokens with numbered squares. Raises `PdnError` if there is none."""
    require_our_game(tags)
    fen = tags.get("FEN", "")
    lettered_fen = bool(_LETTERED_PIECE.search(fen))
    if lettered_fen:
        if not names_our_game(tags):
            raise PdnError(_LETTERS_ARE_RUSSIAN)
        # Such a FEN has White below, as in chess.
        fen = _LETTERED_PIECE.sub(lambda at: str(lettered_square(at[1], at[2], False)), fen)
    open_turn = fen.startswith("?")
    start = _parse("B" + fen[1:] if open_turn else fen, tags)
    tokens = tokenize(movetext)
    first = next((token for token in tokens if token.kind is Kind.MOVE), None)
    black_below = not lettered_fen
    if first and is_lettered(first):
        if not names_our_game(tags):
            raise PdnError(_LETTERS_ARE_RUSSIAN)
        # Sites that call the first mover White give the usual start with White to move.
        if not lettered_fen and start[:3] == START[:3]:
            start = start._replace(turn=Side.BLACK)
        black_below = black_below and bool(candidates(start, numbered(first.text, True)))
    if re.search("[a-hA-H][1-8]", movetext):
        tokens = list(map_lines(tokens, lambda token: _with_numbers(token, first, black_below)))
    if open_turn:
        start = start._replace(turn=_first_mover(start, tokens))
    return start, tokens


def _with_numbers(token: Token, first: Token | None, black_below: bool) -> Token:
    if not is_lettered(token):
        return token
    if not (first and is_lettered(first)):
        return token._replace(kind=Kind.WORD)
    # Padded to the old length, by which `mentions` finds the end of a token.
    return token._replace(text=numbered(token.text, black_below).ljust(len(token.text)))


def _parse(fen: str, tags: Mapping[str, str]) -> Position:
    try:
        return (parse_fen(fen) if fen else START).with_optional_jumps(has_optional_jumps(tags))
    except FenError as error:
        message = f"The FEN is impossible. {error}"
        if not tags.get("GameType") and re.search(r"(?<![0-9])(3[3-9]|4[0-9]|50)(?![0-9])", fen):
            message += f" This looks like {INTERNATIONAL}."
        raise PdnError(message) from None


def _first_mover(position: Position, tokens: list[Token]) -> Side:
    first = next((token for token in tokens if token.kind is Kind.MOVE), None)
    if first and (origin := squares_in(first.text)[0]) in SQUARES:
        if piece := position.piece_at(origin):
            return piece.side
        raise PdnError(f"The first move is {first.text}, but no piece stands on {origin}.")
    raise PdnError(
        "The position does not say whose move it is, and no move follows to show it."
        " Start its FEN with B or W, or add “White to play” or “Black to play”."
    )
