"""The course, as a pupil uses it."""

import json
from itertools import takewhile
from pathlib import Path

import pytest

from checkers.app.routes import learn
from checkers.app.saved.learning import LESSONS_DONE
from checkers.coach.course import LESSONS
from checkers.coach.lessons import Script
from checkers.rules import parse_fen
from tests.app.driver import Driver, walk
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


def play_the_answers(app):
    while app.board["moves"]:
        app.move(app.app.navigator.screen.runner.question.answers[0]).settle()
    return app


def finish_lesson(app):
    app.click("Skip")
    while "Next" in dict(follow_hints(app).controls("click")):
        app.click("Next")
    return app


def at_the_exercises(key, step=0):
    app = Driver(link=f"#/learn/lesson/{key}/{step}")
    return (app if step else app.click("Skip")).settle()


def test_a_lesson_opens_with_an_example_and_a_finished_one_stays_finished():
    app = Driver(link="#/learn/lesson")
    assert not app.board["moves"] and app.board["arrows"]
    assert to_the_last_step(app).click("Your turn").board["moves"]
    finish_lesson(app.click("Example"))
    assert list(app.stored(LESSONS_DONE)) == ["first-steps"]
    assert app.copy().visit("#/learn/lesson").route == "#/learn/lesson/jumping"
    assert app.click("Next lesson").route == "#/learn/lesson/jumping"


def test_every_example_and_scripted_exercise_can_be_gone_through_on_the_screen():
    app = Driver()
    for lesson in LESSONS.values():
        to_the_last_step(app.open(f"#/learn/lesson/{lesson.key}")).click("Your turn")
        for exercise in takewhile(lambda each: isinstance(each, Script), lesson.exercises):
            assert app.fen == parse_fen(exercise.fen).fen()
            assert exercise.praise.format(W="Red") in play_the_answers(app).text
            if exercise is not lesson.exercises[-1]:
                app.click("Next")
    assert len(app.stored(LESSONS_DONE)) > 30


def test_a_child_who_cannot_read_gets_through_the_rules_by_the_hand_and_the_green_button():
    app = Driver().click("New to checkers?")
    while app.route != "#/play/computer":
        assert any("data-say" in named for _, named, _ in walk(app.trees))
        if not app.board["moves"]:
            (green,) = (each for _, each in app.controls("click") if "primary" in each["class"])
            app.send("act", id=green["data-click"])
            continue
        ((path, kind),) = app.board["arrows"] or app.settle(longest_pause=20_000).board["arrows"]
        assert kind == "hand"
        app.move("-".join(map(str, path))).settle()
    assert len(app.stored(LESSONS_DONE)) == 7 and "Pip" in app.text and app.board["moves"]


def test_a_lesson_that_was_sent_for_leads_back():
    app = Driver(link="#/today").open(learn.Lesson("squeeze", visiting=True).address)
    assert finish_lesson(app).click("Done").route == "#/today"


def test_a_slip_is_shown_with_its_cost_and_then_asked_again():
    app = at_the_exercises("staying-safe")
    start = app.fen
    assert app.move("10-15").settle().board["arrows"] == [[[19, 10], "bad"]]
    assert to_the_last_step(app).fen == "B:W10,29:B"
    assert app.click("Try again").fen == start and app.move("10-14").settle().offers("Next")


def test_a_jump_that_only_trades_is_shown_being_answered():
    app = at_the_exercises("which-jump").move("10x19x28").settle()
    assert app.board["arrows"] == [[[18, 9, 2], "bad"]]


def test_a_reload_returns_to_the_same_step():
    app = follow_hints(at_the_exercises("two-for-one")).click("Next")
    assert app.reload().route == "#/learn/lesson/two-for-one/1"
    assert parse_fen(app.fen) == parse_fen(LESSONS["two-for-one"].exercises[1].fen)


def test_leaving_in_the_middle_of_a_move_never_leaves_the_board_stuck():
    app = at_the_exercises("two-for-one").move("15-18").click("Menu").back().settle()
    assert app.board["moves"]


def test_an_ending_takes_any_winning_move_and_refuses_a_draw():
    app = at_the_exercises("first-position", 2)
    start = app.fen
    assert "can hold a draw" in app.move("6-2").settle().text
    assert app.click("Try again").fen == start
    assert app.move("10-7").settle().fen != start and "can hold a draw" not in app.text


def test_a_slower_way_is_not_called_wrong():
    app = at_the_exercises("trapped-king")
    start = app.fen
    assert "That works too" in app.move("7-2").settle().text and app.fen == start


def test_help_comes_by_itself_after_slips():
    app, helped = at_the_exercises("two-for-one", 1), []
    for _ in range(3):
        board = app.move("8-11").settle().click("Try again").board
        helped.append((len(board["marks"]), len(board["arrows"])))
    assert helped == [(0, 0), (1, 0), (0, 1)]


def test_holding_a_draw_counts_the_moves():
    app = at_the_exercises("holding").move("6-1").settle()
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
    "address",
    ["lesson/nope", "lesson/kings/9", "lesson/kings/-1", "chapter/x", "test/x", "test/rules/1/2"],
)
def test_an_address_that_names_nothing_is_refused(address):
    app = Driver(link="#/learn").open(f"#/learn/{address}")
    assert app.route == "#/learn" and "no such" in app.text + "".join(app.said())


def test_released_progress_is_kept():
    app = Driver({key: json.dumps(save) for key, save in RELEASED.items()}, link="#/learn").settle()
    finished = RELEASED["checkers.lessons"]["data"]
    assert sorted(app.stored(LESSONS_DONE)) == sorted(finished)
    assert f"{len(finished)} of 40" in app.open("#/me").text


def test_how_to_play_starts_with_the_rules_and_leads_to_the_course():
    app = Driver(link="#/learn").click("How to play")
    assert app.text.index("Jumping") < app.text.index("Questions")
    assert app.click("Learn by playing").route == "#/learn/lesson/first-steps"
