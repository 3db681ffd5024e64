"""What a player has done on each day, and the rules of the first try and the streak.

A try is its code (see `replay`) alone. The reply follows from the code, so a move is stored before
the computer answers, and no reload can bring another answer.
"""

from collections.abc import Collection, Container
from datetime import date, timedelta
from typing import NamedTuple

from checkers.daily.scoring import TryResult

MOST_FRIENDS_A_DAY = 100
SHOTS_A_DAY = 3
ONE_DAY = timedelta(days=1)


class Try(NamedTuple):
    """`began` is in milliseconds since 1970, UTC. `result` is None until the try is over."""

    day: date
    practice: bool
    began: int
    code: str = ""
    result: TryResult | None = None

    @property
    def game_id(self) -> str:
        """Its key among the past games."""
        return f"daily-{self.day}-{self.began}"


class Friend(NamedTuple):
    """A result that came by link, and was checked by replay."""

    name: str
    practice: bool
    code: str
    result: TryResult


class Three(NamedTuple):
    """How a friend says that they did in the day's three."""

    name: str
    shots: tuple[bool, ...]


class Day(NamedTuple):
    """`practice` is the latest practice try, finished or not.

    `shots` says of each of the day's three shots tried so far whether it was solved unaided, and
    `shots_on_time` that the first was tried on the day itself.
    """

    first: Try | None = None
    practice: Try | None = None
    best_practice: Try | None = None
    shots: tuple[bool, ...] = ()
    shots_on_time: bool = False

    @property
    def tries(self) -> list[Try]:
        return [each for each in (self.first, self.best_practice, self.practice) if each]

    @property
    def finished_try(self) -> Try | None:
        """The finished try that speaks for the day: the first, or else the best practice.

        Until there is one, par's line and friends' results stay hidden.
        """
        found = self.first or self.best_practice
        return found if found and found.result else None

    @property
    def shots_done(self) -> bool:
        return len(self.shots) >= SHOTS_A_DAY

    @property
    def keeps_streak(self) -> bool:
        return self.first is not None or (self.shots_done and self.shots_on_time)

    def with_try(self, played: Try) -> "Day":
        """With a try that has begun, gone on or ended. A first try can only grow."""
        if played.practice:
            return self._replace(practice=played, best_practice=_better(self.best_practice, played))
        if self.first and not _continues(played, self.first):
            raise ValueError(f"{played.day} already has a first try.")
        return self._replace(first=played)

    def merged(self, other: "Day") -> "Day":
        """With a backup's. A repeat changes nothing.

        Of two first tries a finished one stands, or else the earlier. The other is kept as
        practice, and so is another ending of the one that stands.
        """
        first, practice = self.first or other.first, _latest(self.practice, other.practice)
        best = _better(self.best_practice, other.best_practice)
        if first and other.first and first.began != other.first.began:
            first, second = sorted((first, other.first), key=lambda t: (not t.result, t.began))
            second = second._replace(practice=True)
            best = _better(best, second)
            if not second.result:
                # A try is known by when it began, and the other device may yet finish this one.
                moved = second._replace(began=second.began + 1)
                if self.first and self.first.began == second.began:
                    practice = _latest(_latest(self.practice, moved), other.practice)
                else:
                    practice = _latest(practice, moved)
        elif first and other.first and _overtakes(other.first, first):
            first = other.first
        elif other.first and other.first != first:
            best = _better(best, other.first._replace(practice=True))
        shots = max(
            self, other, key=lambda each: (each.shots_done and each.shots_on_time, len(each.shots))
        )
        return Day(first, practice, best, shots.shots, shots.shots_on_time)

    def holds(self, friend: Friend) -> bool:
        """Whether a link's game is one of these tries."""
        return any((own.practice, own.code, own.result) == friend[1:] for own in self.tries)


def with_friend(table: tuple[Friend, ...], friend: Friend) -> tuple[Friend, ...]:
    """A game's one row takes the name that it last came with: a link does not say who sent it.

    A game that has been given several rows gets another for each new name.
    """
    rows = same_game(table, friend)
    if rows and (friend in rows or not friend.name):
        return table
    if len(rows) == 1:
        return tuple(friend if each in rows else each for each in table)
    return (*table, friend)


def same_game(table: tuple[Friend, ...], friend: Friend) -> list[Friend]:
    return [each for each in table if each[1:] == friend[1:]]


def merged_friends(here: tuple[Friend, ...], restored: tuple[Friend, ...]) -> tuple[Friend, ...]:
    """With a backup's. This device's name for a game stands, unless the backup has several."""
    table = here
    for friend in restored:
        rows = same_game(table, friend)
        if not any(each.name for each in rows):
            table = with_friend(table, friend)
        elif friend.name and friend not in rows and len(same_game(restored, friend)) > 1:
            table = (*table, friend)
    return table


def merged_threes(here: tuple[Three, ...], more: tuple[Three, ...]) -> tuple[Three, ...]:
    """A three that came with no name takes the name that it comes with later."""
    threes = dict.fromkeys(here + more)
    named = {each.shots for each in more if each.name and each not in here}
    return tuple(each for each in threes if each.name or each.shots not in named)


def streak(kept: Container[date], today: date) -> int:
    """Days in a row that were `kept`. Today does not break it before it is over."""
    return _run_up_to(kept, today if today in kept else today - ONE_DAY)


def longest_streak(kept: Collection[date]) -> int:
    return max((_run_up_to(kept, day) for day in kept if day + ONE_DAY not in kept), default=0)


def _run_up_to(kept: Container[date], day: date) -> int:
    length = 0
    while day - length * ONE_DAY in kept:
        length += 1
    return length


def _better(best: Try | None, played: Try | None) -> Try | None:
    if not (played and played.result):
        return best
    return best if best and best.result and best.result.rank <= played.result.rank else played


def _latest(ours: Try | None, theirs: Try | None) -> Try | None:
    """Of two practice tries. One that is under way here gives way only to itself."""
    if not (ours and theirs):
        return ours or theirs
    later = ours.result and theirs.began > ours.began
    return theirs if later or _overtakes(theirs, ours) else ours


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
