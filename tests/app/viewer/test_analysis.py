import json
from pathlib import Path

import pytest

from checkers.app.saved.studies import STUDIES
from checkers.app.ui.scores import score_text
from checkers.app.viewer import editor
from checkers.app.viewer.engine_lines import in_time
from checkers.engine import WIN, Analysis, Line
from checkers.rules import START, Game, parse_fen, parse_move, pdn
from checkers.work import finish
from tests.app.driver import Driver, text_of, walk
from tests.app.study.shelf import until

RELEASED = json.loads((Path(__file__).parents[1] / "samples" / "version-1.json").read_text())


@pytest.fixture
def board():
    return Driver(link="#/study").click("Analysis board")


def after(*moves):
    return Game(START, moves).position.fen()


def moves(driver):
    (study,) = driver.stored(STUDIES).values()
    return study.text.partition("\n\n")[2].strip()


def lines(driver):
    return [
        text_of(each[2]) for each in walk(driver.trees) if each[1].get("class") == "engine-line"
    ]


def blacks_share(driver):
    (bar,) = (each for each in walk(driver.trees) if "evaluation" in each[1].get("class", ""))
    return int(bar[1]["aria-label"].split()[1])


def test_a_different_move_starts_a_variation_that_survives_a_reload(board):
    board.move("11-15", "23-19").click("Previous").move("22-17", "8-11").click("Flip the board")
    board.reload()
    assert moves(board) == "1. 11-15 23-19 (1... 22-17 2. 8-11) *"
    assert (board.fen, board.board["flipped"]) == (after("11-15", "22-17", "8-11"), False)
    assert board.click("Previous", "Next variation").fen == after("11-15", "23-19")
    assert board.click("1… 22-17").reload().fen == after("11-15", "22-17")


def test_the_place_continues_the_last_study_where_it_was_left(board):
    board.move("11-15", "23-19").click("Previous").back()
    assert board.visit("#/study").click("Your analysis").fen == after("11-15")


def test_promoting_and_deleting_can_be_undone(board):
    board.move("11-15").click("Previous").move("9-13", "22-18")
    assert moves(board.click("More", "Make this the main line")) == "1. 9-13 (1. 11-15) 22-18 *"
    board.click("Previous", "More", "Delete from 9-13 on")
    assert (moves(board), board.fen) == ("1. 11-15 *", START.fen())
    board.click("More", "Settings").back().click("Undo")
    assert (moves(board), board.fen) == ("1. 9-13 (1. 11-15) 22-18 *", after("9-13"))
    assert moves(board.click("Undo")) == "1. 11-15 (1. 9-13 22-18) *"


@pytest.mark.parametrize("close", [Driver.back, lambda driver: driver.click("Done")])
def test_a_note_is_kept_however_its_dialog_closes(board, close):
    board.move("11-15").click("Write a note").type("Note", "<b>One\0\n\nTwo").choose("!?")
    assert moves(close(board)) == "1. 11-15!? {<b>One\n\nTwo} *"
    assert board.reload().app.navigator.screen.node.comment == "<b>One\n\nTwo"


def test_a_character_that_pdn_cannot_hold_is_named_before_and_after(board):
    assert "can’t hold }" in board.click("Write a note").type("Note", "a}b").text
    assert "can’t hold }" in board.back().text and "a)b" in board.text


def test_a_study_goes_out_as_pdn_with_its_name_notes_and_shapes(board):
    board.move("11-15").click("Draw arrows").send("pick", square=23).send("pick", square=19)
    board.choose("Square").choose("Red").send("pick", square=9).send("pick", square=10)
    board.send("pick", square=10)
    assert board.board["arrows"] == [[[23, 19], "drawn green"]]
    assert board.board["marks"] == [[9, "drawn red"]]
    board.click("Done", "Write a note").type("Note", "a\nb").back()
    board.click("More", "Save as a study").submit(name=" Old  14th ")
    board.click("More", "Export PDN", "Download")
    name, text = board.files[-1]
    record = next(pdn.scan(text)).read()
    assert (name, record.tags["Event"]) == ("old-14th.pdn", "Old 14th")
    assert record.end().comment == "a\nb"
    assert record.end().shapes == ((9, 9, "R"), (23, 19, "G"))
    assert board.back(2).click("Draw arrows", "Erase all").board["marks"] == []


def test_a_name_that_was_typed_is_kept_and_one_only_offered_is_not(board):
    assert board.click("More", "Save as a study").back(2).stored(STUDIES) == {}
    board.click("More", "Save as a study").type("Name", "Mine").back(2).reload()
    assert [study.name for study in board.stored(STUDIES).values()] == ["Mine"]
    assert "Mine" in board.text


def test_a_link_replaces_no_work(board):
    board.move("11-15").open("#analyse=B:W21:B1")
    assert (board.fen, moves(board)) == ("B:W21:B1", "1. 11-15 *")
    assert board.reload().fen == "B:W21:B1"
    assert board.back().fen == after("11-15")
    assert "listed twice" in board.open("#analyse=B:W1:B1").text


def test_studies_are_listed_exported_and_deleted_with_an_undo(board):
    board.move("11-15").click("More", "Save as a study").submit(name="Kept")
    board.click("More", "New analysis").move("9-13").open("#/study/studies")
    assert len(list(pdn.scan(board.click("Export all").settle().files[-1][1]))) == 2
    assert "Not named" not in board.click("Delete all that are not named").text
    assert board.click("Undo").offers("Your analysis")
    board.click("Kept", "More", "Delete this study")
    assert not board.offers("Kept") and len(board.stored(STUDIES)) == 1
    assert board.click("Undo", "Kept").fen == after("11-15")


