"""The path, its chapter tests, and what it offers to whom."""

import pytest

from checkers.app.coaching.course import lesson_for_today
from checkers.app.saved.learning import ATTEMPTS, CHAPTER_TESTS, ChapterScore
from checkers.app.saved.results import RESULTS, Scorecard
from checkers.coach.course import CHAPTERS
from checkers.coach.ideas import Idea
from checkers.rules import START
from tests.app.backups.files import backup_of, restore, veteran
from tests.app.coaching.reviews import after_a_missed_shot
from tests.app.driver import NOON, Driver
from tests.app.learn.test_lessons import finish_lesson, play_the_answers
from tests.app.learn.test_puzzles import on_board, solve
from tests.app.me.test_settings import with_voice


def next_stone(driver):
    stones = driver.visit("#/learn").controls("click")
    (name,) = (name for name, each in stones if each.get("aria-current") == "step")
    return name


def rated(rating):
    """Somebody who wins and loses by turns against opponents of that rating."""
    driver = Driver()
    for game in range(20):
        card = Scorecard("puddle", ("win", "loss")[game % 2], NOON + game, 0, rating, 30)
        driver.app.database.put(RESULTS, f"game-{game}", card)
    return driver.open("#/learn")


def take_the_test(driver, misses=0):
    for number in range(4):
        if number < misses:
            driver.click("Answer")
            while not (
                driver.offers("Finish") or driver.app.navigator.screen.runner.stepper.at_the_end
            ):
                driver.click("Next")
        play_the_answers(driver).click("Next" if number < 3 else "Finish")
    return driver


@pytest.mark.parametrize(
    ("answer", "lesson"),
    [("I’m new", "first-steps"), ("I know", "staying-safe"), ("I play well", "race")],
)
def test_the_first_stone_asks_once_and_the_answer_chooses_the_lesson(answer, lesson):
    driver = Driver(link="#/learn").click("First steps", answer)
    assert driver.route == f"#/learn/lesson/{lesson}"
    assert driver.click(next_stone(driver)).route == f"#/learn/lesson/{lesson}"


def test_a_rated_player_is_not_sent_to_the_rules_even_after_trying_one():
    driver = rated(1100)
    assert next_stone(driver).startswith("The two-for-one")
    finish_lesson(driver.open("#/learn/lesson/first-steps"))
    assert next_stone(driver).startswith("The two-for-one")
    assert not driver.click("Puzzles").screen["dialog"]


def test_the_level_sets_the_first_puzzles():
    first = [on_board(rated(rating).click("Puzzles")).rating for rating in (400, 1100, 1800)]
    assert first[0] < 700 < first[1] < 1300 < first[2]


def test_a_pupil_who_skips_ahead_goes_on_from_there():
    driver = finish_lesson(Driver(link="#/learn/lesson/squeeze"))
    assert next_stone(driver.copy()).startswith("Setting up a shot")
    assert driver.click("Practice").route.startswith("#/learn/puzzles/squeeze/")


def test_nothing_is_locked_and_one_chapter_is_open_at_a_time():
    driver = Driver(link="#/learn")
    assert not driver.offers("First Position")
    assert driver.click("Chapter 1 of 6", "Endings").route == "#/learn/chapter/endings"
    assert not driver.screen["dialog"] and not driver.reload().offers("First steps")
    assert driver.click("First Position").route == "#/learn/lesson/first-position"


@pytest.mark.parametrize("key", CHAPTERS)
def test_no_chapter_crowds_the_page_even_with_a_voice(key):
    driver = with_voice(veteran()).open(f"#/learn/chapter/{key}")
    own = [name for name, each in driver.controls("click") if each["class"] != "place"]
    assert len(own) <= 13


def test_the_list_of_chapters_shows_how_far_each_has_come():
    driver = take_the_test(veteran("#/learn/test/kings")).open("#/learn").click("Chapter 3 of 6")
    rows = dict(zip(CHAPTERS, list(driver.controls("click"))[1:], strict=True))
    assert [key for key, (_, each) in rows.items() if "aria-current" in each] == ["shots"]
    assert rows["shots"][0].endswith("1 of 8 lessons")
    assert rows["kings"][0].endswith("0 of 6 lessons, finished")


