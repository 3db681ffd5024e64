"""The four levels, and how the two in the middle are held back."""

from collections.abc import Generator
from enum import StrEnum
from random import Random
from typing import NamedTuple

from checkers.engine.deepening import Deepening
from checkers.engine.scores import DECIDED
from checkers.engine.search import Search
from checkers.rules import Game, Move


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"
    SHARP = "sharp"


class Handicap(NamedTuple):
    """A level searches every line to `depth`, then misjudges each move by up to `blur`.

    Against a last `few` pieces, when it has more, it concentrates and finishes the game.
    """

    depth: int
    blur: int
    few: int


HANDICAPS = {
    Level.NORMAL: Handicap(depth=2, blur=50, few=1),
    Level.HARD: Handicap(depth=6, blur=16, few=2),
}
_FINISHING_NODES = 200_000


def handicapped_move(
    search: Search, game: Game, handicap: Handicap, chance: Random
) -> Generator[None, None, Move]:
    """`search` must have been cleared."""
    position = game.position
    moves = position.legal_moves()
    own, others = (position.piece_count(side) for side in (position.turn, position.turn.other))
    search.selective = own > others and others <= handicap.few
    if search.selective:
        finishing = Deepening(search, game, moves, _FINISHING_NODES)
        for _ in finishing.run():
            yield
        return finishing.best_move
    for analysis in Deepening(search, game, moves).run(len(moves), handicap.depth):
        if analysis:
            lines = analysis.lines
        yield
    return max(lines, key=lambda line: _misjudged(line.score, handicap.blur, chance)).moves[0]


def _misjudged(score: int, blur: int, chance: Random) -> float:
    return score + (blur * chance.random() if abs(score) < DECIDED else 0)