def test_the_released_analysis_board_becomes_the_first_study():
    saved = RELEASED["saves"]["checkers.analysis"]
    saved = {**saved, "data": {**saved["data"], "engine": False}}
    driver = Driver({"checkers.analysis": json.dumps(saved)}, link="#/study/analysis")
    assert (driver.fen, moves(driver)) == (after("11-15", "22-18"), "1. 11-15 23-19 (1... 22-18) *")
    assert "My analysis" in driver.text and driver.offers("Turn the engine on")


def test_the_engine_thinks_for_its_time_and_moves_when_told(board):
    until(board.click("Engine settings").choose("30 s").click("Done"), "depth")
    board.now += 28_000
    assert board.send("wake").settle(5).offers("Move now")
    best = lines(board)[0].split()[1]
    assert len(lines(board)) == 3 and 40 < blacks_share(board) < 60
    assert "-".join(map(str, board.board["arrows"][0][0])) == best
    assert board.click("Move now").fen == after(best) and lines(board) == []
    board.settle(3).now += 30_000
    board.send("wake").settle(50)
    assert board.offers("Play best") and board.connection.wait() == -1


def test_the_engine_can_be_switched_off(board):
    board.click("Engine settings").choose("Engine").click("Done").move("11-15").reload()
    board.settle(steps=3)
    assert (board.connection.wait(), lines(board), board.board["arrows"]) == (-1, [], [])


@pytest.mark.parametrize(
    ("fen", "verdict", "share", "results"),
    [
        ("B:WK26:BK18", "a draw", 50, {"Draw", "Loss"}),
        ("B:WK1,K4,29:BK2,K20,K22", "a draw", 50, {"Draw", "Loss"}),
        ("W:W18:BK2", "Black wins in", 100, {"Loss"}),
        ("B:WK4:BK15", "Black wins in 2 moves", 100, {"Win"}),
    ],
)
def test_the_databases_give_every_moves_result(fen, verdict, share, results):
    driver = until(Driver(link=f"#analyse={fen}"), "Database")
    assert f"Database: {verdict}" in driver.text and blacks_share(driver) == share
    assert len(lines(driver)) == len(parse_fen(fen).legal_moves())
    assert {line.split()[0] for line in lines(driver)} == results


@pytest.mark.parametrize(
    ("score", "text"),
    [(0, "0.00"), (104, "+1.04"), (-7, "−0.07"), (10_000, "Winning"), (5 - WIN, "Loss 3")],
)
def test_scores_in_words(score, text):
    assert score_text(score) == text


def test_a_position_can_be_played_against_the_computer(board):
    board.move("11-15").click("More", "Play from here", "Start")
    assert (board.route, board.fen) == ("#/play/computer", after("11-15"))


@pytest.mark.parametrize(
    ("limit", "value", "cause"), [("MAX_STUDY_LENGTH", 45, "holds"), ("MAX_NESTING", 0, "nested")]
)
def test_an_edit_past_a_limit_is_refused_and_loses_nothing(board, monkeypatch, limit, value, cause):
    board.move("11-15").click("Previous")
    monkeypatch.setattr(editor, limit, value)
    assert cause in board.move("9-13").text
    assert not board.click("OK").offers("1. 9-13")
    assert moves(board) == "1. 11-15 *"


def test_a_damaged_study_is_set_aside(board):
    (key,) = board.move("11-15").stored(STUDIES)
    records = board.host.records
    records[STUDIES.prefix + key] = records[STUDIES.prefix + key].replace("11-15", "11-18")
    assert "set aside" in board.reload().click("OK").text


def test_a_note_survives_a_reload_in_mid_sentence_and_is_undone_as_one(board):
    board.move("11-15").click("Write a note").type("Note", "The").type("Note", "The usual")
    assert "The usual" in board.copy().visit("#/study/analysis").text
    board.choose("!").click("Done", "Undo")
    assert "The" not in board.text and "!" not in board.text and board.fen == after("11-15")


def test_drawing_leaves_the_engines_lines_in_place(board):
    # Any redraw shows the latest depth, which the screen may not have had yet.
    found = lines(until(board, "depth").click("Draw arrows").click("Done", "Engine"))
    board.click("Draw arrows").send("pick", square=11).send("pick", square=15).click(
        "Done", "Engine"
    )
    assert lines(board) == found != []


def test_a_game_that_has_just_been_drawn_is_not_called_won():
    driver = Driver(link="#analyse=W:WK20,K26:BK11")
    driver.move(*["26-23", "11-7", "23-26", "7-11", "26-23", "11-7", "23-26"])
    assert lines(until(driver, "Database"))[0].split() == ["Draw", "7-11"]
    assert blacks_share(driver.move("7-11").settle(20)) == 50 and lines(driver) == []


def test_a_line_into_a_win_that_comes_too_late_is_no_win():
    game = Game(parse_fen("W:WK4,5,29:BK2,K20,K22"))
    line = Line(-10_000, (parse_move(game.position, "5-1"),))
    assert finish(in_time(game, Analysis(1, 1, (line,)))).lines[0].score == 0
