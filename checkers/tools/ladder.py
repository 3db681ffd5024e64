"""Plays opponents against each other, a beginner, a random mover or the daily's opponent."""

import argparse
from collections.abc import Callable
from functools import cache
from itertools import pairwise
from random import Random
from time import process_time

from checkers.cli.rules import add_rules_of_play, rules_of_play
from checkers.daily.opponent import opponent
from checkers.daily.schedule import SEEDS
from checkers.engine import Engine
from checkers.engine.opponents.roster import OPPONENTS, find_opponent
from checkers.rules import START, Game, Move, Position, Side, start_position
from checkers.tools.rating import Tally

Player = Callable[[Game, int], Move]

STEPS = [f"{above}:{below}" for below, above in pairwise(OPPONENTS)]


def random_move(game: Game, seed: int) -> Move:
    return Random(f"random {seed} {len(game.moves)}").choice(game.legal_moves())


def counting_move(game: Game, seed: int) -> Move:
    """The beginner: it looks at its own move and the reply, and counts only pieces."""
    chance = Random(f"beginner {seed} {len(game.moves)}")

    def worst_gain(move: Move) -> tuple[int, float]:
        replies = game.position.play(move).legal_moves()
        lost = max((len(reply.captured) for reply in replies), default=None)
        return 99 if lost is None else len(move.captured) - lost, chance.random()

    return max(game.legal_moves(), key=worst_gain)


def daily_move(game: Game, seed: int) -> Move:
    return opponent(seed % SEEDS + 1).move(game)


@cache
def _engine(opponent: str) -> Engine:
    """Processor time, so that a busy machine does not weaken Sharp."""
    return Engine(clock=process_time)


def player(name: str, milliseconds: int = 100) -> Player:
    scripted = {"random": random_move, "beginner": counting_move, "daily": daily_move}
    if name in scripted:
        return scripted[name]
    chosen = find_opponent(name).id
    return lambda game, seed: _engine(chosen).choose(game, chosen, seed, milliseconds)


def play_out(game: Game, black: Player, white: Player, seed: int) -> Side | None:
    """Play to the end, and return the winner."""
    while not (outcome := game.outcome()):
        game.play((black if game.position.turn is Side.BLACK else white)(game, seed))
    return outcome.winner


def play_one(first: Player, second: Player, seed: int, start: Position = START) -> float:
    """The points of `first`, who is Black if the seed is even."""
    side, players = (Side.WHITE, (second, first)) if seed % 2 else (Side.BLACK, (first, second))
    winner = play_out(Game(start), *players, seed)
    return 0.5 if winner is None else float(winner is side)


def contest(
    first: Player, second: Player, games: int, start: Position = START, first_seed: int = 0
) -> Tally:
    """Games with the colors swapped each time, and seeds that count up."""
    seeds = range(first_seed, first_seed + games)
    return Tally([play_one(first, second, seed, start) for seed in seeds])


def main() -> None:
    parser = argparse.ArgumentParser(description="Score each player against the one below it.")
    parser.add_argument("rungs", nargs="*", default=STEPS, metavar="FIRST:SECOND")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--time", type=int, default=100, help="Sharp's ms a move")
    add_rules_of_play(parser)
    arguments = parser.parse_args()
    start = start_position(rules_of_play(arguments))
    for rung in arguments.rungs:
        first, second = (player(name, arguments.time) for name in rung.split(":"))
        print(f"{rung:14} {contest(first, second, arguments.games, start)}", flush=True)


if __name__ == "__main__":
    main()
