"""Judges a move that is not the one in a puzzle's solution."""

from typing import NamedTuple

from checkers.coach.chances import chances
from checkers.coach.proofs import Goal, moves_needed, prove
from checkers.coach.searching import RESULT_CHANCES, Budget, exact_results, search
from checkers.coach.tactics import lead
from checkers.engine import Engine, Result
from checkers.rules import Game, Move
from checkers.work import Work

_COMPARING = Budget(300_000)
# In points of chances. Less than this is no inaccuracy in a review, and is often only noise.
_AS_GOOD = 5
# The same gain is as good even if it takes this many moves longer.
_SPARE_MOVES = 3
_PUNISHING_MOVES = 3


class Judgment(NamedTuple):
    """For a worse move: `why`, with `{W}` for the other side, and a `line` that shows it."""

    as_good: bool
    why: str = ""
    line: tuple[Move, ...] = ()


def judge(engine: Engine, solution: Game, ply: int, move: Move) -> Work[Judgment]:
    """Compare `move` with the solution's at that `ply`. In doubt, the solver is right."""
    game, answer = solution.copy(ply), solution.moves[ply]
    why = "There is a better move."
    if results := exact_results(game.position):
        if RESULT_CHANCES[results[move]] >= RESULT_CHANCES[results[answer]]:
            return Judgment(True)
        drawn = results[move] is Result.DRAW
        why = "After that, {W} can hold a draw." if drawn else "After that, {W} can win."
    elif (yield from _gains_as_much(solution, ply, move)) or (
        yield from _scores_as_well(engine, game, move, answer)
    ):
        return Judgment(True)
    line = yield from punishment(game, move)
    if any(reply.captured for reply in line[::2]):
        why = "{W} can win a piece after that."
    return Judgment(False, why, line)


def punishment(game: Game, move: Move) -> Work[tuple[Move, ...]]:
    """The replies by which `move` soon costs a piece that was not given up already."""
    other = game.position.turn.other
    loss = Goal(other, max(lead(game.start, other), lead(game.position, other)) + 1)
    proof = yield from prove(game, loss, move, moves=_PUNISHING_MOVES)
    return proof.line[1:] if proof else ()


def _goal_of(solution: Game) -> Goal | None:
    """What the solution has to show at its end: the game, pieces or a king."""
    start, end, side = solution.start, solution.position, solution.start.turn
    if not end.legal_moves():
        return Goal.win(side)
    if lead(end, side) > lead(start, side):
        return Goal(side, lead(end, side))
    return Goal.king(start, side) if solution.positions[-2].crowns(solution.moves[-1]) else None


def _gains_as_much(solution: Game, ply: int, move: Move) -> Work[bool]:
    if (goal := _goal_of(solution)) is None:
        return False
    left = (len(solution.moves) - ply + 1) // 2
    found = yield from moves_needed(solution.copy(ply), goal, move, moves=left + _SPARE_MOVES)
    return found is not None


def _scores_as_well(engine: Engine, game: Game, move: Move, answer: Move) -> Work[bool]:
    engine.clear()
    analysis = yield from search(engine, game, _COMPARING, lines=2, moves=[answer, move])
    expected = {line.moves[0]: chances(line.score) for line in analysis.lines}
    return expected[move] > expected[answer] - _AS_GOOD
