import pytest

from checkers.app.core.settings import SETTINGS
from checkers.app.games.stores import COMPUTER_GAME
from tests.app.coaching.reviews import BEFORE_THE_GIFT, BEFORE_THE_SHOT, warned, watched
from tests.app.driver import Driver
from tests.app.exercises.stepping import to_the_last_step
from tests.coach.known import SHOT, SHOT_LINE, game_of


def hinted():
    return Driver(link=f"#fen={SHOT}&mode=easy").click("Hint")


def test_the_first_press_marks_the_piece_and_the_second_shows_the_move():
    driver = hinted()
    assert "Looking for a good move" in driver.text
    assert (driver.settle().board["marks"], driver.board["arrows"]) == ([[14, "hint"]], [])
    assert driver.said("announce")[-1].startswith("Try the piece on 14.")
    assert driver.click("Hint").board["arrows"] == [[[14, 17], "hint"]]
    assert driver.said("announce")[-1].startswith(
        "Move from 14 to 17. You can give the opponent one piece"
    )
    assert (
        to_the_last_step(driver.click("Show me how")).fen == game_of(SHOT_LINE, SHOT).position.fen()
    )
    assert driver.click("Back to the game").fen == SHOT
    assert not driver.move("14-17").board["arrows"]


def test_a_move_made_meanwhile_drops_the_hint_and_the_computer_replies():
    driver = hinted().settle(1).move("14-17").settle()
    assert not driver.board["marks"] and driver.board["moves"][0]["path"] == [10, 17, 26]


def test_a_hint_is_given_even_while_a_draw_offer_is_weighed():
    driver = hinted().click("More", "Offer a draw")
    assert "Looking for a good move" not in driver.text
    assert driver.click("Hint").settle().board["arrows"] == [[[14, 17], "hint"]]


def match(driver):
    return driver.app.saves[COMPUTER_GAME]


def test_the_coach_asks_before_the_reply_shows_why_and_lets_the_move_be_taken_back():
    driver = warned()
    assert "Are you sure?" in driver.text and match(driver).hinted and driver.fen == SHOT
    assert "Are you sure?" in driver.reload().settle().text
    assert to_the_last_step(driver.click("Show why")).fen == game_of(SHOT_LINE, SHOT).position.fen()
    assert driver.click("Take it back").settle().fen == BEFORE_THE_SHOT and driver.board["moves"]


@pytest.mark.parametrize("control", ["Take it back", "Undo"])
def test_a_warning_that_is_heeded_costs_a_hint_and_no_undo(control):
    driver = warned().click(control).settle()
    assert driver.fen == BEFORE_THE_SHOT and match(driver).hinted and not match(driver).undone


def test_a_player_who_is_sure_plays_on():
    driver = watched(BEFORE_THE_GIFT).move("21-17").settle().click("Play on").settle()
    assert driver.board["last"]["captured"] == [17]


def test_a_coach_who_has_not_spoken_is_no_help_and_takes_no_time():
    with_her, without = watched(SHOT), Driver(link=f"#fen={SHOT}&mode=easy")
    waits = [-driver.now + driver.move("14-17").settle().now for driver in (with_her, without)]
    assert match(with_her).plies == 2 and not match(with_her).hinted
    assert abs(waits[0] - waits[1]) < 20


def test_nobody_is_warned_unasked():
    driver = Driver(link=f"#fen={BEFORE_THE_GIFT}&mode=easy").move("21-17").settle()
    assert match(driver).plies == 2 and not match(driver).hinted


@pytest.mark.parametrize(
    ("stated", "move", "offered"),
    [("unasked", "21-17", True), ("unasked", "25-22", False), ("plays-well", "21-17", False)],
)
def test_a_beginner_who_loses_a_piece_is_offered_the_warnings(stated, move, offered):
    driver = Driver(link=f"#fen={BEFORE_THE_GIFT}&mode=easy")
    driver.app.saves[SETTINGS] = driver.app.settings._replace(experience=stated)
    assert driver.move(move).settle().offers("Warn me") is offered
    if offered:
        assert not driver.click("Warn me").offers("Warn me") and not match(driver).hinted
        assert "Are you sure?" in driver.click("Undo").move(move).settle().text


def test_the_offer_of_warnings_ends_after_a_few_games():
    driver, offers = Driver(), []
    for _ in range(7):
        driver.open(f"#fen={BEFORE_THE_GIFT}&mode=easy").move("21-17").settle()
        offers.append(driver.offers("Warn me"))
        driver.click("Resign", "Resign")
    assert offers == [True] * 5 + [False] * 2
