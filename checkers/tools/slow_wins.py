"""Finds the wins in the databases that the forty-move rule delays further, or turns into draws.

It starts from the few whose delay is over the limit, and works back through whatever leads to them.
"""

import argparse
from collections import deque
from collections.abc import Iterator
from itertools import combinations, product
from pathlib import Path

from checkers.data import LATE_FOLDER
from checkers.engine import datafile
from checkers.engine.endgame_delays import Delays
from checkers.engine.endgame_format import MOVES_PER_STAGE
from checkers.engine.endgame_in_time import SLOW_WIN, SLOW_WINS
from checkers.engine.endgame_play import is_quiet, is_within
from checkers.engine.endgames import FULL, Material
from checkers.engine.scores import KNOWN_WIN, QUIET_PLY_LIMIT
from checkers.rules import Position, Side
from checkers.rules.position import CROWNING_ROW
from checkers.rules.squares import BIT_OF_SQUARE, SQUARES, to_bits
from checkers.work import finish

NEVER = QUIET_PLY_LIMIT + 1
_STAGE = 2 * MOVES_PER_STAGE
_LAST_STAGE = (QUIET_PLY_LIMIT - 1) // _STAGE
# No other slice has a win that comes near the limit.
_SLOWEST: list[Material] = [(0, 3, 1, 2)]
_AROUND = {
    square: [BIT_OF_SQUARE[move.destination] for move in lone_king.legal_moves()]
    for square in SQUARES
    for lone_king in [Position(to_bits([square]), 0, to_bits([square]), Side.BLACK)]
}


def slowest(material: Material) -> Iterator[Position]:
    """Black's wins in the last stage that begins within the limit."""
    men, kings, other_men, other_kings = material
    tables, bits = FULL.tables, [BIT_OF_SQUARE[square] for square in SQUARES]
    for others in combinations(bits, other_men + other_kings):
        white = sum(others)
        owns = list(combinations([bit for bit in bits if not bit & white], men + kings))
        for white_men in map(sum, combinations(others, other_men)):
            if white_men & CROWNING_ROW[Side.WHITE]:
                continue
            for own in owns:
                black = sum(own)
                for black_men in map(sum, combinations(own, men)):
                    crowned = black ^ black_men | white ^ white_men
                    if (
                        not black_men & CROWNING_ROW[Side.BLACK]
                        and tables.stage(black, white, crowned, True) >= _LAST_STAGE
                        and tables.result(black, white, crowned, True) == KNOWN_WIN
                    ):
                        yield Position(black, white, crowned, Side.BLACK)


def leading_to(position: Position) -> Iterator[Position]:
    """The positions from which one step, not a jump, makes this one."""
    side = position.turn.other
    for square in position.squares(side):
        bit = BIT_OF_SQUARE[square]
        for origin, king in product(_AROUND[square], (True, False)):
            if origin & (position.black | position.white | (0 if king else CROWNING_ROW[side])):
                continue
            shift = (bit | origin, 0) if side is Side.BLACK else (0, bit | origin)
            kings = position.kings & ~bit | (origin if king else 0)
            before = Position(position.black ^ shift[0], position.white ^ shift[1], kings, side)
            if position in map(before.play, before.legal_moves()):
                yield before


class Solver:
    """For Black's wins. `longer` has each delay that differs from the databases', up to `NEVER`."""

    def __init__(self) -> None:
        self.delays = Delays(FULL.tables)
        self.longer: dict[Position, int] = {}

    def is_won(self, position: Position) -> bool:
        result = FULL.tables.result(*position.for_generator())
        return result == (KNOWN_WIN if position.turn is Side.BLACK else -KNOWN_WIN)

    def within(self, position: Position, plies: int) -> bool:
        if position in self.longer:
            return self.longer[position] <= plies
        return finish(is_within(self.delays, position, plies))

    def follows_within(self, position: Position, plies: int) -> bool:
        """Whether the positions one move on bear out a delay of at most `plies`."""
        afters = ((position.play(move), move) for move in position.legal_moves())
        return (any if position.turn is Side.BLACK else all)(
            self.within(after, plies - 1 if is_quiet(position, move) else QUIET_PLY_LIMIT)
            for after, move in afters
            if self.is_won(after)
        )

    def delay(self, position: Position) -> int:
        if position in self.longer:
            return self.longer[position]
        return next((plies for plies in range(1, NEVER) if self.within(position, plies)), NEVER)

    def solve(self, seeds: list[Position]) -> None:
        self.longer = {each: NEVER for each in seeds if not self.within(each, QUIET_PLY_LIMIT)}
        changed = deque(seeds)
        while changed:
            for position in filter(self.is_won, leading_to(changed.popleft())):
                known = plies = self.delay(position)
                while plies < NEVER and not self.follows_within(position, plies):
                    plies += 1
                if plies > known or (plies == NEVER and position not in self.longer):
                    self.longer[position] = plies
                    changed.append(position)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folder", type=Path, default=LATE_FOLDER)
    folder = parser.parse_args().folder
    finish(FULL.load())
    solver = Solver()
    seeds = [position for material in _SLOWEST for position in slowest(material)]
    solver.solve([each for each in seeds if not solver.within(each, QUIET_PLY_LIMIT - 1)])
    keyed = {solver.delays.key(*each.for_generator()): n for each, n in solver.longer.items()}
    records = b"".join(SLOW_WIN.pack(*each) for each in sorted(keyed.items()))
    datafile.write(folder / f"{SLOW_WINS}.bin", SLOW_WINS, records)
    drawn = sum(plies == NEVER for plies in keyed.values())
    print(f"{drawn:,} wins are draws under the rule, and {len(keyed) - drawn:,} more are delayed.")


if __name__ == "__main__":
    main()
