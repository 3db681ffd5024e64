"""Challenge links: `#daily=2027-03-14&three=101&name=Ann&moves=cabe…&check=1f2e3d4c`.

The link holds moves and no result: that comes from replaying them against the day's opponent.
"""

import zlib
from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

from checkers.daily.history import SHOTS_A_DAY, Friend, Three, Try
from checkers.daily.replay import replay
from checkers.daily.schedule import challenge_on, parse_played_day
from checkers.daily.scoring import result_of
from checkers.links import LinkError, escape, tidy_name

MAX_MOVES = 1_000
MAX_LINK_LENGTH = 1_500
# UTC+14 is 25 hours ahead of UTC-11, so for an hour a day their dates are two apart.
MAX_DAYS_AHEAD = 2
_DAMAGED = "The link was damaged or cut short on its way. Ask for it again."


class Invitation(NamedTuple):
    """A link names a day, and may have the sender's opening and their three."""

    day: date
    friend: Friend | None
    three: Three | None


def fragment_for(day: date, name: str, played: Try | None, shots: Sequence[bool] = ()) -> str:
    """What follows the `#` in the link to a day, with a finished try or the three, or both."""
    fields = {"daily": day.isoformat()}
    played = played if played and len(played.code) <= MAX_MOVES else None
    if len(shots) == SHOTS_A_DAY:
        fields["three"] = "".join(str(int(solved)) for solved in shots)
    if name and (played or "three" in fields):
        fields["name"] = escape(name)
    if played:
        if played.practice:
            fields["practice"] = "1"
        fields["moves"] = played.code
        fields["check"] = _check(played.day, played.practice, played.code)
    return "&".join(f"{key}={value}" for key, value in fields.items())


def read_link(fields: Mapping[str, str], today: date) -> Invitation:
    """The day and result in a link's decoded fields. Raises `LinkError`."""
    if sum(len(key) + len(value) for key, value in fields.items()) > MAX_LINK_LENGTH:
        raise LinkError(f"The link is too long: the most is {MAX_LINK_LENGTH:,} characters.")
    try:
        day = parse_played_day(fields["daily"]) if fields["daily"] else today
    except ValueError as error:
        raise LinkError(f"The link’s date is damaged. {error}") from None
    if (day - today).days > MAX_DAYS_AHEAD:
        raise LinkError(f"The link is for {day}, which has not begun. Is this device’s date right?")
    name, three = tidy_name(fields.get("name", "")), None
    if "three" in fields:
        if len(marks := fields["three"]) != SHOTS_A_DAY or marks.strip("01"):
            raise LinkError(_DAMAGED)
        three = Three(name, tuple(mark == "1" for mark in marks))
    if not fields.keys() & {"practice", "moves", "check"} and (three or "name" not in fields):
        return Invitation(day, None, three)
    code, practice = fields.get("moves", ""), "practice" in fields
    if len(code) > MAX_MOVES:
        raise LinkError(f"The link is too long: the most is {MAX_MOVES:,} moves.")
    # Without the check, a link that was cut short would pass for an early resignation.
    if not code or fields.get("check") != _check(day, practice, code):
        raise LinkError(_DAMAGED)
    try:
        result = result_of(replay(challenge_on(day), code))
    except ValueError as error:
        raise LinkError(f"The link’s game is not legal. {error}") from None
    return Invitation(day, Friend(name, practice, code, result), three)


def _check(day: date, practice: bool, code: str) -> str:
    return f"{zlib.crc32(f'{day} {practice:d} {code}'.encode('utf-8', 'replace')):08x}"
