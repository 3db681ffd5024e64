"""Checks the shipped puzzles and shots by other searches than made them. It changes no file."""

import argparse
from collections import Counter
from collections.abc import Iterator

from checkers.coach.proofs import Goal
from checkers.coach.puzzles import Puzzle, shipped
from checkers.coach.shots import schedule
from checkers.engine import Engine
from checkers.rules import Game, Move
from checkers.tools.puzzles.settling import SURE_WIN
from checkers.tools.reviews.exhaustive import Checker


def claim_survives_every_defense(puzzle: Puzzle) -> bool:
    """By a slow search that shares no code with the prover. The puzzle must have a claim."""
    assert puzzle.claim
    game = puzzle.solved()
    goal = Goal.gain(game.start, game.start.turn, puzzle.claim.pieces)
    return Checker(goal).holds(game.start, game.moves[0], puzzle.claim.moves)


def refused_wins(engine: Engine, puzzle: Puzzle, nodes: int) -> Iterator[Move]:
    """At each turn, the best of the refused moves, if a search of `nodes` finds it winning."""
    for position, rulings in puzzle.turns():
        if refused := [move for move in rulings if not rulings[move].accepted]:
            engine.clear()
            found = engine.analyse(Game(position), nodes=nodes, moves=refused, optional=True)
            *_, deepest = filter(None, found)
            if deepest.lines[0].score >= SURE_WIN:
                yield deepest.lines[0].moves[0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--nodes", type=int, default=2_000_000, help="for each choice")
    parser.add_argument("--every", type=int, default=1, help="ask the engine of every Nth puzzle")
    arguments = parser.parse_args()
    engine = Engine(book=False)
    shots = [shot for day in schedule() for shot in day]
    for name, puzzles in (("puzzles", shipped()), ("shots", shots)):
        counts = Counter[str]()
        for puzzle in puzzles:
            counts.update(each.reason.name for _, turn in puzzle.turns() for each in turn.values())
            if puzzle.claim:
                counts.update(claims=1, survived=int(claim_survives_every_defense(puzzle)))
        for puzzle in puzzles[:: arguments.every]:
            doubted = list(map(str, refused_wins(engine, puzzle, arguments.nodes)))
            counts.update(searched=1, doubted=int(bool(doubted)))
            if doubted:
                print(puzzle.id, "refuses", *doubted)
        print(name, dict(counts))


if __name__ == "__main__":
    main()
