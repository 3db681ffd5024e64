import pytest

from checkers.rules import pdn
from checkers.rules.pdn import variations


@pytest.fixture
def record():
    return next(pdn.scan("1. 11-15 23-19 (22-17 8-11 (9-13)) (22-18) 2. 8-11")).read()


def at(record, steps):
    return variations.find(record.root, len(steps), variations.branches(steps))


def moves(record):
    return pdn.write(record).splitlines()[-1]


def test_moves_are_listed_as_a_book_prints_them(record):
    listed = list(variations.in_reading_order(record.root))
    assert [f"{node.move}/{depth}" for node, depth in listed] == [
        *("11-15/0", "23-19/0", "22-17/1", "8-11/1", "9-13/2", "22-18/1", "8-11/0")
    ]
    for node, depth in listed:
        assert variations.nesting(node) == depth
        assert at(record, variations.choices(node)) is node


def test_promoting_keeps_every_other_line(record):
    variations.promote(at(record, [0, 1, 1]))
    assert moves(record) == "1. 11-15 22-17 (1... 23-19 2. 8-11) (1... 22-18) 2. 9-13 (2. 8-11) *"


def test_removing_the_main_line_leaves_the_next_in_its_place(record):
    assert variations.remove(at(record, [0, 0])) is record.root.children[0]
    assert moves(record) == "1. 11-15 22-17 (1... 22-18) 2. 8-11 (2. 9-13) *"


def test_choices_go_round(record):
    assert str(variations.sibling(at(record, [0, 2]), 1).move) == "23-19"
    assert variations.sibling(record.root, 1) is record.root


@pytest.mark.parametrize(
    ("ply", "branches", "move"),
    [
        (None, "", "8-11"),
        (99, "1:2", "22-18"),
        (3, "1:7", "11-15"),
        (-1, "", "None"),
        (2, "x", "23-19"),
    ],
)
def test_a_place_that_is_not_there_gives_the_nearest(record, ply, branches, move):
    assert str(variations.find(record.root, ply, branches).move) == move
