import pytest

from view.geometry import LIGHT_SQUARE, OFF_BOARD, cell, centre, neighbour, square_at
from view.gesture import Gesture


@pytest.mark.parametrize("flipped", [False, True])
def test_squares_are_found_where_they_are_drawn(flipped):
    found = [square_at(*centre(square, flipped), flipped) for square in range(1, 33)]
    assert found == list(range(1, 33))
    assert square_at(50, 750, flipped) == (4 if flipped else 29), "dark at the near left"
    assert square_at(50, 50, flipped) == LIGHT_SQUARE
    assert square_at(-1, 150, flipped) == square_at(800, 50, flipped) == OFF_BOARD


def test_the_numbering_is_the_standard_one():
    assert [cell(square, False) for square in (1, 4, 5, 32)] == [(1, 0), (7, 0), (0, 1), (6, 7)]


def test_arrow_keys_follow_the_screen_and_stop_at_its_edges():
    keys = ("ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight")
    assert [neighbour(11, key, True) for key in keys] == [15, 7, 12, 10]
    assert [neighbour(1, key, False) for key in keys] == [1, 5, 1, 2]


def held(x, y):
    gesture = Gesture(1, x, y, False)
    gesture.holding = True
    return gesture


def test_a_release_in_the_same_square_is_a_tap_however_far_it_went():
    gesture = held(105, 5)
    gesture.move(400, 400)
    assert gesture.dragging
    assert gesture.release(195, 95) == ("tap", 1)


def test_a_shaky_tap_may_slip_over_the_edge():
    assert held(195, 95).release(210, 110) == ("tap", 1)


@pytest.mark.parametrize(
    ("x", "y", "square"),
    [(150, -8, 1), (-50, 150, 5), (804, -4, 4), (250, 830, 30), (150, -90, -1)],
)
def test_a_drop_just_past_the_edge_lands_on_the_nearest_square(x, y, square):
    assert held(250, 150).release(x, y) == ("drop", square)


def test_only_a_held_piece_is_dropped():
    assert held(150, 50).release(250, 150) == ("drop", 6)
    assert Gesture(1, 150, 50, False).release(250, 150) == ("swipe", 1)
