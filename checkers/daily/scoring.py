"""How a try ended, and which of two results is the better."""

import re
from typing import NamedTuple

from checkers.rules import Game, Result, Side
from checkers.rules.errors import excerpt

PLAYER = Side.BLACK
OPENING_PLIES = 2


class TryResult(NamedTuple):
    """How a try ended. `score` is the moves of a win, the pieces taken in a loss, or 0."""

    ending: Result
    score: int = 0

    @property
    def rank(self) -> tuple[int, int]:
        """Sorts the best first: short wins, long wins, draws, then losses by pieces taken."""
        place = list(Result).index(self.ending)
        return place, -self.score if self.ending is Result.LOSS else self.score

    @property
    def brief(self) -> str:
        """The stored form: `w24`, `d0` or `l9`."""
        return f"{self.ending[0]}{self.score}"

    @staticmethod
    def from_brief(text: str) -> "TryResult":
        if not re.fullmatch("w[1-9][0-9]{0,3}|d0|l(1[01]|[0-9])", text):
            raise ValueError(f"{excerpt(text)} is not a result.")
        return TryResult(next(each for each in Result if each[0] == text[0]), int(text[1:]))

    def __str__(self) -> str:
        if self.ending is Result.WIN:
            return f"Won in {self.score} moves"
        if self.ending is Result.DRAW:
            return "Drew"
        return f"Lost, took {self.score} piece{'' if self.score == 1 else 's'}"


def moves_made(game: Game) -> int:
    """The player's own moves after the opening."""
    return len(game.moves[OPENING_PLIES::2])


def result_of(game: Game) -> TryResult:
    """The result of a game that is over. One that the rules have not ended was resigned."""
    outcome = game.outcome()
    if outcome and outcome.winner is PLAYER:
        return TryResult(Result.WIN, moves_made(game))
    if outcome and outcome.winner is None:
        return TryResult(Result.DRAW)
    return TryResult(Result.LOSS, game.taken_by(PLAYER))
