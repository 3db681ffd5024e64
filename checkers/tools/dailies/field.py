"""The field: 100 computer players, from beginner to strong, who play each challenge."""

from checkers.daily.opponent import Searcher, opponent
from checkers.daily.schedule import Challenge
from checkers.daily.scoring import PLAYER, TryResult
from checkers.rules import Game, Move, Result
from checkers.rules.game import QUIET_PLY_LIMIT, REPETITION_LIMIT
from checkers.rules.moves import unpack
from checkers.rules.position import MAX_PIECES

# How many players; the plies they look ahead; and the whim of the first and the last of them.
# At a whim of 300 a player will give away two men for no reason.
_CLASSES = (
    (10, 1, 300, 60),
    (10, 2, 150, 20),
    (12, 3, 80, 8),
    (14, 4, 40, 4),
    (16, 5, 30, 4),
    (18, 6, 20, 3),
    (12, 7, 12, 3),
    (8, 8, 8, 2),
)
# Clear of the opponent's seeds.
_FIRST_SEED = 1_000

SKILLS = tuple(
    (depth, wildest + (calmest - wildest) * place // (players - 1))
    for players, depth, wildest, calmest in _CLASSES
    for place in range(players)
)


def play(challenge: Challenge, entrant: int) -> tuple[TryResult, list[Move]]:
    """The result and own moves of one member of the field, numbered from 0, the weakest.

    It goes without `Game`, whose checks would cost more than all the thinking.
    """
    seed = _FIRST_SEED + challenge.number * len(SKILLS) + entrant
    sides = (Searcher(seed, *SKILLS[entrant]), opponent(challenge.seed))
    position = Game(moves=challenge.opening).position
    moves: list[Move] = []
    # The positions since the last move that cannot be undone.
    quiet = [position.for_generator()[:3]]
    while packed := sides[len(moves) % 2].choose(*position.for_generator(), quiet[-2::-2]):
        if len(quiet) > QUIET_PLY_LIMIT or quiet[::-2].count(quiet[-1]) >= REPETITION_LIMIT:
            return TryResult(Result.DRAW), moves[::2]
        move = unpack(packed)
        if move.captured or not position.is_king(move.origin):
            quiet.clear()
        moves.append(move)
        position = position.play(move)
        quiet.append(position.for_generator()[:3])
    if position.turn is PLAYER:
        return TryResult(Result.LOSS, MAX_PIECES - position.piece_count(PLAYER.other)), moves[::2]
    return TryResult(Result.WIN, len(moves[::2])), moves[::2]
