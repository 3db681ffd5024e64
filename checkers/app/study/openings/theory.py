"""What the book has to teach about an opening: its value, its main lines and a trap."""

from heapq import heappop, heappush
from typing import NamedTuple

from checkers.app.library.book import good_in_book
from checkers.coach.proofs import Goal, Proof, prove
from checkers.coach.tactics import lead
from checkers.engine.book import Book
from checkers.rules import Game, Move, Position, Side
from checkers.work import Work

_MAIN_LINES, _PLIES_IN_A_LINE = 3, 8
# In hundredths of a man. A move that the book values this far below the best may lose a piece.
_SUSPECT = 50
_MOST_POSITIONS = 150
_LONGEST_REFUTATION = 5


class Trap(NamedTuple):
    """The first move of the `proof` is the mistake, made at the end of `game`."""

    game: Game
    proof: Proof


def value_for_black(book: Book, position: Position) -> int | None:
    while len(moves := position.legal_moves()) == 1:
        position = position.play(moves[0])
    if not (values := book.values(position)):
        return None
    return max(values.values()) * (1 if position.turn is Side.BLACK else -1)


def main_lines(book: Book, opening: Game) -> list[Game]:
    """The best moves at the first choice, each followed by the best play on both sides."""
    start = opening.copy()
    while len(start.legal_moves()) == 1:
        start.play(start.legal_moves()[0])
    lines = []
    for move in _good_moves(book, start.position)[:_MAIN_LINES]:
        line = start.copy()
        line.play(move)
        while (good := _good_moves(book, line.position)) and (
            good[0].captured or len(line.moves) < len(opening.moves) + _PLIES_IN_A_LINE
        ):
            line.play(good[0])
        lines.append(line)
    return lines


def commonest_trap(book: Book, opening: Game) -> Work[Trap | None]:
    """A trap in the likeliest position that has one, if each side picks evenly among good moves.

    Of several there, it is the one that takes longest to spring.
    """
    waiting, seen = [(1, 0, opening)], {opening.position}
    while waiting and len(seen) - len(waiting) < _MOST_POSITIONS:
        odds, _, game = heappop(waiting)
        values, traps = book.values(game.position), []
        for move, value in values.items():
            if value <= max(values.values()) - _SUSPECT and (
                trap := (yield from spring(game, move))
            ):
                traps.append(trap)
        if traps:
            return max(traps, key=lambda trap: trap.proof.moves)
        good = _good_moves(book, game.position)
        for move in good:
            later = game.copy()
            later.play(move)
            if later.position not in seen:
                seen.add(later.position)
                heappush(waiting, (odds * len(good), len(seen), later))
        yield
    return None


def spring(game: Game, move: Move) -> Work[Trap | None]:
    """The trap, if `move` leaves nothing to be jumped and yet loses a piece by force."""
    other, after = game.position.turn.other, game.position.play(move)
    if move.captured or any(reply.captured for reply in after.legal_moves()):
        return None
    goal = Goal(other, max(0, lead(after, other)) + 1)
    proof = yield from prove(game, goal, move, moves=_LONGEST_REFUTATION)
    return proof and Trap(game, proof)


def _good_moves(book: Book, position: Position) -> list[Move]:
    """The best first."""
    moves, values = position.legal_moves(), book.values(position)
    if len(moves) == 1:
        return moves
    return sorted(good_in_book(book, position), key=lambda move: -values[move])
