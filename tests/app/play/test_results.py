import re

import pytest

from checkers.app.game_screen.starting import new_match, opposing_seat, start_match
from checkers.app.games.match import Kind
from checkers.app.games.stores import COMPUTER_GAME, FINISHED, UNFINISHED
from checkers.app.saved.results import RESULTS, Scorecard, merged
from checkers.engine.opponents.roster import LADDER
from checkers.rules import START, Game, Side
from tests.app.driver import Driver, walk
from tests.app.play.endings import lose, start, win, won_game
from tests.coach.conftest import quick_reviews

__all__ = ["quick_reviews"]


def crowns_shown(driver):
    labels = (attributes.get("aria-label", "") for _, attributes, _ in walk(driver.trees))
    return [int(label[0]) for label in labels if label.endswith("of 3 crowns")]


def begin(kind, moves, opponent="easy"):
    driver = Driver()
    match = new_match(driver.app, opposing_seat(opponent), Side.BLACK, Game(START, moves), kind)
    start_match(driver.app, match)
    return driver.send("wake")


def test_the_four_levels_are_one_tap_away_and_nobody_is_locked():
    driver = Driver().click("New game")
    offered = [name for name, _ in driver.controls("change") if name]
    assert offered[:5] == ["Easy", "Normal", "Hard", "Sharp", "Two players"]
    driver.click("Close", "Menu", "All opponents")
    assert all(driver.offers(opponent.name) for opponent in LADDER)
    assert "Rex Computer" in driver.click("Rex", "Start").text


def test_an_unaided_win_earns_three_crowns_a_rating_and_the_next_opponent():
    driver = win(start("Easy"))
    for _ in range(2):
        assert crowns_shown(driver) == [3]
        assert re.search(r"Rating \d+ ± \d+ \+\d+ Against Easy: 1 won, 0 lost", driver.text)
        driver.reload().settle()
    assert "Dash Computer" in driver.click("Next: Dash").text and driver.fen == START.fen()
    assert "Next up: Dash" in driver.click("Menu").text


@pytest.mark.parametrize(
    ("buttons", "crowns", "reason"),
    [(["Undo"], 2, "Undo"), (["Hint"], 2, "a hint"), (["Hint", "Undo"], 1, "Undo and a hint")],
)
def test_help_costs_crowns_and_the_rating(buttons, crowns, reason):
    driver = win(start("Easy").move("11-15").settle().click(*buttons).reload())
    assert crowns_shown(driver) == [crowns] and f"Unrated: you used {reason}" in driver.text


def test_resigning_taking_it_back_and_winning_counts_as_the_win():
    driver = lose(start("Easy"))
    assert (
        "Easy wins You resigned. I won! Can we go again?" in driver.text
        and "0 won, 1 lost" in driver.text
    )
    assert "1 won, 0 lost" in win(driver.click("Undo")).text
    assert [match.result for match in driver.stored(FINISHED).values()] == ["win"]


def test_crowns_outlast_a_second_ending():
    driver = win(start("Easy")).click("Undo", "Resign", "Resign").settle()
    assert [(each.result, each.crowns) for each in driver.stored(RESULTS).values()] == [("loss", 3)]


def test_going_back_over_an_ending_changes_neither_the_rating_nor_the_crowns():
    won = win(start("Easy"))
    said = won.text
    assert won.click("Undo").reload().move(won_game().moves[-1]).settle().text == said
    assert crowns_shown(won) == [3]
    lost = lose(start("Easy"))
    said = lost.text
    assert "rated loss" in lost.click("Undo", "Resign").text
    assert lost.click("Resign").settle().text == said


def test_resigning_warns_only_of_a_loss_that_is_rated():
    assert "It counts as a rated loss." in start("Easy").click("Resign").text
    assert "rated" not in start("Easy").click("Hint", "Resign").text


