"""Setting up a position by hand. A draft may be one that no game could hold; `check` says why."""

from checkers.app.core.positions import fen_and_rules
from checkers.rules import FenError, Piece, Position, Rules, Side, parse_fen, start_position
from checkers.rules.notation import on_crowning_row, set_up
from checkers.rules.position import MAX_PIECES
from checkers.rules.squares import SQUARES

EMPTY = Position(0, 0, 0, Side.BLACK)


def read_draft(text: str) -> Position:
    """Like `read_position`, but the board may be empty."""
    fen, rules = fen_and_rules(text)
    blanks = (EMPTY._replace(turn=side, rules=rules) for side in Side)
    return next((each for each in blanks if each.fen() == fen), None) or parse_fen(fen, rules)


def cleared(draft: Position) -> Position:
    return draft._replace(black=0, white=0, kings=0)


def under(draft: Position, rules: Rules) -> Position:
    """The same pieces under other rules. A game's start stays that, whoever moves first."""
    at_the_start = draft == start_position(draft.rules)
    return start_position(rules) if at_the_start else draft.with_rules(rules)


def place(draft: Position, square: int, piece: Piece | None) -> Position:
    """Put `piece` on a square, or clear the square if it holds that piece or `piece` is None.

    A man put on its far row is crowned. Raises `FenError` for a thirteenth piece.
    """
    pieces = {each: found for each in SQUARES if (found := draft.piece_at(each))}
    if piece and on_crowning_row(square, piece.side):
        piece = piece._replace(king=True)
    if pieces.pop(square, None) != piece and piece:
        if sum(each.side is piece.side for each in pieces.values()) == MAX_PIECES:
            raise FenError(f"A side has at most {MAX_PIECES} pieces")
        pieces[square] = piece
    return set_up(pieces, draft.turn, draft.rules) if pieces else cleared(draft)


def check(draft: Position) -> str:
    """Why `draft` cannot be played from, or nothing."""
    if not (draft.black and draft.white):
        return "Each side needs at least one piece."
    return "" if draft.legal_moves() else "The side to move has no legal move."
