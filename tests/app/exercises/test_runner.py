"""The runner and its explanations, by way of a puzzle."""

import re

import pytest

from checkers.app.saved.learning import ATTEMPTS
from checkers.coach.puzzles import Puzzle
from checkers.data import DownloadError
from tests.app.driver import Driver, text_of
from tests.app.exercises.stepping import steps_of, to_the_last_step

SHOT = Puzzle("B:W13,17,19,21:B1,6,7,14", "7-11 17x10 6x15x24")
LINK = f"#/learn/puzzles/mixed/{SHOT.id}"


def spoken(driver):
    return text_of(driver.screen["regions"]["panel"])


def test_the_answer_has_one_arrow_to_a_step_and_no_notation():
    driver, solved = Driver(link=LINK).click("Answer"), SHOT.solved()
    seen = [(each.fen, each.board["arrows"], spoken(each)) for each in steps_of(driver)]
    assert [fen for fen, _, _ in seen] == [position.fen() for position in solved.positions]
    paths = [[path for path, _ in arrows] for _, arrows, _ in seen]
    assert paths == [*([list(move.path)] for move in solved.moves), []]
    assert not any(re.search(r"\d", words) for _, _, words in seen)
    assert driver.click("Back a step").fen == solved.positions[-2].fen()


def test_a_player_who_has_turned_the_numbers_on_is_given_the_moves():
    driver = Driver(link="#/me/settings").choose("Square numbers").open(LINK)
    assert "7-11" in spoken(driver.click("Answer"))


def test_a_wrong_move_is_shown_to_its_cost_and_counts_once():
    driver = Driver(link=LINK).move("1-5").settle()
    assert to_the_last_step(driver).fen.split(":")[2].count(",") < SHOT.fen.split(":")[2].count(",")
    assert driver.click("Try again").fen == SHOT.fen
    driver.move("7-11").settle().move("6x15x24").settle()
    assert driver.offers("Next puzzle") and not driver.stored(ATTEMPTS)[SHOT.id].solved


def test_a_move_that_cannot_be_judged_for_want_of_a_file_can_be_played_again(monkeypatch):
    def fail(*_):
        raise DownloadError("No connection.")

    driver = Driver(link=LINK).settle()
    monkeypatch.setattr(driver.app.navigator.screen.runner.exercise, "objection", fail)
    assert "No connection." in driver.move("1-5").settle().text
    assert driver.click("OK").fen == SHOT.fen and driver.board["moves"]
    assert not driver.stored(ATTEMPTS)


@pytest.mark.parametrize(("move", "asks"), [("7-11", True), ("1-5", False)])
def test_leaving_in_the_middle_of_a_move_neither_sticks_nor_forgives(move, asks):
    driver = Driver(link=LINK).move(move).open("#/me").back().settle()
    assert bool(driver.board["moves"]) is asks is not driver.offers("Try again")
