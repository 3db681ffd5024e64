"""Immutable, hashable positions."""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from checkers.rules import bits
from checkers.rules.movegen import MoveStack
from checkers.rules.moves import Move, unpack
from checkers.rules.rulesets import AMERICAN, FarRow, Rules
from checkers.rules.sides import Piece, Side
from checkers.rules.squares import BIT_OF_SQUARE, Numbering, to_bits, to_squares

MAX_PIECES = 12
MAX_PERFT_DEPTH = 60
CROWNING_ROW = {Side.BLACK: bits.BLACK_CROWNS, Side.WHITE: bits.WHITE_CROWNS}

_generator = cache(MoveStack)


class Position(NamedTuple):
    """The pieces, as sets of `bits`, the side to move and the rules. Make one with `parse_fen`.

    Every later position inherits the `rules`. A FEN does not hold them, so whatever stores a
    position stores them beside it.
    """

    black: int
    white: int
    kings: int
    turn: Side
    rules: Rules = AMERICAN

    def legal_moves(self) -> list[Move]:
        """Every legal move, ordered by path. Two routes between the same squares are two moves."""
        return sorted(self.packed_moves())

    def packed_moves(self) -> Mapping[Move, int]:
        """Each legal move, and what `movegen` writes for it, in the order of `movegen`."""
        return _packed_moves(self)

    def with_rules(self, rules: Rules) -> "Position":
        """The same pieces and side to move, under other rules."""
        return self._replace(rules=rules)

    @property
    def optional_jumps(self) -> bool:
        return not self.rules.must_jump

    def with_optional_jumps(self, optional: bool = True) -> "Position":
        """The same pieces under the house rule that nobody has to jump, or without it."""
        return self.with_rules(self.rules.with_house_rules(must_jump=not optional))

    def play(self, move: Move) -> "Position":
        """The position after `move`, which must be one of `legal_moves`. `Game.play` checks."""
        origin, destination = BIT_OF_SQUARE[move.path[0]], BIT_OF_SQUARE[move.path[-1]]
        captured = to_bits(move.captured)
        black, white, kings, turn, rules = self
        reached = to_bits(move.path) if rules.far_row is FarRow.JUMPS_ON_AS_KING else destination
        crown = destination if kings & origin or reached & CROWNING_ROW[turn] else 0
        kings = kings & ~(captured | origin) | crown
        shift = origin ^ destination
        if turn is Side.BLACK:
            return Position(black ^ shift, white & ~captured, kings, Side.WHITE, rules)
        return Position(black & ~captured, white ^ shift, kings, Side.BLACK, rules)

    def piece_at(self, square: int) -> Piece | None:
        bit = BIT_OF_SQUARE[square]
        if not bit & (self.black | self.white):
            return None
        return Piece(Side.BLACK if bit & self.black else Side.WHITE, bool(bit & self.kings))

    def squares(self, side: Side) -> list[int]:
        """Where `side` has pieces, in rising order."""
        return to_squares(self.black if side is Side.BLACK else self.white)

    def piece_count(self, side: Side) -> int:
        return (self.black if side is Side.BLACK else self.white).bit_count()

    def is_king(self, square: int) -> bool:
        return bool(self.kings & BIT_OF_SQUARE[square])

    def crowns(self, move: Move) -> bool:
        """Whether `move` turns a man into a king."""
        return not self.is_king(move.origin) and self.play(move).is_king(move.destination)

    def fen(self) -> str:
        """In the notation of its rules, which `parse_fen` needs to read it."""
        name, numbering = self.rules.square_name, self.rules.numbering

        def listed(side: Side) -> str:
            squares = self.squares(side)
            if numbering is not Numbering.AMERICAN:
                squares.sort(key=lambda at: name(at).zfill(2))
            return ",".join(f"K{name(at)}" if self.is_king(at) else name(at) for at in squares)

        return f"{self.turn}:W{listed(Side.WHITE)}:B{listed(Side.BLACK)}"

    def for_generator(self) -> tuple[int, int, int, bool]:
        """The position as `movegen` takes it: mover, other, kings, and whether Black moves."""
        if self.turn is Side.BLACK:
            return self.black, self.white, self.kings, True
        return self.white, self.black, self.kings, False

    def __repr__(self) -> str:
        rules = "" if self.rules == AMERICAN else f", {self.rules}"
        return f"<Position {self.fen()}{rules}>"


# Playing one move asks for the same list several times.
@lru_cache(maxsize=64)
def _packed_moves(position: Position) -> Mapping[Move, int]:
    rules = position.rules
    numbering, jump_mark = rules.numbering, rules.jump_mark
    return {
        unpack(packed, numbering, jump_mark): packed & 0xFFFFFFFFFFFFFFFF
        for packed in _generator(rules).legal(*position.for_generator())
    }


def start_position(rules: Rules = AMERICAN) -> Position:
    return Position(to_bits(range(1, 13)), to_bits(range(21, 33)), 0, rules.first, rules)


START = start_position()


def perft(position: Position, depth: int) -> int:
    """The number of move sequences of `depth` plies. Each capture route counts; draws do not."""
    if not 0 <= depth <= MAX_PERFT_DEPTH:
        raise ValueError(f"The depth must be from 0 to {MAX_PERFT_DEPTH}, not {depth}.")
    return _generator(position.rules).perft(depth, 0, *position.for_generator()) if depth else 1
