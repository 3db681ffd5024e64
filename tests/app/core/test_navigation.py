import json
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from checkers.app.core.routes import Route, parse_route
from checkers.app.routes.today import Shown
from checkers.links import LinkError, fragment_of
from tests.app.driver import NOON, Driver

PLACES = ["Play", "Today", "Learn", "Study", "Me"]


class Sample(Route, path="sample/route"):
    name: str
    number: int = 0
    day: date | None = None
    shown: Shown = Shown.FIRST
    flag: bool = False


@given(
    st.builds(
        Sample,
        st.text(min_size=1),
        st.integers(),
        st.none() | st.dates(date(1900, 1, 1), date(8999, 12, 31)),
        st.sampled_from(Shown),
        st.booleans(),
    )
)
def test_a_route_reads_back_from_its_address(route):
    again = parse_route(fragment_of(route.address))
    assert {name: getattr(again, name) for name in Sample.fields} == vars(route)


def test_an_address_leaves_out_defaults_at_its_end():
    assert Sample("a b", day=date(2027, 3, 14)).address == "#/sample/route/a%20b/0/2027-03-14"


@pytest.mark.parametrize("address", ["#/", "#/nowhere", "#/sample/route", "#/sample/route/a/b"])
def test_a_wrong_address_is_refused(address):
    with pytest.raises(LinkError, match="no such page"):
        parse_route(address)


@pytest.mark.parametrize("place", PLACES)
def test_each_place_is_two_taps_from_the_board_and_has_its_address(place):
    driver = Driver().click("Menu", place)
    assert driver.route == f"#/{place.lower()}" == Driver(link=driver.route).route


def test_back_closes_a_dialog_and_then_retraces_the_screens():
    driver = Driver().click("Menu", "Today", "Daily Opening", "More")
    history = ["#/play/computer", "#/play", "#/today", "#/today/opening", ""]
    assert driver.screen["history"] == history
    assert driver.back().screen["history"] == history[:4]
    assert driver.reload().click("Back").back(2).screen["history"] == history[:1]
    assert not driver.offers("Back") and driver.back().route == history[0]


def test_back_from_a_screen_that_a_link_opened_leads_to_the_board():
    assert Driver(link="#/me/settings").click("Back").route == "#/play/computer"


@pytest.mark.parametrize("link", ["#/nowhere", "#/play/friend/unknown", "#/study/moves/unknown"])
def test_a_route_to_nothing_is_explained_over_the_board(link):
    for driver in (Driver(link=link), Driver().open(link)):
        assert driver.screen["dialog"] and driver.back().board["moves"]


def test_a_covered_game_stops_thinking_and_goes_on_when_it_is_back():
    driver = Driver().move("11-15").click("Menu").settle()
    assert driver.back().fen.startswith("W:") and driver.settle().fen.startswith("B:")


def test_a_reopened_app_has_an_entry_of_history_for_where_its_arrow_leads():
    driver = Driver().open("#/learn").visit()
    beneath, _ = driver.screen["history"]
    assert driver.click("Back").screen["history"] == [beneath] and not driver.offers("Back")


def test_the_stack_is_bounded():
    driver = Driver().click("Menu")
    for _ in range(40):
        driver.click("Today", "Me")
    assert len(driver.screen["history"]) == 1 + 50


def test_an_event_waits_its_turn_while_another_waits_for_the_database():
    driver = Driver(link="#/play")
    today = dict(driver.controls("click"))["Today"]["data-click"]
    for serial, event in enumerate([{"type": "act", "id": today}, {"type": "back"}], 100):
        stamped = {**event, "serial": serial, "now": NOON, "utc_offset": 0}
        assert driver.connection.handle(json.dumps(stamped)) == ""
    assert driver.send("wake").screen["history"] == ["#/play/computer", "#/play"]


@pytest.mark.parametrize("link", ["#fen=B:W21,22", "#fen=x&mode=two", "#analyse=B:W2"])
def test_a_link_with_half_a_position_is_explained_without_notation(link):
    text = Driver(link=link).text
    assert "cut short or damaged" in text and "FEN" not in text


def test_an_address_has_no_day_that_a_backup_could_not_hold():
    driver = Driver().open("#/today/opening/0001-01-01/practice")
    assert driver.route == "#/play/computer" and driver.screen["dialog"]
