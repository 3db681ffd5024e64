"""All that a player has done in the daily, and the rules of the first try.

A try is its code (see `replay`) alone. The reply follows from the code, so a move is stored before
the computer answers, and no reload can bring another answer.
"""

from datetime import date, timedelta
from typing import NamedTuple

from checkers.daily.scoring import Result

MAX_FRIENDS_A_DAY = 30
MAX_NAME_LENGTH = 24
ONE_DAY = timedelta(days=1)
# Persian words and many emoji need these, though they do not print.
_JOINERS = "\u200c\u200d"


class Try(NamedTuple):
    """`began` is in milliseconds since 1970, UTC. `result` is None until the try is over."""

    day: date
    practice: bool
    began: int
    code: str = ""
    result: Result | None = None


class Friend(NamedTuple):
    """A result that came by link, and was checked by replay."""

    name: str
    practice: bool
    code: str
    result: Result


class History:
    def __init__(self) -> None:
        self.first_tries: dict[date, Try] = {}
        self.best_practice: dict[date, Try] = {}
        # The latest practice try of each day, finished or not.
        self.practice: dict[date, Try] = {}
        self.friends: dict[date, list[Friend]] = {}
        self.name = ""

    def counts(self, day: date, today: date) -> bool:
        """Whether a try begun now would be that day's first try."""
        return day == today and self.latest(day) is None

    def is_open(self, day: date, today: date) -> bool:
        """A day to come is closed, unless it was begun before the clock went back."""
        return day <= today or self.latest(day) is not None

    def latest(self, day: date) -> Try | None:
        """The try to show for a day. An unfinished first try comes before any practice."""
        first = self.first_tries.get(day)
        if first and first.result is None:
            return first
        return self.practice.get(day) or first or self.best_practice.get(day)

    def standing_try(self, day: date) -> Try | None:
        """The finished try that speaks for a day: the first, or the best practice if it was missed.

        Until there is one, par's line and friends' results stay hidden.
        """
        found = self.first_tries.get(day) or self.best_practice.get(day)
        return found if found and found.result else None

    def record(self, played: Try) -> None:
        """Store a try that has begun, gone on or ended. A first try can only grow."""
        if played.practice:
            self.practice[played.day] = played
            self._offer_best_practice(played)
            return
        kept = self.first_tries.get(played.day)
        if kept and not _continues(played, kept):
            raise ValueError(f"{played.day} already has a first try.")
        self.first_tries[played.day] = played

    def add_friend(self, day: date, friend: Friend) -> bool:
        """Keep a friend's result, once. False if that day's table is full."""
        table = self.friends.setdefault(day, [])
        if friend not in table and len(table) < MAX_FRIENDS_A_DAY:
            table.append(friend)
        return friend in table

    def is_own(self, day: date, friend: Friend) -> bool:
        """Whether a link holds one of this player's own tries."""
        tries = (kept.get(day) for kept in (self.first_tries, self.best_practice, self.practice))
        return friend.name in ("", self.name) and any(
            own and (own.practice, own.code, own.result) == friend[1:] for own in tries
        )

    def unfinished(self) -> list[Try]:
        """First tries that are still going on, oldest first."""
        return sorted(each for each in self.first_tries.values() if each.result is None)

    def streak(self, today: date) -> int:
        """Days in a row with a first try. Today does not break it before it is over."""
        return self._run_up_to(today if today in self.first_tries else today - ONE_DAY)

    def longest_streak(self) -> int:
        last_days = (day for day in self.first_tries if day + ONE_DAY not in self.first_tries)
        return max(map(self._run_up_to, last_days), default=0)

    def merge(self, other: "History") -> None:
        """Take in a backup. The earlier first try of a day stands; a repeat changes nothing."""
        for day, theirs in other.first_tries.items():
            ours = self.first_tries.get(day)
            if ours is None or theirs.began < ours.began or _overtakes(theirs, ours):
                self.first_tries[day] = theirs
        for day, theirs in other.practice.items():
            self.practice.setdefault(day, theirs)
        for theirs in other.best_practice.values():
            self._offer_best_practice(theirs)
        for day, friends in other.friends.items():
            for friend in friends:
                self.add_friend(day, friend)
        self.name = self.name or other.name

    def _offer_best_practice(self, played: Try) -> None:
        best = self.best_practice.get(played.day)
        if played.result and not (best and best.result and best.result.rank <= played.result.rank):
            self.best_practice[played.day] = played

    def _run_up_to(self, day: date) -> int:
        length = 0
        while day - length * ONE_DAY in self.first_tries:
            length += 1
        return length


def tidy_name(text: str) -> str:
    """A name on one short line, without the characters that hide or reorder text."""
    spaced = " ".join(text.split())
    shown = "".join(each for each in spaced if each.isprintable() or each in _JOINERS)
    return " ".join(shown[:MAX_NAME_LENGTH].split()).strip(_JOINERS + " ")


def _continues(later: Try, earlier: Try) -> bool:
    return (
        earlier.result is None
        and later.began == earlier.began
        and later.code.startswith(earlier.code)
    )


def _overtakes(theirs: Try, ours: Try) -> bool:
    """Whether one try was taken further on another device, or finished there."""
    finished_there = theirs.began == ours.began and bool(theirs.result) and not ours.result
    return finished_there or _continues(theirs, ours)
