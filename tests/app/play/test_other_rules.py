import json
from random import Random

import pytest

from checkers.app.core.settings import SETTINGS
from checkers.app.games.stores import COMPUTER_GAME, FINISHED, TWO_PLAYER_GAME
from checkers.app.saved.results import RESULTS
from checkers.data import DownloadError
from checkers.engine import Engine
from checkers.rules import AMERICAN, RULE_SETS, Side, start_position
from tests.app.backups.files import backup_of, restore, veteran
from tests.app.driver import Driver
from tests.app.play.endings import new_game

OTHERS = [name for name in RULE_SETS if name != "american"]


def offline(*_):
    raise DownloadError("No connection.")


def make(driver, move):
    return driver.send("move", ticket=driver.board["ticket"], path=list(move.path))


@pytest.mark.parametrize("name", OTHERS)
def test_two_players_finish_a_game_that_reloads_and_restores(name):
    rules, chance = RULE_SETS[name], Random(name)
    driver = new_game(name.title(), players=["Two players"])
    assert rules.title in driver.text
    assert driver.app.saves[TWO_PLAYER_GAME].bottom is rules.first
    while moves := driver.app.navigator.screen.game.legal_moves():
        make(driver, chance.choice(moves))
    match = driver.reload().app.saves[TWO_PLAYER_GAME]
    assert match.outcome and match.game().start == start_position(rules)
    assert restore(Driver(), backup_of(driver)).stored(FINISHED) == {match.id: match}


@pytest.mark.parametrize("name", OTHERS)
@pytest.mark.parametrize("order", ["first", "second"])
def test_the_player_moves_first_or_second_as_chosen_and_is_not_rated(name, order):
    rules = RULE_SETS[name]
    driver = Driver().click("New game", "Rules").choose(name.title()).click("Done")
    side = rules.first if order == "first" else rules.first.other
    driver.choose(f"{driver.app.settings.names[side]} Moves {order}").click("Start").settle()
    match = driver.app.saves[COMPUTER_GAME]
    assert (match.you, match.plies, match.rules) == (side, int(order == "second"), rules)
    make(driver, match.game().legal_moves()[0]).settle().click("Resign", "Resign")
    assert [each.rating for each in driver.stored(RESULTS).values()] == [None]
    again = driver.click("Play again").app.saves[COMPUTER_GAME]
    assert (again.you, again.rules, driver.app.settings.rules) == (side, rules, rules)


def test_each_house_rule_is_a_plain_question():
    driver = new_game("Must you jump?", "Can men jump backward?", "Do kings fly?")
    wanted = AMERICAN.with_house_rules(must_jump=False, men_jump_backward=True, kings_fly=True)
    assert driver.reload().app.saves[COMPUTER_GAME].rules == wanted
    assert all(each in driver.text for each in wanted.house_rules)


@pytest.mark.parametrize("rule", ["men_jump_backward", "kings_fly"])
def test_a_new_players_refused_move_offers_its_house_rule_once(rule):
    driver = Driver().send("refused", rule=rule)
    assert not driver.copy().send("refused", rule=rule).app.notices.waiting
    rules = driver.click("Yes", "Start").app.saves[COMPUTER_GAME].rules
    assert rules == AMERICAN.with_house_rules(**{rule: True})


def test_a_regular_player_is_offered_no_other_rules():
    assert not veteran("#/play/computer").send("refused", rule="kings_fly").app.notices.waiting


def test_a_game_that_the_computer_could_not_finish_is_not_started(monkeypatch):
    monkeypatch.setattr("checkers.engine.networks.require_network", offline)
    driver = new_game("Russian")
    assert "No connection." in driver.text and driver.app.saves[COMPUTER_GAME] is None
    assert new_game("Russian", players=["Two players"]).app.saves[TWO_PLAYER_GAME]


def test_the_last_releases_optional_jumps_open_as_they_were():
    seats = {"black": {}, "white": {}, "bottom": "B", "id": "a", "kind": "standard", "updated": 0}
    old_game = {**seats, "moves": "11-15 22-18 9-13", "optional_jumps": True}
    old_settings = {"house_rules": {"optional_jumps": True, "head_start": 2, "minutes": 5}}
    stored = {
        TWO_PLAYER_GAME.key: json.dumps({"version": 2, "data": old_game}),
        SETTINGS.key: json.dumps({"version": 1, "data": old_settings}),
    }
    driver, optional = Driver(stored, "#/play/two"), AMERICAN.with_house_rules(must_jump=False)
    assert driver.move("26-22").app.saves[TWO_PLAYER_GAME].game().rules == optional
    driver.click("New game").choose("Easy").click("Start")
    assert driver.app.saves[COMPUTER_GAME].terms == (optional, 0, 0)


def test_without_its_network_the_computer_waits_with_its_clock_stopped(monkeypatch):
    driver = new_game("Pool", "3 min")
    with monkeypatch.context() as patch:
        patch.setattr(Engine, "think", offline)
        driver.move("11-15").settle().click("Retry").settle()
        match = driver.app.saves[COMPUTER_GAME]
        assert match.plies == 1 and match.clocks.left(Side.WHITE) > 178_000
        assert driver.offers("Retry") and driver.connection.wait() == -1
    assert driver.send("wake").settle(30, longest_pause=500).board["moves"]


@pytest.mark.parametrize(
    ("ruleset", "said"),
    [
        ("american", ["Black moves first", "only forward", "you must", "40 moves"]),
        ("american-optional-flying", ["don’t have to jump", "A king flies"]),
        ("russian", ["Red moves first", "forward or backward", "as a king", "15 moves"]),
        ("italian", ["can’t jump a king", "most pieces", "one square at a time"]),
    ],
)
def test_how_to_play_follows_the_rules(ruleset, said):
    text = Driver(link=f"#/learn/how-to-play/{ruleset}").text
    assert [each for each in said if each not in text] == []


@pytest.mark.parametrize("name", OTHERS)
def test_a_hint_is_announced_by_the_squares_own_names(name):
    driver = new_game(name.title(), players=["Two players"])
    driver.click("Hint").settle().click("Hint")
    (arrow,) = driver.board["arrows"]
    origin, destination = map(RULE_SETS[name].square_name, arrow[0])
    assert f"{origin} to {destination}" in driver.said("announce")[-1]
