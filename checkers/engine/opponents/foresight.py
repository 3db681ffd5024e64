"""Exact answers about pieces won and lost in the next few moves, by counting alone."""

from functools import cache
from typing import TYPE_CHECKING

from checkers.engine.scores import INFINITE
from checkers.rules import Move, Position, Rules

if TYPE_CHECKING:
    from checkers.engine.opponents.lookahead import Lookahead

# Plies in which a player can give a piece up and take more back.
SHOT_PLIES = 2


@cache
def _counter(rules: Rules) -> "Lookahead":
    # Linking a compiled module takes time, and the first screen needs only the opponents' names.
    from checkers.engine.opponents.lookahead import Lookahead

    return Lookahead(rules, counting=True)


def gain(position: Position, move: Move, plies: int = 0) -> int:
    """The pieces that `move` nets its player after `plies` more and the jumps that follow.

    Where the game ends within that, the number is huge.
    """
    lead = position.piece_count(position.turn) - position.piece_count(position.turn.other)
    counter = _counter(position.rules)
    return -counter.score(*position.play(move).for_generator(), plies, INFINITE) - lead


def offers_trade(position: Position, move: Move) -> bool:
    """Whether `move` lets the other side jump, and every such jump can be answered with one."""
    after = position.play(move)
    jumps = [reply for reply in after.legal_moves() if reply.captured]
    return bool(jumps) and all(gain(after, jump) <= 0 for jump in jumps)


def trapped_share(position: Position, move: Move) -> float:
    """Of the replies to `move` that look safe, the share that lose a piece to a shot."""
    after = position.play(move)
    tempting = [reply for reply in after.legal_moves() if gain(after, reply) >= 0]
    losing = sum(gain(after, reply, SHOT_PLIES) < 0 for reply in tempting)
    return losing / len(tempting) if tempting else 0
