import itertools
from random import Random
from statistics import mean

import pytest

from checkers.coach.puzzles import Puzzle, Theme
from checkers.coach.training import FIRST_RATING, Attempt, next_puzzle, rating

PUZZLES = [Puzzle(f"fen {n}", "", list(Theme)[n % 5], 500 + 5 * n) for n in range(360)]


def sitting(strength, turns, puzzles=PUZZLES):
    """What a player of that rating is set, and their attempts."""
    chance, attempts, offered = Random(1), {}, []
    for turn in range(turns):
        puzzle = next_puzzle(puzzles, attempts, turn, offered[-1].id if offered else "")
        solved = chance.random() < 1 / (1 + 10 ** ((puzzle.rating - strength) / 400))
        attempts.setdefault(puzzle.id, Attempt(turn, puzzle.rating, solved))
        offered.append(puzzle)
    return offered, attempts


@pytest.mark.parametrize("strength", [700, 1300, 1900])
def test_the_puzzles_find_the_players_level(strength):
    offered, attempts = sitting(strength, 100)
    assert abs(rating(attempts) - strength) < 250
    assert abs(mean(puzzle.rating for puzzle in offered[-20:]) - strength) < 450
    assert offered[0].rating <= FIRST_RATING


def test_a_solved_puzzle_waits_for_all_the_rest_but_a_failed_one_returns():
    offered, attempts = sitting(900, 60)
    again = {puzzle.id for puzzle in offered if offered.count(puzzle) > 1}
    assert again and not any(attempts[each].solved for each in again)


def test_a_missed_shot_comes_first_and_is_not_rated():
    own = Puzzle("own", "", Theme.TRAP)
    assert next_puzzle([*PUZZLES, own], {}) is own
    assert rating({own.id: Attempt(1, 0, False)}) == FIRST_RATING


@pytest.mark.parametrize("strength", [0, 4000])
def test_there_is_always_a_next_and_it_is_another(strength):
    offered, _ = sitting(strength, 12, PUZZLES[:3])
    assert all(one != other for one, other in itertools.pairwise(offered))
    assert sitting(strength, 2, PUZZLES[:1])[0] == [PUZZLES[0]] * 2
