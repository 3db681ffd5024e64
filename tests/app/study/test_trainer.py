import pytest

from checkers.app.saved.studies import MISSED_LINES, STUDIES, TRAINED, MissedLine
from checkers.app.study.openings import repertoire
from checkers.coach.spacing import Card
from checkers.rules import START, Game, parse_fen
from tests.app.driver import Driver
from tests.app.exercises.stepping import to_the_last_step

DAY = 86_400_000


@pytest.fixture(autouse=True)
def short_searches(monkeypatch):
    monkeypatch.setattr(repertoire, "_SEARCH_NODES", 20_000)
    monkeypatch.setattr("checkers.coach.solving._COMPARING_NODES", 50_000)


def good_moves(driver):
    return driver.app.navigator.screen.runner.question.answers


def with_study(*lines, driver=None, name="Mine"):
    driver = (driver or Driver()).open(f"#analyse={START.fen()}")
    for line in lines:
        driver.move(*line.split()).click("Start")
    driver.click("More", "Save as a study").submit(name=name)
    return driver.click("More", "Train this study", "Black").settle()


def test_a_named_opening_is_played_to_the_end_of_a_line():
    driver = Driver(link="#/study").click("Openings").type("Search", "glasgow").click("Glasgow")
    driver.choose("Red").click("Train").settle()
    assert "Glasgow 11-15 23-19 8-11 22-17 11-16" in driver.text and not driver.board["flipped"]
    for _ in range(repertoire.CHOICES_IN_A_LINE + 4):
        if driver.board["moves"]:
            fen = driver.fen
            assert driver.reload().settle().fen == fen
            driver.move(good_moves(driver)[0]).settle()
    assert "You found 6 of 6" in driver.text and driver.stored(MISSED_LINES) == {}
    assert list(driver.reload().settle().stored(TRAINED).values()) == [(1, (True,))]
    assert driver.click("Another line").route.split("/")[4] == "W"


def test_the_computer_varies_its_replies_among_the_books():
    start = Game(START, ["11-15"]).position
    driver = Driver(link="#/study/training/11-15/B").settle()
    replies = {driver.click("New line").settle().route.split("/")[-1][:5] for _ in range(12)}
    good = repertoire.good_in_book(driver.app.engine.book, start)
    assert len(replies) > 1 and replies <= set(map(str, good))


def test_a_move_close_to_the_books_best_is_good(scored_book):
    driver = Driver(link="#/study/training/11-15/W").settle()
    assert [str(move) for move in good_moves(driver)] == ["23-19", "23-18"]


def test_a_miss_is_shown_and_comes_back_at_growing_gaps():
    driver = Driver(link="#/study/training/9-14/W").settle()
    fen = driver.fen
    assert "Black can win a piece" in driver.move("21-17").settle().text
    assert parse_fen(to_the_last_step(driver).fen).white.bit_count() == 11
    assert driver.click("Try again").fen == fen
    driver.move(good_moves(driver)[0]).settle()
    waited = []
    for day in range(6):
        if driver.visit("#/study").offers("Missed lines"):
            assert driver.click("Missed lines").settle().fen == fen
            assert "all of today’s" in driver.move(good_moves(driver)[0]).settle().text
            waited.append(day)
        driver.now += DAY
    assert waited == [1, 2, 5]


@pytest.mark.parametrize("address", ["#/study", "#/study/openings"])
def test_a_page_left_open_overnight_offers_the_lines_that_came_due(address):
    driver = with_study("11-15 23-19").click("Show me").open(address).settle()
    assert not driver.offers("Missed lines")
    driver.now += DAY
    assert driver.send("wake").settle().offers("Missed lines")


def test_a_game_from_a_position_says_who_moves_first_in_it():
    driver = Driver(link="#/study/training/9-14/W").settle().click("More", "Play from here")
    assert "Red Moves first" in driver.text and "Black Moves second" in driver.text


def test_a_game_starts_from_the_step_that_is_shown():
    driver = to_the_last_step(
        Driver(link="#/study/training/9-14/W").settle().move("21-17").settle()
    )
    shown = driver.fen
    assert driver.click("More", "Play from here", "Start").fen == shown


def test_a_study_is_trained_along_all_its_lines_and_no_other():
    driver = with_study("11-15 23-19 8-11", "11-15 22-17 9-13")
    assert "isn’t your study’s move" in driver.move("9-14").settle().text
    assert driver.click("Show me").board["arrows"] == [[[11, 15], "hint"]]
    answers = set()
    for _ in range(10):
        (answer,) = good_moves(driver.move("11-15").settle())
        answers.add(str(answer))
        driver.move(answer).settle().click("Another line").settle()
    assert answers == {"8-11", "9-13"}


def test_a_missed_line_goes_with_its_study_and_comes_back_with_it():
    driver = with_study("11-15 23-19").click("Show me").back()
    driver.now += DAY
    assert not driver.click("More", "Delete this study").open("#/study").offers("Missed lines")
    assert driver.click("Undo").open("#/study").offers("Missed lines")


def test_a_line_ends_with_its_score_which_a_reload_does_not_improve():
    driver = with_study("11-15 23-19 8-11").click("Show me").reload().settle()
    driver.move("11-15").settle().move("8-11").settle()
    assert "1 of 2" in driver.text and list(driver.stored(TRAINED).values()) == [(1, (False,))]


def test_two_studies_keep_their_own_misses_at_one_position():
    driver = with_study("11-15 23-19").click("Show me")
    with_study("9-14 22-18", driver=driver, name="Other").click("Show me")
    driver.now += DAY
    driver.open("#/study").click("Missed lines").settle()
    first = good_moves(driver)[0]
    driver.move(first).settle().click("Next (1 left)").settle()
    assert {str(first), str(good_moves(driver)[0])} == {"11-15", "9-14"}


def test_a_studys_miss_that_was_stored_under_its_position_moves_whole():
    driver = with_study("11-15 23-19")
    (key,) = driver.stored(STUDIES)
    old = MissedLine(key, "", START.fen(), Card(due=5, streak=2, misses=3, tried=4))
    driver.app.database.put(MISSED_LINES, old.fen, old)
    assert driver.open("#/study").offers("Missed lines")
    driver.open("#/study/training//B").settle().click("Show me")
    stored = driver.stored(MISSED_LINES)
    assert stored[old.key] == old and stored[START.fen()].opening == ""


@pytest.mark.parametrize("reply", ["23-19", "22-17"])
def test_a_studys_transposition_is_followed(reply):
    study = with_study("11-15 23-19 8-11 22-17 4-8 17-13 15-18", "11-15 22-17 8-11 23-19")
    driver = study.open(study.route.removesuffix("/") + f"/11-15,{reply}").settle()
    for move in ("8-11", "4-8", "15-18"):
        driver.move(move).settle()
    assert driver.offers("Another line") and driver.stored(MISSED_LINES) == {}


def test_a_move_that_transposes_into_the_study_is_good():
    driver = with_study("11-15 23-19 9-14 22-17", "9-14 23-19 5-9")
    driver.open(f"{driver.route}/9-14,23-19").settle()
    assert [str(move) for move in good_moves(driver)] == ["5-9", "11-15"]