def test_a_backup_brings_the_later_ending_and_the_most_crowns():
    early, late = Scorecard("easy", "win", 1, 3, 800), Scorecard("easy", "loss", 2)
    assert merged(early, late) == merged(late, early) == late._replace(crowns=3)


def test_a_loss_offers_a_rematch_and_in_time_an_easier_opponent():
    driver = lose(start("Hard"))
    assert "Rating" in driver.text and "turning point" not in driver.text
    for _ in range(2):
        assert not driver.offers("Try")
        lose(driver.click("Play again"))
    assert "0 won, 3 lost" in driver.text and "Bamboo Computer" in driver.click("Try Bamboo").text


def resigned_after(moves):
    driver = start("Hard")
    saves = driver.app.saves
    saves[COMPUTER_GAME] = saves[COMPUTER_GAME].following(Game(moves=moves.split()), driver.now)
    return driver.send("wake").reload().click("Resign", "Resign")


def test_a_loss_leads_to_the_move_that_lost_it():
    driver = resigned_after("9-13 24-19 5-9 28-24 12-16 19x12")
    assert "Looking for the turning point" in driver.text
    assert "The game turned at move 3." in driver.settle().text
    before = Game(moves=["9-13", "24-19", "5-9", "28-24"]).position
    assert driver.click("See move 3").fen == before.fen()
    assert "turned" not in driver.back().settle().click("Undo").text


def test_a_sound_game_that_is_resigned_has_no_turning_point():
    driver = resigned_after("11-15 23-19 8-11 22-17 4-8 17-13").settle()
    assert "No clear turning point" in driver.text and not driver.offers("See move")


def test_a_lost_game_too_long_to_review_ends_without_a_complaint(monkeypatch):
    monkeypatch.setattr("checkers.coach.reviewing.MOST_PLIES", 4)
    driver = resigned_after("9-13 24-19 5-9 28-24 12-16 19x12").settle()
    assert not driver.screen["dialog"] and "No clear turning point" in driver.text


@pytest.mark.parametrize("kind", [Kind.RETRY, Kind.SET_UP])
def test_practice_does_not_count_and_is_no_ballot(kind):
    driver = begin(kind, ["11-15", "23-19"])
    before = driver.fen
    driver.click("Resign", "Resign").settle()
    assert "doesn’t count" in driver.text and not driver.offers("Play the other side")
    assert not driver.stored(RESULTS) and driver.click("Try again").fen == before


def test_a_ballots_two_halves_end_with_a_match_score():
    driver = begin(Kind.BALLOT, ["11-15", "23-19"]).click("Resign", "Resign").settle()
    driver.click("Play the other side").settle().reload()
    assert "You Red" in driver.text
    assert "Match score: You 0, Easy 2" in driver.click("Resign", "Resign").settle().text
    assert not driver.offers("Play the other side")
    assert all(result.rating for result in driver.stored(RESULTS).values())


def test_play_leads_back_to_a_game_that_has_no_move_of_the_players_yet():
    driver = begin(Kind.BALLOT, ["11-15", "23-19"])
    ballot = driver.fen
    assert driver.click("Menu", "Learn", "Play", "Your game").fen == ballot


def test_a_remark_stays_until_the_next_move_and_can_be_turned_off():
    driver = Driver(link="#fen=B:W20,32:B1,25&mode=puddle").move("25-29").settle()
    assert "A king! Was he a frog before?" in driver.reload().text
    quiet = driver.copy().click("More", "Settings").choose("Opponents’ remarks").back()
    assert "A king!" not in quiet.text and "A king!" not in driver.move("1-5").text


def test_a_game_that_was_put_aside_changes_places_with_the_one_in_progress():
    driver = start("Hard").move("11-15").settle()
    aside = driver.app.saves[COMPUTER_GAME]
    start("Pip", driver).click("Start new game").move("9-13").settle()
    driver.app.database.put(UNFINISHED, aside.id, aside)
    assert "Hard Computer" in driver.click("Menu", "Against Hard").text
    assert driver.click("Menu").offers("Against Pip")
