"""Which challenge a date has."""

import re
from datetime import date
from typing import NamedTuple

from checkers.rules.errors import excerpt
from checkers.rules.openings import TWO_MOVE_OPENINGS

SEEDS = 9
_OPENINGS = sorted(TWO_MOVE_OPENINGS)
# It shares no factor with 43, so all openings come round, and it changes the first move daily.
_STRIDE = 18
_CYCLE_START = date(2026, 1, 1)
_PLAYED_YEARS = range(1900, 9000)


class Challenge(NamedTuple):
    """`number` is its place in the cycle, and `seed` is the opponent's."""

    number: int
    opening: tuple[str, ...]
    seed: int


CHALLENGES = tuple(
    Challenge(number, _OPENINGS[number * _STRIDE % len(_OPENINGS)], 1 + number // len(_OPENINGS))
    for number in range(SEEDS * len(_OPENINGS))
)


def challenge_on(day: date) -> Challenge:
    return CHALLENGES[(day - _CYCLE_START).days % len(CHALLENGES)]


def parse_day(text: str) -> date:
    """Read `2027-03-14`, and no other of the forms that ISO 8601 allows."""
    if not re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", text):
        raise ValueError(f"{excerpt(text)} is not a date; write it as 2027-03-14.")
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise ValueError(f"The calendar has no day {text}.") from None


def parse_played_day(text: str) -> date:
    """Like `parse_day`, for a day in a link or a save, which needs days on both sides of it."""
    day = parse_day(text)
    if day.year not in _PLAYED_YEARS:
        raise ValueError(f"Nobody played the daily on {text}.")
    return day
