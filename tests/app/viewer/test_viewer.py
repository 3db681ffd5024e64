import pytest

from checkers.app.games.references import OPENED, refer_to_record
from checkers.app.games.stores import COMPUTER_GAME
from checkers.app.saved.studies import STUDIES
from checkers.app.ui.move_list import MOST_MOVES_SHOWN, move_list, window
from checkers.app.ui.tree import to_plain
from checkers.rules import START, Game, parse_fen, pdn
from tests.app.driver import Driver, text_of, walk

GAME = '[Event "Final"] 1. 11-15 23-19 {Usual} (22-18 {Single Corner} 15x22) 2. 8-11 *'


def viewing(text, route="view"):
    driver = Driver()
    reference = refer_to_record(driver.app, next(pdn.scan(text)).read())
    return driver.open(f"#/study/{route}/{reference}")


def test_the_move_list_numbers_and_steps():
    game = Game(parse_fen("W:W21:B1"), ["21-17", "1-5", "17-14"])
    asked, offered = [], {}
    trees = to_plain(move_list(game, 2, asked.append), offered, "")
    assert text_of(trees) == "1… 21-17 2. 1-5 17-14"
    assert [text_of([each]) for each in walk(trees) if "aria-current" in each[1]] == ["1-5"]
    for action in offered.values():
        action()
    assert asked == [1, 2, 3]


@pytest.mark.parametrize("count", [0, 1, MOST_MOVES_SHOWN + 1, 1000])
def test_a_long_list_is_drawn_around_the_current_move(count):
    for current in range(count):
        assert current in window(count, current)
    assert len(window(count, -1)) == min(count, MOST_MOVES_SHOWN)


def test_stepping_through_the_game_in_progress_leaves_it_as_it_is():
    driver = Driver(link=f"#fen={START.fen()}&mode=two").move("11-15", "23-18", "8-11")
    fen = driver.fen
    assert "Cross" in driver.click("More", "Moves").text
    assert driver.click("Start", "Next").fen == Game(START, ["11-15"]).position.fen()
    assert driver.move("24-20").back().fen == fen


def test_a_reload_and_back_return_to_the_same_move_of_a_variation():
    driver = viewing(GAME)
    assert "1. 11-15 23-19 Usual 1… 22-18 Single Corner 2. 15x22 2. 8-11" in driver.text
    fen = driver.click("2. 15x22").fen
    assert driver.reload().fen == driver.click("Engine").fen == fen
    assert driver.stored(STUDIES) == {}


def test_trying_a_move_makes_a_study_and_leaves_the_game_alone():
    driver = viewing(GAME)
    address, games = driver.route, driver.stored(OPENED)
    assert driver.click("Start").move("11-15").stored(STUDIES) == {}
    driver.move("24-20").reload()
    assert driver.offers("1… 24-20") and len(driver.stored(STUDIES)) == 1
    assert driver.stored(OPENED) == games
    assert driver.app.navigator.screen.reference() in games
    assert not driver.open(address).offers("1… 24-20")


def test_a_tried_move_that_is_undone_leaves_no_study():
    driver = viewing(GAME).move("22-17").click("More", "Settings").back().click("Undo")
    assert driver.stored(STUDIES) == {} and driver.reload().offers("2. 8-11")
    assert driver.back().stored(STUDIES) == {}


@pytest.mark.parametrize("place", ["Play", "Study", "Me"])
def test_it_stays_in_the_place_that_it_was_opened_from(place):
    driver = viewing(GAME)
    address = driver.route
    driver.click(place).open(address).click("Coach").reload()
    current = [text_of([each]) for each in walk(driver.trees) if each[1].get("aria-current")]
    assert place in current


@pytest.mark.parametrize("path", ["study/moves", "study/analysis", "me/review"])
def test_the_addresses_of_the_screens_that_it_replaced_still_open(path):
    driver = viewing(GAME)
    reference = driver.route.split("/")[3]
    assert driver.visit(f"#/{path}/{reference}/1").fen == Game(START, ["11-15"]).position.fen()


def test_a_game_is_exported_with_its_notes():
    driver = viewing(GAME).click("More", "Export PDN", "Download")
    assert "(1... 22-18 {Single Corner} 2. 15x22)" in driver.files[-1][1]


@pytest.mark.parametrize("tab", ["Moves", "Coach", "Engine", "Openings"])
def test_a_panels_view_of_the_game_in_progress_is_help(tab):
    driver = Driver().move("11-15").settle().click("More", "Moves", "Start")
    driver.move("9-13").reload().click(tab)
    assert driver.app.saves[COMPUTER_GAME].hinted == (tab != "Moves")


def test_notes_keep_their_places_around_variations():
    driver = viewing("1. 11-15 (1. 9-14) {Then} 23-19 (22-18 (24-20)) {Last} *")
    for text in (driver.text, driver.click("More", "Print").text):
        places = [text.index(each) for each in ("9-14", "Then", "23-19", "24-20", "Last")]
        assert places == sorted(places)


def test_a_clock_in_a_note_is_hidden_and_outlives_an_edit():
    driver = viewing("1. 11-15 {[%clk 0:03:01] Quick} *")
    assert (
        "clk" not in driver.text and driver.click("Write a note").field("Note")["value"] == "Quick"
    )
    driver.type("Note", "").back().reload().click("More", "Export PDN", "Download")
    assert "{[%clk 0:03:01]}" in driver.files[-1][1]
