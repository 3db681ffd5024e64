"""An opening's value, its main lines and a trap: by the book, and past it by the engine."""

from heapq import heappop, heappush
from typing import NamedTuple

from checkers.app.library.book import close_to_best, good_in_book
from checkers.coach.proofs import Goal, Proof, prove
from checkers.coach.searching import search
from checkers.coach.tactics import jump_is_due, lead
from checkers.engine import Engine
from checkers.engine.book import Book
from checkers.rules import Game, Move, Position, Side
from checkers.work import Work

_MAIN_LINES, _PLIES_IN_A_LINE = 3, 8
# In hundredths of a man. A move that is valued this far below the best may lose a piece.
_SUSPECT = 50
_MOST_POSITIONS = 60
_NODES_PAST_THE_BOOK = 100_000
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


def main_lines(engine: Engine, opening: Game) -> Work[list[Game]]:
    """The best play on both sides, and the same after each of the earliest other good moves."""
    lines = [opening.copy()]
    for line in lines:
        while (moves := line.legal_moves()) and (
            moves[0].captured or len(line.moves) < len(opening.moves) + _PLIES_IN_A_LINE
        ):
            (best, *others), _ = yield from _weigh(engine, line)
            lines += map(line.after, others[: _MAIN_LINES - len(lines)])
            line.play(best)
    return lines


def commonest_trap(engine: Engine, opening: Game) -> Work[Trap | None]:
    """A trap on the likeliest line that has one, if each side picks evenly among good moves.

    Of several there, it is the one that takes longest to spring.
    """
    waiting, seen = [(1, 0, opening)], {opening.position}
    while waiting and len(seen) - len(waiting) < _MOST_POSITIONS:
        odds, _, game = heappop(waiting)
        good, suspect = yield from _weigh(engine, game)
        traps = []
        for move in suspect:
            if trap := (yield from spring(game, move)):
                traps.append(trap)
        if traps:
            return max(traps, key=lambda trap: trap.proof.moves)
        for later in map(game.after, good):
            if later.position not in seen:
                seen.add(later.position)
                heappush(waiting, (odds * len(good), len(seen), later))
        yield
    return None


def spring(game: Game, move: Move) -> Work[Trap | None]:
    """The trap, if `move` leaves nothing to be jumped and yet loses a piece by force."""
    other, after = game.position.turn.other, game.position.play(move)
    if move.captured or jump_is_due(after):
        return None
    goal = Goal(other, max(0, lead(after, other)) + 1)
    proof = yield from prove(game, goal, move, moves=_LONGEST_REFUTATION)
    return proof and Trap(game, proof)


def _weigh(engine: Engine, game: Game) -> Work[tuple[list[Move], list[Move]]]:
    """The good moves, the best first, and those that may lose a piece."""
    if len(moves := game.legal_moves()) <= 1:
        return moves, []
    if values := engine.book.values(game.position):
        good = good_in_book(engine.book, game.position)
    else:
        engine.clear()
        found = yield from search(
            engine, game, _NODES_PAST_THE_BOOK, lines=len(moves), databases=False
        )
        values = {line.moves[0]: line.score for line in found.lines}
        good = close_to_best(values)
    suspect = [move for move in moves if values[move] <= max(values.values()) - _SUSPECT]
    return sorted(good, key=lambda move: -values[move]), suspect
