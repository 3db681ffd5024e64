"""Fit the curve from scores to chances, on seeded games of the engine against itself."""

from collections import Counter
from itertools import product
from random import Random

from checkers.coach.chances import win_rate
from checkers.engine import Engine
from checkers.engine.endgames import probe
from checkers.rules import Game, Result

_NODES = 1500
_OPENING_PLIES = (3, 10)
_HOPELESS = 230
_QUIET_PLIES_TO_DRAW = 30
_LARGEST_SCORE = 200
_BAND = 20
_CLEAR_LEAD = 70

Outcomes = Counter[tuple[int, int]]
"""How often each score was followed by each result (1, 0 or -1), both for the side to move."""


def play_game(engine: Engine, chance: Random) -> Outcomes:
    """A game from a few random plies. The databases end it, or a lead that is past saving."""
    game = Game()
    for _ in range(chance.randint(*_OPENING_PLIES)):
        game.play(chance.choice(game.legal_moves()))
        if game.outcome():
            return Counter()
    scores: list[int] = []
    while not (outcome := game.outcome()):
        *_, analysis = filter(None, engine.analyse(game, nodes=_NODES))
        score, (move, *_) = analysis.lines[0]
        verdict = probe(game.position, optional=False)
        if verdict or abs(score) > _HOPELESS:
            result = 0 if verdict and verdict.result is Result.DRAW else 1 if score > 0 else -1
            break
        scores.append(score)
        if game.quiet_plies >= _QUIET_PLIES_TO_DRAW:
            result = 0
            break
        game.play(move)
    else:
        result = 0 if outcome.winner is None else -1
    # So shallow a search can fail to finish a long ending, even with about a piece in hand.
    if result == 0 and scores and abs(scores[-1]) >= _CLEAR_LEAD:
        return Counter()
    return Counter(
        (score, result * (-1) ** plies_left)
        for plies_left, score in enumerate(reversed(scores), 1)
        if abs(score) <= _LARGEST_SCORE
    )


def fit(counts: Outcomes) -> tuple[int, int]:
    """The draw margin and the spread with the least squared error in the expected result."""

    def error(curve: tuple[int, int]) -> float:
        return sum(
            count * (result - win_rate(score, *curve) + win_rate(-score, *curve)) ** 2
            for (score, result), count in counts.items()
        )

    return min(product(range(0, 120, 2), range(8, 60)), key=error)


def report(games: int) -> None:
    engine, chance = Engine(book=False), Random(1)
    counts: Outcomes = Counter()
    for _ in range(games):
        counts.update(play_game(engine, chance))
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
