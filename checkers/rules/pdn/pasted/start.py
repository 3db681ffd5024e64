"""Where a game starts and how its squares are named, from its tags and its first move."""

import re
from collections.abc import Mapping, Sequence

from checkers.rules.notation import find_square, named_moves
from checkers.rules.pdn.errors import PdnError
from checkers.rules.pdn.pasted.layouts import is_jump, squares_in
from checkers.rules.pdn.pasted.tokens import Kind, Token, tokenize
from checkers.rules.pdn.record import Record
from checkers.rules.pdn.tags import INTERNATIONAL, names_rules, other_game, rules_of, start_of
from checkers.rules.position import START, Position
from checkers.rules.rulesets import RUSSIAN
from checkers.rules.sides import Side
from checkers.rules.squares import Numbering

_LETTERED_SQUARE = re.compile(r"(?<=[WBK,])[a-h][1-8](?![0-9])")
_LETTERS_ARE_RUSSIAN = (
    "Squares such as c3 are Russian or Brazilian draughts, and no tag says which."
    ' If it is American checkers, put [GameType "21"] above it.'
)


def find_start(tags: Mapping[str, str], movetext: str) -> tuple[Position, list[Token]]:
    """The start, and the tokens with squares as the rules name them. Raises `PdnError`."""
    by_number = rules_of(tags).numbering is not Numbering.LETTERS
    fen = tags.get("FEN", "")
    tokens = tokenize(movetext)
    first = next((token.text for token in tokens if token.kind is Kind.MOVE), "")
    lettered, lettered_fen = first[:1].isalpha(), bool(_LETTERED_SQUARE.search(fen))
    if by_number and (lettered or lettered_fen):
        if not (names_rules(tags) or re.search("(?i)american|english", tags.get("Event", ""))):
            raise PdnError(_LETTERS_ARE_RUSSIAN)
        # Such a FEN has White below, as in chess.
        fen = _LETTERED_SQUARE.sub(lambda square: _numbered(square[0], False), fen)
    start = start_of({**tags, "FEN": re.sub(r"^\?", "B", fen)})
    black_below = False
    if by_number and lettered and not lettered_fen:
        # Sites that call the first mover White give the usual start with White to move.
        start = start._replace(turn=Side.BLACK) if start[:3] == START[:3] else start
        black_below = bool(named_moves(start, _numbered(first, True)))

    def renamed(token: Token) -> Token:
        if token.kind is Kind.MOVE and token.text[0].isalpha():
            if not lettered:
                return token._replace(kind=Kind.WORD, text=movetext[token.start : token.end])
            return token._replace(text=_numbered(token.text, black_below)) if by_number else token
        return token._replace(inner=tuple(map(renamed, token.inner))) if token.inner else token

    tokens = list(map(renamed, tokens))
    return start._replace(turn=_first_mover(start, tokens)) if fen[:1] == "?" else start, tokens


def _numbered(lettered: str, black_below: bool) -> str:
    """`11-15` for `c3-d4`, on a board that has Black's side below. A light square is 0."""
    squares = [find_square(name, RUSSIAN) or 0 for name in squares_in(lettered)]
    sign = "x" if squares[1:] and is_jump(lettered) else "-"
    return sign.join(str(33 - square if black_below and square else square) for square in squares)


def _first_mover(position: Position, tokens: list[Token]) -> Side:
    first = next((token.text for token in tokens if token.kind is Kind.MOVE), "")
    if first and (origin := find_square(name := squares_in(first)[0], position.rules)):
        if piece := position.piece_at(origin):
            return piece.side
        raise PdnError(f"The first move is {first}, but no piece stands on {name}.")
    raise PdnError(
        "The position does not say whose move it is, and no move follows to show it."
        " Start its FEN with B or W, or add “White to play” or “Black to play”."
    )


def other_game_by_moves(
    tags: Mapping[str, str], partial: Record | None, moves: Sequence[Token]
) -> PdnError | None:
    """What an unreadable game with no rules named seems to be, if its moves give that away."""
    paths = [list(map(int, squares_in(each.text))) for each in moves if each.text[0].isdigit()]
    if names_rules(tags) or not (partial and paths):
        return None
    origin, destination = paths[0][0], paths[0][-1]
    from_start = partial.root.position == START and not partial.root.children
    if sum(32 < max(path) <= 50 for path in paths) > 2 or (
        from_start and 31 <= origin <= 35 and 26 <= destination <= 30
    ):
        return other_game(INTERNATIONAL)
    if from_start and 21 <= origin <= 24 and 17 <= destination <= 20:
        return PdnError(
            f"At move 1. {origin}-{destination} is not legal. White moves first in Italian"
            " draughts; in American checkers the side on 1-12 does."
        )
    return None
