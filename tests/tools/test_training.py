import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from checkers.engine import endgames
from checkers.engine.datafile import read_weights
from checkers.engine.evaluation import Evaluator
from checkers.engine.network_shape import SCORE_PER_LOGIT
from checkers.rules.movegen import MoveStack
from checkers.tools.training import fitting
from checkers.tools.training.games import SelfPlay
from checkers.tools.training.recipe import Stage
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
    train([TINY, TINY], 1, tmp_path / "whole", tmp_path / "whole.bin")
    train([TINY], 1, tmp_path / "parts", tmp_path / "half.bin")
    capsys.readouterr()
    train([TINY, TINY], 1, tmp_path / "parts", tmp_path / "resumed.bin")
    assert [line[:12] for line in capsys.readouterr().out.splitlines()] == ["Round 2 of 2"]
    train([TINY], 2, tmp_path / "parts", tmp_path / "other.bin")
    whole, half, resumed, other = (
        read_weights(tmp_path / f"{name}.bin") for name in ("whole", "half", "resumed", "other")
    )
    assert whole == resumed != half != other


def test_the_rate_moves_in_a_line_from_stage_to_stage():
    rounds = plan([TINY._replace(steps=2, rate=4), TINY._replace(rounds=2, steps=2, rate=0)], 1)
    assert [each.rates for each in rounds] == [[0, 2], [4, 3], [2, 1]]
