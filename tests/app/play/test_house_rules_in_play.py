import re

import pytest

from checkers.app.games.match import Terms
from checkers.app.games.stores import COMPUTER_GAME, TWO_PLAYER_GAME
from checkers.app.saved.results import RESULTS
from checkers.rules import START, Side, parse_fen
from tests.app.play.endings import lose, new_game, win

TWO = ["Two players"]


def clocks(driver):
    return re.findall(r"\d+:\d\d", driver.text)


def wait(driver, seconds):
    # The first step only starts the ticking.
    driver.settle(longest_pause=0)
    return driver.settle(steps=seconds)


def test_a_jump_may_be_declined_and_the_rule_survives_a_reload():
    driver = new_game("Must you jump?", players=TWO).move("11-15", "22-18").reload()
    assert "Jumps optional" in driver.text and "must jump" not in driver.text
    assert driver.move("9-13", "18x11").click("Undo").board["moves"]


def test_house_rules_are_unrated_but_earn_crowns_and_carry_on():
    driver = lose(new_game("Must you jump?"))
    assert [each.rating for each in driver.stored(RESULTS).values()] == [None]
    assert "Jumps optional" in driver.click("Play again").text
    win(new := new_game("5 min"))
    assert [(each.crowns, each.rating) for each in new.stored(RESULTS).values()] == [(3, None)]


@pytest.mark.parametrize(
    ("players", "choices", "men", "said"),
    [
        ([], ["You", "2 men"], (10, 12), "You give up 2 men"),
        (["Red Moves second"], ["You"], (12, 11), "You give up 1 man"),
        (TWO, ["Red", "3 men"], (12, 9), "Red gives up 3 men"),
    ],
)
def test_either_side_gives_up_men(players, choices, men, said):
    driver = new_game(*choices, players=players)
    assert tuple(map(parse_fen(driver.fen).piece_count, Side)) == men and said in driver.text


def test_clocks_are_off_by_default():
    assert not clocks(new_game().move("11-15").settle())


def test_a_clock_starts_with_the_first_move_and_gains_its_increment():
    driver = wait(new_game("3 min", players=TWO), 30)
    assert clocks(driver) == ["3:00", "3:00"]
    assert clocks(wait(driver.move("11-15"), 10)) == ["2:50", "3:02"]
    assert clocks(wait(driver.move("22-17"), 5)) == ["2:52", "2:57"]


@pytest.mark.parametrize("away", ["hidden", "reloaded", "elsewhere"])
def test_clocks_stop_while_the_game_is_out_of_view(away):
    driver = wait(new_game("3 min", players=TWO).move("11-15"), 10)
    if away != "reloaded":
        wait(driver.send("hidden") if away == "hidden" else driver.click("Menu"), 5)
    driver.now += 3_600_000
    ways_back = {
        "hidden": lambda: driver.send("wake"),
        "reloaded": driver.reload,
        "elsewhere": driver.back,
    }
    ways_back[away]()
    assert clocks(driver)[0] == "2:50" and clocks(wait(driver, 2))[0] == "2:48"


def test_clocks_run_again_after_a_link_that_came_while_the_page_was_hidden():
    driver = wait(new_game("3 min", players=TWO).move("11-15"), 10)
    driver.send("hidden").open("#/me").send("wake").back()
    assert clocks(wait(driver, 2))[0] == "2:48"


def test_running_out_of_time_loses_for_good():
    driver = new_game("3 min").move("11-15").settle()
    assert "You ran out of time." in driver.reload().text and "0:00" in clocks(driver)
    assert not driver.offers("Undo") and driver.settle().connection.wait() == -1


def test_a_move_that_comes_too_late_is_not_played():
    driver = wait(new_game("3 min", players=TWO).move("11-15"), 179)
    driver.now += 2000
    assert "Red ran out of time" in driver.move("22-17").text
    assert driver.app.saves[TWO_PLAYER_GAME].moves == "11-15"


@pytest.mark.parametrize("opponent", ["Easy", "Two players"])
def test_a_new_game_replaces_one_whose_clock_is_running(opponent):
    driver = new_game("3 min", players=[opponent]).move("11-15").settle(20)
    driver.now += 1000
    assert driver.click("New game", "Start", "Start new game").reload().fen == START.fen()


@pytest.mark.parametrize("question", [["Resign"], ["New game", "Start"], ["More"]])
def test_a_time_out_closes_whatever_is_open_over_the_result(question):
    driver = wait(new_game("3 min", players=TWO).move("11-15"), 175).click(*question).settle()
    assert driver.app.saves[TWO_PLAYER_GAME].outcome and not driver.screen["dialog"]


@pytest.mark.parametrize("players", [[], TWO])
def test_undo_takes_back_the_increments_too(players):
    driver = new_game("20 min", players=players).move("11-15").settle(30, longest_pause=500)
    slot = TWO_PLAYER_GAME if players else COMPUTER_GAME
    before = driver.app.saves[slot]
    for _ in range(5):
        move = driver.app.saves[slot].game().legal_moves()[0]
        driver.move(move).settle(30, longest_pause=500).click("Undo")
    after = driver.app.saves[slot]
    assert after.moves == before.moves
    assert all(0 <= before.clocks.left(each) - after.clocks.left(each) < 9000 for each in Side)


def test_two_players_terms_stay_with_two_players():
    driver = new_game("Red", "2 men", "3 min", "Do kings fly?", players=TWO)
    chosen = driver.app.saves[TWO_PLAYER_GAME].terms
    assert (chosen.head_start, chosen.minutes, chosen.rules.kings_fly) == (2, 3, True)
    driver.click("New game").choose("Easy").click("Start")
    assert driver.app.saves[COMPUTER_GAME].terms == Terms()
    driver.click("New game").choose("Two players").click("Start")
    assert driver.app.saves[TWO_PLAYER_GAME].terms == chosen
