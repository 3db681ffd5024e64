from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from checkers.engine import Engine, Level, endgames
from checkers.rules import START, Game, IllegalMoveError, Side, parse_fen
from checkers.tools.finishing import DOUBLE_CORNER, is_won, random_positions, wins
from checkers.tools.ladder import contest, counting_move, player, random_move
from checkers.work import finish
from tests.strategies import games, positions

ENGINE = Engine()
BELOW_SHARP = [Level.EASY, Level.NORMAL, Level.HARD]


def opening(engine, level, seed, plies=12):
    game = Game()
    for _ in range(plies):
        game.play(engine.choose(game, level, seed, milliseconds=0))
    return tuple(game.moves)


@settings(max_examples=60)
@given(games(starts=positions(), longest=10), st.sampled_from(Level), st.integers())
def test_every_level_plays_a_legal_move_and_leaves_the_game_alone(game, level, seed):
    before = [*game.positions]
    if game.position.legal_moves():
        assert ENGINE.choose(game, level, seed, 0) in game.position.legal_moves()
    else:
        with pytest.raises(IllegalMoveError, match="no legal move"):
            ENGINE.choose(game, level, seed, 0)
    assert game.positions == before


@pytest.mark.parametrize("level", Level)
def test_every_level_takes_a_win_in_one(level):
    for seed in range(5):
        assert str(ENGINE.choose(Game(parse_fen("B:W29:B21,22")), level, seed, 5)) == "21-25"


@pytest.mark.parametrize("level", Level)
def test_games_vary_with_the_seed(level):
    assert len({opening(ENGINE, level, seed) for seed in range(6)}) >= 4


@pytest.mark.parametrize("level", BELOW_SHARP)
def test_a_lower_level_depends_on_the_game_and_seed_alone(level, tmp_path, monkeypatch):
    ending = Game(parse_fen("W:WK10,K14,20:B3,K23"))
    ENGINE.choose(ending, Level.SHARP, 0, 10)
    next(ENGINE.analyse(Game()))
    used = opening(ENGINE, level, 7), ENGINE.choose(ending, level, 7, 5000)
    monkeypatch.setattr(endgames, "SHIPPED", endgames.Databases(tmp_path))
    assert (opening(Engine(), level, 7), Engine().choose(ending, level, 7, 0)) == used


def test_thinking_can_be_dropped_at_any_yield(engine):
    expected = engine.choose(Game(), Level.HARD, 3)
    for yields in (1, 5, 25):
        assert len([*islice(engine.think(Game(), Level.SHARP, 0, 60_000), yields)]) == yields
        assert engine.choose(Game(), Level.HARD, 3) == expected


def test_easy_loses_to_a_beginner_but_beats_a_random_mover():
    assert 0.65 <= contest(counting_move, player("easy"), 100).score <= 0.85
    assert contest(random_move, player("easy"), 20).score <= 0.2


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_two_kings_beat_one(level):
    won = filter(is_won, random_positions(1, [(0, 2, 0, 1)]))
    by_a_gift = map(parse_fen, ("W:WK12,K14:BK20", "W:WK3,K21:BK12"))
    for position in [DOUBLE_CORNER, *by_a_gift, *islice(won, 4)]:
        assert wins(player(level), position), position


@pytest.mark.parametrize(
    ("fen", "accepting"),
    [
        (START.fen(), ""),
        ("B:W23-32:B1-12", "W"),
        ("W:W23-32:B1-12", "W"),
        ("B:WK1,K5:BK28,K32", "BW"),
        ("W:WK19,K23:B12,K28", "B"),
        ("W:W5:B1", "W"),
    ],
)
def test_a_draw_is_accepted_by_a_side_with_no_winning_chances(engine, fen, accepting):
    game = Game(parse_fen(fen))
    assert "".join(side for side in Side if finish(engine.accepts_draw(game, side))) == accepting
