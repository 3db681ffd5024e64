import re

import pytest

from checkers.app.games.stores import COMPUTER_GAME, FINISHED
from checkers.app.routes.viewer import COACH, View
from checkers.app.saved.drills import DRILLS
from checkers.app.saved.reviews import REVIEWS, StoredReview
from checkers.engine import endgames
from checkers.rules import START, Game, Side, pdn
from tests.app.backups.files import veteran
from tests.app.coaching.reviews import (
    BEFORE_THE_GIFT,
    BEFORE_THE_SHOT,
    after_a_gift,
    after_a_missed_shot,
    imported,
    quick_reviews,
    reviewed_after,
)
from tests.app.driver import Driver, walk
from tests.app.exercises.stepping import steps_of, to_the_last_step
from tests.app.study.shelf import drop
from tests.coach.known import GIFT, SHOT, SHOT_LINE, game_of

__all__ = ["quick_reviews"]


def after(plies):
    return game_of(" ".join(GIFT.split()[:plies])).position.fen()


def at_the_gift(text=f"{GIFT} 1-0"):
    return imported(text).settle().click("All moves", "3… 21-17")


def review_on(driver):
    return driver.app.navigator.screen.panel.work.review


def test_the_review_opens_on_the_deciding_move_with_one_button_and_no_figures():
    driver = after_a_gift()
    assert "You lost this one. The game turned at move 1, when you let Black jump" in driver.text
    assert (driver.fen, driver.board["arrows"]) == (BEFORE_THE_GIFT, [[[21, 17], "bad"]])
    assert "Accuracy" not in driver.text and "Accuracy" in driver.click("All moves").text


def test_a_shot_that_was_allowed_is_shown_played_from_the_other_side_and_then_avoided():
    driver = reviewed_after(BEFORE_THE_SHOT, "28-24").click("Show me")
    for step in steps_of(driver):
        assert len(step.board["arrows"]) <= 1 and not re.search(r"\d[-x]\d", step.text)
    assert driver.fen == game_of(SHOT_LINE, SHOT).position.fen()
    assert driver.click("Try it yourself").fen == SHOT and not driver.board["flipped"]
    assert not driver.move("14-17").settle().offers("Find a better move")
    assert driver.move("10x17x26").settle().click("Find a better move").fen == BEFORE_THE_SHOT
    assert driver.move("28-24").settle().click("Try again").fen == BEFORE_THE_SHOT
    driver.move("22-18").settle().click("For next time")
    assert "pieces with a gap" in driver.text and driver.reload().offers("Lesson")
    assert driver.click("Practice it").route.startswith("#/learn/puzzles/two-for-one")


@pytest.mark.parametrize(
    ("move", "safe"), [("25-22", True), ("24-20", True), ("23-19", True), ("13-9", False)]
)
def test_after_a_gift_exactly_the_moves_that_lose_nothing_will_do(move, safe):
    driver = to_the_last_step(after_a_gift().click("Show me")).click("Find a better move")
    assert driver.move(move).settle().offers("Try again") is not safe


def test_a_missed_shot_is_played_to_its_point_and_a_miss_does_not_give_it_away():
    driver = after_a_missed_shot().click("Show me")
    assert (driver.fen, driver.board["arrows"]) == (SHOT, [[[7, 11], "bad"]])
    assert driver.move("7-11").settle().click("Try again").fen == SHOT
    for step in steps_of(driver.move("6-9").settle()):
        assert [14, 17] not in [path for path, _ in step.board["arrows"]]
    assert "Solved" not in driver.click("Try again").move("14-17").settle().text
    assert driver.move("10x17x26").settle().fen == game_of(SHOT_LINE, SHOT).position.fen()
    assert driver.click("For next time", "Lesson").route.startswith("#/learn/lesson/")
    assert driver.back().offers("Practice it")


def test_an_imported_game_asks_which_side_you_were_and_drills_only_that_one():
    driver = imported(f'[Black "Ann"] [White "Bo"] {GIFT} 1-0')
    assert "Which side were you?" in driver.text and not driver.settle().stored(DRILLS)
    assert "you let Ann jump your man" in driver.click("Bo").text and not driver.board["flipped"]
    assert "you let Ann jump your man" in driver.reload().text
    assert BEFORE_THE_GIFT in [drill.fen for drill in driver.stored(DRILLS).values()]
    assert {drill.fen[0] for drill in driver.stored(DRILLS).values()} == {"W"}


def test_the_coach_of_a_game_that_has_just_been_imported_begins_with_its_story():
    driver = drop(Driver(), f'[Black "Ann"] [White "Bo"] {GIFT} 1-0').click("Coach")
    assert driver.click("Bo").settle().stored(DRILLS) and driver.offers("Show me")


def test_a_side_may_be_chosen_while_the_review_is_made_and_a_good_move_is_named():
    driver = imported(f'[FEN "{SHOT}"] {SHOT_LINE}').click("Black")
    assert "Reviewing the game" in driver.text and "no errors" in driver.settle().text
    assert "You found a way to give Red one piece and take two" in driver.click("See a good").text


def test_the_last_releases_reviews_open_with_their_marks_and_no_search(monkeypatch):
    driver = veteran()
    monkeypatch.setattr("checkers.app.coaching.reviewing.Reviewer", None)
    old = {(each.start, each.moves): each.read() for each in driver.stored(REVIEWS).values()}
    games = {(each.start, each.moves): key for key, each in driver.stored(FINISHED).items()}
    assert len(old.keys() & games.keys()) >= 2
    for game in old.keys() & games.keys():
        driver.open(View(games[game], panel=COACH).address).settle()
        marks = [[n[:4] + n[5:6] for n in each.notes] for each in (old[game], review_on(driver))]
        assert marks[0] == marks[1] and driver.offers("All moves")


