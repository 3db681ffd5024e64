"""A `History` as JSON values. docs/daily.md describes the format."""

import re
from datetime import date
from typing import Any, TypeVar

from checkers.daily.history import MAX_FRIENDS_A_DAY, Friend, History, Try
from checkers.daily.links import tidy_name
from checkers.daily.replay import replay
from checkers.daily.schedule import challenge_on, parse_played_day
from checkers.daily.scoring import Result, result_of

_Kind = TypeVar("_Kind")


def dump(history: History) -> dict[str, Any]:
    return {
        "name": history.name,
        "first": _dump_tries(history.first_tries),
        "practice": _dump_tries(history.practice),
        "best_practice": _dump_tries(history.best_practice),
        "friends": {
            day.isoformat(): [
                [each.name, each.practice, each.code, each.result.brief] for each in friends
            ]
            for day, friends in sorted(history.friends.items())
        },
    }


def load(stored: object) -> History:
    """All or nothing: raises `ValueError` with the cause."""
    fields = _expect(stored, dict)
    history = History()
    history.name = tidy_name(_expect(fields.get("name"), str))
    history.first_tries = _load_tries(fields.get("first"), practice=False)
    history.practice = _load_tries(fields.get("practice"), practice=True)
    history.best_practice = _load_tries(fields.get("best_practice"), practice=True)
    for day, friends in _expect(fields.get("friends"), dict).items():
        listed = _expect(friends, list)[:MAX_FRIENDS_A_DAY]
        history.friends[parse_played_day(day)] = [_load_friend(each) for each in listed]
    return history


def _dump_tries(tries: dict[date, Try]) -> dict[str, Any]:
    return {
        day.isoformat(): [each.began, each.code, each.result.brief if each.result else None]
        for day, each in sorted(tries.items())
    }


def _load_tries(stored: object, practice: bool) -> dict[date, Try]:
    tries = {}
    for text, entry in _expect(stored, dict).items():
        day = parse_played_day(text)
        began, code, brief = _row(entry, 3)
        played = Try(day, practice, _expect(began, int), _code(code))
        if brief is not None:
            played = played._replace(result=Result.from_brief(_expect(brief, str)))
        # Replaying years of finished games would hold up the start, so they wait until opened.
        elif (game := replay(challenge_on(day), played.code)).outcome():
            played = played._replace(result=result_of(game))
        tries[day] = played
    return tries


def _load_friend(entry: object) -> Friend:
    name, practice, code, brief = _row(entry, 4)
    result = Result.from_brief(_expect(brief, str))
    return Friend(tidy_name(_expect(name, str)), _expect(practice, bool), _code(code), result)


def _row(entry: object, length: int) -> list[object]:
    row = _expect(entry, list)
    if len(row) != length:
        raise ValueError(f"A daily result has {len(row)} parts where {length} belong.")
    return row


def _code(stored: object) -> str:
    code = _expect(stored, str)
    if not re.fullmatch("[A-Za-z0-9_-]{1,9999}", code):
        raise ValueError("The moves of a daily game are damaged.")
    return code


def _expect(value: object, kind: type[_Kind]) -> _Kind:
    if not isinstance(value, kind):
        raise ValueError(f"The daily’s history has something else where a {kind.__name__} belongs.")
    return value
