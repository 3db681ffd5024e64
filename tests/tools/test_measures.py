import pytest

from checkers.rules import parse_fen, parse_move
from checkers.tools.bench import bench
from checkers.tools.blunders import blunder, count_blunders
from checkers.tools.ladder import counting_move, player, random_move


def test_the_bench_searches_its_pinned_number_of_nodes():
    """Only a change meant to alter play may move this. Update docs/engine-figures.md with it."""
    assert bench().nodes == 720_168


@pytest.mark.parametrize(
    ("fen", "move", "verdict"),
    [
        ("B:W23,32:B1,14", "14-18", "to the reply"),
        ("B:W23,32:B1,14", "14-17", None),
        ("B:W21-32:B1-12", "11-15", None),
        # An even exchange loses nothing.
        ("W:W21-32:B1-10,12,15", "22-18", None),
        # Every move loses the man, so none is at fault.
        ("B:W21,22,23,25,26,27,30:B14", "14-18", None),
        ("B:W21,23,24,32:B3,5,14,17", "5-9", "to a one-move shot"),
    ],
)
def test_a_blunder_is_a_loss_that_another_move_avoids(fen, move, verdict):
    position = parse_fen(fen)
    assert blunder(position, parse_move(position, move)) == verdict


def test_easy_overlooks_less_than_a_random_mover_and_hard_sees_the_shots():
    def overlooked(judged):
        verdicts = count_blunders(judged, counting_move, 8)
        return verdicts["to the reply"] / verdicts.total()

    assert 0 < overlooked(player("easy")) < overlooked(random_move)
    assert set(count_blunders(player("hard"), counting_move, 2)) <= {None, "within six plies"}
