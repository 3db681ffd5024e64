"""Study on a device that lacks the engine's network for some rules, and cannot fetch it."""

import pytest

from checkers.data import DownloadError
from checkers.engine import networks
from tests.app.driver import Driver
from tests.app.study.shelf import drop, until

NO_CONNECTION = "No connection."
GAME = '[GameType "25"] 1. c3-d4 f6-g5 2. g3-f4 *\n'
PROBLEM = '[GameType "25"][FEN "W:Wc3,e3:Bf6,b8"] {} *\n'


@pytest.fixture
def fetches(monkeypatch):
    """The files that were asked for in vain."""
    asked = []

    def fail(name):
        asked.append(name)
        raise DownloadError(NO_CONNECTION)

    monkeypatch.setattr(networks, "path", fail)
    return asked


def test_the_viewer_steps_on_undisturbed_and_tries_again_when_asked(fetches, monkeypatch):
    driver = drop(Driver(), GAME).click("Engine").settle()
    assert not driver.click("Next").settle().screen["dialog"]
    assert NO_CONNECTION in driver.text and len(fetches) == 1
    monkeypatch.undo()
    assert NO_CONNECTION not in until(driver.click("Retry"), "depth").text


def test_the_engine_looks_for_its_network_again_when_its_panel_is_opened(fetches, monkeypatch):
    driver = drop(Driver(), GAME).click("Engine").settle()
    assert NO_CONNECTION in driver.text
    monkeypatch.undo()
    driver.click("Moves", "Engine")
    assert NO_CONNECTION not in until(driver, "depth").text


def test_a_problem_says_why_it_cannot_be_set(fetches):
    driver = drop(Driver(), PROBLEM.format("") + PROBLEM.format("1. c3-d4")).settle()
    for step in ("Solve as puzzles", "Next"):
        assert NO_CONNECTION in driver.click(step).settle().text
        assert not driver.screen["dialog"] and not driver.board["moves"]


@pytest.mark.parametrize("exercise", ["Guess the move", "Train this study"])
def test_an_exercise_that_could_not_judge_a_move_is_not_begun(fetches, exercise):
    driver = drop(Driver(), '[Study "Mine"]' + GAME).settle()
    assert NO_CONNECTION in driver.click("More", exercise, "Red").text
    assert driver.route.startswith("#/study/view")
