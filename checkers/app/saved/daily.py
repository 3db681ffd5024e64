"""The dailies: a record for each day, and one for each day's friends."""

from datetime import date
from typing import NamedTuple

from checkers.app.core.database import Table
from checkers.app.core.saves import Slot
from checkers.app.core.schema import Moment, decode
from checkers.daily.history import Day, Friend, Three, merged_friends, merged_threes
from checkers.daily.scoring import TryResult


def _verify_day(day: Day) -> None:
    for played in day.tries:
        decode(Moment, played.began)
        if played.result:
            TryResult.from_brief(played.result.brief)


def _is_day(key: str, _: object) -> date:
    from checkers.daily.schedule import parse_played_day  # Only a restore needs it.

    return parse_played_day(key)


DAYS = Table("days", "daily history", Day, merge=Day.merged, verify=_verify_day, valid_key=_is_day)
"""By the date, as `2027-03-14`."""

DAILY_FRIENDS = Table(
    "daily-friends",
    "friends’ daily results",
    tuple[Friend, ...],
    merge=merged_friends,
    valid_key=_is_day,
)

FRIENDS_THREES = Table(
    "daily-threes",
    "friends’ daily puzzles",
    tuple[Three, ...],
    merge=merged_threes,
    valid_key=_is_day,
)

ACTIVE_DAYS = Table("active-days", "streak", bool, merge=max, valid_key=_is_day)
"""The dates on which a game or an exercise was finished."""


class LastDay(NamedTuple):
    """The day last played, which is thus kept even where the database is blocked."""

    day: date
    record: Day


LAST_DAY: Slot[LastDay | None] = Slot("attempt", "daily attempt", LastDay | None, None)
