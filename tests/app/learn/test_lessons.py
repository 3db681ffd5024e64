"""The course, as a pupil uses it."""

import json
from pathlib import Path

import pytest

from checkers.app.saved.learning import LESSONS_DONE
from checkers.coach.course import LESSONS
from checkers.coach.lessons import Script
from checkers.rules import parse_fen
from tests.app.driver import Driver
from tests.app.exercises.stepping import to_the_last_step

RELEASED = json.loads((Path(__file__).parents[1] / "samples" / "version-1.json").read_text())[
    "saves"
]


def follow_hints(app):
    """Play the exercise on the board to its end."""
    while app.settle().board["moves"]:
        (arrow,) = app.click("Hint", "Hint").board["arrows"]
        app.move("-".join(map(str, arrow[0]))).settle()
    return app


def finish_lesson(app):
    while follow_hints(app).offers("Next") and not app.offers("Next lesson"):
        app.click("Next")
    return app


def test_learn_opens_on_the_next_lesson_and_a_finished_one_stays_finished():
    app = Driver(link="#/learn")
    assert app.text.index("First steps") < app.text.index("Puzzles") and "0 of 40" in app.text
    assert "Lesson done!" in finish_lesson(app.click("First steps")).text
    app.visit("#/learn")
    assert "1 of 40" in app.text and "1 of 7" in app.text
    assert app.click("Jumping").route == "#/learn/lesson/jumping"
    assert app.visit("#/learn/lesson").route == "#/learn/lesson/jumping"
    assert app.click("Lessons").text.count("Done") == 1


def test_a_pupil_who_skips_ahead_goes_on_from_there():
    app = finish_lesson(Driver(link="#/learn/lesson/squeeze"))
    assert app.copy().open("#/learn").offers("Setting up a shot")
    assert app.click("Practice").route.startswith("#/learn/puzzles/squeeze/")


def test_every_scripted_exercise_can_be_played_on_the_screen():
    app = Driver()
    for lesson in LESSONS.values():
        for step, exercise in enumerate(lesson.exercises):
            if isinstance(exercise, Script):
                follow_hints(app.open(f"#/learn/lesson/{lesson.key}/{step}"))
                assert exercise.praise.format(W=app.app.settings.names["W"]) in app.text
    assert len(app.stored(LESSONS_DONE)) > 30


def test_a_slip_is_shown_with_its_cost_and_then_asked_again():
    app = Driver(link="#/learn/lesson/staying-safe")
    start = app.fen
    assert app.move("10-15").settle().board["arrows"] == [[[19, 10], "bad"]]
    assert to_the_last_step(app).fen == "B:W10,29:B"
    assert app.click("Try again").fen == start and app.move("10-14").settle().offers("Next")


def test_a_reload_returns_to_the_same_step():
    app = follow_hints(Driver(link="#/learn/lesson/two-for-one")).click("Next")
    assert app.reload().route == "#/learn/lesson/two-for-one/1"
    assert parse_fen(app.fen) == parse_fen(LESSONS["two-for-one"].exercises[1].fen)


@pytest.mark.parametrize("move", ["15-19"])
def test_leaving_in_the_middle_of_a_move_never_leaves_the_board_stuck(move):
    app = Driver(link="#/learn/lesson/two-for-one").move(move).click("Lessons").back().settle()
    assert app.board["moves"]


def test_an_ending_takes_any_winning_move_and_refuses_a_draw():
    app = Driver(link="#/learn/lesson/first-position/3").settle()
    start = app.fen
    assert "can hold a draw" in app.move("6-2").settle().text
    assert app.click("Try again").fen == start
    assert app.move("10-7").settle().fen != start and "can hold a draw" not in app.text


def test_a_shown_ending_is_played_out_after_another_winning_move():
    app = Driver(link="#/learn/lesson/first-position")
    assert "can hold a draw" in app.move("6-2").settle().text
    assert app.click("Try again").board["arrows"]
    assert "your own way" in app.move("10-15").settle().text and not app.board["arrows"]
    assert app.click("Restart").board["arrows"]
    app.open("#/learn/lesson/two-kings").move("10-15").settle()
    assert "a way of your own" in follow_hints(app).text and app.offers("Next")


def test_a_slower_way_is_not_called_wrong():
    app = Driver(link="#/learn/lesson/trapped-king")
    start = app.fen
    assert "That works too" in app.move("7-2").settle().text and app.fen == start


def test_help_comes_by_itself_after_slips():
    app, helped = Driver(link="#/learn/lesson/two-for-one/1"), []
    for _ in range(3):
        board = app.move("6-9").settle().click("Try again").board
        helped.append((len(board["marks"]), len(board["arrows"])))
    assert helped == [(0, 0), (1, 0), (0, 1)]


def test_holding_a_draw_counts_the_moves():
    app = Driver(link="#/learn/lesson/holding").settle().move("6-1").settle()
    assert "1 of 6 moves held" in app.text


def test_an_ending_is_won_by_hints_or_drawn_by_going_in_circles():
    app = Driver(link="#/learn/lesson/two-kings/2").settle()
    warned = False
    while app.board["moves"]:
        app.move("14-9" if "K14" in app.fen.split(":")[2] else "9-14").settle()
        warned |= "been here before" in app.text
    assert warned
    assert "over without a win" in app.text and not app.stored(LESSONS_DONE)
    assert "Lesson done!" in follow_hints(app.click("Try again")).text


@pytest.mark.parametrize(
    "address", ["lesson/nope", "lesson/kings/9", "lesson/kings/-1", "chapter/x"]
)
def test_an_address_that_names_nothing_is_refused(address):
    app = Driver(link="#/learn").open(f"#/learn/{address}")
    assert app.route == "#/learn" and "no such" in app.text + "".join(app.said())


def test_released_progress_is_kept():
    app = Driver({key: json.dumps(save) for key, save in RELEASED.items()}, link="#/learn").settle()
    finished = RELEASED["checkers.lessons"]["data"]
    assert sorted(app.stored(LESSONS_DONE)) == sorted(finished)
    assert f"{len(finished)} of 40" in app.text


def test_how_to_play_starts_with_the_rules_and_leads_to_the_course():
    app = Driver(link="#/learn").click("How to play")
    assert app.text.index("Jumping") < app.text.index("Questions")
    assert app.click("Learn by playing").route == "#/learn/lesson/first-steps"
