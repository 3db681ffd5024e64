"""Makes a puzzle of a problem from a file, which often has a position and no solution."""

from typing import NamedTuple

from checkers.app.core.errors import RefusalError
from checkers.coach.chances import THRESHOLDS, Grade, chances
from checkers.coach.searching import search
from checkers.engine import Engine
from checkers.rules import Game, Position, pdn
from checkers.work import Work

LONGEST_FOUND_SOLUTION = 8
_FIRST_NODES = 3_000_000
_LATER_NODES = 400_000
# The chances from which the engine agrees that a side wins, or holds the draw.
_WINS, _DRAWS = 85, 25


class Problem(NamedTuple):
    """A position from a file, with a solution.

    `terms` is "win", "draw" or nothing, as the file has it. `doubted` says that the engine found
    the solution, and does not see it achieve the terms.
    """

    solution: Game
    terms: str
    from_file: bool = True
    doubted: bool = False


def make_problem(engine: Engine, record: pdn.Record) -> Work[Problem]:
    """If the side to move loses, its first move is made, and the winner solves."""
    result, given = record.tags.get("Result", ""), record.game()
    winners = {"1-0": given.rules.first, "0-1": given.rules.first.other}
    terms = "win" if result in winners else "draw" if result == "1/2-1/2" else ""
    skipped = int(winners.get(result) is given.start.turn.other)
    _require_play(given.start)
    if len(given.moves) > skipped:
        _require_play(given.positions[skipped])
        game = Game(given.positions[skipped])
        for move in given.moves[skipped:]:
            if not game.outcome():
                game.play(move)
        return Problem(_to_the_solvers_last(game), terms)
    start = given.position
    yield from engine.load()
    engine.clear()
    if skipped and not given.moves:
        defense = yield from search(engine, Game(start), _FIRST_NODES)
        start = start.play(defense.lines[0].moves[0])
    _require_play(start)
    game, expected = yield from _solve(engine, start)
    doubted = expected < {"win": _WINS, "draw": _DRAWS}.get(terms, 0)
    return Problem(_to_the_solvers_last(game), terms, from_file=False, doubted=doubted)


def _require_play(position: Position) -> None:
    if Game(position).outcome():
        raise RefusalError("The game is already over in this position.")


def _solve(engine: Engine, start: Position) -> Work[tuple[Game, float]]:
    """The engine's line for as long as one move stands out, and the solver's chances."""
    game = Game(start)
    best = (yield from search(engine, game, _FIRST_NODES)).lines[0]
    expected = chances(best.score)
    game.play(best.moves[0])
    while len(game.moves) < 2 * LONGEST_FOUND_SOLUTION - 1 and not game.outcome():
        longer = game.after((yield from search(engine, game, _LATER_NODES)).lines[0].moves[0])
        if longer.outcome():
            break
        best, *others = (yield from search(engine, longer, _LATER_NODES, lines=2)).lines
        margin = chances(best.score) - chances(others[0].score) if others else 100
        if margin < THRESHOLDS[Grade.BLUNDER] and not best.moves[0].captured:
            break
        longer.play(best.moves[0])
        game = longer
    return game, expected


def _to_the_solvers_last(game: Game) -> Game:
    return game if len(game.moves) % 2 else game.copy(len(game.moves) - 1)
