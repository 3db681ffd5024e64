"""The coach's questions to the engine. Each is a generator that yields between slices of work."""

from collections.abc import Sequence

from checkers.coach.tactics import jump_is_due
from checkers.engine import Analysis, Engine, Result, probe
from checkers.engine.endgame_in_time import verdict_in
from checkers.rules import Game, Move, Position
from checkers.work import Work

RESULT_CHANCES = {Result.WIN: 100.0, Result.DRAW: 50.0, Result.LOSS: 0.0}

FOR_THE_OTHER_SIDE = {Result.WIN: Result.LOSS, Result.DRAW: Result.DRAW, Result.LOSS: Result.WIN}


def search(
    engine: Engine,
    game: Game,
    nodes: int,
    *,
    lines: int = 1,
    moves: Sequence[Move] | None = None,
    depth: int | None = None,
    databases: bool = True,
) -> Work[Analysis]:
    """The deepest analysis within so many `nodes`, and so the same on every device.

    There must be a move to analyse.
    """
    deepest = None
    for analysis in engine.analyse(
        game, lines, nodes=nodes, depth=depth, moves=moves, databases=databases
    ):
        deepest = analysis or deepest
        if not analysis:
            yield
    assert deepest
    return deepest


def exact_results(position: Position) -> dict[Move, Result] | None:
    """What each move leads to for its player, if the endgame databases know them all."""
    if probe(position, optional=False) is None:
        return None
    results = {}
    for move in position.legal_moves():
        if (verdict := probe(position.play(move), optional=False)) is None:
            return None
        results[move] = FOR_THE_OTHER_SIDE[verdict.result]
    return results


def results_in(game: Game) -> Work[dict[Move, Result] | None]:
    """`exact_results`, where a win counts only if it comes before a draw rule ends `game`."""
    results = exact_results(game.position)
    if results is None or not game.quiet_plies:
        return results
    for move in results:
        after = game.after(move)
        if after.quiet_plies and results[move] is not Result.DRAW:
            if (verdict := (yield from verdict_in(after))) is None:
                return None
            results[move] = FOR_THE_OTHER_SIDE[verdict.result]
    return results


def forced_result(position: Position, move: Move) -> tuple[Result, tuple[Move, ...]] | None:
    """What `move` leads to for its player, and how, if jumps alone take it into the databases."""
    after = position.play(move)
    replies = after.legal_moves()
    if not jump_is_due(after):
        verdict = probe(after, optional=False)
        return (FOR_THE_OTHER_SIDE[verdict.result], (move,)) if verdict else None
    answers = [forced_result(after, reply) for reply in replies]
    known = [answer for answer in answers if answer]
    best = max(known, key=lambda answer: RESULT_CHANCES[answer[0]], default=None)
    if best is None or (len(known) < len(answers) and best[0] is not Result.WIN):
        return None
    return FOR_THE_OTHER_SIDE[best[0]], (move, *best[1])
