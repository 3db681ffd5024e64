from itertools import product
from random import Random

import pytest

from checkers.app.games.match import Kind
from checkers.app.games.stores import COMPUTER_GAME
from checkers.app.saved.results import RESULTS
from checkers.app.study.openings import eleven_man
from checkers.app.study.openings.eleven_man import FIRST_MOVES, REMOVABLE, Cards
from checkers.rules import START, Game, Side
from checkers.work import finish
from tests.app.driver import Driver


def test_a_chosen_ballot_is_played_with_its_moves_fixed():
    ballot = "10-14 22-18 12-16"
    driver = Driver(link="#/study").click("Openings").type("Search", ballot).reload()
    match = driver.click("White Doctor", "Play", "Start").app.saves[COMPUTER_GAME]
    assert (match.kind, match.moves, match.preset) == (Kind.BALLOT, ballot, 3)


@pytest.mark.parametrize(
    ("deck", "plies", "men"), [("Two-move", 2, 12), ("Three-move", 3, 12), ("Eleven-man", 2, 11)]
)
def test_a_ballot_can_be_drawn_at_random(deck, plies, men):
    drawn = set()
    for entropy in range(4):
        driver = Driver(entropy=entropy, link="#/study/ballots")
        match = driver.click("Draw a ballot", deck, "Start").app.saves[COMPUTER_GAME]
        assert match.preset == plies
        assert {match.game().start.piece_count(side) for side in Side} == {men}
        drawn.add(match.game().position)
    assert len(drawn) > 1


def test_the_eleven_man_deck_gives_the_published_number_of_positions():
    hands = (
        [Cards(*each) for each in product(REMOVABLE[side], FIRST_MOVES[side])] for side in Side
    )
    assert len({eleven_man.opening(*both).position for both in product(*hands)}) == 2500


@pytest.mark.parametrize(("drawn", "played"), [((9, "9-14"), "5-9"), ((11, "11-15"), "8-11")])
def test_the_man_behind_moves_for_one_that_is_off(drawn, played):
    assert Cards(*drawn).played(Side.BLACK) == played


def test_an_opening_that_loses_a_man_is_drawn_again():
    barred = eleven_man.opening(Cards(12, "9-14"), Cards(28, "21-17"))
    assert finish(eleven_man.loses_a_man(barred.position))
    good = eleven_man.opening(Cards(12, "11-15"), Cards(21, "22-18"))
    assert not finish(eleven_man.loses_a_man(good.position))
    chance = Random(1)
    for game in (finish(eleven_man.draw(chance)) for _ in range(60)):
        assert not finish(eleven_man.loses_a_man(game.position))


def test_a_first_half_that_is_left_as_a_rated_loss_is_in_the_match_score():
    driver = Driver(link="#/study/ballots").click("Draw a ballot", "Two-move", "Start")
    behind = Game(START, ["11-15", "24-20", "15-19", "23x16"])
    match = driver.app.saves[COMPUTER_GAME].following(behind, driver.now)
    driver.app.saves[COMPUTER_GAME] = match
    driver.send("wake").reload().click("More", "Play the other side", "Start new game").settle()
    assert "Match score: You 0, Biscuit 2" in driver.click("Resign", "Resign").text
    assert [each.result for each in driver.stored(RESULTS).values()] == ["loss", "loss"]


@pytest.mark.parametrize(("name", "rated"), [("Cheetah", False), ("Octopus", True)])
def test_a_barred_opening_is_only_practice(name, rated):
    driver = Driver(link="#/study/openings").type("Search the openings", name).click(name)
    driver.click("Play")
    driver.click("Start", "Resign", "Resign")
    assert len(driver.stored(RESULTS)) == rated and ("Just practice" in driver.text) != rated


def test_a_second_try_at_a_long_opening_names_no_starting_move():
    driver = Driver(link="#/study/opening/11-15,23-19,8-11,22-17,4-8")
    driver.click("Play", "Start", "Resign", "Resign").reload().click("Undo", "Resign", "Resign")
    assert "Second try Mar 14" in driver.open("#/me/games").text
