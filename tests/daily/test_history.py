import json
from contextlib import suppress
from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from checkers.app.daily.saved import HISTORY
from checkers.app.saves import DamagedSaveError
from checkers.daily.history import MAX_FRIENDS_A_DAY, Friend, History, Try
from checkers.daily.scoring import Result

DAY = date(2028, 2, 29)
NEXT = DAY + timedelta(1)
LOSS, WIN = Result.from_brief("l2"), Result.from_brief("w30")

days = st.dates(DAY, DAY + timedelta(3))
codes = st.text("a", min_size=1, max_size=3)
results = st.sampled_from([LOSS, WIN])
tries = st.builds(Try, days, st.booleans(), st.integers(0, 2), codes, st.none() | results)
friends = st.builds(Friend, st.sampled_from(["", "Ann"]), st.booleans(), codes, results)


def history_of(*played):
    history = History()
    for each in played:
        history.record(each)
    return history


@st.composite
def histories(draw):
    history = History()
    for played in draw(st.lists(tries, max_size=8)):
        with suppress(ValueError):
            history.record(played)
    for day, friend in draw(st.lists(st.tuples(days, friends), max_size=3)):
        history.add_friend(day, friend)
    return history


def test_only_today_has_a_first_try_and_only_one():
    assert History().counts(DAY, today=DAY)
    assert not History().counts(DAY, today=NEXT)
    assert not history_of(Try(DAY, False, 1, "a")).counts(DAY, today=DAY)


def test_a_day_that_was_practised_has_no_first_try_when_the_clock_goes_back():
    assert not history_of(Try(DAY, True, 1, "a")).counts(DAY, today=DAY)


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
        history_of(kept, offered)


def test_practice_keeps_its_best_and_never_stands_for_a_first_try():
    first, best = Try(DAY, False, 1, "a", LOSS), Try(DAY, True, 2, "aa", WIN)
    history = history_of(first, best, Try(DAY, True, 3, "a", LOSS))
    assert (history.standing_try(DAY), history.best_practice[DAY]) == (first, best)


def test_streaks_cross_leap_day_and_ignore_practice():
    played = [Try(DAY + timedelta(n), False, 1, "a") for n in (-9, -8, -7, -6, -1, 0, 1)]
    history = history_of(*played, Try(DAY - timedelta(2), True, 1, "a", WIN))
    assert [history.streak(DAY + timedelta(n)) for n in (1, 2, 3)] == [3, 3, 0]
    assert history.longest_streak() == 4


def test_the_earlier_first_try_stands_whichever_is_restored():
    earlier, later = Try(DAY, False, 1, "a", LOSS), Try(DAY, False, 2, "aa", WIN)
    for ours, theirs in ((earlier, later), (later, earlier)):
        history = history_of(ours)
        history.merge(history_of(theirs))
        assert history.first_tries[DAY] == earlier


def test_an_old_backup_does_not_rewind_a_try_and_a_newer_one_carries_it_on():
    short, long = Try(DAY, False, 1, "a"), Try(DAY, False, 1, "aa")
    for ours, theirs in ((short, long), (long, short)):
        history = history_of(ours)
        history.merge(history_of(theirs))
        assert history.first_tries[DAY] == long


@given(histories(), histories())
def test_merging_twice_changes_nothing(ours, theirs):
    ours.merge(theirs)
    once = HISTORY.dumps(ours)
    ours.merge(theirs)
    assert HISTORY.dumps(ours) == once


def test_a_full_table_of_friends_takes_no_more():
    history = History()
    added = [history.add_friend(DAY, Friend(str(n), False, "a", LOSS)) for n in range(32)]
    assert added.count(True) == MAX_FRIENDS_A_DAY
    assert history.add_friend(DAY, Friend("0", False, "a", LOSS))


@given(histories())
def test_a_history_survives_storing(history):
    assert vars(HISTORY.loads(HISTORY.dumps(history))) == vars(history)


@pytest.mark.parametrize(
    "damage",
    [
        {"name": 3},
        {"first": []},
        {"first": {"2027-02-29": [1, "a", None]}},
        {"first": {"0001-01-01": [1, "a", None]}},
        {"first": {"2027-02-28": [1, "a"]}},
        {"practice": {"2027-02-28": [1, "", "l0"]}},
        {"best_practice": {"2027-02-28": [1, "a", None]}},
        {"friends": {"2027-02-28": [["Ann", False, "a", "w0"]]}},
    ],
)
def test_damage_is_refused(damage):
    stored = json.loads(HISTORY.dumps(History()))
    stored["data"] |= damage
    with pytest.raises(DamagedSaveError):
        HISTORY.loads(json.dumps(stored))
