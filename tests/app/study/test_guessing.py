from checkers.rules import START, Game
from tests.app.exercises.stepping import to_the_last_step
from tests.app.viewer.test_viewer import viewing

MOVES = ["11-15", "22-18", "15x22", "25x18", "8-11", "29-25", "4-8", "25-22"]
GAME = f'[Black "Ann"] [White "Bob"] {" ".join(MOVES)}'.replace("11-15", "11-15 {Old Faithful}")


def after(plies):
    return Game(START, MOVES[:plies]).position.fen()


def test_each_guess_is_scored_once_and_the_game_goes_on():
    driver = viewing(GAME).click("More", "Guess the move", "Black Ann").settle()
    assert "Yes! 11-15 was played. Old Faithful" in driver.move("11-15").settle().text
    assert driver.fen == after(4)  # The jump left no choice, so it was not asked.
    driver.move("9-14").settle().reload().settle()
    assert driver.fen == after(6) and " of 2" in driver.text
    driver.move("10-14").settle()
    assert "The game went 4-8" in to_the_last_step(driver).text
    assert driver.board["arrows"][0][0] == [4, 8]
    ending = driver.click("Continue").settle().text
    assert "whole game" in ending
    assert "Of 3, you matched 1" in ending
    assert driver.fen == after(8)


def test_a_move_that_loses_a_piece_is_worse_and_a_good_one_as_good():
    game = "9-14 22-17 11-15 25-22"
    driver = viewing(game).click("More", "Guess the move", "Red").settle().move("21-17").settle()
    assert "Black can win a piece" in driver.text and "0 of 1" in driver.text
    driver = viewing(game).click("More", "Guess the move", "Black").settle().move("11-15").settle()
    assert "just as good" in driver.text and "1 of 1" in driver.text
    assert "1 of 2" in driver.click("Continue").settle().click("Show me").settle().text
