"""What is said of a move that is not the solution's."""

import pytest

from checkers.coach.puzzles import Puzzle
from checkers.coach.solving import judge
from checkers.rules import START, parse_move
from checkers.work import finish

SHOT = Puzzle("B:W12,19,21,22,23,24,32:B3,6,7,8,10,13,14", "14-17 21x14 10x17x26")


def judged(engine, puzzle, move):
    solution = puzzle.solved()
    return finish(judge(engine, solution, 0, parse_move(solution.start, move)))


@pytest.mark.parametrize(
    ("puzzle", "move"),
    [
        pytest.param(Puzzle("B:WK5,21:BK6,K10", "6-1"), "10-7", id="a slower database win"),
        pytest.param(
            Puzzle("B:W14,16,21,28,29,32:B1,2,3,5,9,12", "9x18"), "12x19", id="another gain"
        ),
        pytest.param(Puzzle("B:W13,14:B1,2,22,23", "22-26 13-9 26-30"), "23-27", id="another king"),
        pytest.param(Puzzle(START.fen(), "10-14"), "10-15", id="as good by the engine"),
    ],
)
def test_a_move_as_good_is_accepted(engine, puzzle, move):
    assert judged(engine, puzzle, move).as_good


def test_a_move_that_only_misses_the_shot_is_not_said_to_lose(engine):
    assert judged(engine, SHOT, "7-11") == (False, "There is a better move.", ())


def test_a_move_that_loses_a_piece_is_shown_to(engine):
    as_good, why, line = judged(engine, SHOT, "14-18")
    assert not as_good and why == "{W} can win a piece after that." and line[-1].captured


@pytest.mark.parametrize(("move", "why"), [("6-2", "can hold a draw"), ("6-9", "can win")])
def test_the_databases_say_what_an_ending_has_become(engine, move, why):
    assert why in judged(engine, Puzzle("B:WK5,21:BK6,K10", "6-1"), move).why
