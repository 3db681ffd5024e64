import pytest

from checkers.app.games.naming import opening_of
from checkers.app.games.stores import FINISHED
from checkers.app.routes.viewer import View
from checkers.app.study.openings import theory
from checkers.app.study.openings.listing import search
from checkers.coach.tactics import lead
from checkers.engine import Engine
from checkers.rules import START, Game, Outcome, Reason
from checkers.rules.openings import THREE_MOVE_BALLOTS, TWO_MOVE_OPENINGS, every_line, named_lines
from checkers.work import finish
from tests.app.driver import Driver, walk
from tests.app.study.shelf import until


@pytest.fixture(scope="module")
def engine():
    engine = Engine()
    finish(engine.book.load())
    return engine


@pytest.mark.parametrize(
    ("query", "name"),
    [
        ("will o' the WISP", "Will o’ the Wisp"),
        ("skull cracker", "Skull-Cracker"),
        ("1. 11–15 23-19 2. 8-11 22-17 3. 4-8", "Old Fourteenth"),
        ("6-9 22-17 9-14 23-19", "Souter"),
        ("double 14-23", "Double Cross"),
    ],
)
def test_the_list_is_searched_by_name_and_by_moves(query, name):
    assert search(query) == [named_lines()[name]]


def test_an_opening_has_one_name_on_every_screen():
    driver = Driver(link="#/study/openings").type("Search", "11-16 23-18 16-20").settle()
    assert "Bristol Cross" in driver.click("Bristol Cross").settle().text
    assert "Bristol Cross" in driver.click("Train").text
    assert (
        "Bristol Cross"
        in driver.back()
        .click("Play", "Start", "Resign", "Resign")
        .settle()
        .click("More", "Moves")
        .text
    )
    assert (
        '[Opening "Bristol Cross"]' in driver.click("More", "Export PDN", "Download").files[-1][1]
    )


def test_every_opening_has_a_name_and_every_ballot_a_value(engine):
    assert all(opening_of(Game(START, moves)) for moves in every_line())
    for moves in TWO_MOVE_OPENINGS + THREE_MOVE_BALLOTS:
        assert theory.value_for_black(engine.book, Game(START, moves).position) is not None, moves


@pytest.mark.parametrize("name", ["Glasgow", "Black Doctor"])
def test_main_lines_go_on_past_the_book(engine, name):
    opening = Game(START, named_lines()[name])
    lines = finish(theory.main_lines(engine, opening))
    assert lines and all(len(line.moves) >= len(opening.moves) + 8 for line in lines)


@pytest.mark.parametrize("name", ["Old Faithful", "Single Corner", "Alma"])
def test_a_trap_looks_safe_and_loses_a_piece(engine, name):
    game, proof = finish(theory.commonest_trap(engine, Game(START, named_lines()[name])))
    winner = game.position.turn.other
    end = Game(game.position, proof.line)
    assert not any(move.captured for move in end.positions[1].legal_moves())
    assert lead(end.position, winner) > 0


def test_the_trap_is_shown_a_step_at_a_time():
    driver = Driver(link="#/study/opening/11-15").settle()
    trap = driver.app.navigator.screen.trap
    (label,) = (name for name, each in driver.controls("click") if each.get("key") == "trap")
    assert driver.click(label).reload().settle().fen == trap.game.position.fen()
    assert driver.board["arrows"] and f"{trap.proof.line[0]} ?" in driver.text
    assert driver.click("End").fen == Game(trap.game.position, trap.proof.line).position.fen()


def test_a_barred_opening_is_marked():
    driver = Driver(link="#/study/openings").type("Search", "cheetah")
    assert "Barred" in driver.text and "Barred" in driver.click("Cheetah").text


@pytest.mark.parametrize(
    ("moves", "first"), [("12-16,21-17", "Black"), ("12-16,21-17,9-14", "Red")]
)
def test_an_openings_page_and_its_game_agree_on_who_moves_first(moves, first):
    driver = Driver(link=f"#/study/opening/{moves}")
    assert f"{first} Moves first" in driver.text
    assert f"{first} Moves first" in driver.click("Play").text


def test_no_move_of_a_ballot_is_broken_across_lines():
    driver = Driver(link="#/study/opening/12-16,21-17,9-14").click("Play")
    whole = [words for _, each, words in walk(driver.trees) if each.get("class") == "whole"]
    assert whole == [["12-16"], ["21-17"], ["9-14"]]


def test_your_games_are_found_in_any_order_of_moves():
    driver = Driver(link=f"#fen={START.fen()}&mode=two").move("9-14", "23-19", "11-15", "22-17")
    driver.click("Resign", "Resign").settle()
    assert "Your games" in driver.open("#/study/opening/11-15,23-19,9-14").settle(10).text
    assert "Your games" not in driver.open("#/study/opening/11-15,23-19,8-11").settle(10).text


def test_a_second_try_is_not_another_of_your_games():
    driver = Driver(link=f"#fen={START.fen()}&mode=two").move("9-14", "23-19")
    (match,) = driver.click("Resign", "Resign").settle().stored(FINISHED).values()
    again = match.second_try()
    driver.run(driver.app.database.write([FINISHED.change(again.id, again)]))
    assert driver.open("#/study/opening/9-14").settle(10).app.navigator.screen.games == [match]


@pytest.mark.parametrize("address", ["opening/11-17", "opening/nonsense", "opening/,"])
def test_an_address_with_wrong_moves_is_refused(address):
    assert Driver(link="#/study").open(f"#/study/{address}").route == "#/study"


def test_the_explorer_lists_a_second_try_but_does_not_count_it():
    driver = Driver(link=f"#fen={START.fen()}&mode=two").move("9-14", "23-19")
    (match,) = driver.click("Resign", "Resign").settle().stored(FINISHED).values()
    again = match.second_try()._replace(outcome=Outcome(None, Reason.AGREEMENT))
    driver.run(driver.app.database.write([FINISHED.change(again.id, again)]))
    driver.open(View(match.id, 0).address).click("Openings")
    assert "Black won 0, 0 draws, Red won 1." in str(until(driver, "List 2 games").trees)
