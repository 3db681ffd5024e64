"""What is said of a move that is not the solution's."""

import pytest

from checkers.coach.puzzles import Puzzle
from checkers.coach.solving import Fault, goal_of, judge
from checkers.rules import START, Game, parse_move
from checkers.work import finish

SHOT = Puzzle("B:W12,19,21,22,23,24,32:B3,6,7,8,10,13,14", "14-17 21x14 10x17x26")


def judged(engine, puzzle, move):
    solution = puzzle.solved()
    game, goal = solution.copy(0), goal_of(solution.start, solution)
    return finish(judge(engine, game, parse_move(game.start, move), solution.moves, goal))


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
    assert judged(engine, puzzle, move).fault is None


def test_another_way_to_the_goal_comes_with_its_line(engine):
    race = Puzzle("B:W13,14:B1,2,22,23", "22-26 13-9 26-30")
    game = Game(race.solved().start, ["23-27", *judged(engine, race, "23-27").line])
    assert game.positions[-2].crowns(game.moves[-1])


def test_a_move_that_only_misses_the_shot_is_not_said_to_lose(engine):
    assert judged(engine, SHOT, "7-11").fault is Fault.WEAKER


def test_a_move_that_loses_a_piece_is_shown_to(engine):
    fault, line = judged(engine, SHOT, "14-18")
    assert fault is Fault.LOSES_PIECE and line[-1].captured


def test_a_piece_matters_in_a_game_that_is_lost_anyway(engine):
    lost = Puzzle("B:W19,21,22,25,26,29,30,31,32:B1,2,10", "1-5")
    assert judged(engine, lost, "10-15").fault is Fault.LOSES_PIECE


@pytest.mark.parametrize(("move", "fault"), [("6-2", Fault.ONLY_DRAWS), ("6-9", Fault.LOSES_PIECE)])
def test_the_databases_say_what_an_ending_has_become(engine, move, fault):
    assert judged(engine, Puzzle("B:WK5,21:BK6,K10", "6-1"), move).fault is fault
