"""The daily's save slots. docs/saves.md has their format."""

from datetime import date
from typing import Any, NamedTuple

from checkers.app.records import LAST_MOMENT
from checkers.app.saves import Slot, checked
from checkers.daily.history import MAX_FRIENDS_A_DAY, Friend, History, Try, tidy_name
from checkers.daily.schedule import parse_played_day
from checkers.daily.scoring import Result


def _encode(history: History) -> dict[str, Any]:
    return {
        "name": history.name,
        "first": _encode_tries(history.first_tries),
        "practice": _encode_tries(history.practice),
        "best_practice": _encode_tries(history.best_practice),
        "friends": {
            day.isoformat(): [
                [each.name, each.practice, each.code, each.result.brief] for each in friends
            ]
            for day, friends in sorted(history.friends.items())
        },
    }


def _encode_tries(tries: dict[date, Try]) -> dict[str, Any]:
    return {
        day.isoformat(): [each.began, each.code, each.result and each.result.brief]
        for day, each in sorted(tries.items())
    }


def _decode(data: Any) -> History:
    """Checks the shape only. Replaying years of games at each visit would be too slow."""
    history = History()
    history.name = tidy_name(checked(str, data["name"]))
    history.first_tries = _decode_tries(data["first"], practice=False)
    history.practice = _decode_tries(data["practice"], practice=True)
    history.best_practice = _decode_tries(data["best_practice"], practice=True)
    if not all(each.result for each in history.best_practice.values()):
        raise ValueError("a best try is unfinished")
    for day, friends in data["friends"].items():
        history.friends[parse_played_day(day)] = [
            Friend(
                tidy_name(checked(str, name)),
                checked(bool, practice),
                checked(str, code),
                Result.from_brief(brief),
            )
            for name, practice, code, brief in friends[:MAX_FRIENDS_A_DAY]
        ]
    return history


def _decode_tries(data: Any, practice: bool) -> dict[date, Try]:
    tries = {}
    for text, (began, code, brief) in data.items():
        if not (0 <= checked(int, began) <= LAST_MOMENT and checked(str, code)):
            raise ValueError("not a try")
        day = parse_played_day(text)
        result = None if brief is None else Result.from_brief(brief)
        tries[day] = Try(day, practice, began, code, result)
    return tries


def _merge(here: History, restored: History) -> History:
    here.merge(restored)
    return here


HISTORY: Slot[History] = Slot(
    "daily", "daily history", default=History, decode=_decode, encode=_encode, merge=_merge
)


class Visit(NamedTuple):
    """Which day's challenge was on the board, and the date when it was put there."""

    day: date
    opened_on: date


LAST_VISIT: Slot[Visit | None] = Slot(
    "daily.place",
    "place in the daily",
    default=lambda: None,
    decode=lambda data: Visit(*map(parse_played_day, data)),
    encode=lambda visit: [day.isoformat() for day in visit or ()],
    merge=lambda here, _: here,
)
