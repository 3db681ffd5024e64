"""Fit the curve from scores to chances, on seeded games of the engine against itself."""

from collections import Counter
from collections.abc import Iterable
from itertools import product
from random import Random

from checkers.coach.chances import win_rate
from checkers.engine.datafile import finish, read_weights
from checkers.engine.endgames import SHIPPED
from checkers.engine.evaluation import Evaluator
from checkers.engine.search import Search
from checkers.tools.selfplay import play_game

_NODES = 1000
_LARGEST_SCORE = 200
_BAND = 20
_CLEAR_LEAD = 100

Outcomes = Counter[tuple[int, int]]
"""How often each score was followed by each result (1, 0 or -1), both for the side to move."""


def self_play_search() -> Search:
    finish(SHIPPED.load())
    search = Search(Evaluator(read_weights()))
    search.endgames = SHIPPED.tables
    return search


def outcomes(game_texts: Iterable[str]) -> Outcomes:
    """Only what follows a game's last random move counts, since that move spoils the rest."""
    counts: Outcomes = Counter()
    for text in game_texts:
        result, *words = text.split()
        # Self-play gives up on a long ending, and calls it drawn even with a piece in hand.
        if result == "0" and abs(int(words[-1].partition("/")[2] or 0)) >= _CLEAR_LEAD:
            continue
        for ply in reversed(range(len(words))):
            if "?" in words[ply]:
                break
            score = int(words[ply].partition("/")[2])
            if abs(score) <= _LARGEST_SCORE:
                counts[score, int(result) * (-1) ** ply] += 1
    return counts


def fit(counts: Outcomes) -> tuple[int, int]:
    """The draw margin and the spread with the least squared error in the expected result."""

    def error(curve: tuple[int, int]) -> float:
        return sum(
            count * (result - win_rate(score, *curve) + win_rate(-score, *curve)) ** 2
            for (score, result), count in counts.items()
        )

    return min(product(range(0, 120, 2), range(8, 60)), key=error)


def report(games: int) -> None:
    search, chance = self_play_search(), Random(1)
    counts = outcomes(play_game(search, chance, _NODES) for _ in range(games))
    curve = fit(counts)
    print(f"{counts.total()} positions: DRAW_MARGIN = {curve[0]}, SPREAD = {curve[1]}")
    print("lead\tcount\tscored\tfitted")
    for least in range(0, _LARGEST_SCORE, _BAND):
        band = [
            (abs(score), result if score >= 0 else -result)
            for score, result in counts.elements()
            if least <= abs(score) < least + _BAND
        ]
        scored = sum(result for _, result in band)
        fitted = sum(win_rate(lead, *curve) - win_rate(-lead, *curve) for lead, _ in band)
        shares = (f"{50 + 50 * each / max(len(band), 1):.1f}" for each in (scored, fitted))
        print(f"{least}+", len(band), *shares, sep="\t")
