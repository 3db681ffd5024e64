import pytest

from view.geometry import LIGHT_SQUARE, OFF_BOARD, Grid
from view.gesture import Gesture

PLAIN = Grid({"flipped": False})


@pytest.mark.parametrize("mirrored", [False, True])
@pytest.mark.parametrize("flipped", [False, True])
def test_squares_are_found_where_they_are_drawn(flipped, mirrored):
    grid = Grid({"flipped": flipped, "mirrored": mirrored})
    assert [grid.square_at(*grid.centre(square)) for square in range(1, 33)] == list(range(1, 33))
    dark, light = (750, 50) if mirrored else (50, 750)
    assert grid.square_at(dark, 750) == (4 if flipped else 29)
    assert grid.square_at(light, 750) == LIGHT_SQUARE
    assert grid.square_at(-1, 150) == grid.square_at(800, 50) == OFF_BOARD

    order = grid.reading_order()
    assert order == sorted(range(1, 33), key=lambda square: grid.cell(square)[::-1])
    keys = ("ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Home", "End")
    assert [order.index(grid.neighbour(order[9], key)) for key in keys] == [5, 13, 8, 10, 8, 11]
    assert [order.index(grid.neighbour(order[0], key)) for key in keys] == [0, 4, 0, 1, 0, 3]


def test_the_numbering_is_the_standard_one():
    assert [PLAIN.cell(square) for square in (1, 4, 5, 32)] == [(1, 0), (7, 0), (0, 1), (6, 7)]


def held(x, y):
    gesture = Gesture(1, x, y, PLAIN)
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
    assert Gesture(1, 150, 50, PLAIN).release(250, 150) == ("swipe", 1)
