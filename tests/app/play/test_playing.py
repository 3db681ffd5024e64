import pytest

from checkers.app.games.stores import COMPUTER_GAME
from checkers.rules import START, Game, Reason
from tests.app.driver import Driver

WIN_IN_ONE = "#fen=B:W29:B21,22&mode=easy"
KINGS = "#fen=B:WK32:BK1&mode=two"


def test_a_first_visit_plays_black_on_easy_with_nothing_in_the_way():
    driver = Driver()
    assert (driver.fen, len(driver.board["moves"])) == (START.fen(), 7)
    assert driver.board["flipped"] and not driver.screen["dialog"]
    assert "Biscuit Computer · Easy" in driver.text and "You Black" in driver.text
    assert driver.storage == {}
    assert driver.connection.wait() == -1, "nothing runs while the game is idle"


def test_the_move_is_saved_before_the_computer_answers_and_the_game_resumes():
    driver = Driver().move("11-15")
    assert driver.board["moves"] == [] and driver.board["blocked"] == "Not your turn"
    resumed = Driver(dict(driver.storage))
    assert resumed.fen == driver.fen
    assert resumed.settle().fen == driver.settle().fen
    assert driver.fen.startswith("B:") and driver.connection.wait() == -1


def test_games_vary():
    assert len({Driver(entropy=seed).move("11-15").settle().fen for seed in range(12)}) > 2


def test_a_pending_move_is_applied_once():
    driver = Driver()
    pending = {"ticket": driver.board["ticket"], "path": [11, 15]}
    for _ in range(2):
        assert driver.reload(pending=pending).fen == Game(START, ["11-15"]).position.fen()


@pytest.mark.parametrize("pending", [{"ticket": "0", "path": [11, 15]}, {"path": None}, {"x": 1}])
def test_a_move_meant_for_another_moment_is_ignored(pending):
    assert Driver().reload(pending=pending).fen == START.fen()


@pytest.mark.parametrize("steps", [0, 1, 100_000])
def test_undo_takes_back_the_move_and_any_reply(steps):
    driver = Driver(link=f"#fen={START.fen()}&mode=hard").move("11-15").settle(steps)
    assert driver.click("Undo").settle().fen == START.fen()
    assert not driver.offers("Undo")


def test_playing_red_the_computer_starts_and_its_first_move_stays():
    driver = Driver().click("New game").choose("Red").click("Start").settle()
    assert driver.fen.startswith("W:") and not driver.board["flipped"]
    assert not driver.offers("Undo")
    driver.click("New game", "Start")
    assert not driver.screen["dialog"], "nothing of the player's would be lost, so nothing is asked"


def test_changing_sides_in_settings_waits_for_a_game_under_way():
    fresh = Driver().click("More", "Settings").choose("Red Moves second")
    assert "Settings" in fresh.text and not fresh.back().board["flipped"]
    begun = Driver().move("11-15").click("More", "Settings").choose("Red Moves second")
    assert begun.back().board["flipped"] and begun.said() == ["You change sides in your next game"]


def test_red_can_move_first_and_the_help_follows():
    driver = Driver().click("More", "Settings").choose("Red moves first").back()
    assert "You Red" in driver.text and driver.fen == START.fen()
    assert "Red moves first" in driver.click("More", "How to play").text


@pytest.mark.parametrize("route", ["2x9x18", "2x11x18"])
def test_save_undo_and_reload_keep_the_route(route):
    driver = Driver(link="#fen=B:W6,7,14,15,32:B2&mode=two").move(route)
    after = driver.fen
    assert driver.move("32-27").reload().click("Undo").fen == after
    assert "x".join(map(str, driver.board["last"]["path"])) == route


def test_resigning_asks_first_and_can_be_taken_back():
    driver = Driver().move("11-15").settle()
    before = driver.fen
    assert driver.click("Resign", "Cancel").board["moves"]
    assert not driver.click("Resign", "Resign").board["moves"]
    assert driver.click("Undo").board["moves"] and driver.fen == before


def test_a_game_that_ends_while_resigning_is_asked_keeps_its_outcome():
    driver = Driver(link="#fen=B:W18:B10&mode=easy").move("10-15").click("Resign").settle()
    assert driver.app.saves[COMPUTER_GAME].outcome.reason is Reason.NO_PIECES
    assert not driver.screen["dialog"]


