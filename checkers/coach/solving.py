"""Is this move as good as the answer? Every exercise asks here."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from checkers.coach.chances import chances
from checkers.coach.judging import Comparison, uses_databases
from checkers.coach.proofs import Goal, prove
from checkers.coach.searching import RESULT_CHANCES, exact_results, search
from checkers.coach.tactics import best_jumps, is_threatened, jump_is_due, lead
from checkers.engine import Engine, Result
from checkers.rules import Game, Move, Position
from checkers.work import Work

_COMPARING_NODES = 400_000
# The same gain is as good even if it takes this many moves longer.
_SPARE_MOVES = 3
_PUNISHING_MOVES = 3


class Fault(Enum):
    """What is wrong with a move. Only `WEAKER` is the engine's opinion; the rest are proved."""

    LOSES_PIECE = auto()
    LOSES_GAME = auto()
    ONLY_DRAWS = auto()
    WEAKER = auto()


class Judgment(NamedTuple):
    """The answer on a move, as good if it has no `fault`. `line` shows its goal or its cost."""

    fault: Fault | None = None
    line: tuple[Move, ...] = ()


def judge(
    engine: Engine, game: Game, move: Move, answer: Sequence[Move], goal: Goal | None = None
) -> Work[Judgment]:
    """Compare `move` with the line `answer`, which forces `goal` if there is one.

    A move is as good if it keeps the answer's database result, forces the same goal, or would
    get no mark beside it in a review.
    """
    results = exact_results(game.position)
    if results and RESULT_CHANCES[results[move]] < RESULT_CHANCES[results[answer[0]]]:
        drawn = Fault.ONLY_DRAWS if results[move] is Result.DRAW else Fault.LOSES_GAME
        punished = yield from punishment(game, move)
        return punished if punished.fault else Judgment(drawn)
    moves = (len(answer) + 1) // 2 + _SPARE_MOVES
    if goal and (proof := (yield from prove(game, goal, move, moves=moves))):
        return Judgment(None, proof.line[1:])
    if results:
        return Judgment()
    found = yield from _compare(engine, game, move, answer[0])
    punished = yield from punishment(game, move)
    # In a decided game no score falls far, but a person still minds a lost piece.
    careless = punished.fault and not (yield from punishment(game, answer[0])).fault
    falls = found.played.score < found.best.score
    if not (found.is_error or found.costs_a_piece or (careless and falls)):
        return Judgment()
    if punished.fault:
        return punished
    after, reply = game.position.play(move), found.played.moves[1:2]
    if reply and is_threatened(after) and not jump_is_due(after):
        return Judgment(Fault.WEAKER, (*reply, *best_jumps(after.play(reply[0]))))
    return Judgment(Fault.WEAKER, best_jumps(after))


def punishment(game: Game, move: Move) -> Work[Judgment]:
    """Whether `move` soon costs a piece that was not given up already, or the game, and how."""
    other = game.position.turn.other
    loss = Goal(other, max(lead(game.start, other), lead(game.position, other)) + 1)
    if not (proof := (yield from prove(game, loss, move, moves=_PUNISHING_MOVES))):
        return Judgment()
    replies = proof.line[1:]
    taken = any(reply.captured for reply in replies[::2])
    return Judgment(Fault.LOSES_PIECE if taken else Fault.LOSES_GAME, replies)


def goal_of(start: Position, solution: Game) -> Goal | None:
    """What the side to move at `start` has at the end of `solution`: the game, pieces or a king."""
    end, side = solution.position, start.turn
    if not end.legal_moves():
        return Goal.win(side)
    if lead(end, side) > lead(start, side):
        return Goal(side, lead(end, side))
    return Goal.king(start, side) if solution.positions[-2].crowns(solution.moves[-1]) else None


def _compare(engine: Engine, game: Game, move: Move, answer: Move) -> Work[Comparison]:
    engine.clear()
    both, databases = [answer, move], uses_databases(game.position)
    found = yield from search(
        engine, game, _COMPARING_NODES, lines=2, moves=both, databases=databases
    )
    best, played = sorted(found.lines, key=lambda line: line.moves[0] == move)
    return Comparison(chances(best.score), chances(played.score), best, played)
