from checkers.app.coach.progress import MISSED_SHOTS
from checkers.rules import pdn
from tests.app.daily.playing import any_move, at_daily
from tests.app.driver import Driver, walk
from tests.coach.known import GIFT, SHOT, SHOT_LINE, game_of

GIFT_MOVES = GIFT.split()


def after(plies):
    return game_of(" ".join(GIFT_MOVES[:plies])).position.fen()


def imported(text=f"{GIFT} 1-0"):
    return Driver().click("Menu", "Import PDN").submit(pdn=text).click("Review")


def after_a_missed_shot():
    driver = Driver(link=f"#fen={SHOT}&mode=easy").move("7-11").settle()
    return driver.click("Resign", "Resign", "Review").settle()


def test_a_finished_review_is_shown_again_as_it_was():
    driver = after_a_missed_shot()
    verdict = driver.text
    assert driver.click("Back", "Review").settle(1).text == verdict


def test_progress_is_shown_and_then_the_deciding_moment():
    driver = imported()
    assert "Reviewing the game" in driver.text and driver.fen == after(8)
    assert "The deciding moment. Red’s blunder: 21-17 . This loses a man" in driver.settle().text
    assert driver.fen == after(5)
    assert [kind for _, kind in driver.board["arrows"]] == ["bad", "good"]
    ready, verdict = driver.said("announce")[-2:]
    assert ready.startswith("The review is ready. Black: accuracy") and "14x21" in verdict


def test_someone_who_is_already_looking_is_not_moved():
    assert imported().click("Start", "Next").settle().fen == after(1)


def test_leaving_cancels_the_work():
    driver = imported().settle(3)
    review = driver.app.scene.review
    assert driver.click("Back").connection.wait() < 0 and driver.app.scene.name == "moves"
    assert not driver.settle().said("announce") and not review.finished


def test_both_lines_play_on_the_board_and_can_be_stepped_through():
    driver = imported().settle().click("Why?").settle()
    assert "What can follow" in driver.text and driver.fen == after(7)
    assert driver.click("Previous").fen == after(6)
    assert driver.click("Back to the game").fen == after(5)
    better = driver.board["arrows"][1][0]
    driver.click("Better line").settle().click("Start", "Next")
    assert driver.board["last"]["path"] == better


def test_the_graph_can_be_tapped():
    driver = imported().settle()
    columns = [own for _, own, _ in walk(driver.trees) if own.get("class") == "column"]
    assert len(columns) == 9
    assert driver.send("act", id=columns[7]["data-click"]).fen == after(7)
    assert "The only move. Black should win." in driver.text
    assert driver.send("act", id=columns[0]["data-click"]).fen == after(0)


def test_try_again_starts_before_the_error_against_the_computer():
    driver = after_a_missed_shot().click("Try again from here")
    assert (driver.app.scene.name, driver.fen) == ("computer", SHOT)
    assert driver.move("14-17").settle().board["moves"][0]["path"] == [10, 17, 26]


def test_try_again_asks_before_it_replaces_a_game():
    driver = Driver().move("11-15").settle().click("Menu", "Import PDN").submit(pdn=GIFT)
    assert "Replace your game?" in driver.click("Review").settle().click("Try again").text


def test_a_missed_shot_comes_back_once_as_the_next_puzzle():
    driver = after_a_missed_shot()
    assert driver.said() == ["1 missed shot added to your puzzles"]
    driver.click("Back", "Review").settle()
    assert [shot.puzzle.solution for shot in driver.app.saves[MISSED_SHOTS]] == [SHOT_LINE]
    driver.reload().click("Menu", "Puzzles")
    assert driver.fen == SHOT and "Find the shot that you missed" in driver.text


def test_other_peoples_missed_shots_are_not_kept():
    driver = imported(f'[FEN "{SHOT}"] 7-11').settle()
    assert "misses a shot" in driver.text and not driver.app.saves[MISSED_SHOTS]


def test_the_export_adds_the_notes_to_the_games_own_and_only_once():
    text = '[Event "Club"] ' + GIFT.replace("21-17", "21-17 {Oh dear}") + " 1-0"
    for _ in range(2):
        driver = imported(text).settle().click("Menu", "Export with notes", "Download")
        text = driver.said("download")[-1]
    record = next(pdn.scan(text)).read()
    node = list(record.root.main_line())[5]
    assert (record.tags["Event"], record.game().moves) == ("Club", game_of(GIFT).moves)
    assert node.mark == "??" and len(node.parent.children) == 2
    assert node.comment.startswith("Oh dear Blunder. This loses a man")
    assert node.comment.count("Blunder") == record.root.comment.count("Accuracy") == 1


def test_a_past_game_can_be_reviewed_but_not_one_under_way():
    driver = Driver().move("11-15").settle()
    assert not driver.offers("Review") and not driver.click("Menu").offers("Review")
    assert not driver.click("Moves").offers("Review")
    driver.click("Back", "Resign", "Resign", "Play again", "Menu", "Past games")
    driver.click("Computer (Easy)", "Review")
    assert driver.settle().app.scene.review.finished


def test_the_daily_is_reviewed_only_once_the_first_try_is_over():
    driver = any_move(at_daily()).settle()
    assert not driver.offers("Review") and not driver.click("Menu").offers("Review")
    driver.click("Close", "Resign", "Resign").settle()
    if not driver.offers("Review"):
        driver.click("Result")
    review = driver.click("Review").settle().app.scene.review
    assert [note.chosen for note in review.notes[:2]] == [False, False] and review.finished
    assert driver.click("Back").app.scene.name == "daily"
