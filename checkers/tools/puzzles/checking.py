"""Checks the shipped puzzles and shots against the prover and the engine. It changes no file."""

import argparse
from collections import Counter
from typing import NamedTuple

from checkers.coach.chances import chances
from checkers.coach.proofs import Goal, moves_needed
from checkers.coach.puzzles import Aim, Puzzle, shipped
from checkers.coach.searching import Budget, search
from checkers.coach.shots import schedule
from checkers.coach.solving import judge
from checkers.engine import Engine, Result, probe
from checkers.rules import Game
from checkers.tools.puzzles.composing import decisions
from checkers.tools.puzzles.labeling import SPARE_MOVES
from checkers.tools.reviews.exhaustive import Checker
from checkers.work import finish

# In points of chances.
_CLOSE = 5
_WINNING = 75


class Agreement(NamedTuple):
    """At every choice the answer is the engine's `best`, is `winning`, and has no close rival.

    It is `fair` if it has none, or if the player may play the rival instead.
    """

    best: bool
    winning: bool
    alone: bool
    fair: bool


def promise_holds(puzzle: Puzzle) -> bool:
    game = puzzle.solved()
    start, side, first = game.start, game.start.turn, game.moves[0]
    if puzzle.claim:
        gain = Goal.gain(start, side, puzzle.claim.pieces)
        if not finish(moves_needed(start, gain, first, moves=puzzle.claim.moves)):
            return False
    if puzzle.aim is Aim.KING:
        most = puzzle.length + SPARE_MOVES
        return bool(finish(moves_needed(start, Goal.king(start, side), first, moves=most)))
    if puzzle.aim is Aim.WIN:
        verdict = probe(start.play(first), optional=False)
        return verdict is not None and verdict.result is Result.LOSS
    return puzzle.aim is Aim.BEST_MOVE or puzzle.claim is not None


def claim_survives_every_defense(puzzle: Puzzle) -> bool:
    """By a slow search that shares no code with the prover. The puzzle must have a claim."""
    assert puzzle.claim
    game = puzzle.solved()
    goal = Goal.gain(game.start, game.start.turn, puzzle.claim.pieces)
    return Checker(goal).holds(game.start, game.moves[0], puzzle.claim.moves)


def agreement(engine: Engine, puzzle: Puzzle, nodes: int) -> Agreement:
    verdicts, solution = [], puzzle.solved()
    for position, answer in decisions(solution):
        engine.clear()
        first, second = finish(search(engine, Game(position), Budget(nodes), lines=2)).lines
        best, expected = first.moves[0] == answer, chances(first.score)
        alone = best and expected - chances(second.score) >= _CLOSE
        rival, ply = (second if best else first).moves[0], solution.positions.index(position)
        fair = alone or not finish(judge(engine, Game(position), rival, solution.moves[ply:])).fault
        verdicts.append((best, best and expected >= _WINNING, alone, fair))
    return Agreement(*map(all, zip(*verdicts, strict=True)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--nodes", type=int, default=100_000, help="for each choice")
    parser.add_argument("--every", type=int, default=1, help="ask the engine of every Nth puzzle")
    arguments = parser.parse_args()
    engine = Engine(book=False)
    finish(engine.load())
    shots = [shot for day in schedule() for shot in day]
    for name, puzzles in (("puzzles", shipped()), ("shots", shots)):
        counts = Counter[str]()
        for puzzle in puzzles:
            counts.update(checked=1, proved=int(promise_holds(puzzle)))
            if puzzle.claim:
                counts.update(claims=1, survived=int(claim_survives_every_defense(puzzle)))
        for puzzle in puzzles[:: arguments.every]:
            counts.update(searched=1)
            found = agreement(engine, puzzle, arguments.nodes)
            counts.update(field for field, agreed in found._asdict().items() if agreed)
        print(name, dict(counts))


if __name__ == "__main__":
    main()
