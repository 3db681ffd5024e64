from array import array

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from checkers.engine.datafile import WEIGHTS_FILE, read_weights
from checkers.engine.evaluation import WEIGHT_COUNT, Evaluator, safe_steps
from checkers.engine.network_shape import KING, MAN
from checkers.rules import AMERICAN, START, Piece, bits, parse_fen
from checkers.rules.notation import set_up
from checkers.rules.squares import to_squares
from tests.strategies import positions

WEIGHTS = read_weights()
FRESH, RUNNING = Evaluator(WEIGHTS), Evaluator(WEIGHTS)


def score(position, weights=WEIGHTS):
    FRESH.load(weights)
    return FRESH.evaluate(*position.for_generator())


@settings(max_examples=30)
@given(st.lists(positions(), min_size=2, max_size=4))
def test_a_score_does_not_depend_on_the_positions_before_it(sequence):
    running = [RUNNING.evaluate(*position.for_generator()) for position in sequence]
    assert running == list(map(score, sequence))


@given(positions())
def test_the_colours_are_alike(position):
    pieces = {square: position.piece_at(square) for square in range(1, 33)}
    turned = {33 - at: Piece(each.side.other, each.king) for at, each in pieces.items() if each}
    assert score(set_up(turned, position.turn.other)) == score(position)


def test_the_start_is_level_and_a_man_is_worth_about_a_hundred():
    assert abs(score(START)) < 15
    assert 70 < score(parse_fen("B:W22-32:B1-12")) < 220


@given(positions(), st.booleans())
def test_a_step_is_safe_where_the_piece_cannot_be_jumped_at_once(position, backward):
    rules = AMERICAN.with_house_rules(must_jump=False, men_jump_backward=backward)
    position, two_way = position.with_rules(rules), bits.BOARD * backward
    by_play = {
        move.destination
        for move in position.legal_moves()
        if not move.captured
        and all(
            reply.captured[:1] != (move.destination,) for reply in position.play(move).legal_moves()
        )
    }
    mover, other, kings, _ = position.for_generator()
    empty = bits.BOARD & ~(mover | other)
    found = safe_steps(mover, other, position.black | kings, position.white | kings, empty, two_way)
    assert to_squares(found) == sorted(by_play)


def test_the_weights_keep_to_their_allowance():
    assert WEIGHTS_FILE.stat().st_size <= 120_000


def test_an_empty_network_leaves_the_material():
    nothing = array("b", [0]) * WEIGHT_COUNT
    assert score(parse_fen("B:W21,22:B1,K2"), nothing) == KING - MAN


def test_the_wrong_number_of_weights_is_refused():
    with pytest.raises(ValueError, match="not 3"):
        Evaluator(array("b", [1, 2, 3]))
