import json
from datetime import date

import pytest

from checkers.app.games.match import Kind, Match, Player, Seat
from checkers.app.games.stores import FINISHED
from checkers.app.saved.learning import (
    ATTEMPTS,
    LESSONS_DONE,
    STREAK,
    STREAK_KEY,
    LessonDone,
    Streak,
)
from checkers.app.saved.results import RESULTS, Scorecard
from checkers.coach.course import LESSONS
from checkers.coach.training import Attempt
from checkers.rules import Outcome, Reason, Side, pdn
from tests.app.driver import NOON, Driver, walk

EASY, DAILY = Seat(Player.COMPUTER, "easy"), Seat(Player.COMPUTER, "daily")
WON, LOST = (Outcome(side, Reason.RESIGNATION) for side in Side)
GAME = Match("", Kind.STANDARD, Seat(), EASY, Side.BLACK, NOON, moves="11-15 23-19", outcome=WON)


def with_records(table, records, link):
    driver = Driver()
    for number, record in enumerate(records):
        keyed = record._replace(id=str(number)) if table is FINISHED else record
        driver.app.database.put(table, str(number), keyed)
    return driver.open(link)


def test_a_new_player_sees_an_invitation_and_no_zeros():
    driver = Driver(link="#/me")
    assert "Get your rating" in driver.text and "0" not in driver.text
    assert driver.click("Get your rating").route == "#/play"


def test_somebody_who_has_played_only_the_daily_is_offered_their_progress():
    daily = GAME._replace(kind=Kind.DAILY, white=DAILY)
    assert not Driver(link="#/me").offers("Your progress")
    assert with_records(FINISHED, [daily], "#/me").offers("Your progress")


def test_the_rating_is_uncertain_only_while_it_is_new():
    results = [
        Scorecard("easy", ("win", "loss")[n % 2], NOON + n, 3, 800, 30 + n) for n in range(500)
    ]
    new, old = (with_records(RESULTS, results[:count], "#/me") for count in (2, 500))
    assert "±" in new.text and "±" not in old.text
    assert (
        "500 rated games" in old.text and "Quickest rated win 30 moves, against Biscuit" in old.text
    )
    (line,) = (attributes for tag, attributes, _ in walk(old.trees) if tag == "polyline")
    assert len(line["points"].split()) == 120
    assert "(Easy) 250 won, 250 lost" in old.click("Your games").text


def test_lessons_and_puzzles_show_their_progress():
    driver = Driver()
    driver.app.database.put(LESSONS_DONE, next(iter(LESSONS)), LessonDone(NOON))
    driver.app.database.put(STREAK, STREAK_KEY, Streak(best=7))
    assert f"Lessons 1 of {len(LESSONS)}" in driver.open("#/me").text
    assert "Longest puzzle streak 7" in driver.text and "Solve a few to get" in driver.text
    driver.app.database.put(ATTEMPTS, "a", Attempt(NOON, 900, True))
    assert "1 solved" in driver.send("wake").reload().text and "Puzzle rating" not in driver.text
    for n in range(1, 12):
        driver.app.database.put(ATTEMPTS, str(n), Attempt(NOON + n, 900, n % 2 == 0))
    assert "6 solved · Puzzle rating" in driver.send("wake").reload().text


def test_released_results_seed_the_ladder():
    data = {"a": ["normal", "win"], "b": ["hard", "loss"], "c": ["easy", "draw"]}
    driver = Driver({"checkers.results": json.dumps({"version": 1, "data": data})}, link="#/me")
    assert "1 of 48 crowns" in driver.text and "Strongest opponent beaten Ginger" in driver.text
    assert "(Hard) 0 won, 1 lost" in driver.open("#/me/results").text
    assert "Next up: Bandit" in driver.open("#/play").text


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({}, "Mar 14, 2026 · 1 move Won"),
        ({"outcome": LOST}, "1 move Lost"),
        ({}, "Biscuit (Easy) As Black"),
        ({"black": EASY, "white": Seat(), "bottom": Side.WHITE}, "As Red"),
        ({"kind": Kind.BALLOT, "preset": 2}, "As Black · Ballot 11-15 23-19"),
        ({"kind": Kind.BALLOT, "start": "B:W21-31:B2-12"}, "Eleven-man ballot"),
        ({"kind": Kind.RETRY, "preset": 3}, "Second try Mar 14"),
        ({"kind": Kind.RETRY, "preset": 4}, "Second try from move 3"),
        ({"kind": Kind.RETRY, "preset": 5, "start": "W:W21-32:B1-12"}, "Second try from move 4"),
        ({"kind": Kind.SET_UP}, "Set-up position"),
        ({"ruleset": "american-optional"}, "Jumps optional"),
        ({"white": Seat(), "outcome": LOST}, "1 move Red won"),
        ({"kind": Kind.DAILY, "white": DAILY, "day": date(2026, 3, 9)}, "First try, Mar 9"),
        ({"kind": Kind.DAILY_PRACTICE, "white": DAILY, "day": date(2026, 3, 9)}, "Practice, Mar 9"),
    ],
)
def test_a_past_games_row_says_what_it_was(changes, words):
    assert words in with_records(FINISHED, [GAME._replace(**changes)], "#/me/games").text


def test_past_games_are_filtered_and_the_filters_survive_a_reload():
    hard = GAME._replace(white=Seat(Player.COMPUTER, "hard"))
    games = [GAME, hard, hard._replace(outcome=LOST), GAME._replace(white=Seat())]
    driver = with_records(FINISHED, games, "#/me/games")
    assert driver.text.count("1 move") == 4
    assert driver.choose("Won").text.count("1 move") == 2
    assert driver.choose("Opponent", "hard").reload().text.count("1 move") == 1
    assert "1 move" not in driver.choose("Draw").text
    assert "no such filter" in driver.open("#/me/games/moose").text


def test_past_games_are_paged_and_export_together_without_the_damaged():
    driver = with_records(FINISHED, [GAME._replace(moves="11-18"), *[GAME] * 44], "#/me/games")
    assert "41–45 of 45" in driver.click("Next page", "Next page").text
    ((_, text),) = driver.click("Export all").settle().files
    assert len([*pdn.scan(text)]) == 44 and driver.said() == ["Left out 1 damaged game"]
