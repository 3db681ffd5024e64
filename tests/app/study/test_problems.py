import pytest

from checkers.app.saved.library import COLLECTIONS
from checkers.app.study.solving import problem
from checkers.engine import Engine
from checkers.rules import Side, parse_fen, pdn
from checkers.work import finish
from tests.app.driver import Driver
from tests.app.study.shelf import drop

GIVEN = '[Event "Given"] [Result "1-0"] [FEN "B:WK4:BK15"] 15-11 4-8 11x4 *\n'
IMPOSSIBLE = '[Event "Impossible"] [FEN "B:W4:B4"] *\n'
UNSOLVED = '[Event "Unsolved"] [Result "1-0"] [FEN "B:W25:BK14"] *\n'


@pytest.fixture(autouse=True)
def short_searches(monkeypatch):
    monkeypatch.setattr(problem, "_FIRST_NODES", 30_000)
    monkeypatch.setattr(problem, "_LATER_NODES", 10_000)


def made(text):
    return finish(problem.make_problem(Engine(), next(pdn.scan(text)).read()))


def test_the_files_own_solution_ends_on_the_solvers_move():
    found = made('[Result "*"] 11-15 23-19 8-11 22-17')
    assert (" ".join(map(str, found.solution.moves)), found.from_file) == ("11-15 23-19 8-11", True)


def test_the_engine_solves_a_bare_position_for_the_side_that_wins():
    found = made('[Result "1-0"] [FEN "W:W25:BK17"] *')
    solved = found.solution
    assert (solved.start, found.terms) == (parse_fen("B:W21:BK17"), "win")
    assert solved.outcome().winner is Side.BLACK and not (found.from_file or found.doubted)


def test_a_result_that_the_engine_does_not_see_is_doubted():
    assert made('[Result "1-0"] [FEN "B:WK26:BK18"] *').doubted


def test_a_collection_is_solved_in_order_past_a_fault_and_resumed():
    driver = Driver()
    drop(driver, GIVEN + IMPOSSIBLE + UNSOLVED)
    (key,) = driver.settle().stored(COLLECTIONS)
    driver.open(f"#/study/games/{key}").settle().click("Solve as puzzles").settle()
    assert "Find the win" in driver.text
    driver.move("15-11").settle().move("11x4").settle()
    assert "1 of 3 · 1 solved" in driver.text
    assert "listed twice" in driver.click("Next problem").reload().settle().text
    assert "the engine judges" in driver.click("Next").settle().text
    driver.visit(f"#/study/problems/{key}").settle()
    assert "Unsolved 3 of 3 · 1 solved" in driver.text and driver.fen == "B:W25:BK14"


def test_a_position_that_is_already_won_is_no_problem():
    driver = drop(Driver(), '[FEN "B:W:B1"] *\n\n[FEN "W:W:B1"] *').settle()
    assert "already over" in driver.click("Solve as puzzles").settle().text
    assert "already over" in driver.click("Next").settle().text


def test_problems_pasted_after_a_deletion_start_unsolved():
    def paste(driver):
        driver.open("#/study/import").submit(pdn=GIVEN + UNSOLVED).settle()
        return driver.click("Solve as puzzles").settle()

    driver = paste(Driver()).move("15-11").settle().move("11x4").settle()
    assert "1 solved" in driver.text
    driver.back().settle().click("Export and more", "Delete", "Delete").settle()
    assert "1 of 2 · 0 solved" in paste(driver).text


def test_a_problem_is_solved_under_its_own_rules():
    text = '[GameType "25"][FEN "W:WKa1:Bf6,b8"][Result "1-0"] 1. a1:g7 1-0'
    record = next(pdn.scan(text)).read()
    found = finish(problem.make_problem(Engine(), record))
    assert (found.solution.start, found.terms) == (record.root.position, "win")


def test_the_whole_library_does_not_call_its_games_problems():
    driver = drop(drop(Driver(), GIVEN + UNSOLVED).settle(), "1. 11-15 23-19 *", "game.pdn")
    text = driver.open("#/study/games").settle().text
    assert "2 problems" in text and "3 games" in text
