"""Reading positions and moves from text. `Position.fen` and `str(move)` write them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from checkers.rules.errors import (
    AmbiguousMoveError,
    FenError,
    MalformedMoveError,
    excerpt,
    illegal_move,
)
from checkers.rules.moves import Move, between
from checkers.rules.position import CROWNING_ROW, MAX_PIECES, Position
from checkers.rules.rulesets import AMERICAN, Rules
from checkers.rules.sides import Piece, Side
from checkers.rules.squares import BIT_OF_SQUARE, SQUARE_NAMES, SQUARES, Numbering, to_bits

MAX_FEN_LENGTH = 500

_FEN_ITEM = re.compile(r"(K?)(?:([0-9]{1,3})(?:-K?([0-9]{1,3}))?|([A-H][1-8]))")
_FEN_TAG = re.compile(r'\[FEN["“](.*)["”]\]')
_FEN_COUNTER = re.compile(r"[HF][0-9]+")
_MOVE = re.compile(r"[0-9]{1,2}(?:[-xX][0-9]{1,2}){1,12}")
# With letters the marks may be left out, and so may the row that the piece starts on: `ed4`.
_LETTERED_MOVE = re.compile(r"(?i)[a-h][1-8]?(?:[-x:]?[a-h][1-8]){1,12}")
_SQUARE_IN_MOVE = re.compile(r"0*([a-h][1-8]?|[0-9]+)")
_DASHES = str.maketrans("‐‑‒–—−", "------")
_SQUARE_NAMED = {
    numbering: {name: square for square, name in names.items()}
    for numbering, names in SQUARE_NAMES.items()
}
# Programs that number a lettered board do it the American way.
_SQUARE_NAMED[Numbering.LETTERS] |= _SQUARE_NAMED[Numbering.AMERICAN]


def find_square(name: str, rules: Rules) -> int | None:
    """The square that `rules.square_name` calls so, or None."""
    return _SQUARE_NAMED[rules.numbering].get(name.lower().lstrip("0"))


def parse_fen(text: str, rules: Rules = AMERICAN) -> Position:
    """Read a PDN FEN such as `B:W21,22,K23:B1-3` in the notation of `rules`, or raise `FenError`.

    Ranges, spaces, lower case, any order of squares or sides and a final dot are all accepted,
    and so is the whole tag, `[FEN "..."]`.
    """
    if len(text) > MAX_FEN_LENGTH:
        raise FenError(f"A position has at most {MAX_FEN_LENGTH} characters, not {len(text):,}.")
    tidy = "".join(text.split()).upper().translate(_DASHES)
    if tag := _FEN_TAG.fullmatch(tidy):
        tidy = tag[1]
    turn, *fields = tidy.rstrip(".").split(":")
    fields = [field for field in fields if not _FEN_COUNTER.fullmatch(field)]
    if turn not in ("B", "W"):
        raise FenError(f"A position starts with the side to move, B or W, not {excerpt(turn)}.")
    if sorted(field[:1] for field in fields) != ["B", "W"]:
        raise FenError("A position lists each side's pieces once, as in B:W21,22,K23:B1,2,K3.")
    pieces: dict[int, Piece] = {}
    for field in fields:
        for square, king in _listed_squares(field[1:], rules):
            if square in pieces:
                raise FenError(f"Square {rules.square_name(square)} is listed twice.")
            pieces[square] = Piece(Side(field[0]), king)
    return set_up(pieces, Side(turn), rules)


def _listed_squares(listing: str, rules: Rules) -> Iterator[tuple[int, bool]]:
    named = _SQUARE_NAMED[rules.numbering]
    for item in filter(None, listing.split(",")):
        match = _FEN_ITEM.fullmatch(item)
        if match is None or (match[4] and rules.numbering is not Numbering.LETTERS):
            raise FenError(f"{excerpt(item)} is not a square.")
        if lettered := match[4]:
            if lettered.lower() not in named:
                raise FenError(f"{lettered.lower()} is a light square.")
            yield named[lettered.lower()], bool(match[1])
            continue
        first, last = int(match[2]), int(match[3] or match[2])
        for end in (first, last):
            if end not in SQUARES:
                raise FenError(f"There is no square {end}: {rules.title} has 1 to 32.")
        if last < first:
            raise FenError(f"The range {first}-{last} runs backward.")
        for number in range(first, last + 1):
            yield named[str(number)], bool(match[1])


def on_crowning_row(square: int, side: Side) -> bool:
    return bool(BIT_OF_SQUARE[square] & CROWNING_ROW[side])


def set_up(pieces: Mapping[int, Piece], turn: Side, rules: Rules = AMERICAN) -> Position:
    """The position with these pieces, or `FenError` if no game could hold it."""
    if not pieces:
        raise FenError("The board has no pieces.")
    for square, piece in pieces.items():
        if not piece.king and on_crowning_row(square, piece.side):
            name = rules.square_name(square)
            raise FenError(f"The man on {name} stands on its crowning row, so it must be a king.")
    black, white = (
        to_bits(square for square, piece in pieces.items() if piece.side is side) for side in Side
    )
    if (most := max(black.bit_count(), white.bit_count())) > MAX_PIECES:
        raise FenError(f"One side has {most} pieces; the most is {MAX_PIECES}.")
    kings = to_bits(square for square, piece in pieces.items() if piece.king)
    return Position(black, white, kings, turn, rules)


def parse_move(position: Position, text: str) -> Move:
    """The legal move that `text` names: `11-15`, `22x15x6`, or `22x6` if only one route fits.

    Where the rules name squares by letter, also `c3-d4`, `c3:e5` and the short `ed4`.
    """
    rules = position.rules
    lettered = rules.numbering is Numbering.LETTERS
    if not (_MOVE.fullmatch(text) or (lettered and _LETTERED_MOVE.fullmatch(text))):
        examples = f"c3-d4 or c3{rules.jump_mark}e5" if lettered else "11-15 or 22x15x6"
        raise MalformedMoveError(f"{excerpt(text)} is not a move; write {examples}.")
    found = named_moves(position, text)
    if not found:
        raise illegal_move(text, position.fen())
    if len(found) > 1:
        raise AmbiguousMoveError(f"{text} could be {' or '.join(map(str, found))}.")
    return found[0]


def named_moves(position: Position, text: str) -> list[Move]:
    """Every legal move that `text` could mean, whatever marks stand between its squares."""
    paths = _paths(text, position.rules.numbering)
    return [move for path in paths for move in matching_moves(position, path)]


@lru_cache(maxsize=4096)
def _paths(text: str, numbering: Numbering) -> list[tuple[int, ...]]:
    """A start without its row may be any square of that column. 0 stands for no square."""
    named = _SQUARE_NAMED[numbering]
    first, *later = _SQUARE_IN_MOVE.findall(text.lower()) or [""]
    origins = [f"{first}{row}" for row in range(1, 9)] if first.isalpha() else [first]
    landings = [named.get(name, 0) for name in later]
    return [(named[name], *landings) for name in origins if name in named and landings]


def matching_moves(position: Position, squares: Sequence[int]) -> list[Move]:
    """The legal move with exactly this path, or else all that it could be a shortening of."""
    path = tuple(squares)
    legal = position.packed_moves()
    for move in legal:
        if move.path == path:
            return [move]
    return sorted(
        move
        for move in legal
        if (move.origin, move.destination) == (path[0], path[-1])
        and _is_subsequence(path[1:-1], _stops(move))
    )


def _stops(move: Move) -> Iterator[int]:
    """Where a capture may be said to land on its way: a flying king has a choice on a straight."""
    for hop, taken in enumerate(move.captured[1:], 1):
        yield move.path[hop]
        if move.path[hop] in (straight := between(move.captured[hop - 1], taken)):
            yield from straight[straight.index(move.path[hop]) + 1 :]


def _is_subsequence(some: Sequence[int], whole: Iterator[int]) -> bool:
    return all(square in whole for square in some)
