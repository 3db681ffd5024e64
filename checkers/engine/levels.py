"""The four levels, and how the two in the middle are held back."""

from collections.abc import Generator
from enum import StrEnum
from random import Random
from typing import NamedTuple

from checkers.engine.beginner import beginners_move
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

    It heeds `insight` sixteenths of the network, and otherwise counts material.
    A share of its moves, `lapses`, are a beginner's.
    Against a last `few` pieces, unless it has fewer, it concentrates and finishes the game.
    """

    depth: int
    blur: int
    insight: int
    few: int
    lapses: float = 0


HANDICAPS = {
    Level.NORMAL: Handicap(depth=3, blur=24, insight=2, few=1, lapses=0.33),
    Level.HARD: Handicap(depth=6, blur=55, insight=2, few=2),
}
_FINISHING_NODES = 200_000


def handicapped_move(
    search: Search, game: Game, handicap: Handicap, chance: Random
) -> Generator[None, None, Move]:
    """`search` must have been cleared."""
    position = game.position
    moves = position.legal_moves()
    own, others = (position.piece_count(side) for side in (position.turn, position.turn.other))
    search.evaluator.insight = handicap.insight
    # Level numbers count too, since some wins begin by giving the spare piece away.
    search.selective = others <= min(own, handicap.few)
    if search.selective:
        finishing = Deepening(search, game, moves, _FINISHING_NODES)
        for _ in finishing.run():
            yield
        return finishing.best_move
    if chance.random() < handicap.lapses:
        return beginners_move(game, chance)
    for analysis in Deepening(search, game, moves).run(len(moves), handicap.depth):
        if analysis:
            lines = analysis.lines
        yield
    return max(lines, key=lambda line: _misjudged(line.score, handicap.blur, chance)).moves[0]


def _misjudged(score: int, blur: int, chance: Random) -> float:
    return score + (blur * chance.random() if abs(score) < DECIDED else 0)
