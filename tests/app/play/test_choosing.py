import pytest

from checkers.app.games.stores import COMPUTER_GAME, FINISHED, TWO_PLAYER_GAME
from checkers.app.progress.level import BEGINNER, read_level
from checkers.app.saved.learning import ATTEMPTS, LESSONS_DONE, LessonDone
from checkers.app.saved.results import RESULTS, Scorecard
from checkers.coach.training import Attempt
from checkers.engine import Level
from checkers.engine.opponents.roster import LADDER
from checkers.rules import START, Side
from tests.app.backups.files import backup_of, restore
from tests.app.driver import NOON, Driver, text_of, walk
from tests.app.play.endings import new_game, start, win

NOA, OMAR = "נועה", "عمر"


def offered(driver):
    return [each["value"] for _, each, _ in walk(driver.trees) if each.get("name") == "Opponent"]


def opponent(driver):
    return driver.app.saves[COMPUTER_GAME].opponent.name


def level(driver):
    return driver.run(read_level(driver.app))


def two_players(black, red):
    driver = Driver().click("New game").choose("Two players")
    return driver.type("Black’s name", black).type("Red’s name", red).click("Start")


@pytest.mark.parametrize("word", Level)
def test_each_of_the_four_levels_is_one_tap_away(word):
    assert opponent(Driver().click("New game").choose(word.title()).click("Start")) == word


def test_the_whole_ladder_is_in_the_chooser_and_nobody_is_locked():
    everyone = [*(each.id for each in LADDER), "two"]
    assert offered(Driver().click("New game", "All 16")) == everyone
    driver = Driver(link="#/play/ladder")
    assert offered(driver) == everyone and opponent(driver.choose("Rex").click("Start")) == "rex"
    assert driver.back().route == "#/play" and not driver.screen["dialog"]


@pytest.mark.parametrize(
    ("answer", "first"), [("I’m new", "pip"), ("I know", "easy"), ("I play well", "bandit")]
)
def test_the_level_is_asked_once_and_sets_the_next_opponent(answer, first):
    driver = Driver().click("Menu", "Find your opponent", answer, "Start")
    assert opponent(driver) == first
    restored = restore(Driver(), backup_of(driver))
    for each in (driver.reload(), restored):
        assert not level(each).needs_asking and level(each).next_opponent.id == first


def test_a_question_that_is_closed_is_not_asked_again():
    driver = Driver().click("Menu", "Find your opponent", "Close")
    assert not level(driver).needs_asking and level(driver).rating == BEGINNER
    assert offered(driver.click("Next up"))


@pytest.mark.parametrize(
    ("table", "record"),
    [
        (RESULTS, Scorecard("hard", "win")),
        (ATTEMPTS, Attempt(NOON, 900, True)),
        (LESSONS_DONE, LessonDone(NOON)),
    ],
)
def test_a_player_with_a_history_is_not_asked(table, record):
    driver = Driver()
    assert level(driver).needs_asking
    driver.app.database.put(table, "a", record)
    assert not level(driver).needs_asking


def test_results_overrule_the_players_word():
    driver = Driver().click("Menu", "Find your opponent", "I play well", "Close")
    stated = level(driver)
    for number in range(6):
        driver.app.database.put(RESULTS, str(number), Scorecard("easy", "loss", NOON, 0, 800))
    assert level(driver).rating < 800 < stated.rating
    assert level(driver).next_opponent.rating <= level(driver).rating


def test_a_child_who_beats_pip_climbs_one_rung():
    assert opponent(win(start("Pip")).click("Next:")) == "nibbles"


def test_a_strong_player_who_beats_easy_skips_the_rungs_between():
    driver = Driver().click("Menu", "Find your opponent", "I play well").choose("Easy")
    assert opponent(win(driver.click("Start")).click("Next:")) == "bandit"


def test_two_players_have_names_a_hint_and_a_rematch_with_colors_changed():
    driver = two_players("Ann", "Bob").reload()
    assert "Ann to move" in driver.text and driver.click("Hint").settle().board["marks"]
    assert "Ann wins" in driver.move("11-15").click("Resign", "Resign").text
    match = driver.click("Rematch").app.saves[TWO_PLAYER_GAME]
    assert (match.black.name, match.white.name, match.bottom) == ("Bob", "Ann", Side.WHITE)
    assert driver.fen == START.fen() and "Ann beat Bob" in driver.open("#/me/games").text


@pytest.mark.parametrize("choices", [["Bob"], ["Russian", "Bob"], ["Bob", "Russian"]])
def test_a_head_start_stays_with_the_player_who_was_chosen_to_give_it(choices):
    driver = new_game(*choices, driver=two_players("Ann", "Bob"))
    for steps in (), ("New game", "Start"), ("Resign", "Resign", "Rematch"), ("New game", "Start"):
        assert "Bob gives up 1 man" in driver.click(*steps).text
        match = driver.app.saves[TWO_PLAYER_GAME]
        men = {match.seat(side).name: match.game().position.piece_count(side) for side in Side}
        assert men == {"Ann": 12, "Bob": 11}


def test_names_can_be_given_after_the_game():
    driver = Driver(link="#/play/two").click("Resign", "Resign", "More", "Names")
    assert "Zoë wins" in driver.type("Red’s name", " Zoë ").click("Done").text
    assert [each.white.name for each in driver.stored(FINISHED).values()] == ["Zoë"]


def test_right_to_left_names_keep_their_places_beside_a_result():
    driver = two_players(NOA, OMAR).click("Resign", "Resign")
    assert f"\u2067{OMAR}\u2069 wins" in driver.text
    titles = [text_of([each]) for each in walk(driver.open("#/me/games").trees)]
    assert f"\u2067{OMAR}\u2069 beat \u2067{NOA}\u2069" in titles
