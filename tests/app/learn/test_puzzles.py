"""Puzzles and the streak, as a player uses them."""

import json

import pytest

from checkers.app.exercises.puzzle import PuzzleExercise
from checkers.app.routes import learn
from checkers.app.saved.daily import ACTIVE_DAYS
from checkers.app.saved.learning import ATTEMPTS, STREAK, Streak
from checkers.coach.ideas import Idea
from checkers.coach.puzzles import Puzzle, by_id, shipped
from checkers.coach.training import Attempt
from tests.app.driver import Driver
from tests.app.exercises.stepping import to_the_last_step
from tests.app.learn.test_lessons import RELEASED

SHOT = Puzzle("B:W13,17,19,21:B1,6,7,14", "7-11 17x10 6x15x24")
LINK = f"#/learn/puzzles/mixed/{SHOT.id}"


def on_board(app):
    return next(puzzle for puzzle in shipped() if puzzle.fen == app.fen)


def solve(app, puzzle=None):
    for move in (puzzle or on_board(app)).solution.split()[::2]:
        app.move(move).settle()
    return app


def test_a_solved_puzzle_is_counted_and_names_its_idea():
    app = Driver(link=LINK)
    assert "wins a piece" in app.text and "two-for-one" not in app.text
    solve(app)
    assert "Solved!" in app.text and "gave one piece and took two" in app.text
    assert "two-for-one" in app.text and "1 solved" in app.text
    assert app.stored(ATTEMPTS)[SHOT.id].solved
    assert on_board(app.click("Next puzzle")).id != SHOT.id


def test_the_prompt_asks_for_what_is_accepted():
    behind = Driver(link="#/learn/puzzles/mixed/907b89bd")
    assert "a piece ahead" in behind.text and behind.move("3x12").settle().offers("Show why")
    ending = Driver(link="#/learn/puzzles/mixed/b9ef1213").move("18-15").settle()
    assert ending.stored(ATTEMPTS)["b9ef1213"].solved


def test_a_wrong_move_is_refuted_and_the_answer_can_be_shown():
    app = Driver(link=LINK).move("1-5").settle()
    assert "Not that one" in app.text and "more pieces" in app.text
    to_the_last_step(app.click("Try again", "Answer"))
    assert app.fen == SHOT.solved().position.fen() and app.offers("Next puzzle")
    attempt = app.stored(ATTEMPTS)[SHOT.id]
    assert not attempt.solved and not attempt.mended


def test_the_count_of_pieces_includes_the_jumps_already_made():
    traded = Driver(link="#/learn/lesson/which-jump").click("Skip").move("10x19x28").settle()
    assert "Each side took two" in to_the_last_step(traded).text
    half_done = Driver(link=LINK).move("7-11").settle().click("Answer")
    assert "gave one piece and took two" in to_the_last_step(half_done).text


def test_a_hint_alone_does_not_keep_the_days_streak():
    app = Driver(link=LINK).click("Hint")
    assert not app.stored(ACTIVE_DAYS) and solve(app).stored(ACTIVE_DAYS)


def test_only_the_first_try_counts_and_a_clean_later_one_mends_it():
    app = Driver(link=LINK).click("Hint")
    assert app.board["marks"] and app.click("Hint").board["arrows"]
    assert "That’s it" in solve(app).text and not app.stored(ATTEMPTS)[SHOT.id].mended
    assert solve(app.reload()).stored(ATTEMPTS)[SHOT.id][2:] == (False, True)


def test_a_puzzle_that_was_sent_for_leads_back():
    app = Driver(link="#/today").open(learn.Puzzles("fork", visiting=True).address)
    assert solve(app).click("Done").route == "#/today"


def test_another_winning_move_solves_a_puzzle_and_the_answer_can_still_be_seen():
    app = Driver(link="#/learn/puzzles/mixed/b9ef1213").move("18-15")
    assert app.stored(ATTEMPTS)["b9ef1213"].solved
    assert to_the_last_step(app.click("Answer")).fen == by_id()["b9ef1213"].solved().position.fen()


