import pytest

from checkers.rules import START, parse_fen
from tests.app.driver import ADDRESS, Driver


@pytest.fixture
def editor():
    return Driver(link="#/study").click("Set up a position")


def test_setting_up_by_hand_with_reloads_on_the_way(editor):
    editor.click("Clear").reload()
    assert "at least one piece" in editor.text and not editor.offers("Analyze")
    editor.choose("Black king").send("pick", square=14).send("pick", square=15).reload()
    editor.choose("Red man").send("pick", square=30).choose("Remove").send("pick", square=15)
    editor.choose("Red to move").click("Analyze")
    assert editor.route.startswith("#/study/view") and editor.fen == "W:W30:BK14"
    assert editor.back().offers("Clear") and editor.fen == "W:W30:BK14"


def test_replacing_the_position_can_be_undone(editor):
    built = editor.send("pick", square=1).fen
    assert editor.click("Clear", "Reset").fen == START.fen()
    assert editor.click("Undo", "Undo").fen == built != START.fen()


@pytest.mark.parametrize(
    "pasted",
    ["b:w21:bk1.", '[FEN "B:W21:BK1"]\n', "FEN B:W21:BK1", f"{ADDRESS}#fen=B:W21:BK1&mode=two"],
)
def test_setting_up_from_a_fen(editor, pasted):
    assert "no square 40" in editor.click("FEN").submit(fen="B:W40:B1").text
    editor.back().click("FEN")
    assert [field["value"] for _, field in editor.controls("input")] == ["B:W40:B1"]
    assert editor.submit(fen=pasted).fen == "B:W21:BK1"


def test_a_link_that_names_no_rules_is_american_whatever_the_board_had(editor):
    editor.click("FEN").submit(fen=f"{ADDRESS}#analyse=W:W21:BK1&rules=italian")
    assert "Italian" in editor.text
    editor.click("FEN").submit(fen=f"{ADDRESS}#analyse=B:W21:BK1")
    assert editor.app.navigator.screen.draft == parse_fen("B:W21:BK1")
