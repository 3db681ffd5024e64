"""Measures how hard a puzzle is, by how much of a panel of simulated solvers gets it right.

Solver `n` searches `n` deep, follows a line for `n + 2` plies, and gives proper thought to only a
few of the moves, fewer on a crowded board. Whatever it does not see, it guesses. None of them
has the endgame databases.
"""

from math import log, prod

from checkers.coach.puzzles import Puzzle
from checkers.engine.deepening import Deepening
from checkers.engine.search import Search
from checkers.rules import Game, Move, Position

PANEL = range(1, 11)
_CLEARLY_BETTER = 40
_PIECES_PER_DISTRACTION = 4
_EVEN_RATING, _RATING_PER_LOGIT = 2500, 750
_RATINGS = 500, 2400
_TABLE_BITS = 14


def rate(search: Search, puzzle: Puzzle) -> int:
    game = puzzle.solved()
    decisions = [
        (position, len(game.moves) - ply, _depth_needed(search, position, game.moves[ply]))
        for ply, position in enumerate(game.positions[:-1])
        if ply % 2 == 0 and len(position.legal_moves()) > 1
    ]
    solved = sum(prod(_finds(n, *decision) for decision in decisions) for n in PANEL) / len(PANEL)
    rating = _EVEN_RATING + _RATING_PER_LOGIT * log(max(1 - solved, 1e-3) / solved)
    return int(round(min(max(rating, _RATINGS[0]), _RATINGS[1]), -1))


def _depth_needed(search: Search, position: Position, answer: Move) -> int:
    """The depth from which a search always finds `answer` clearly best."""
    search.clear(_TABLE_BITS)
    deepening = Deepening(search, Game(position), position.legal_moves())
    needed = 1
    for analysis in filter(None, deepening.run(2, PANEL[-1])):
        best, second = analysis.lines
        if best.moves[0] != answer or best.score - second.score < _CLEARLY_BETTER:
            needed = analysis.depth + 1
    return needed


def _finds(solver: int, position: Position, plies_left: int, depth_needed: int) -> float:
    choices = len(position.legal_moves())
    # A solver who sees to the end of the solution sees its point, whatever else looks as good.
    if solver < min(depth_needed, plies_left) or plies_left > solver + 2:
        return 1 / choices
    distractions = (position.black | position.white).bit_count() / _PIECES_PER_DISTRACTION
    noticed = min(1, 2 * (solver + 1) / (choices + distractions))
    return noticed + (1 - noticed) / choices
