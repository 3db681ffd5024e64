"""Measures the levels against each other, a beginner, a random mover and the daily's opponent."""

import argparse
from collections.abc import Callable
from random import Random

from checkers.daily.opponent import opponent
from checkers.daily.schedule import SEEDS
from checkers.engine import Engine, Level
from checkers.rules import Game, Move, Position, Side
from checkers.tools.rating import Tally

Player = Callable[[Game, int], Move]

RUNGS = ("beginner:easy", "random:easy", "normal:easy", "hard:normal", "sharp:hard", "daily:normal")


def random_move(game: Game, seed: int) -> Move:
    return Random(f"random {seed} {len(game.moves)}").choice(game.legal_moves())


def counting_move(game: Game, seed: int) -> Move:
    """The beginner: it looks at its own move and the reply, and counts only pieces."""
    side = game.position.turn
    chance = Random(f"beginner {seed} {len(game.moves)}")

    def lead(position: Position) -> int:
        return position.piece_count(side) - position.piece_count(side.other)

    def worst_lead(move: Move) -> tuple[int, float]:
        after = game.position.play(move)
        leads = (lead(after.play(reply)) for reply in after.legal_moves())
        return min(leads, default=99), chance.random()

    return max(game.legal_moves(), key=worst_lead)


def daily_move(game: Game, seed: int) -> Move:
    return opponent(seed % SEEDS + 1).move(game)


def player(name: str, milliseconds: int = 100) -> Player:
    if scripted := {"random": random_move, "beginner": counting_move, "daily": daily_move}.get(
        name
    ):
        return scripted
    engine, level = Engine(), Level(name)
    return lambda game, seed: engine.choose(game, level, seed, milliseconds)


def play_out(game: Game, black: Player, white: Player, seed: int) -> Side | None:
    """Play to the end, and return the winner."""
    while not (outcome := game.outcome()):
        game.play((black if game.position.turn is Side.BLACK else white)(game, seed))
    return outcome.winner


def contest(first: Player, second: Player, games: int) -> Tally:
    """Games from the usual start, with the colours swapped each time and the number as seed."""
    points = []
    for seed in range(games):
        side, players = (Side.WHITE, (second, first)) if seed % 2 else (Side.BLACK, (first, second))
        winner = play_out(Game(), *players, seed)
        points.append(0.5 if winner is None else float(winner is side))
    return Tally(points)


def main() -> None:
    parser = argparse.ArgumentParser(description="Score each player against the one below it.")
    parser.add_argument("rungs", nargs="*", default=RUNGS, metavar="FIRST:SECOND")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--time", type=int, default=100, help="Sharp's ms a move")
    arguments = parser.parse_args()
    for rung in arguments.rungs:
        first, second = (player(name, arguments.time) for name in rung.split(":"))
        print(f"{rung:14} {contest(first, second, arguments.games)}", flush=True)


if __name__ == "__main__":
    main()
