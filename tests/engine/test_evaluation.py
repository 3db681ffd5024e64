from array import array

import pytest
from hypothesis import given
from hypothesis import strategies as st

from checkers.engine.datafile import read_weights
from checkers.engine.evaluation import KING, MAN, WEIGHT_COUNT, Evaluator
from checkers.rules import START, Piece, parse_fen
from checkers.rules.notation import set_up
from tests.strategies import positions

WEIGHTS = read_weights()


def score(position, weights=WEIGHTS):
    return Evaluator(weights).evaluate(*position.for_generator())


@given(st.lists(positions(), min_size=2, max_size=4))
def test_a_score_does_not_depend_on_the_positions_before_it(sequence):
    evaluator = Evaluator(WEIGHTS)
    running = [evaluator.evaluate(*position.for_generator()) for position in sequence]
    assert running == list(map(score, sequence))


@given(positions())
def test_the_colours_are_alike(position):
    pieces = {square: position.piece_at(square) for square in range(1, 33)}
    turned = {33 - at: Piece(each.side.other, each.king) for at, each in pieces.items() if each}
    assert score(set_up(turned, position.turn.other)) == score(position)


def test_the_start_is_level_and_a_man_is_worth_about_a_hundred():
    assert abs(score(START)) < 15
    assert 70 < score(parse_fen("B:W22-32:B1-12")) < 220


def test_an_empty_network_leaves_the_material():
    nothing = array("h", [0]) * WEIGHT_COUNT
    assert score(parse_fen("B:W21,22:B1,K2"), nothing) == KING - MAN


def test_the_wrong_number_of_weights_is_refused():
    with pytest.raises(ValueError, match="not 3"):
        Evaluator(array("h", [1, 2, 3]))