def test_replacing_an_unfinished_game_asks_first():
    driver = Driver().move("11-15").settle()
    before = driver.fen
    assert driver.click("New game", "Start", "Cancel", "Close").fen == before
    assert driver.open(WIN_IN_ONE).fen == before
    assert driver.click("Start new game").fen == "B:W29:B21,22"


def test_each_mode_has_its_own_slot():
    driver = Driver().move("11-15").settle()
    against_computer = driver.fen
    driver.click("Menu", "Two players").move("9-13", "22-18")
    between_two = driver.fen
    assert driver.reload().fen == between_two
    assert driver.click("Menu", "Your game").fen == against_computer
    assert driver.click("Menu", "Two players", "Undo").fen.startswith("W:")


def test_the_board_can_turn_each_move():
    driver = Driver(link=KINGS).click("More", "Settings").choose("Turn the board").back()
    assert [driver.board["flipped"], driver.move("1-5").board["flipped"]] == [True, False]


def test_a_repetition_is_warned_of_and_then_draws():
    shuffle = "1-5", "32-28", "5-1", "28-32"
    driver = Driver(link=KINGS).move(*shuffle)
    assert "once more" in driver.text
    assert "Draw The same position came up three times." in driver.move(*shuffle).text


def test_the_forty_move_rule_is_warned_of_and_then_draws():
    driver = Driver(link=KINGS)
    black, white = (1, 6, 2, 7, 10, 14, 9, 5), (32, 28, 24, 19, 23, 27)
    for turn in range(40):
        assert ("A draw in" in driver.text) == (turn >= 30) or "once more" in driver.text
        for tour in (black, white):
            driver.move(f"{tour[turn % len(tour)]}-{tour[(turn + 1) % len(tour)]}")
    assert "Draw Forty moves each" in driver.text


def test_the_computer_takes_a_draw_only_without_winning_chances():
    level = Driver(link="#fen=B:WK32:BK1&mode=hard").click("More", "Offer a draw").settle()
    assert "Both sides agreed" in level.text
    ahead = Driver(link="#fen=B:WK30,K31,K32:BK1&mode=hard").click("More", "Offer a draw").settle()
    assert ahead.said() == ["Bruno declines, and plays on"] and ahead.board["moves"]


def test_the_last_move_can_be_shown_again():
    driver = Driver(link=KINGS).move("1-5").click("More", "Show the last move again")
    assert [step["path"] for step in driver.motion] == [[1, 5], [1, 5]]


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("#fen=B:W33:B1", "no square 33"),
        ("#fen=B:W21:B1&mode=<b>x", "no mode '<b>x'"),
        ("#fen=B:W21:B1&mode=moose", "pip, nibbles, shelly, easy"),
        ("#fen=", "side to move"),
        ("#fen=%ED%A0%80\ud800", "side to move"),
        ("#nonsense", "not a link that this game makes"),
        ("#fen=" + "1" * 5000, "too long"),
    ],
)
def test_a_bad_link_names_its_fault_and_changes_nothing(link, cause):
    driver = Driver().move("11-15").settle()
    before = dict(driver.storage)
    assert cause in driver.open(link).text
    assert driver.storage == before


def test_a_link_may_be_percent_encoded_and_puts_the_player_on_move():
    driver = Driver(link="#fen=W%3AW21%2C22%3AB1-3&mode=sharp")
    assert driver.fen == "W:W21,22:B1,2,3" and driver.board["moves"] and not driver.board["flipped"]


def test_installing_is_offered_once_after_a_game():
    driver = Driver(link=WIN_IN_ONE).send("device", state={"install": "ios", "update": False})
    assert "home screen" not in driver.text
    assert "Add to Home Screen" in driver.move("21-25").click("Install").text
    assert "home screen" not in driver.click("Close", "Undo").move("21-25").text


def test_a_new_game_that_is_cancelled_changes_no_setting():
    driver = Driver().move("11-15").settle().click("New game").choose("Red")
    assert "checkers.settings" not in driver.click("Start", "Cancel").storage
