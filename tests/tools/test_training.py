import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from checkers.engine import endgames
from checkers.engine.datafile import read_weights
from checkers.engine.endgame_tables import Endgames
from checkers.engine.evaluation import Evaluator
from checkers.engine.network_shape import SCORE_PER_LOGIT
from checkers.rules.bits import BOARD
from checkers.rules.movegen import MoveStack
from checkers.tools.training import fitting
from checkers.tools.training.games import SelfPlay
from checkers.tools.training.recipe import DEEP, QUICK, Course, Stage
from checkers.tools.training.rounds import plan, train
from checkers.tools.training.samples import Samples, expected_score
from checkers.work import finish
from tests.strategies import positions

TINY = Stage(rounds=1, samples=2000, nodes=10, pieces=5, window=2, steps=3, rate=0.01)


@pytest.fixture(scope="module")
def samples():
    finish(endgames.SHIPPED.load())
    made = Samples(6000)
    SelfPlay(Evaluator(read_weights()), endgames.SHIPPED.tables, 5, 20, 1).fill(made)
    return made


@given(positions(), st.floats(0, 1))
def test_a_sample_comes_back_as_it_went_in(position, target):
    kept = Samples(1)
    kept.add(*position.for_generator(), target)
    kept.read(0)
    assert (kept.mover, kept.other, kept.kings, kept.black) == position.for_generator()
    assert kept.target == pytest.approx(target, abs=1e-5)


def test_the_curve_is_logistic():
    for score in (-200, -42, 0, 100):
        exact = 1 / (1 + np.exp(-score / SCORE_PER_LOGIT))
        assert expected_score(score) == pytest.approx(exact, abs=1e-3)


def test_samples_are_quiet_and_the_databases_label_the_endings(samples):
    endings, stack = 0, MoveStack()
    for index in range(samples.count):
        samples.read(index)
        board = samples.mover, samples.other, samples.kings, samples.black
        assert not any(move & 0x7FFFFFFF for move in stack.legal(*board))
        if (samples.mover | samples.other).bit_count() <= 4:
            known = endgames.SHIPPED.tables.score(*board)
            assert samples.target == pytest.approx((1 + np.sign(known)) / 2, abs=1e-3)
            endings += 1
    assert endings > 10


def test_fitting_lowers_the_error(samples):
    chance = np.random.default_rng(1)
    state, words = fitting.random_state(chance), np.asarray(samples.words).reshape(-1, 2)
    before = fitting.fit(state, words, [0], chance)
    fitting.fit(state, words, [0.01] * 30, chance)
    assert fitting.fit(state, words, [0], chance) < before / 2


def test_a_resumed_run_makes_the_same_file_and_another_seed_does_not(tmp_path, capsys):
    once, twice = [Course(QUICK, [TINY])], [Course(QUICK, [TINY, TINY])]
    train(twice, 1, tmp_path / "whole", tmp_path / "whole.bin")
    train(once, 1, tmp_path / "parts", tmp_path / "half.bin")
    capsys.readouterr()
    train(twice, 1, tmp_path / "parts", tmp_path / "resumed.bin")
    assert [line[:12] for line in capsys.readouterr().out.splitlines()] == ["Round 2 of 2"]
    train(once, 2, tmp_path / "parts", tmp_path / "other.bin")
    whole, half, resumed, other = (
        read_weights(tmp_path / f"{name}.bin") for name in ("whole", "half", "resumed", "other")
    )
    assert whole == resumed != half != other


def test_a_course_goes_on_from_the_file_that_the_last_one_made(tmp_path):
    first = Course(QUICK, [TINY])
    train([first], 1, tmp_path, tmp_path / "first.bin")
    for file in tmp_path.glob("*-state.npy"):
        file.unlink()
    fit_only = Course(QUICK, [TINY._replace(samples=0)])
    train([first, fit_only], 1, tmp_path, tmp_path / "resumed.bin")
    train([first, fit_only], 1, tmp_path / "whole", tmp_path / "whole.bin")
    assert len(list(tmp_path.glob("*-samples.npy"))) == 1
    made = [read_weights(tmp_path / f"{name}.bin") for name in ("first", "resumed", "whole")]
    assert made[0] != made[1] == made[2]


def test_a_state_made_from_a_file_judges_as_the_file_does(samples):
    shipped = Evaluator(read_weights())
    again = Evaluator(fitting.rounded(fitting.state_of(np.asarray(read_weights()))))
    for index in range(0, samples.count, 50):
        samples.read(index)
        board = samples.mover, samples.other, samples.kings, samples.black
        assert again.estimate(*board) == pytest.approx(shipped.estimate(*board), abs=1)


def test_deep_games_also_start_from_the_leaves_of_searches():
    def early_share(style):
        made = Samples(4000)
        SelfPlay(Evaluator(read_weights()), Endgames(), 0, 20, 1, style=style).fill(made)
        words = np.asarray(made.words).reshape(-1, 2)
        return (np.bitwise_count((words[:, 0] | words[:, 1]) & BOARD) >= 22).mean()

    assert early_share(DEEP) < 0.8 * early_share(DEEP._replace(from_leaves=False))


def test_the_rate_moves_in_a_line_from_stage_to_stage():
    rounds = plan([TINY._replace(steps=2, rate=4), TINY._replace(rounds=2, steps=2, rate=0)], "1")
    assert [each.rates for each in rounds] == [[0, 2], [4, 3], [2, 1]]
