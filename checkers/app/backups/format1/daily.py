"""The daily's history as format 1 kept it: a name, and four objects keyed by day."""

from collections.abc import Iterator
from functools import reduce
from typing import NamedTuple

from checkers.app.backups.merging import Incoming
from checkers.app.core.schema import Moment, decode
from checkers.app.core.settings import SETTINGS, Settings
from checkers.app.games.match import Kind, Match
from checkers.app.saved.daily import DAILY_FRIENDS, DAYS
from checkers.daily.history import Day, Friend, Try, with_friend
from checkers.daily.schedule import parse_played_day
from checkers.daily.scoring import TryResult
from checkers.links import tidy_name

SECTIONS = ("first", "practice", "best_practice", "friends")


class _Part(NamedTuple):
    section: str
    day: str
    data: object


class _Try(NamedTuple):
    began: Moment
    code: str
    result: str | None


class _Friend(NamedTuple):
    name: str
    practice: bool
    code: str
    result: str


def split_history(data: object) -> Iterator[object]:
    for section, content in decode(dict[str, object], data).items():
        if isinstance(content, dict):
            yield from ([section, day, each] for day, each in content.items())
        else:
            yield [section, "", content]


def convert_history(data: object) -> Iterator[Incoming]:
    part = decode(_Part, data)
    if part.section == "name":
        yield Incoming(SETTINGS, "", Settings(name=tidy_name(decode(str, part.data))))
        return
    day = parse_played_day(part.day)
    if part.section == "friends":
        friends = (
            Friend(
                tidy_name(each.name), each.practice, each.code, TryResult.from_brief(each.result)
            )
            for each in decode(list[_Friend], part.data)
        )
        yield Incoming(DAILY_FRIENDS, part.day, reduce(with_friend, friends, tuple[Friend, ...]()))
        return
    began, code, brief = decode(_Try, part.data)
    result = None if brief is None else TryResult.from_brief(brief)
    played = Try(day, part.section != "first", began, code, result)
    records = Day(first=played), Day(practice=played), Day(best_practice=played)
    yield Incoming(DAYS, part.day, records[SECTIONS.index(part.section)])


def mark_practice(entries: list[Incoming]) -> list[Incoming]:
    """The archive did not tell a first try from practice, but its ids hold when each began."""
    firsts = (entry.value.first for entry in entries if entry.store is DAYS)
    first_ids = {first.game_id for first in firsts if first}
    return [
        entry._replace(value=entry.value._replace(kind=Kind.DAILY_PRACTICE))
        if isinstance(entry.value, Match) and entry.value.day and entry.key not in first_ids
        else entry
        for entry in entries
    ]