def test_a_review_is_stored_and_shown_again_without_a_search(monkeypatch):
    driver = at_the_gift()
    verdict, notes = driver.text, review_on(driver).notes
    monkeypatch.setattr("checkers.app.coaching.reviewing.Reviewer", None)
    assert driver.reload().text == verdict and review_on(driver).notes == notes
    assert len(driver.stored(REVIEWS)) == 1


@pytest.mark.parametrize(
    "damage",
    [
        lambda stored: stored._replace(before=stored.before[1:]),
        lambda stored: stored._replace(better=("1-5",) * 8),
        lambda stored: stored._replace(better=("",) * 8),
    ],
)
def test_a_damaged_review_is_made_again(damage):
    driver = at_the_gift()
    ((key, stored),) = driver.stored(REVIEWS).items()
    driver.host.records[f"reviews/{key}"] = REVIEWS.dumps(damage(stored))
    assert "blunder" in driver.reload().settle().text
    assert StoredReview.read(driver.stored(REVIEWS)[key]).notes == stored.read().notes


@pytest.mark.parametrize("address", ["review/{}", "review/{}//0", "review-summary/{}"])
def test_the_last_releases_address_of_a_review_opens_the_coach(address):
    driver = after_a_gift()
    (key,) = driver.stored(FINISHED)
    assert driver.visit(f"#/me/{address.format(key)}").settle().offers("Show me")


def test_someone_who_is_already_looking_is_not_moved():
    assert imported().click("All moves", "Start", "Next").settle().fen == after(1)


def test_leaving_cancels_the_work():
    driver = imported().settle(3).back()
    assert not driver.settle().stored(REVIEWS)


def test_an_ending_waits_for_the_databases(monkeypatch, tmp_path):
    with monkeypatch.context() as without:
        without.setattr(endgames, "SHIPPED", endgames.Databases(tmp_path))
        driver = imported('[FEN "B:WK9:BK1,K10"] 1-6').click("Black")
        assert any("needs the endgame databases" in driver.settle(5).text for _ in range(400))
    assert driver.settle().offers("Show me")


def test_a_game_by_other_rules_is_reviewed_apart_and_makes_no_drills():
    record = pdn.Record.from_game(Game(START.with_optional_jumps(), GIFT.split()))
    driver = imported(pdn.write(record)).click("Red").settle()
    assert "jump your man for free" in driver.text and not driver.stored(DRILLS)
    assert not driver.click("Show me", "Skip").offers("Practice it")
    assert len(imported(driver=driver).settle().stored(REVIEWS)) == 2


def test_an_error_is_drawn_and_both_lines_can_be_stepped_through():
    driver = at_the_gift()
    assert "Red’s deciding blunder. This lets Black jump a man for free." in driver.text
    assert (driver.fen, driver.board["marks"]) == (after(6), [[17, "hint"]])
    assert driver.board["arrows"] == [[[14, 21], "bad"]]
    assert to_the_last_step(driver.click("Why?")).fen == after(7)
    assert driver.click("All moves").fen == after(6)
    better = list(review_on(driver).notes[5].better[0].path)
    assert driver.click("Better line").board["arrows"] == [[better, "good"]]
    assert to_the_last_step(driver).click("Back to the game").fen == after(6)


def test_the_graph_can_be_tapped():
    driver = at_the_gift()
    columns = [own for _, own, _ in walk(driver.trees) if own.get("class") == "column"]
    assert driver.send("act", id=columns[7]["data-click"]).fen == after(7)
    assert "The only move. Black " in driver.text
    assert driver.send("act", id=columns[0]["data-click"]).fen == after(0)


def test_a_move_that_is_tried_is_not_judged_as_the_games():
    driver = at_the_gift().click("Previous").move("25-22")
    assert "not part of the game" in driver.text and driver.click("Next error").fen != after(5)


def test_asking_the_coach_about_a_game_in_progress_is_help():
    driver = Driver().move("11-15").settle().click("More", "Moves", "Coach")
    assert driver.app.saves[COMPUTER_GAME].hinted


def test_try_again_starts_before_the_error_against_the_same_opponent():
    driver = after_a_missed_shot().click("All moves", "More", "Try again from here")
    match = driver.app.saves[COMPUTER_GAME]
    assert (driver.fen, match.opponent.name, match.kind, match.you) == (
        SHOT,
        "easy",
        "retry",
        Side.BLACK,
    )


@pytest.mark.parametrize("names", [("Play from here", "Start"), ("Set up a position",)])
def test_more_takes_the_position_that_the_story_is_showing(names):
    driver = after_a_gift().click("Show me", "Next")
    shown = driver.fen
    assert not driver.click("More").offers("Delete from")
    assert driver.click(*names).fen == shown


def test_the_position_that_is_shared_is_the_storys():
    driver = after_a_gift().click("More", "Share this position")
    assert dict(driver.controls("click"))["Copy FEN"]["data-text"] == BEFORE_THE_GIFT


def test_trying_an_imported_game_again_asks_for_an_opponent():
    driver = at_the_gift().click("More", "Try again from here")
    assert driver.screen["dialog"] and driver.click("Start").fen == after(5)


def test_exporting_an_annotated_game_again_gives_the_same_file():
    texts = [f'[Event "Club"] {GIFT} 1-0']
    for _ in range(2):
        driver = imported(texts[-1]).settle().click("More", "Export with notes", "Download")
        texts.append(driver.files[-1][1])
    assert texts[1] == texts[2] and "21-17??" in texts[1] and "Club" in texts[1]
