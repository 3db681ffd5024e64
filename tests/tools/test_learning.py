from random import Random

import numpy as np
import pytest

from checkers.engine.datafile import WEIGHTS_FILE, read_weights
from checkers.engine.evaluation import SCORE_PER_LOGIT, Evaluator
from checkers.engine.search import Search
from checkers.rules import START, Game
from checkers.tools.samples import load_samples, make_samples
from checkers.tools.selfplay import write_games
from checkers.tools.train import Network, train


def self_play(target, games, seed):
    write_games(target, games, 100, seed, Search(Evaluator(read_weights())))
    return target


@pytest.fixture(scope="module")
def games(tmp_path_factory):
    return self_play(tmp_path_factory.mktemp("games") / "games.txt", 60, seed=1)


def test_self_play_is_seeded_and_legal(games, tmp_path):
    lines = games.read_text().splitlines()
    assert self_play(tmp_path / "again.txt", 5, seed=1).read_text().splitlines() == lines[:5]
    assert len(set(lines)) == 60 and {line.split()[0] for line in lines} == {"1", "0", "-1"}
    for line in lines:
        Game(START, [word.replace("?", "/").split("/")[0] for word in line.split()[1:]])


def test_targets_lean_on_later_scores_but_not_past_a_random_move(tmp_path):
    (tmp_path / "games.txt").write_text("1 11-15? 24-20/0 8-11?0 28-24/0 4-8/200 23-19/-200\n")
    _, won, losing, before_the_slip, first = load_samples(tmp_path / "games.txt")["target"]
    assert won > 0.99 and 0.01 < losing < 0.3
    assert before_the_slip == first == 0.5


def test_the_integer_network_matches_the_trained_one():
    game, chance = Game(), Random(4)
    while len(game.moves) < 60 and game.legal_moves():
        game.play(chance.choice(game.legal_moves()))
    boards = [position.for_generator() for position in game.positions]
    samples = make_samples(np.array(boards, np.uint64), np.zeros(len(boards), np.float32))
    expected = Network.read(WEIGHTS_FILE).assess(samples)[0]
    evaluator = Evaluator(read_weights())
    close = [
        (board, odds) for board, odds in zip(boards, expected, strict=True) if 0.03 < odds < 0.97
    ]
    assert len(close) > 10
    for board, odds in close:
        exact = SCORE_PER_LOGIT * np.log(odds / (1 - odds))
        assert evaluator.evaluate(*board) == pytest.approx(exact, abs=1)


def test_training_lowers_the_error(games, tmp_path):
    train([games], tmp_path / "weights.bin", None, steps=120, rate=0.01, seed=1)
    samples = load_samples(games)
    untrained = Network.random(np.random.default_rng(1)).error(samples)
    assert Network.read(tmp_path / "weights.bin").error(samples) < untrained / 2
