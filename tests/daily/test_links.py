from datetime import date, timedelta
from urllib.parse import parse_qsl

import pytest
from hypothesis import given
from hypothesis import strategies as st

from checkers.daily.history import Try
from checkers.daily.links import fragment_for, read_link
from checkers.links import LinkError, tidy_name

DAY = date(2026, 1, 6)


def fields_of(fragment):
    return dict(parse_qsl(fragment, keep_blank_values=True))


def link(code="aaaa", name="Ann", practice=False):
    return fragment_for(DAY, name, Try(DAY, practice, 0, code))


@given(st.text(max_size=40), st.booleans())
def test_a_link_carries_any_name_and_the_practice_mark(typed, practice):
    name = tidy_name(typed)
    day, friend, _ = read_link(fields_of(link(name=name, practice=practice)), DAY)
    assert (day, friend[:3]) == (DAY, (name, practice, "aaaa"))


def test_names_lose_what_hides_or_reorders_text():
    assert tidy_name(" A\u202enn\n\x00<b> ") == "Ann <b>"
    assert len(tidy_name("x" * 500)) == 24


def test_no_cut_link_passes_for_a_result():
    whole = link()
    for length in range(whole.index("&name") + 5, len(whole)):
        with pytest.raises(LinkError, match="cut short"):
            read_link(fields_of(whole[:length]), DAY)


@pytest.mark.parametrize(
    ("fragment", "cause"),
    [
        (link("aaZ"), "Move 3 cannot be played"),
        (link("a" * 900), "cannot be played"),
        (link(practice=True).replace("&practice=1", ""), "damaged"),
        (link().replace("01-06", "01-05"), "damaged"),
        (link().replace("01-06", "02-30"), "no day 2026-02-30"),
        (link() + "x" * 100_000, "too long"),
        ("daily=0001-01-01", "date is damaged"),
        ("daily=2026-01-09", "has not begun"),
    ],
    ids=range(8),
)
def test_bad_links_are_refused_by_cause(fragment, cause):
    with pytest.raises(LinkError, match=cause):
        read_link(fields_of(fragment), DAY)


def test_a_link_may_be_two_days_ahead():
    assert read_link(fields_of(link()), DAY - timedelta(2)).day == DAY


def test_a_game_too_long_for_a_link_shares_only_its_day():
    assert read_link(fields_of(link("a" * 1_001)), DAY) == (DAY, None, None)
