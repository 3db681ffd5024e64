"""Plain facts about a position: its jumps, its threats and its count of pieces."""

from collections.abc import Sequence
from itertools import accumulate

from checkers.rules import Move, Position, Side


def jump_is_due(position: Position) -> bool:
    moves = position.legal_moves()
    return any(move.captured for move in moves)


def is_threatened(position: Position) -> bool:
    """Whether the other side could jump, were it their turn."""
    return bool(threats(position))


def biggest_jump(position: Position) -> int:
    """The most pieces that the side to move can take at once."""
    return max((len(move.captured) for move in position.legal_moves()), default=0)


def threats(position: Position) -> list[Move]:
    """The jumps that the other side would have, were it their turn."""
    passed = position._replace(turn=position.turn.other)
    return [move for move in passed.legal_moves() if move.captured]


def threatened(position: Position) -> set[int]:
    """The squares of the mover's pieces that those jumps would take first."""
    return {move.captured[0] for move in threats(position)}


def is_doomed(position: Position, square: int) -> bool:
    """Whether the mover's piece on `square` can be jumped after every move, wherever it is then."""
    return all(
        any(
            (move.destination if move.origin == square else square) in reply.captured
            for reply in position.play(move).legal_moves()
        )
        for move in position.legal_moves()
    )


def wins_piece_on(position: Position, square: int, moves: Sequence[Move]) -> bool:
    """Whether that piece `is_doomed`, and in `moves` is taken at once, for more than a swap."""
    if len(moves) < 2 or not is_doomed(position, square):
        return False
    move, jump, *answer = moves[:3]
    taken = (move.destination if move.origin == square else square) in jump.captured
    return taken and len(jump.captured) > sum(len(each.captured) for each in (move, *answer))


def positions_of(position: Position, moves: Sequence[Move]) -> list[Position]:
    return list(accumulate(moves, Position.play, initial=position))


def lead(position: Position, side: Side) -> int:
    return position.piece_count(side) - position.piece_count(side.other)


def king_count(position: Position, side: Side) -> int:
    return sum(map(position.is_king, position.squares(side)))


def best_jumps(position: Position) -> tuple[Move, ...]:
    """The jumps, by both sides in turn, that lead to the `settled_lead`."""
    settled = settled_lead(position)
    for move in position.legal_moves():
        if move.captured and -settled_lead(after := position.play(move)) == settled:
            return move, *best_jumps(after)
    return ()


def settled_lead(position: Position) -> int:
    """The lead of the side to move once both sides have made the best of their jumps."""
    jumps = (move for move in position.legal_moves() if move.captured)
    now = lead(position, position.turn)
    best = max((-settled_lead(position.play(move)) for move in jumps), default=now)
    return best if position.rules.must_jump else max(best, now)
