"""Plays every opponent against every other, and fits the ratings that the game shows.

The results are kept in `round-robin.json`. A pair that has enough games there is not played again,
so a run can be resumed, and after a change `--redo` replays only the opponents that it touched.
"""

import argparse
import json
from collections.abc import Mapping, Sequence
from itertools import combinations, pairwise
from pathlib import Path

from checkers.engine.opponents import ratings as ratings_module
from checkers.engine.opponents.roster import LADDER, OPPONENTS
from checkers.rating import expected_score
from checkers.tools.ladder import contest, player

RESULTS_FILE = Path(__file__).with_name("round-robin.json")
VERSION = 1
ANCHOR, ANCHOR_RATING = "easy", 800
# `ladder` and `calibrate`, by which opponents are tuned, count their seeds from 0.
_FIRST_SEED = 10_000
_FIT_ROUNDS = 2000
# Rating points for each point of surprise per game. It is small enough for the fit to settle.
_FIT_STEP = 400

# The wins, draws and losses of the higher rung, by "HIGHER:LOWER".
Results = Mapping[str, Sequence[int]]


def read_results() -> dict[str, Sequence[int]]:
    stored = json.loads(RESULTS_FILE.read_bytes())
    if stored["version"] != VERSION:
        raise ValueError(f"{RESULTS_FILE.name} is not in format {VERSION}.")
    return dict(stored["results"])


def score(result: Sequence[int]) -> float:
    wins, draws, losses = result
    return (wins + draws / 2) / (wins + draws + losses)


def fit(results: Results) -> dict[str, int]:
    """The ratings that make the results likeliest, with a draw as half a win, to the nearest 10."""
    pairs = [(pair.split(":"), sum(result), score(result)) for pair, result in results.items()]
    ratings = {name: 0.0 for pair in results for name in pair.split(":")}
    played = {name: sum(games for two, games, _ in pairs if name in two) for name in ratings}
    for _ in range(_FIT_ROUNDS):
        surprises = dict.fromkeys(ratings, 0.0)
        for (higher, lower), games, scored in pairs:
            surprise = games * (scored - expected_score(ratings[higher] - ratings[lower]))
            surprises[higher] += surprise
            surprises[lower] -= surprise
        for name in ratings:
            ratings[name] += _FIT_STEP * surprises[name] / played[name]
    shift = ANCHOR_RATING - ratings[ANCHOR]
    return {name: round((rating + shift) / 10) * 10 for name, rating in ratings.items()}


def _write_results(results: Results) -> None:
    rows = ",\n".join(f'"{pair}": {list(results[pair])}' for pair in sorted(results))
    RESULTS_FILE.write_text(f'{{"version": {VERSION}, "results": {{\n{rows}\n}}}}\n', "utf-8")


def _write_ratings(ratings: Mapping[str, int]) -> None:
    rows = "".join(f'    "{name}": {ratings[name]},\n' for name in OPPONENTS)
    heading = '"""Written by `python -m checkers.tools.round_robin`."""'
    Path(ratings_module.__file__).write_text(f"{heading}\n\nRATINGS = {{\n{rows}}}\n", "utf-8")


def table(results: Results, ratings: Mapping[str, int]) -> str:
    """As docs/opponent-figures.md has it."""
    rows = ["| Opponent | Rating | Against the one below | Score |", "|---|---|---|---|"]
    for each in LADDER:
        step = "| |"
        if each.below:
            result = results[f"{each.id}:{each.below.id}"]
            step = "+{} ={} -{}".format(*result) + f" | {score(result):.1%} |"
        rows.append(f"| {each.title} | {ratings[each.id]} | {step}")
    return "\n".join(rows)


def main() -> None:
    parser = argparse.ArgumentParser(description="Play a round robin and fit the ratings.")
    parser.add_argument("--games", type=int, default=200, help="between neighbors")
    parser.add_argument("--other-games", type=int, default=2, help="between any other two")
    parser.add_argument("--time", type=int, default=20, help="Sharp's ms a move")
    parser.add_argument("--redo", nargs="+", default=[], metavar="ID", choices=OPPONENTS)
    arguments = parser.parse_args()
    kept = read_results() if RESULTS_FILE.exists() else {}
    results = {
        pair: result for pair, result in kept.items() if not {*pair.split(":")} & {*arguments.redo}
    }
    rungs = list(OPPONENTS)
    steps = list(pairwise(rungs))
    for lower, higher in sorted(combinations(rungs, 2), key=lambda pair: rungs.index(pair[1])):
        games = arguments.games if (lower, higher) in steps else arguments.other_games
        if sum(results.get(f"{higher}:{lower}", ())) < games:
            players = player(higher, arguments.time), player(lower)
            tally = contest(*players, games, first_seed=_FIRST_SEED)
            results[f"{higher}:{lower}"] = [tally.points.count(each) for each in (1, 0.5, 0)]
            _write_results(results)
    ratings = fit(results)
    _write_ratings(ratings)
    print(table(results, ratings))


if __name__ == "__main__":
    main()
