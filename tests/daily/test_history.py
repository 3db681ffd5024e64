from contextlib import suppress
from datetime import date, timedelta
from functools import reduce

import pytest
from hypothesis import given
from hypothesis import strategies as st

from checkers.app.saved.daily import DAYS
from checkers.daily.history import (
    Day,
    Friend,
    Try,
    longest_streak,
    merged_friends,
    streak,
    with_friend,
)
from checkers.daily.scoring import TryResult

DAY = date(2028, 2, 29)
LOSS, WIN = TryResult.from_brief("l2"), TryResult.from_brief("w30")

codes = st.text("a", min_size=1, max_size=3)
results = st.none() | st.sampled_from([LOSS, WIN])
tries = st.builds(Try, st.just(DAY), st.booleans(), st.integers(0, 2), codes, results)


def day_of(*played):
    return reduce(Day.with_try, played, Day())


@st.composite
def days(draw):
    day = Day(
        shots=tuple(draw(st.lists(st.booleans(), max_size=3))), shots_on_time=draw(st.booleans())
    )
    for played in draw(st.lists(tries, max_size=5)):
        with suppress(ValueError):
            day = day.with_try(played)
    return day


@pytest.mark.parametrize(
    ("kept", "offered"),
    [
        (Try(DAY, False, 1, "aa"), Try(DAY, False, 1, "a")),
        (Try(DAY, False, 1, "a"), Try(DAY, False, 2, "aa")),
        (Try(DAY, False, 1, "a", LOSS), Try(DAY, False, 1, "aa", WIN)),
    ],
)
def test_a_first_try_cannot_be_rewound_or_replaced(kept, offered):
    with pytest.raises(ValueError, match="already has a first try"):
        day_of(kept, offered)


def test_practice_keeps_its_best_and_never_stands_for_a_first_try():
    first, best = Try(DAY, False, 1, "a", LOSS), Try(DAY, True, 2, "aa", WIN)
    day = day_of(first, best, Try(DAY, True, 3, "a", LOSS))
    assert (day.finished_try, day.best_practice) == (first, best)


@pytest.mark.parametrize(
    ("day", "kept"),
    [
        (day_of(Try(DAY, False, 1, "a")), True),
        (day_of(Try(DAY, True, 1, "a", WIN)), False),
        (Day(shots=(False, False, False), shots_on_time=True), True),
        (Day(shots=(True, True), shots_on_time=True), False),
        (Day(shots=(True, True, True)), False),
    ],
)
def test_a_first_try_or_the_three_shots_keep_the_streak(day, kept):
    assert day.keeps_streak is kept


def test_streaks_cross_leap_day():
    kept = {DAY + timedelta(n) for n in (-9, -8, -7, -6, -1, 0, 1)}
    assert [streak(kept, DAY + timedelta(n)) for n in (1, 2, 3)] == [3, 3, 0]
    assert longest_streak(kept) == 4


@pytest.mark.parametrize(
    ("stands", "other", "practice"),
    [
        (Try(DAY, False, 1, "a", LOSS), Try(DAY, False, 2, "a", WIN), Try(DAY, True, 2, "a", WIN)),
        (Try(DAY, False, 2, "aa", WIN), Try(DAY, False, 0, "a"), Try(DAY, True, 1, "a")),
        (Try(DAY, False, 1, "a"), Try(DAY, False, 2, "aa"), Try(DAY, True, 3, "aa")),
        (Try(DAY, False, 1, "aa"), Try(DAY, False, 1, "a"), None),
    ],
)
def test_one_first_try_stands_and_the_other_is_kept_whichever_is_restored(stands, other, practice):
    kept = "best_practice" if other.result else "practice"
    assert (
        day_of(stands).merged(day_of(other))
        == day_of(other).merged(day_of(stands))
        == Day(first=stands, **{kept: practice})
    )


def test_a_first_try_that_ended_otherwise_on_another_device_keeps_its_medal():
    lost, won = Try(DAY, False, 1, "ab", LOSS), Try(DAY, False, 1, "aa", WIN)
    assert day_of(lost).merged(day_of(won)) == Day(lost, None, won._replace(practice=True))


def test_a_practice_under_way_is_not_lost_to_an_earlier_one_that_is_over():
    over, under_way = day_of(Try(DAY, True, 1, "a", WIN)), day_of(Try(DAY, True, 2, "aa"))
    both = Day(None, under_way.practice, over.practice)
    assert over.merged(under_way) == under_way.merged(over) == both


@pytest.mark.parametrize("result", [None, LOSS])
def test_a_first_try_under_way_here_is_not_lost_to_the_practice_in_a_backup(result):
    here = day_of(Try(DAY, False, 1, "aa"))
    there = day_of(Try(DAY, False, 5, "a", LOSS), Try(DAY, True, 9, "b", result))
    assert here.merged(there).practice == Try(DAY, True, 2, "aa")


@given(days(), days())
def test_merging_keeps_the_streak_and_doing_it_twice_changes_nothing(ours, theirs):
    once = ours.merged(theirs)
    assert once.merged(theirs) == once
    assert once.keeps_streak == (ours.keeps_streak or theirs.keeps_streak)


@given(days())
def test_a_day_survives_storing(day):
    assert DAYS.loads(DAYS.dumps(day)) == day


def test_a_game_has_one_row_under_its_latest_name():
    names = ("Ann", "Annie", "")
    table = reduce(with_friend, (Friend(name, False, "a", LOSS) for name in names), ())
    assert table == (Friend("Annie", False, "a", LOSS),)


@pytest.mark.parametrize(
    ("here", "restored", "merged"),
    [
        (["Ann"], ["Annie"], ["Ann"]),
        ([""], ["Ann"], ["Ann"]),
        (["Ann"], [""], ["Ann"]),
        (["Ann", "Bob"], ["Annie"], ["Ann", "Bob"]),
        (["Bob"], ["Ann", "Bob"], ["Bob", "Ann"]),
    ],
)
def test_a_backup_renames_no_friend_and_keeps_apart_those_of_one_game(here, restored, merged):
    here, restored, merged = (
        tuple(Friend(name, False, "a", LOSS) for name in names)
        for names in (here, restored, merged)
    )
    assert merged_friends(here, restored) == merged_friends(merged, restored) == merged
