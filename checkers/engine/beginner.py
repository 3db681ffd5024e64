"""Easy: a player who counts pieces, sees one reply at most, and often forgets to look for it."""

from random import Random

from checkers.rules import Game, Move, Position, Side

# The chance of not looking for the reply. A crowded board hides more.
_CARELESSNESS_PER_PIECE = 0.009
_MAN, _KING = 100, 140
_WHIM = 12


def beginners_move(game: Game, chance: Random) -> Move:
    position = game.position
    pieces = (position.black | position.white).bit_count()
    careless = chance.random() < _CARELESSNESS_PER_PIECE * pieces

    def appeal(move: Move) -> float:
        after = position.play(move)
        replies = after.legal_moves()
        if not replies:
            return float("inf")
        outcomes = [after] if careless else map(after.play, replies)
        lead = min(_lead(outcome, position.turn) for outcome in outcomes)
        return lead + _purpose(position, move) + _WHIM * chance.random()

    return max(position.legal_moves(), key=appeal)


def _lead(position: Position, side: Side) -> int:
    def worth(pieces: int) -> int:
        return _MAN * pieces.bit_count() + (_KING - _MAN) * (pieces & position.kings).bit_count()

    lead = worth(position.black) - worth(position.white)
    return lead if side is Side.BLACK else -lead


def _purpose(position: Position, move: Move) -> int:
    """Men like to go forward, and kings to go after something."""
    if not position.is_king(move.origin):
        return _WHIM // 3
    prey = position.squares(position.turn.other)
    before, after = (
        min(_steps(end, each) for each in prey) for end in (move.origin, move.destination)
    )
    return _WHIM // 2 * (before - after)


def _steps(start: int, end: int) -> int:
    (row, column), (end_row, end_column) = _coordinates(start), _coordinates(end)
    return max(abs(row - end_row), abs(column - end_column))


def _coordinates(square: int) -> tuple[int, int]:
    row, place = divmod(square - 1, 4)
    return row, 2 * place + 1 - row % 2
