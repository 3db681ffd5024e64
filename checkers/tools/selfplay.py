"""Plays the engine against itself at high speed, to make games to learn from.

Each game is one line of text, played from the usual start:

    RESULT MOVE/SCORE MOVE/SCORE ...

RESULT is 1, 0 or -1 for Black. SCORE is the search's, for the player about to make MOVE. A move
made at random, for variety, has a `?` in place of the `/`; those that open the game have no score.
A game stops as soon as its result is plain.
"""

import argparse
from functools import cache
from pathlib import Path
from random import Random

from checkers.engine import DECIDED
from checkers.engine.datafile import WEIGHTS_FILE, finish, read_weights
from checkers.engine.endgames import SHIPPED
from checkers.engine.evaluation import Evaluator
from checkers.engine.search import Search
from checkers.rules import START, bits
from checkers.rules.movegen import MoveStack
from checkers.rules.moves import unpack

_OPENING_PLIES = (3, 10)
_SLIP_RATE = 0.025
_QUIET_PLIES_TO_DRAW = 30
_HOPELESS = 230
# Some lopsided games are played out, so that the evaluation learns how to finish and to resist.
_PLAYED_OUT = 0.1
_TABLE_BITS = 16

Board = tuple[int, int, int, bool]
_generator = MoveStack()


def play_packed(board: Board, move: int) -> Board:
    """`Position.play` for `movegen`'s positions and moves, which is several times quicker."""
    mover, other, kings, black = board
    captured, origin, destination = (
        move & 0x7FFFFFFF,
        1 << (move >> 32 & 63),
        1 << (move >> 38 & 63),
    )
    crowned = kings & origin or destination & (bits.BLACK_CROWNS | bits.WHITE_CROWNS)
    kings = kings & ~(captured | origin) | (destination if crowned else 0)
    return other ^ captured, mover ^ origin ^ destination, kings, not black


@cache
def _notation(move: int) -> str:
    return str(unpack(move))


def play_game(search: Search, chance: Random, nodes: int) -> str:
    """One game. Each search deepens until it has passed `nodes`, and stops at thrice that."""
    recurring = [START.for_generator()]
    words: list[str] = []
    opening = chance.randint(*_OPENING_PLIES)
    hopeless = DECIDED if chance.random() < _PLAYED_OUT else _HOPELESS
    result = score = 0
    while len(recurring) <= _QUIET_PLIES_TO_DRAW and recurring[-1] not in recurring[:-1]:
        board = recurring[-1]
        mover, other, kings, black = board
        moves = _generator.legal(*board)
        if not moves:
            result = -1 if black else 1
            break
        if len(words) < opening:
            move = chance.choice(moves)
            words.append(f"{_notation(move)}?")
        else:
            last_score = score
            score = _score(search, recurring, nodes if len(moves) > 1 else nodes // 4)
            move = search.expected_move(*board)
            slip = not move or chance.random() < _SLIP_RATE
            move = chance.choice(moves) if slip else move
            words.append(f"{_notation(move)}{'?' if slip else '/'}{score}")
            if abs(score) > DECIDED or (abs(score) > hopeless and abs(last_score) > hopeless):
                result = 1 if (score > 0) == black else -1
                break
            if score == 0 and (mover | other).bit_count() <= 5:
                break
        after = play_packed(board, move)
        quiet = after[0] == other and mover & ~after[1] & kings
        recurring = [*recurring, after] if quiet else [after]
    return f"{result} {' '.join(words)}"


def _score(search: Search, recurring: list[Board], nodes: int) -> int:
    search.set_root(recurring, len(recurring) - 1)
    score = 0
    for depth in range(2, 30):
        search.node_limit = 3 * nodes if depth > 2 else 1 << 62
        deeper_score = search.score_root(depth)
        if search.stopped:
            break
        score = deeper_score
        if search.nodes >= nodes or abs(score) > DECIDED:
            break
    return score


def write_games(target: Path, games: int, nodes: int, seed: int, search: Search) -> None:
    search.clear(_TABLE_BITS)
    chance = Random(seed)
    with target.open("w", encoding="utf-8") as file:
        for _ in range(games):
            print(play_game(search, chance, nodes), file=file)


def main() -> None:
    parser = argparse.ArgumentParser(description="Write games of the engine against itself.")
    parser.add_argument("target", type=Path)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--nodes", type=int, default=600, help="the least searched for each move")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--weights", type=Path, default=WEIGHTS_FILE)
    parser.add_argument("--no-endgames", action="store_true", help="play without the databases")
    arguments = parser.parse_args()
    search = Search(Evaluator(read_weights(arguments.weights)))
    if not arguments.no_endgames:
        finish(SHIPPED.load())
        search.endgames = SHIPPED.tables
    write_games(arguments.target, arguments.games, arguments.nodes, arguments.seed, search)


if __name__ == "__main__":
    main()
