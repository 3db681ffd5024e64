"""A win is one that can be forced in this game, under both draw rules."""

from functools import cache
from itertools import islice

import pytest

from checkers.engine.endgame_in_time import verdict_in
from checkers.engine.endgames import FULL, Verdict
from checkers.rules import Game, Result, parse_fen
from checkers.tools.finishing import is_won, random_positions
from checkers.work import finish


@pytest.fixture(autouse=True)
def loaded():
    finish(FULL.load())


def result(fen, quiet_plies=0, moves=""):
    return finish(verdict_in(Game(parse_fen(fen), moves.split(), quiet_plies))).result


@pytest.mark.parametrize(
    ("fen", "quiet_plies", "expected"),
    [
        ("B:WK1,K4,29:BK2,K20,K22", 0, "draw"),
        ("W:WK31,K13,K11:BK32,K29,4", 0, "draw"),
        # Red crowns, and so starts the count again in the position above.
        ("W:WK4,5,29:BK2,K20,K22", 0, "draw"),
        ("B:WK4,K5,29:BK6,K20,K22", 0, "win"),
        ("B:WK4,K5,29:BK6,K20,K22", 2, "draw"),
        ("B:WK4:BK15", 77, "win"),
        ("B:WK4:BK15", 79, "draw"),
    ],
)
def test_a_win_has_to_come_in_time(fen, quiet_plies, expected):
    assert FULL.probe(parse_fen(fen)).result is not Result.DRAW
    assert result(fen, quiet_plies) == expected


def test_a_win_keeps_its_length_only_while_the_quickest_is_in_time():
    position = parse_fen("B:WK1:BK29,K32")
    plies = FULL.probe(position).plies
    assert finish(verdict_in(Game(position, (), 80 - plies))) == Verdict(Result.WIN, plies)
    assert finish(verdict_in(Game(position, (), 81 - plies))).plies is None


def test_a_win_that_must_pass_a_position_for_the_third_time_is_a_draw():
    fen, moves = "W:WK20,K26:BK11", "26-23 11-7 23-26 7-11 26-23 11-7"
    assert result(fen, 0, moves) == "win"
    assert result(fen, 0, f"{moves} 23-26") == "draw"


@pytest.mark.parametrize("material", [(0, 2, 0, 1), (0, 2, 0, 2), (0, 3, 1, 1)], ids=str)
def test_the_last_plies_agree_with_trying_every_move(material):
    @cache
    def wins(position, winner, left):
        moves = position.legal_moves()
        score = FULL.score(position) * (1 if position.turn is winner else -1)
        if score <= 0 or not moves or left == 0:
            return score > 0 and not moves
        quiet = [position.is_king(move.origin) and not move.captured for move in moves]
        return (any if position.turn is winner else all)(
            wins(position.play(move), winner, left - 1)
            if counts
            else FULL.score(position.play(move)) * (-1 if position.turn is winner else 1) > 0
            for move, counts in zip(moves, quiet, strict=True)
        )

    seen = set()
    for position in islice(filter(is_won, random_positions(1, [material])), 25):
        for left in range(1, 6):
            found = finish(verdict_in(Game(position, (), 80 - left))).result
            assert (found == "win") == wins(position, position.turn, left), (position, left)
            seen.add(found)
    assert seen == {"win", "draw"}
