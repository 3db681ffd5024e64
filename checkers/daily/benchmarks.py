"""What a result is compared with: each challenge's par and field, from `data/dailies.json`."""

import json
from datetime import date
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from checkers.daily.replay import replay
from checkers.daily.schedule import CHALLENGES, Challenge, challenge_on
from checkers.daily.scoring import OPENING_PLIES, TryResult
from checkers.data import FOLDER, DataError, path
from checkers.rules import Result
from checkers.rules.openings import opening_name

FILE = FOLDER / "dailies.json"
FORMAT = 1


class Medal(StrEnum):
    GOLD = "gold"
    SILVER = "silver"
    BRONZE = "bronze"


LAST_PLACE_FOR = {Medal.GOLD: 15, Medal.SILVER: 40}
"""Any other win earns bronze."""


class Placing(NamedTuple):
    """How many players of the field did better than a result, the same, and worse."""

    better: int
    level: int
    worse: int


class Benchmark(NamedTuple):
    """`par_code` is the shortest known win, coded by `replay`; `field` is ordered best first."""

    par_code: str
    field: tuple[TryResult, ...]

    @property
    def par(self) -> int:
        return len(self.par_code)

    def placing(self, result: TryResult) -> Placing:
        better = sum(other.rank < result.rank for other in self.field)
        level = self.field.count(result)
        return Placing(better, level, len(self.field) - better - level)

    def place(self, result: TryResult) -> int:
        return self.placing(result).better + 1

    def medal(self, result: TryResult) -> Medal | None:
        if result.ending is not Result.WIN:
            return None
        earned = (medal for medal, last in LAST_PLACE_FOR.items() if self.place(result) <= last)
        return next(earned, Medal.BRONZE)

    def __str__(self) -> str:
        """One line of the file: the code, then results such as `w31`, `d0*17` and `l9*4`."""
        counts = {result: self.field.count(result) for result in self.field}
        listed = [each.brief + (f"*{count}" if count > 1 else "") for each, count in counts.items()]
        return " ".join([self.par_code, *listed])


def parse_benchmark(line: str) -> Benchmark:
    par_code, *listed = line.split()
    field: list[TryResult] = []
    for item in listed:
        brief, _, count = item.partition("*")
        field += [TryResult.from_brief(brief)] * int(count or 1)
    return Benchmark(par_code, tuple(field))


def benchmark_of(challenge: Challenge) -> Benchmark:
    return parse_benchmark(_lines()[challenge.number])


def describe(day: date) -> dict[str, object]:
    """What `checkers daily` prints."""
    challenge = challenge_on(day)
    benchmark = benchmark_of(challenge)
    line = replay(challenge, benchmark.par_code).moves[OPENING_PLIES:]
    return {
        "date": day.isoformat(),
        "opening": challenge.opening,
        "name": opening_name(challenge.opening),
        "seed": challenge.seed,
        "par": benchmark.par,
        "line": [str(move) for move in line],
        "field": [result.brief for result in benchmark.field],
    }


@cache
def _lines() -> list[str]:
    content = json.loads(path(FILE).read_bytes())
    lines: list[str] = content["challenges"]
    if content["format"] != FORMAT or len(lines) != len(CHALLENGES):
        raise DataError(f"{FILE.name} is not format {FORMAT} with {len(CHALLENGES)} challenges.")
    return lines
