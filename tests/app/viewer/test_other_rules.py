"""The viewer, set-up, studies, printing and links under every set of rules."""

import pytest

from checkers.app.saved.studies import MISSED_LINES, STUDIES
from checkers.app.ui import figure
from checkers.rules import AMERICAN, RULE_SETS, Side, parse_fen, parse_rules, pdn, start_position
from tests.app.driver import Driver, walk
from tests.app.study.shelf import drop, until
from tests.app.viewer.test_viewer import viewing

OTHERS = [*[*RULE_SETS][1:], "american-optional-flying"]


def shown(driver):
    return driver.app.navigator.screen.node.position


def play_first_move(driver):
    return driver.send("move", ticket=driver.board["ticket"], path=driver.board["moves"][0]["path"])


@pytest.mark.parametrize("name", OTHERS)
def test_a_study_keeps_its_rules_from_a_link_to_paper_and_the_trainer(name):
    start = start_position(parse_rules(name))
    first = start.legal_moves()[0]
    driver = play_first_move(Driver(link=f"#analyse={start.fen()}&rules={name}")).reload()
    assert shown(driver) == start.play(first) and driver.offers(f"1. {first}")

    driver.click("More", "Save as a study").submit(name="Mine").click("More", "Export PDN")
    exported = next(pdn.scan(driver.click("Download").files[-1][1])).read()
    assert exported.end().position == start.play(first)

    driver.back().click("Share this position")
    copied = (each[1].get("data-text", "") for each in walk(driver.trees))
    link = next(text for text in copied if "#analyse" in text)
    assert shown(Driver(link=link[link.index("#") :])) == start.play(first)
    assert f"1. {first}" in driver.back().click("Print").text

    first_mover = driver.app.settings.names[start.turn]
    driver.visit("#/study").click("Mine", "More", "Train", first_mover).settle().click("Show me")
    assert [line.position for line in driver.stored(MISSED_LINES).values()] == [start]
    assert len(driver.reload().stored(STUDIES)) == 1


@pytest.mark.parametrize("name", OTHERS)
def test_the_book_the_names_and_the_databases_say_nothing_of_another_game(name):
    rules = parse_rules(name)
    opening = start_position(AMERICAN).with_rules(rules)
    driver = Driver(link=f"#analyse={opening.fen()}&rules={name}").click("Openings").settle(40)
    rows = [each for each in walk(driver.trees) if each[1].get("class") == "explorer-move"]
    assert len(rows) == 7
    assert not [
        each for each in walk(rows) if each[1].get("class") in ("badge", "badge win", "names")
    ]
    ending = parse_fen("B:WK4:BK15").with_rules(rules)
    driver = until(driver.open(f"#analyse={ending.fen()}&rules={name}"), "depth")
    assert driver.app.navigator.screen.engine.results == {}


def test_a_position_is_set_up_under_other_rules_and_in_their_notation():
    driver = Driver(link="#/study/set-up").click("More", "Rules").choose("Russian").back(2)
    assert driver.fen == start_position(RULE_SETS["russian"]).fen()
    driver.click("Clear").reload().click("FEN").submit(fen="W:WKa1:Bf6").reload()
    assert shown(driver.click("Analyze")) == parse_fen("W:WKa1:Bf6", RULE_SETS["russian"])
    assert driver.click("More", "Set up a position").fen == "W:WKa1:Bf6"


def test_the_first_mover_is_named_first_as_in_the_result():
    driver = viewing('[GameType "25"][White "Ann"][Black "Bob"][Result "1-0"] 1. cd4 ba5 1-0')
    assert "Ann – Bob" in driver.text and driver.offers("1… b6-a5")


def test_a_mirrored_board_is_drawn_with_its_own_numbers():
    def corner(rules):
        labels = (each for each in figure.board(Side.WHITE, rules, numbers=True))
        top = [each for each in labels if isinstance(each, figure.Label) and each.y < figure.CELL]
        first = min(top, key=lambda label: label.x)
        return first.text, first.x < figure.CELL

    assert corner(AMERICAN) == ("1", False)
    assert corner(RULE_SETS["italian"]) == ("1", True)
    assert corner(RULE_SETS["russian"]) == ("b8", False)


def test_a_draw_is_explained_by_the_rules_of_its_own_game():
    text = f'[GameType "22"][FEN "W:WK32:BK1"] {"32-28 1-5 28-32 5-1 " * 3}'
    driver = drop(Driver(), text).click("End")
    assert shown(driver).rules.repetitions == 4 and "four times" in driver.text
