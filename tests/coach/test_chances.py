from hypothesis import given
from hypothesis import strategies as st

from checkers.coach.chances import Grade, accuracy, chances, grade
from checkers.engine import DECIDED

scores = st.integers(-30_000, 30_000)


@given(scores, scores)
def test_chances_rise_with_the_score_and_both_sides_make_a_whole(one, other):
    low, high = sorted((one, other))
    assert 0 <= chances(low) <= chances(high) <= 100
    assert abs(chances(one) + chances(-one) - 100) < 1e-9


def test_a_draw_is_half_a_man_nearly_wins_and_a_proven_win_is_all():
    assert (chances(0), chances(DECIDED + 1)) == (50, 100)
    assert 90 < chances(100) < 100


def test_grades_start_at_five_ten_and_fifteen_points():
    expected = [None, Grade.INACCURACY, Grade.INACCURACY, Grade.MISTAKE, Grade.BLUNDER]
    assert [grade(40, 40 - loss) for loss in (4.9, 5, 9.9, 10, 15)] == expected


def test_a_blunder_spoils_a_win_or_leaves_a_loss():
    assert [grade(85, 55), grade(75, 45), grade(55, 25)] == ["blunder", "mistake", "blunder"]


def test_easy_moves_do_not_hide_the_one_that_lost():
    assert (accuracy([]), accuracy([0, 0])) == (None, 100)
    assert accuracy([0] * 19 + [50]) < 85


@given(st.lists(st.floats(0, 100), min_size=1))
def test_accuracy_is_a_percentage(losses):
    assert 0 <= accuracy(losses) <= 100
