import pytest

from checkers.daily.scoring import TryResult, moves_made, result_of
from checkers.rules import Game

BEST_FIRST = ["w17", "w18", "w120", "d0", "l11", "l1", "l0"]


def test_wins_by_length_then_draws_then_losses_by_pieces_taken():
    results = sorted(map(TryResult.from_brief, sorted(BEST_FIRST)), key=lambda each: each.rank)
    assert [each.brief for each in results] == BEST_FIRST


def test_the_opening_is_not_counted_and_resigning_keeps_the_pieces_taken():
    game = Game(moves=["11-15", "22-18", "15x22", "25x18"])
    assert moves_made(game) == 1
    assert str(result_of(game)) == "Lost, took 1 piece"


@pytest.mark.parametrize("text", ["", "w0", "l12", "d1", "x3", "w-1", "w٣"])
def test_impossible_results_are_refused(text):
    with pytest.raises(ValueError, match="not a result"):
        TryResult.from_brief(text)
