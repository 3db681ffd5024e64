"""Checks that a level wins the endgames that the databases call won, against their best defence."""

import argparse
import sys
from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random

from checkers.engine import Result, probe
from checkers.engine.endgame_index import materials
from checkers.engine.endgame_play import right_moves
from checkers.engine.endgames import FULL, Material
from checkers.rules import Game, Move, Piece, Position, Side, parse_fen
from checkers.rules.notation import on_crowning_row, set_up
from checkers.tools.ladder import Player, play_out, player
from checkers.work import finish

FIRST_POSITION = parse_fen("W:WK19,K23:B12,K28")
DOUBLE_CORNER = parse_fen("B:WK32:BK1,K2")
UP_TO_FIVE = [material for pieces in range(2, 6) for material in materials(pieces)]


def random_positions(seed: int, slices: Sequence[Material] = UP_TO_FIVE) -> Iterator[Position]:
    """Each balance of the mover's men and kings and the other side's is as likely as another."""
    chance = Random(seed)
    while True:
        turn = chance.choice(list(Side))
        kinds = [Piece(side, king) for side in (turn, turn.other) for king in (False, True)]
        counts = chance.choice(slices)
        pieces = [kind for kind, count in zip(kinds, counts, strict=True) for _ in range(count)]
        placed = dict(zip(chance.sample(range(1, 33), len(pieces)), pieces, strict=True))
        if all(piece.king or not on_crowning_row(at, piece.side) for at, piece in placed.items()):
            yield set_up(placed, turn)


def is_won(position: Position) -> bool:
    verdict = probe(position)
    return verdict is not None and verdict.result is Result.WIN


def is_slow(position: Position, stage: int) -> bool:
    """Whether a win of five or six pieces is of this stage or a later one."""
    return not position.legal_moves()[0].captured and (
        FULL.tables.stage(*position.for_generator()) >= stage
    )


def best_defence(game: Game, seed: int) -> Move:
    """The longest loss, or with five pieces or six the longest wait for the winner's next step."""
    finish(FULL.load())
    moves = right_moves(FULL, game) or game.legal_moves()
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
    parser.add_argument("--six", action="store_true", help="six pieces, in place of up to five")
    parser.add_argument("--stage", type=int, default=0, help="with --six, only wins this slow")
    arguments = parser.parse_args()
    if not is_won(FIRST_POSITION):
        sys.exit("The endgame databases are missing or damaged.")
    attacker = player(arguments.level, arguments.time)
    classics, slices = [FIRST_POSITION], UP_TO_FIVE
    if arguments.two_kings:
        classics, slices = [DOUBLE_CORNER], [(0, 2, 0, 1)]
    elif arguments.six:
        classics, slices = [], materials(6)
    won: Iterator[Position] = filter(is_won, random_positions(arguments.seed, slices))
    if arguments.six and arguments.stage:
        won = (position for position in won if is_slow(position, arguments.stage))
    positions = [*classics, *islice(won, arguments.count)]
    missed = [position for position in positions if not wins(attacker, position)]
    for position in missed:
        print("Not won:", position.fen())
    print(f"Won {len(positions) - len(missed)} of {len(positions)}")


if __name__ == "__main__":
    main()
