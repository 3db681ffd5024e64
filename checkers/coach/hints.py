"""A good move for the player, with a short reason that is true of it."""

from typing import NamedTuple

from checkers.coach.chances import THRESHOLDS, Grade, chances
from checkers.coach.searching import Budget, Work, exact_results, played_out, search
from checkers.coach.sentences import counted, number, shot_name, spoils
from checkers.coach.tactics import (
    crowning,
    is_threatened,
    jump_is_due,
    lead,
    material_gain,
    positions_of,
)
from checkers.engine import DECIDED, Engine, Level, Line, Result
from checkers.rules import Game, Move, Position

BUDGET = Budget(1_200_000, 0.5)
_ENDING_MILLISECONDS = 200
_CENTRE = (14, 15, 18, 19)
_HOPELESS = 10
_NEAR_PLIES = 7


class Hint(NamedTuple):
    move: Move
    reason: str


def find_hint(engine: Engine, game: Game, budget: Budget = BUDGET) -> Work[Hint]:
    """The side to move must have a move."""
    position = game.position
    moves = position.legal_moves()
    if len(moves) == 1:
        forced = "You must jump, and this is the only jump." if moves[0].captured else ""
        return Hint(moves[0], forced or "It is your only move.")
    yield from engine.load()
    results = exact_results(position)
    if results:
        # Sharp knows which of the winning moves make progress, and which draws set traps.
        moves = [(yield from engine.think(game, Level.SHARP, 0, _ENDING_MILLISECONDS))]
        budget = budget.part(0.05)
    best, *others = (yield from search(engine, game, budget, lines=2, moves=moves)).lines
    best = yield from played_out(engine, position, best)
    move = best.moves[0]
    reason = (
        _tactical_reason(position, best)
        or (results and _ending_reason(results, move))
        or _defensive_reason(position, best, others)
        or _quiet_reason(position, best)
    )
    return Hint(move, reason)


def _tactical_reason(position: Position, line: Line) -> str:
    side, move = position.turn, line.moves[0]
    end = positions_of(position, line.moves)[-1]
    won = line.score > DECIDED and end.turn is not side and not end.legal_moves()
    if won and len(line.moves) == 1:
        return "It wins the game."
    gain = material_gain(position, line.moves)
    if gain and gain.side is side and gain.plies <= _NEAR_PLIES:
        if gain.plies == 1:
            return f"It takes {spoils(gain)}, and you cannot be jumped back."
        if gain.shot and line.score:
            trade = f"give up {number(gain.given)}, then take {number(gain.taken)}"
            return f"It starts {shot_name(gain)}: {trade}."
        if line.score > 0 and not move.captured:
            return f"It wins {spoils(gain)} within {counted((gain.plies + 1) // 2, 'move')}."
    if won:
        return "It leads to a forced win."
    return "It crowns a king." if position.crowns(move) else ""


def _ending_reason(results: dict[Move, Result], move: Move) -> str:
    only = list(results.values()).count(results[move]) == 1
    if results[move] is Result.WIN:
        return "It is the only move that wins." if only else "It keeps this ending won."
    if results[move] is Result.DRAW:
        return "It is the only move that holds the draw." if only else "It holds the draw."
    return "Best play beats you here, but this puts up a fight."


def _defensive_reason(position: Position, line: Line, others: list[Line]) -> str:
    move = line.moves[0]
    if move.captured:
        return "You must jump, and this is the best way."
    if is_threatened(position) and not jump_is_due(position.play(move)):
        return "You were about to be jumped, and this stops it."
    if chances(line.score) < _HOPELESS:
        return "You are in trouble, but this puts up the best fight."
    if others and chances(line.score) - chances(others[0].score) >= THRESHOLDS[Grade.BLUNDER]:
        return "Every other move is clearly worse."
    return ""


def _quiet_reason(position: Position, line: Line) -> str:
    side, move = position.turn, line.moves[0]
    positions = positions_of(position, line.moves)
    if jump_is_due(positions[1]):
        calm = next((each for each in positions[2:] if not jump_is_due(each)), positions[-1])
        if lead(calm, side) < lead(position, side):
            return "It gives up material for now, to improve your position."
        if lead(calm, side) > lead(position, side):
            return "It starts an exchange that comes out in your favour."
        ahead = lead(position, side) > 0
        return "It trades pieces, which helps when you are ahead." if ahead else "It trades evenly."
    if plies := crowning(position, line.moves, side, _NEAR_PLIES):
        runner = move.destination
        for later in line.moves[2:plies:2]:
            runner = later.destination if later.origin == runner else runner
        if runner == line.moves[plies - 1].destination:
            return "This man is on its way to being crowned."
    if move.destination in _CENTRE:
        return "It takes a centre square, and nothing can be jumped."
    if position.is_king(move.origin):
        return "It puts your king to work, and nothing can be jumped."
    return "It is a solid move that leaves nothing to be jumped."