def test_every_move_of_a_shipped_puzzle_is_judged_and_explained_without_a_search():
    app = Driver(link=LINK).app
    for puzzle in shipped()[::40]:
        exercise = PuzzleExercise(app, puzzle)
        game = exercise.start
        for move in set(game.legal_moves()) - {exercise.given.moves[0]}:
            with pytest.raises(StopIteration) as end:
                next(exercise.objection(game, move, None))
            assert bool(end.value.value) is not puzzle.judge(0, move).accepted
    assert "engine" not in vars(app)


def test_a_miss_in_the_streak_is_explained_and_then_the_answer():
    app = Driver(link="#/learn/streak")
    puzzle = on_board(app)
    wrong = next(m for m in puzzle.solved().start.legal_moves() if not puzzle.judge(0, m).accepted)
    assert app.move(wrong).stored(STREAK)["puzzles"].over and not app.offers("Try again")
    to_the_last_step(to_the_last_step(app).click("The answer"))
    assert app.fen == puzzle.solved().position.fen() and app.offers("New streak")


def test_each_idea_has_its_own_puzzles_and_a_reload_keeps_the_one_shown():
    app = Driver(link="#/learn/themes")
    for idea in Idea:
        puzzle = on_board(app.click(idea.label).click("Skip"))
        assert puzzle.idea is idea and app.route == f"#/learn/puzzles/{idea}/{puzzle.id}"
        app.back()
    fen = app.click("Endings").click("Skip").fen
    assert app.reload().fen == fen and not app.stored(ATTEMPTS)


def test_an_unknown_theme_is_refused_and_an_unknown_puzzle_replaced():
    app = Driver(link="#/learn").open("#/learn/puzzles/nonsense")
    assert app.route == "#/learn"
    assert on_board(app.open("#/learn/puzzles/fork/gone")).idea is Idea.FORK


def test_the_rating_is_shown_only_once_it_has_settled():
    app = Driver(link="#/learn/puzzles").click("Answer")
    assert "Your rating" not in app.text and "Rated" not in app.open("#/learn").text
    for n in range(12):
        app.app.database.put(ATTEMPTS, str(n), Attempt(app.now + n, 600, n % 2 == 0))
    assert "Rated" in app.send("wake").reload().text
    assert "Your rating" in app.open("#/learn/puzzles").text and "+" in solve(app).text


def test_a_streak_rises_survives_a_reload_and_ends_at_the_first_miss():
    app, ratings = Driver(link="#/learn/streak"), []
    for _ in range(4):
        ratings.append(on_board(app).rating)
        solve(app).click("Next puzzle")
    fen = app.fen
    assert ratings == sorted(ratings) and app.reload().fen == fen and "4 in a row" in app.text
    app.click("Give up").settle()
    assert "4 in a row · your best" in app.text
    assert "0 in a row · best 4" in app.reload().text and not app.stored(ATTEMPTS)
    assert "Best 4" in app.open("#/learn/puzzles").click("More").text
    assert app.click("Puzzle streak").route == "#/learn/streak"


def test_two_devices_progress_merges_without_loss():
    failed, solved = Attempt(1, 900, False), Attempt(2, 900, True)
    assert ATTEMPTS.merge(failed, solved) == ATTEMPTS.merge(solved, failed) == (1, 900, False, True)
    old, new = Streak(1, 5, 9, True, 9), Streak(2, 6, 3, False, 3)
    assert STREAK.merge(old, new) == STREAK.merge(new, old) == new._replace(best=9)


def test_released_attempts_are_kept():
    app = Driver({key: json.dumps(save) for key, save in RELEASED.items()}, link="#/learn").settle()
    released = RELEASED["checkers.puzzles"]["data"]
    assert {key: list(each) for key, each in app.stored(ATTEMPTS).items()} == released != {}


def test_a_newcomer_starts_with_puzzles_that_have_a_gain_to_see():
    driver = Driver(link="#/learn/puzzles")
    for _ in range(5):
        assert "Only one move wins" not in driver.text
        driver.click("Answer", "Skip")
