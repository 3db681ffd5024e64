"""Brings a game from the usual start to its end quickly."""

from functools import cache

from checkers.app.games.stores import COMPUTER_GAME
from checkers.rules import Game, Side
from checkers.tools.ladder import play_out, player
from tests.app.driver import Driver


@cache
def won_game():
    game = Game()
    assert play_out(game, player("normal"), player("pip"), 0) is Side.BLACK
    return game


@cache
def lost_game():
    game = Game()
    assert play_out(game, player("pip"), player("normal"), 0) is Side.WHITE
    return game


def start(opponent, driver=None):
    driver = driver or Driver()
    return driver.click("New game", "All 16").choose(opponent).click("Start")


def new_game(*rules, players=(), driver=None):
    """`players` are chosen in New game, and `rules` in the dialog behind it."""
    driver = (driver or Driver()).click("New game")
    for name in players:
        driver.choose(name)
    driver.click("Rules")
    for name in rules:
        driver.choose(name)
    return driver.click("Done", "Start")


def skip_to(driver, moves):
    """Go on with the game in progress as if these were its moves."""
    driver.now += 60_000
    saves = driver.app.saves
    saves[COMPUTER_GAME] = saves[COMPUTER_GAME].following(Game(moves=moves), driver.now)
    return driver.send("wake").reload()


def win(driver):
    """Skip to the last move of a game that Black wins, and play it."""
    *moves, last = won_game().moves
    return skip_to(driver, moves).move(last).settle()


def lose(driver):
    driver.now += 60_000
    return driver.move("11-15").settle().click("Resign", "Resign").settle()
