"""A good move for the player, with a reason that is proved, plain to see, or called an opinion."""

from typing import NamedTuple

from checkers.coach.causes import find_loss, find_safe_move, proved
from checkers.coach.chances import THRESHOLDS, Grade, chances
from checkers.coach.findings import Finding, Relation
from checkers.coach.judging import compare
from checkers.coach.naming import crowning_of
from checkers.coach.proofs import Claim, Goal, Proof, moves_needed, prove, prove_gain
from checkers.coach.searching import RESULT_CHANCES, exact_results, results_in, search
from checkers.coach.tactics import is_threatened, jump_is_due, lead
from checkers.coach.voice import Voice, counted
from checkers.coach.wording import aim, only_move
from checkers.engine import Engine, Line, Result, endgames
from checkers.engine.endgame_play import right_moves
from checkers.rules import Game, Move, Position
from checkers.work import Work

NODES = 600_000
_WARNING_MOVES = 2
_WARNING_NODES = 60_000
_CLAIM_MOVES = 6
_KING_MOVES = 3
_TRADE_MOVES = 2
# A proved gain is preferred to a move that scores this much more, so that hints keep their promise.
_PROMISE_SCORE = 40
_CENTER = (14, 15, 18, 19)
_HOPELESS = 10


class Hint(NamedTuple):
    """A move to play. `reason` promises a gain only with a `claim`. A `finding` can show it."""

    move: Move
    reason: str
    claim: Claim | None = None
    finding: Finding | None = None


def find_hint(engine: Engine, game: Game, nodes: int = NODES) -> Work[Hint]:
    """The side to move must have a move."""
    position = game.position
    yield from engine.load()
    engine.clear()
    results = yield from results_in(game)
    lines = yield from _best_lines(engine, game, results, nodes)
    move = lines[0].moves[0]
    proof = yield from _gain(engine, game, lines[0], results, nodes)
    if proof and (finding := proved(position, proof, Relation.FOUND)):
        return Hint(proof.line[0], _gain_reason(position, finding), proof.claim(position), finding)
    if len(position.legal_moves()) == 1:
        forced = move.captured and position.rules.must_jump
        return Hint(move, "You have to make this jump." if forced else "It is your only move.")
    if results:
        return Hint(move, _ending_reason(game, results, move))
    if position.crowns(move):
        return Hint(move, "It crowns a king.")
    if finding := (yield from _way_to_a_king(game, move)):
        return Hint(move, _gain_reason(position, finding), None, finding)
    return Hint(move, (yield from _offer_reason(game, move)) or _plain_reason(position, lines))


def find_warning(engine: Engine, game: Game, move: Move) -> Work[Finding | None]:
    """How `move` loses a piece within two moves, if another would not and it is no sacrifice.

    The engine is asked only once the loss is proved, so most moves take next to no time.
    """
    loss = yield from find_loss(game, move, _WARNING_MOVES)
    if not (loss and loss.gives_away(game.position) and (yield from find_safe_move(game, loss))):
        return None
    yield from engine.load()
    engine.clear()
    return None if (yield from compare(engine, game, move, _WARNING_NODES)).is_sacrifice else loss


def _gain_reason(position: Position, finding: Finding) -> str:
    side = position.turn
    what = aim(position, finding, Voice({side.other: "the opponent"}, side))
    if finding.goal == Goal.win(side):
        moves = finding.moves or 1
        soon = f" within {counted(moves, 'move')}" if moves > 1 else ""
        return f"It wins the game{soon}."
    return f"You can {what}."


def _best_lines(
    engine: Engine, game: Game, results: dict[Move, Result] | None, nodes: int
) -> Work[tuple[Line, ...]]:
    moves = game.position.legal_moves()
    if results:
        # Of the moves that keep the result, these make progress or set traps.
        best = max(results.values(), key=RESULT_CHANCES.__getitem__)
        keeping = [move for move in moves if results[move] is best]
        moves = [m for m in right_moves(endgames.SHIPPED, game) or () if m in keeping] or keeping
    if len(moves) == 1:
        return (Line(0, (moves[0],)),)
    return (yield from search(engine, game, nodes, lines=2, moves=moves)).lines


def _gain(
    engine: Engine, game: Game, best: Line, results: dict[Move, Result] | None, nodes: int
) -> Work[Proof | None]:
    """The quickest forced gain if it is about as good as the best move, or else that move's own."""
    quickest = yield from prove_gain(game, moves=_CLAIM_MOVES)
    if quickest is None:
        return None
    move, rival = best.moves[0], quickest.line[0]
    own = yield from prove_gain(game, move, moves=_CLAIM_MOVES)
    if own and own.moves == quickest.moves:
        return own
    if results:
        return quickest if results[rival] is results[move] is Result.WIN else own
    found = yield from search(engine, game, nodes // 3, lines=2, moves=(move, rival))
    scores = {line.moves[0]: line.score for line in found.lines}
    as_good = chances(scores[move]) - chances(scores[rival]) < THRESHOLDS[Grade.INACCURACY]
    return quickest if as_good and scores[move] - scores[rival] <= _PROMISE_SCORE else own


def _ending_reason(game: Game, results: dict[Move, Result], move: Move) -> str:
    result = results[move]
    if result is Result.LOSS:
        return "This ending is lost against best play, but this puts up a fight."
    if result is Result.DRAW and Result.WIN in (exact_results(game.position) or {}).values():
        return "It is the best try, but the forty-move rule or a repetition can draw first."
    if list(results.values()).count(result) == 1:
        return only_move(result)
    return "It keeps this ending won." if result is Result.WIN else "It holds the draw."


def _way_to_a_king(game: Game, move: Move) -> Work[Finding | None]:
    """Only if `move` is as quick a way as there is."""
    goal = Goal.king(game.position, game.position.turn)
    quickest = yield from moves_needed(game, goal, moves=_KING_MOVES)
    if quickest and (proof := (yield from prove(game, goal, move, moves=quickest))):
        return proved(game.position, proof, Relation.FOUND, crowning_of)
    return None


def _offer_reason(game: Game, move: Move) -> Work[str]:
    """For a step after which a piece can be jumped."""
    position, side = game.position, game.position.turn
    if not move.captured and jump_is_due(position.play(move)):
        if (yield from moves_needed(game, Goal.trade(position, side), move, moves=_TRADE_MOVES)):
            ahead = lead(position, side) > 0 and not position.rules.kings_fly
            return f"It forces a trade{', which helps when you are ahead' if ahead else ''}."
        return "It lets a piece be jumped, but nothing else looks better."
    return ""


def _plain_reason(position: Position, lines: tuple[Line, ...]) -> str:
    """For a jump, or for a move after which nothing can be jumped."""
    move, best, second = lines[0].moves[0], chances(lines[0].score), chances(lines[1].score)
    if move.captured:
        must = position.rules.must_jump
        return "You must jump, and this one looks best." if must else "This jump looks best."
    if is_threatened(position):
        return "You were about to be jumped, and this stops it."
    if best < _HOPELESS:
        return "You are in trouble. This looks like the best fight."
    if best - second >= THRESHOLDS[Grade.MISTAKE]:
        return "Every other move looks clearly worse."
    if move.destination in _CENTER:
        return "It takes a center square, and leaves nothing to be jumped."
    if position.is_king(move.origin):
        return "It puts your king to work, and leaves nothing to be jumped."
    return "It is a solid move that leaves nothing to be jumped."