def test_a_passed_test_starts_a_game_against_the_chapters_opponent():
    driver = take_the_test(Driver(link="#/learn/test/rules")).click("Play Pip")
    assert driver.route == "#/play/computer" and driver.app.settings.level == "pip"


def test_a_few_easy_puzzles_do_not_take_a_child_past_the_rules():
    driver = finish_lesson(Driver().click("New to checkers?"))
    assert driver.app.settings.experience == "new"
    driver.open("#/learn/puzzles")
    for _ in range(4):
        solve(driver).click("Next puzzle")
    assert next_stone(driver).startswith("Jumping")


@pytest.mark.parametrize("key", CHAPTERS)
def test_passing_its_test_finishes_a_chapter(key):
    driver = take_the_test(Driver(link=f"#/learn/test/{key}"))
    assert driver.effects[-1] == {"do": "sound", "name": "win"} and driver.offers("Play ")
    assert driver.stored(CHAPTER_TESTS)[key].solved == 4 and not driver.stored(ATTEMPTS)


def test_after_the_rules_a_child_is_offered_the_gentlest_and_a_good_player_a_match():
    child = take_the_test(Driver(link="#/learn/test/rules"))
    assert child.offers("Play Pip") and next_stone(child).startswith("Staying safe")
    assert take_the_test(rated(650).open("#/learn/test/rules")).offers("Play Pip")
    assert not take_the_test(rated(1100).open("#/learn/test/rules")).offers("Play Pip")


def test_a_failed_test_is_not_celebrated_and_a_reload_mends_no_miss():
    driver = take_the_test(Driver(link="#/learn/test/shots"), misses=2)
    assert driver.stored(CHAPTER_TESTS)["shots"].solved == 2 and not driver.offers("Play ")
    first = driver.click("Try again").fen
    assert driver.click("Answer").reload().fen != first and driver.route.endswith("/0")


def test_somebody_elses_result_is_not_shown_as_ones_own():
    passed = take_the_test(Driver(link="#/learn/test/rules"))
    assert passed.reload().offers("Play Pip")
    assert Driver(link="#/learn").open(passed.route).route == "#/learn"


def test_a_worse_go_keeps_the_best_score_here_and_in_a_backup():
    driver = take_the_test(Driver(link="#/learn/test/kings"))
    take_the_test(driver.open("#/learn/test/kings"), misses=2)
    assert driver.stored(CHAPTER_TESTS)["kings"].solved == 4
    assert CHAPTER_TESTS.merge(ChapterScore(2, 9), ChapterScore(4, 1)) == ChapterScore(4, 1)


def test_todays_lesson_is_on_what_is_missed_most():
    driver = Driver()
    assert driver.run(lesson_for_today(driver.app)).key == "first-steps"
    after_a_missed_shot(driver)
    assert driver.run(lesson_for_today(driver.app)).idea is Idea.TWO_FOR_ONE


def test_an_older_backup_does_not_undo_a_lesson_that_was_taken_again_today():
    driver = finish_lesson(Driver(link="#/learn/lesson/first-steps"))
    backup = backup_of(driver)
    driver.now += 86_400_000
    finish_lesson(driver.visit("#/learn/lesson/first-steps"))
    assert "First steps Done" in restore(driver, backup).visit("#/today").settle().text


@pytest.mark.parametrize(
    ("fields", "resumed"),
    [(START.fen(), True), ("B:W28,32:B1,11", False), (f"{START.fen()}&rules=pool", False)],
)
def test_a_chapters_game_goes_on_only_with_an_american_one_that_counts(fields, resumed):
    driver = Driver(link=f"#fen={fields}&mode=pip").move("11-15")
    take_the_test(driver.open("#/learn/test/rules")).click("Play Pip")
    assert ("Replace your game?" in driver.text) != resumed
    assert (driver.route == "#/play/computer") == resumed
