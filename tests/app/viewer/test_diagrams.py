from xml.etree import ElementTree

import pytest

from checkers.app.ui import figure
from checkers.app.ui.board import describe_position
from checkers.app.viewer import printing
from checkers.rules import RULE_SETS, Side, parse_fen
from tests.app.driver import ADDRESS, Driver, walk
from tests.app.study.shelf import drop
from tests.app.viewer.test_viewer import viewing
from view.geometry import Grid

NAMES = {Side.BLACK: "Black", Side.WHITE: "Red"}
ANNOTATED = """[Event "Final"] [Black "Ann"] [White "Bob"] [Result "1-0"]
{Start} 1. 11-15 {[%cal G2319]} 23-19! {Usual
here} (22-18 {Single Corner} 15x22) 2. 8-11 22-17 *"""


def captions(driver):
    return [each[2][0] for each in walk(driver.trees) if each[0] == "figcaption"]


@pytest.mark.parametrize("rules", ["american", "italian"])
@pytest.mark.parametrize("bottom", Side)
def test_a_diagram_has_each_piece_where_the_board_shows_it(bottom, rules):
    position = parse_fen("B:WK30:B5").with_rules(RULE_SETS[rules])
    board = Grid(describe_position(position, bottom))
    black, red, _ring, crown = figure.pieces(position, bottom, NAMES)
    for square, path, offset in ((5, black, 36), (30, red, 36), (30, crown, 0)):
        x, y = (each + figure.MARGIN for each in board.centre(square))
        assert path.d.startswith(f"M{x - offset} {y}") and path.d.count("M") == 1


def test_a_position_is_shared_as_a_picture_a_link_or_a_fen():
    driver = viewing(ANNOTATED).click("1. 11-15", "More", "Share this position", "Save SVG")
    svg = ElementTree.fromstring(driver.files[-1][1])
    assert [each.text for each in svg if each.text] == [*map(str, range(1, 33)), "Red to move"]
    with_arrow = len(driver.click("Save PNG").files[-1][1])
    assert with_arrow == len(svg) and driver.files[-1][0] == "checkers-diagram.png"
    driver.choose("Square numbers").choose("Arrows and marks").click("Save PNG")
    assert len(driver.files[-1][1]) == with_arrow - 33
    link, fen = (each["data-text"] for _, each in driver.controls("click") if "data-text" in each)
    assert Driver(link=link.removeprefix(ADDRESS)).fen == fen == driver.fen


def test_a_game_is_printed_with_its_notes_variations_and_diagrams(monkeypatch):
    driver = viewing(ANNOTATED).click("More", "Print").reload()
    for text in ("Ann – Bob 1–0 · Final", "Start 1. 11-15", "1… 23-19!", "Usual here 1… 22-18"):
        assert text in driver.text
    assert captions(driver) == [
        "After 1. 11-15. Red to move",
        "After 1… 23-19. Black to move",
        "After 1… 22-18. Black to move",
        "After 2… 22-17. Black to move",
    ]
    monkeypatch.setattr(printing, "MOST_DIAGRAMS", 1)
    assert len(captions(driver.reload())) == 2 and "At the first 1" in driver.text
    assert len(captions(driver.choose("A diagram at each note"))) == 1
    assert driver.click("Print").effects[-1] == {"do": "print"}


def test_a_game_too_long_to_print_is_refused():
    driver = drop(Driver(), '[FEN "B:WK32:BK1"]' + " 1-5 32-28 5-1 28-32" * 501).settle()
    assert "Up to 2,000 moves can be printed" in driver.click("More", "Print").text
