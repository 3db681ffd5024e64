"""Searches fixed positions to a fixed depth. The node count shows that a refactor changed nothing.

This module imports only what the browser has, so that `browser_engine` can run it there.
"""

import sys
from time import perf_counter
from typing import NamedTuple

from checkers.engine.datafile import read_weights
from checkers.engine.deepening import Deepening
from checkers.engine.evaluation import Evaluator
from checkers.engine.search import Search
from checkers.engine.table import MAX_BITS
from checkers.rules import Game, parse_fen

DEPTH = 20
POSITIONS = (
    "B:W21-32:B1-12",
    "W:W18,20,21,23,25-28,30-32:B1-3,6-12,14",
    "B:W17,19,21,23,25-28,30,31:B1-3,5,6,9,11,12,14,16",
    "W:W14,19,20,22,23,26,27,30:B3,5-7,11-13,21",
    "B:WK7,19,21,24,28,30:B1,5,12,14,18,K31",
    "W:WK10,K14,20,28:B3,12,K23,K26",
)


class Reading(NamedTuple):
    nodes: int
    seconds: float
    longest_slice: float

    @property
    def speed(self) -> float:
        return self.nodes / self.seconds

    def __str__(self) -> str:
        pace = f"{self.speed:,.0f} nodes/s, longest slice {1000 * self.longest_slice:.0f} ms"
        return f"{self.nodes} nodes, {pace}"


def bench(depth: int = DEPTH) -> Reading:
    """The databases are left out, so that their presence changes nothing."""
    search = Search(Evaluator(read_weights()))
    nodes, seconds, longest = 0, 0.0, 0.0
    for fen in POSITIONS:
        game = Game(parse_fen(fen))
        search.clear(MAX_BITS)
        began = resumed = perf_counter()
        for _ in Deepening(search, game, game.legal_moves()).deepen(depth=depth):
            longest = max(longest, perf_counter() - resumed)
            resumed = perf_counter()
        seconds += perf_counter() - began
        nodes += search.nodes
    return Reading(nodes, seconds, longest)


if __name__ == "__main__":
    print(bench(*map(int, sys.argv[1:2])))
