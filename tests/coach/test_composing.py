"""Mostly positions that must not become puzzles."""

import pytest

from checkers.coach.composing import Standard, compose, theme_of
from checkers.coach.puzzles import Theme
from checkers.engine.datafile import finish
from checkers.rules import START, parse_fen
from tests.coach.known import SHOT, SHOT_LINE, game_of

STRICT = Standard(nodes=30_000, winning=90, not_winning=30, gap=80, chances_gap=25)


def test_a_shot_becomes_a_puzzle_that_ends_on_its_point(engine):
    assert finish(compose(engine, parse_fen(SHOT), STRICT)) == (SHOT, SHOT_LINE, "two-for-one", 0)


@pytest.mark.parametrize(
    "fen",
    [
        pytest.param(START.fen(), id="nothing wins"),
        pytest.param("B:W15,23,29:B10", id="only forced moves"),
        pytest.param("B:W21,23,24,29:B1,2,3,6,10,15,16", id="so far ahead that much wins"),
        pytest.param("B:WK5:BK6,K10", id="several database wins"),
        pytest.param("B:W14,15:B4,K23", id="the fork can wait"),
        pytest.param("B:W29:B21,22", id="over in one move"),
        pytest.param("B:WK5,K6:BK32", id="lost"),
        pytest.param("W:W29:B22,25", id="no move at all"),
    ],
)
def test_these_are_no_puzzles(engine, fen):
    assert finish(compose(engine, parse_fen(fen), STRICT)) is None


@pytest.mark.parametrize(
    ("fen", "solution", "theme"),
    [
        (SHOT, SHOT_LINE, Theme.TWO_FOR_ONE),
        (SHOT, "14-17 21x14", None),
        ("B:WK6,7,8,21:B13,16,K18,22", "13-17 21x14 18x9x2x11x4", Theme.BIG_SHOT),
        ("B:WK2,20,23,32:B5,12,15,K30", "30-26 20-16 26x19", Theme.TRAP),
        ("B:WK11,K18:B1,K10", "10-15 18-23 15x8", Theme.ENDING),
        (
            "B:W17,19,21,23,25,26,27,29,31,32:B1,2,3,4,6,10,11,12,14,16",
            "14-18 23x14x7 16x23x30",
            Theme.BREAKTHROUGH,
        ),
        ("B:W19,29,30,31:B1,2,6,10", "10-15 19x10 6x15", None),
    ],
)
def test_the_theme_is_read_from_the_solution(fen, solution, theme):
    assert theme_of(game_of(solution, fen)) is theme
