"""Check a beginner's key moments, and the warnings, against a separate search of every defense."""

from collections import Counter
from itertools import islice
from time import process_time

from checkers.coach.findings import SIMPLE_MOVES
from checkers.coach.hints import find_warning
from checkers.coach.moments import key_moments
from checkers.coach.proofs import Goal
from checkers.coach.review import Review
from checkers.coach.tactics import lead, settled_lead
from checkers.engine import Engine
from checkers.rules import Move, Position, Side
from checkers.tools.reviews.exhaustive import Checker
from checkers.tools.reviews.ladder_games import PLAYERS, ladder_games
from checkers.tools.reviews.masters import reviewed
from checkers.work import finish

_BEGINNERS = PLAYERS[:6]


def loses_piece(position: Position, move: Move, moves: int) -> bool:
    """Whether `move` loses a piece within `moves`, and another does not within two more."""
    other = position.turn.other
    checker = Checker(Goal(other, max(lead(position, other), -settled_lead(position)) + 1))
    return checker.holds(position, move, moves) and not all(
        checker.holds(position, each, moves + 2) for each in position.legal_moves()
    )


def report(games: int, rating: int, seed: int) -> None:
    engine, counts = Engine(book=False), Counter[str]()
    weak = (game for *players, game in ladder_games(engine, seed) if {*players} <= {*_BEGINNERS})
    seconds = 0.0
    for game in islice(weak, games):
        review = reviewed(engine, game)
        for side in Side:
            _count_moments(review, side, rating, counts)
        for ply in review.plies():
            started = process_time()
            warning = finish(find_warning(engine, game.copy(ply), game.moves[ply]))
            seconds += process_time() - started
            counts["moves watched"] += 1
            if warning and warning.goal and warning.moves:
                true = Checker(warning.goal).holds(
                    game.positions[ply], game.moves[ply], warning.moves
                )
                counts[f"warnings {'confirmed' if true else 'FALSE'}"] += 1
    for name, count in sorted(counts.items()):
        print(f"{name}: {count}")
    print(
        f"watching a move takes {1000 * seconds / counts['moves watched']:.1f} ms of processor time"
    )


def _count_moments(review: Review, side: Side, rating: int, counts: Counter[str]) -> None:
    game, moments = review.game, key_moments(review, side, rating)
    for ply in moments:
        moves = (fault := review.notes[ply].fault) and fault.moves
        counts[f"moments proved in {moves if moves and moves <= SIMPLE_MOVES else 'more'}"] += 1
    for moves in (1, 2):
        plies = review.plies(side)
        if lost := [p for p in plies if loses_piece(game.positions[p], game.moves[p], moves)]:
            found = bool({*lost} & {*moments})
            counts[f"sides whose simplest lost piece is {'a' if found else 'NO'} moment"] += 1
            if not found:
                print("left out:", *(f"{game.positions[p].fen()} {game.moves[p]}" for p in lost))
            return
