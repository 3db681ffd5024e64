import csv
from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from checkers.daily.schedule import CHALLENGES, challenge_on, parse_day


def test_there_are_387_different_challenges():
    assert len({(each.opening, each.seed) for each in CHALLENGES}) == 387


@given(st.dates(max_value=date(9990, 1, 1)))
def test_no_opening_comes_twice_within_43_days(start):
    assert len({challenge_on(start + timedelta(days)).opening for days in range(43)}) == 43


def test_leap_day_has_its_own_challenge():
    days = (date(2028, 2, 28), date(2028, 2, 29), date(2028, 3, 1))
    assert [challenge_on(day).number for day in days] == [14, 15, 16]


def test_openings_are_the_playable_ones(shared):
    with (shared / "data" / "two_move_openings.tsv").open() as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    playable = {tuple(row["moves"].split()) for row in rows if row["barred_in_43_deck"] == "0"}
    assert {each.opening for each in CHALLENGES} == playable


@pytest.mark.parametrize(
    ("text", "cause"),
    [("20270314", "not a date"), ("2027-3-14", "not a date"), ("2027-02-29", "no day")],
)
def test_bad_dates_are_refused_by_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        parse_day(text)
