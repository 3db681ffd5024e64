import pytest

from checkers.app.games.stores import COMPUTER_GAME
from checkers.app.saved.drills import DRILLS
from checkers.app.saved.reviews import REVIEWS, StoredReview
from checkers.engine import endgames
from checkers.rules import START, Game, Side, pdn
from tests.app.driver import walk
from tests.app.learn.reviews import after_a_missed_shot, imported, quick_reviews, quick_tries
from tests.coach.known import GIFT, SHOT, SHOT_LINE, game_of

__all__ = ["quick_reviews", "quick_tries"]

GIFT_MOVES = GIFT.split()


def after(plies):
    return game_of(" ".join(GIFT_MOVES[:plies])).position.fen()


def at_the_gift(text=f"{GIFT} 1-0"):
    return imported(text).settle().click("21-17")


def screen(driver):
    return driver.app.navigator.screen


def test_progress_is_shown_and_then_the_first_moment():
    driver = imported(f'[FEN "{SHOT}"] 7-11')
    assert "Reviewing the game" in driver.text
    assert "moment 1 of 1" in driver.settle().text and "Black played the red arrow" in driver.text
    assert (driver.fen, driver.board["arrows"]) == (SHOT, [[[7, 11], "bad"]])
    assert driver.said("announce")[0].startswith("The review is ready. Black: accuracy")


def test_the_better_move_is_played_out_with_its_idea_drawn_and_linked():
    driver = after_a_missed_shot().move("14-17").settle()
    assert "That’s it! Your 7-11 misses a two-for-one." in driver.text
    assert driver.fen == game_of(SHOT_LINE, SHOT).position.fen()
    driver.click("Show why")
    assert [kind for _, kind in driver.board["arrows"]] == ["good", "hint", "good"]
    assert driver.board["marks"] == [[21, "good"], [22, "good"]]
    assert driver.click("Lesson: The two-for-one").route.startswith("#/learn/lesson/")
    assert "That’s it!" in driver.back().text


def test_a_wrong_try_does_not_give_the_answer_away():
    driver = after_a_missed_shot().move("7-11").settle()
    assert "That was the move in the game" in driver.text and "14-17" not in driver.text
    assert "Not that one" in driver.click("Try again").move("6-9").settle().text
    assert "14-17" not in driver.text
    assert "Here’s the better move" in driver.click("Show the answer").settle().text


def test_any_sound_move_solves_a_moment_and_a_bad_one_is_refuted():
    driver = imported('[FEN "B:WK9:BK1,K10"] 1-6').settle()
    answer = str(screen(driver).work.review.notes[0].better[0])
    assert "That works too!" in driver.move("10-15" if answer == "10-7" else "10-7").settle().text
    driver.reload().move("1-6").settle()
    assert "It leaves a king hanging" in driver.text and driver.board["last"]["captured"] == [6]


def test_the_last_moment_leads_to_the_summary_and_back():
    driver = after_a_missed_shot().click("Skip")
    assert "Move 1: The two-for-one" in driver.text and driver.offers("Lesson: The two-for-one")
    assert driver.reload().click("Move 1").board["moves"] and driver.fen == SHOT


def test_what_went_well_is_said_when_there_is_no_error():
    driver = imported(f'[FEN "{SHOT}"] {SHOT_LINE}').settle()
    assert "No errors." in driver.text
    assert "What went well for Black" in driver.click("What went well").text
    assert "It starts a two-for-one" in driver.click("Move 1").text


def test_a_review_is_stored_and_shown_again_without_a_search(monkeypatch):
    driver = at_the_gift()
    verdict, notes = driver.text, screen(driver).work.review.notes
    monkeypatch.setattr("checkers.app.coaching.reviewing.Reviewer", None)
    assert driver.reload().text == verdict and screen(driver).work.review.notes == notes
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
    assert "hanging" in driver.reload().settle().text
    assert StoredReview.read(driver.stored(REVIEWS)[key]).notes == stored.read().notes


def test_someone_who_is_already_looking_is_not_moved():
    assert imported().click("Start", "Next").settle().fen == after(1)


def test_leaving_cancels_the_work():
    driver = imported().settle(3).back()
    assert not driver.settle().stored(REVIEWS)


def test_an_ending_waits_for_the_databases(monkeypatch, tmp_path):
    with monkeypatch.context() as without:
        without.setattr(endgames, "SHIPPED", endgames.Databases(tmp_path))
        driver = imported('[FEN "B:WK9:BK1,K10"] 1-6').settle(2000)
        assert "needs the endgame databases" in driver.text
    assert "moment 1 of 1" in driver.settle().text


def test_a_game_with_optional_jumps_says_that_it_has_no_review():
    record = pdn.Record.from_game(Game(START.with_optional_jumps(), ["11-15"]))
    driver = imported(pdn.write(record))
    assert "can’t review a game with optional jumps" in driver.text + " ".join(driver.said())


def test_an_error_is_drawn_and_both_lines_can_be_stepped_through():
    driver = at_the_gift()
    assert "Red’s deciding blunder. This leaves a man hanging." in driver.text
    assert (driver.fen, driver.board["marks"]) == (after(6), [[17, "bad"]])
    assert driver.board["arrows"] == [[[14, 21], "bad"]]
    assert "What can follow" in driver.click("Why?").settle().text and driver.fen == after(7)
    assert driver.click("Previous").fen == after(6)
    better = driver.click("Back to the game", "Previous").board["arrows"][1][0]
    driver.click("Better line").settle().click("Start", "Next")
    assert driver.board["last"]["path"] == better


def test_the_graph_can_be_tapped():
    driver = imported().settle()
    columns = [own for _, own, _ in walk(driver.trees) if own.get("class") == "column"]
    assert driver.send("act", id=columns[7]["data-click"]).fen == after(7)
    assert "The only move. Black " in driver.text
    assert driver.send("act", id=columns[0]["data-click"]).fen == after(0)


def test_try_again_starts_before_the_error_against_the_same_opponent():
    driver = after_a_missed_shot().click("All moves", "Try again from here")
    match = driver.app.saves[COMPUTER_GAME]
    assert (driver.fen, match.opponent.name, match.kind, match.you) == (
        SHOT,
        "easy",
        "retry",
        Side.BLACK,
    )


def test_an_imported_game_has_its_players_names_asks_for_an_opponent_and_makes_no_drills():
    driver = at_the_gift(f'[Black "Ann {{W}}"] [White "Bo"] {GIFT} 1-0')
    assert "Bo’s deciding blunder. This leaves a man hanging. Ann {W} takes it" in driver.text
    assert "Opponent" in driver.click("Try again from here").text
    assert driver.click("Start").fen == after(5) and not driver.stored(DRILLS)


def test_exporting_an_annotated_game_again_gives_the_same_file():
    texts = [f'[Event "Club"] {GIFT} 1-0']
    for _ in range(2):
        driver = imported(texts[-1]).settle().click("More", "Export with notes", "Download")
        texts.append(driver.files[-1][1])
    assert texts[1] == texts[2] and "21-17??" in texts[1] and "Club" in texts[1]
