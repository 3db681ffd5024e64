"""Checks that a level wins the endgames that the databases call won, against their best defence."""

import argparse
import sys
from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random

from checkers.engine import Result, probe
from checkers.engine.endgame_index import MATERIALS
from checkers.engine.endgame_play import right_moves
from checkers.engine.endgames import SHIPPED
from checkers.rules import Game, Move, Piece, Position, Side, parse_fen
from checkers.rules.notation import set_up
from checkers.tools.ladder import Player, play_out, player

FIRST_POSITION = parse_fen("W:WK19,K23:B12,K28")
DOUBLE_CORNER = parse_fen("B:WK32:BK1,K2")


def random_positions(
    seed: int, materials: Sequence[tuple[int, int, int, int]] = MATERIALS
) -> Iterator[Position]:
    """Each balance of the mover's men and kings and the other side's is as likely as another."""
    chance = Random(seed)
    while True:
        turn = chance.choice(list(Side))
        kinds = [Piece(side, king) for side in (turn, turn.other) for king in (False, True)]
        counts = chance.choice(materials)
        pieces = [kind for kind, count in zip(kinds, counts, strict=True) for _ in range(count)]
        placed = dict(zip(chance.sample(range(1, 33), len(pieces)), pieces, strict=True))
        if all(
            piece.king or (square < 29 if piece.side is Side.BLACK else square > 4)
            for square, piece in placed.items()
        ):
            yield set_up(placed, turn)


def is_won(position: Position) -> bool:
    verdict = probe(position)
    return verdict is not None and verdict.result is Result.WIN


def best_defence(game: Game, seed: int) -> Move:
    moves = right_moves(SHIPPED, game) or game.legal_moves()
    return Random(f"{seed} {len(game.moves)}").choice(moves)


def wins(attacker: Player, position: Position, seed: int = 0) -> bool:
    players: dict[Side, Player] = {position.turn: attacker, position.turn.other: best_defence}
    return play_out(Game(position), players[Side.BLACK], players[Side.WHITE], seed) is position.turn


def main() -> None:
    parser = argparse.ArgumentParser(description="Play out random database wins.")
    parser.add_argument("--level", default="sharp")
    parser.add_argument("--time", type=int, default=1000, help="Sharp's ms a move")
    parser.add_argument("--count", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--two-kings", action="store_true", help="against one, and nothing else")
    arguments = parser.parse_args()
    if not is_won(FIRST_POSITION):
        sys.exit("The endgame databases are missing or damaged.")
    attacker = player(arguments.level, arguments.time)
    classic, materials = (
        (DOUBLE_CORNER, [(0, 2, 0, 1)]) if arguments.two_kings else (FIRST_POSITION, MATERIALS)
    )
    won = filter(is_won, random_positions(arguments.seed, materials))
    positions = [classic, *islice(won, arguments.count)]
    missed = [position for position in positions if not wins(attacker, position)]
    for position in missed:
        print("Not won:", position.fen())
    print(f"Won {len(positions) - len(missed)} of {len(positions)}")


if __name__ == "__main__":
    main()
