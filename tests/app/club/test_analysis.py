import json

import pytest

from checkers.app.club import analysis
from checkers.app.club.analysis_save import ANALYSIS
from checkers.app.club.engine_lines import score_text
from checkers.engine import WIN
from checkers.rules import START, Game
from tests.app.driver import ADDRESS, Driver, text_of, walk


@pytest.fixture(autouse=True)
def short_searches(monkeypatch):
    monkeypatch.setattr(analysis, "NODE_BUDGET", 200_000)


@pytest.fixture
def board():
    return Driver().click("Menu", "Analysis board")


def after(*moves):
    return Game(START, moves).position.fen()


def moves(driver):
    return driver.app.saves[ANALYSIS].text.splitlines()[-1]


def lines(driver):
    rows = (tree for tree in walk(driver.trees) if tree[1].get("class") == "engine-line")
    return [text_of(row[2]) for row in rows if row[0] == "button"]


def test_a_different_move_starts_a_variation_that_survives_a_reload(board):
    board.move("11-15", "23-19").click("Previous").move("22-17", "8-11").click("Flip the board")
    board.reload()
    assert moves(board) == "1. 11-15 23-19 (1... 22-17 2. 8-11) *"
    assert (board.fen, board.board["flipped"]) == (after("11-15", "22-17", "8-11"), False)
    assert board.click("Previous", "Next variation").fen == after("11-15", "23-19")
    assert board.click("1… 22-17").fen == after("11-15", "22-17")


def test_promoting_noting_and_deleting(board):
    board.move("11-15").click("Previous").move("9-13", "22-18")
    board.click("Tools", "Make this the main line", "Tools", "Add a note").submit(note="<b>Hm}")
    assert moves(board) == "1. 9-13 (1. 11-15) 22-18 {<b>Hm)} *"
    board.click("Previous", "Tools", "Delete this move", "Delete")
    assert (moves(board), board.fen) == ("1. 11-15 *", START.fen())


def test_three_lines_deepen_and_can_be_played(board):
    depths = set()
    while board.connection.wait() >= 0:
        board.now += 300
        board.send("wake").settle(1)
        depths.add(board.app.scene.analysis and board.app.scene.analysis.depth)
    assert len(depths - {None}) > 2
    assert len(lines(board)) == 3
    best = lines(board)[0]
    assert "-".join(map(str, board.board["arrows"][0][0])) == best.split()[1]
    assert board.click(best).fen == after(best.split()[1])
    assert lines(board) == []


def test_the_engine_can_be_switched_off(board):
    board.click("Engine").move("11-15").reload()
    assert (board.connection.wait(), lines(board)) == (-1, [])


@pytest.mark.parametrize(
    ("fen", "verdict"),
    [("B:WK2:BK17", "Database: a draw"), ("W:W18:BK2", "Database: Black wins in")],
)
def test_the_database_gives_its_verdict(fen, verdict):
    assert verdict in Driver(link=f"#analyse={fen}").text


@pytest.mark.parametrize(
    ("score", "text"),
    [(0, "0.00"), (104, "+1.04"), (-7, "−0.07"), (10_000, "Win"), (5 - WIN, "Loss 3")],
)
def test_scores_in_words(score, text):
    assert score_text(score) == text


def test_the_fen_and_a_link_to_it_can_be_copied(board):
    board.move("11-15").click("Tools", "Copy FEN or link")
    fen, link = (each["data-text"] for _, each in board.controls("click") if "data-text" in each)
    assert fen == after("11-15")
    assert Driver(link=link.removeprefix(ADDRESS)).fen == fen


def test_a_link_asks_before_it_replaces_work(board):
    board.move("11-15").open("#analyse=B:W21:B1").click("Cancel")
    assert moves(board) == "1. 11-15 *"
    assert board.open("#analyse=B:W21:B1").click("Replace").fen == "B:W21:B1"
    assert "listed twice" in board.open("#analyse=B:W1:B1").text


def test_a_position_can_be_played_against_any_level(board):
    board.move("11-15").click("Tools", "Play from here").choose("Hard").choose("Black")
    record = board.click("Start").settle().app.scene.record
    assert (record.opponent, record.start) == ("hard", after("11-15"))
    assert len(record.moves.split()) == 1


@pytest.mark.parametrize(
    ("limit", "value", "cause"), [("MAX_SAVED_LENGTH", 45, "holds"), ("MAX_NESTING", 0, "nested")]
)
def test_an_edit_past_a_limit_is_refused_and_loses_nothing(board, monkeypatch, limit, value, cause):
    board.move("11-15").click("Previous")
    monkeypatch.setattr(analysis, limit, value)
    assert cause in board.move("9-13").text
    assert not board.click("OK").offers("1. 9-13")
    assert moves(board) == "1. 11-15 *"


def test_a_damaged_save_is_set_aside(board):
    saved = json.loads(board.move("11-15").storage[ANALYSIS.key])
    saved["data"]["route"] = [0, 3]
    board.storage[ANALYSIS.key] = json.dumps(saved)
    assert "set aside" in board.reload().text
    assert board.fen == START.fen()


def test_setting_up_by_hand():
    editor = Driver().click("Menu", "Set up a position", "Clear")
    assert "at least one piece" in editor.text and not editor.offers("Analyse")
    editor.choose("Black king").send("pick", square=14).send("pick", square=15)
    editor.choose("Red man").send("pick", square=30).choose("Remove").send("pick", square=15)
    editor.choose("Red to move").click("Analyse")
    assert (editor.app.scene.name, editor.fen) == ("analysis", "W:W30:BK14")


@pytest.mark.parametrize(
    "pasted",
    ["b:w21:bk1.", '[FEN "B:W21:BK1"]\n', "FEN B:W21:BK1", f"{ADDRESS}#fen=B:W21:BK1&mode=two"],
)
def test_setting_up_from_a_fen(pasted):
    editor = Driver().click("Menu", "Set up a position", "FEN")
    assert "no square 40" in editor.submit(fen="B:W40:B1").text
    assert editor.submit(fen=pasted).fen == "B:W21:BK1"


def test_a_note_with_control_characters_survives_a_reload(board):
    board.move("11-15").click("Tools", "Add a note").submit(note="one\0two\x1a three")
    assert board.reload().app.scene.node.comment == "one two three"


def test_back_leads_to_the_game_that_was_being_analysed():
    driver = Driver().click("Menu", "Import").submit(pdn='[Event "Final"] 1. 11-15 23-19')
    assert "Final" in driver.click("Analyse", "Back").text and driver.offers("Analyse")
    assert driver.click("Back").app.scene.name == "computer"
