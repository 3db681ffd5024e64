import pytest

from checkers.app.coach.progress import LESSONS_DONE
from checkers.coach.course import LESSONS, RULES
from tests.app.driver import Driver


@pytest.fixture(autouse=True)
def quick_defence(monkeypatch):
    monkeypatch.setattr("checkers.app.coach.lessons._THINKING_MILLISECONDS", 1)


def lesson(title):
    number = 1 + [each.title for each in LESSONS].index(title)
    return Driver().click("Menu", "Lessons", f"{number}. ")


def follow_the_hints(driver):
    """To the end of the lesson."""
    while not driver.app.scene.finished:
        if driver.offers("Hint"):
            ((path, _),) = driver.click("Hint").settle().board["arrows"]
            driver.move("-".join(map(str, path))).settle()
        else:
            driver.click("Next")
    return driver


def test_a_newcomer_gets_from_the_help_to_a_game_on_easy():
    driver = Driver().click("How to play", "Learn by playing", "Start the first lesson")
    for _ in RULES[1:]:
        follow_the_hints(driver).click("Next lesson")
    assert "You know the rules!" in follow_the_hints(driver).text
    assert driver.click("Play on Easy").app.scene.record.opponent == "easy"
    assert driver.reload().click("Menu", "Lessons").offers("Go on with lesson 7")


@pytest.mark.parametrize("each", LESSONS[len(RULES) :], ids=lambda each: each.key)
def test_each_later_lesson_can_be_finished_and_is_remembered(each):
    assert follow_the_hints(lesson(each.title)).reload().app.saves[LESSONS_DONE] == {each.key}


def test_a_slip_is_punished_on_the_board_and_taken_back():
    driver = lesson("Staying safe")
    fen = driver.fen
    driver.move("10-15").settle()
    assert [step["path"] for step in driver.motion[:2]] == [[10, 15], [19, 10]]
    assert driver.fen == fen and driver.board["moves"] and "Red can jump you" in driver.text


def test_arrows_and_marks_are_spoken():
    assert lesson("Jumping").said("announce")[-1].endswith("Jump from 10 to 19.")
    assert lesson("The back row").said("announce")[-1].endswith("Marked: 2, 3, 4.")


def test_an_ending_that_goes_round_in_circles_starts_again():
    driver = lesson("Two kings against one")
    driver.app.scene.begin(driver.app.scene.index, 1)
    fen = driver.send("wake").fen
    for move in ["27-31", "31-26", *["26-30", "30-26"] * 25]:
        if driver.move(move).settle().said():
            break
    assert "in circles" in driver.said()[0] and driver.fen == fen
