import json

import pytest

from checkers.app.backup import write_backup
from checkers.app.coach.progress import ATTEMPTS, LESSONS_DONE, MISSED_SHOTS, MissedShot
from checkers.coach.puzzles import Puzzle, Theme
from checkers.coach.training import FIRST_RATING, Attempt, rating
from tests.app.driver import Driver
from tests.app.test_saves import restore
from tests.coach.known import SHOT, SHOT_LINE


@pytest.fixture
def driver():
    return Driver().click("Menu", "Puzzles")


def solve(driver):
    for move in driver.app.scene.solution.moves[::2]:
        driver.move(move).settle()
    return driver


def slip(driver):
    solution = driver.app.scene.solution
    return driver.move(next(m for m in solution.start.legal_moves() if m != solution.moves[0]))


def rating_of(driver):
    return rating(driver.app.saves[ATTEMPTS])


def test_a_solved_puzzle_raises_the_rating_and_is_not_set_again(driver):
    fen = driver.fen
    said = driver.said("announce")[-1]
    assert said.startswith("Black to play. Find the winning move.") and ". Black on " in said
    assert "Solved!" in solve(driver).text and rating_of(driver) > FIRST_RATING
    assert driver.click("Next puzzle").fen != fen
    assert driver.reload().app.scene.name == "puzzles" and driver.fen != fen
    assert rating_of(driver) > FIRST_RATING


def test_a_wrong_move_is_refuted_on_the_board_and_only_the_first_try_counts(driver):
    fen = driver.fen
    slip(driver).settle()
    reply = driver.app.scene.game.moves[1]
    assert driver.said("announce")[-1].startswith(f"Not that one. Red answers {reply}")
    assert (lowered := rating_of(driver)) < FIRST_RATING and not driver.board["moves"]
    assert driver.click("Try again").fen == fen
    assert "That’s it." in solve(driver).text and rating_of(driver) == lowered


def test_trying_again_at_once_drops_the_refutation(driver):
    fen = driver.fen
    assert slip(driver).click("Try again").settle().fen == fen


def test_a_hint_marks_then_shows_and_fails_the_try_but_skipping_is_free(driver):
    assert not driver.click("Skip").app.saves[ATTEMPTS]
    move = driver.app.scene.solution.moves[0]
    assert driver.click("Hint").board["marks"] == [[move.origin, "hint"]]
    assert driver.click("Hint").board["arrows"] == [[list(move.path), "hint"]]
    assert rating_of(solve(driver)) < FIRST_RATING


def test_a_theme_can_be_chosen_and_counts_its_progress(driver):
    assert not driver.click("Themes").offers("From your games")
    assert driver.click("Endings").app.scene.puzzle.theme is Theme.ENDING
    rows = dict(solve(driver).click("Themes").controls("click"))
    assert rows["Endings Win with few pieces left"]["data-count"].startswith("1 of ")


def test_backups_merge_the_same_either_way_round_and_twice():
    shot = MissedShot(5, Puzzle(SHOT, SHOT_LINE, Theme.TWO_FOR_ONE))
    one, other = Driver(), Driver()
    one.app.saves[ATTEMPTS] = {"a": Attempt(1, 900, False), "b": Attempt(2, 800, True)}
    other.app.saves[ATTEMPTS] = {"a": Attempt(3, 900, True)}
    one.app.saves[LESSONS_DONE] = frozenset({"kings"})
    other.app.saves[LESSONS_DONE] = frozenset({"jumping"})
    other.app.saves[MISSED_SHOTS] = [shot]
    backups = [write_backup(each.app).encode() for each in (other, one)]
    for each, backup in zip((one, other), backups, strict=True):
        saves = restore(restore(each, backup), backup).reload().app.saves
        assert saves[ATTEMPTS] == {"a": Attempt(1, 900, False, True), "b": Attempt(2, 800, True)}
        assert (saves[LESSONS_DONE], saves[MISSED_SHOTS]) == ({"kings", "jumping"}, [shot])


@pytest.mark.parametrize("solution", ["", "14-17 21x14", "14-15", 7])
def test_a_damaged_missed_shot_is_set_aside_and_puzzles_go_on(solution):
    shot = {"found": 1, "fen": SHOT, "solution": solution, "theme": "trap"}
    driver = Driver({MISSED_SHOTS.key: json.dumps({"version": 1, "data": [shot]})})
    assert "Solved!" in solve(driver.click("Menu", "Puzzles")).text
    assert any(".damaged." in key for key in driver.storage)
