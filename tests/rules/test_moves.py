import importlib.util

import pytest
from hypothesis import given

from checkers.rules import START, Move, Piece, Side, parse_fen, perft
from tests.strategies import games, positions

PERFT = [1, 7, 49, 302, 1469, 7361, 36768, 179740, 845931, 3963680]


def moves(fen):
    return [str(move) for move in parse_fen(fen).legal_moves()]


@pytest.fixture(scope="module")
def oracle(shared):
    spec = importlib.util.spec_from_file_location("oracle", shared / "peers" / "plain_rules.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


@pytest.mark.parametrize(
    ("fen", "expected"),
    [
        pytest.param(START.fen(), "9-13 9-14 10-14 10-15 11-15 11-16 12-16", id="start"),
        pytest.param("B:W6,7,14,15:B2", "2x9x18 2x11x18", id="two routes"),
        pytest.param("B:W14,15,22,23:BK10", "10x17x26x19x10 10x19x26x17x10", id="round trip"),
        pytest.param("B:W26,27:B22", "22x31", id="crowning ends the turn"),
        pytest.param("B:W26,27:BK22", "22x31x24", id="a king goes on"),
        pytest.param("B:W6,14,16:B1,12", "1x10x17 12x19", id="any jump may be chosen"),
        pytest.param("B:W6,14,15,23:B1", "1x10x17 1x10x19x26", id="fork"),
        pytest.param("B:W10:B14", "14-17 14-18", id="men do not jump backwards"),
        pytest.param("W:WK14:B4", "14-9 14-10 14-17 14-18", id="kings go one square"),
        pytest.param("B:W14,18:B9", "9-13", id="a backed piece is safe"),
        pytest.param("B:W5:B1", "1-6", id="no jump off the side"),
    ],
)
def test_legal_moves(fen, expected):
    assert moves(fen) == expected.split()


def test_each_route_takes_its_own_pieces():
    position = parse_fen("B:W6,7,14,15:B2")
    after = [position.play(move).fen() for move in position.legal_moves()]
    assert after == ["W:W7,15:B18", "W:W6,14:B18"]


def test_a_king_that_comes_back_to_its_square_takes_four():
    position = parse_fen("B:W14,15,22,23:BK10")
    assert {position.play(move).fen() for move in position.legal_moves()} == {"W:W:BK10"}
    assert position.legal_moves()[0].captured == (14, 22, 23, 15)


def test_reaching_the_far_row_crowns():
    position = parse_fen("B:W26,27:B22")
    move = Move((22, 31), (26,))
    assert position.crowns(move)
    assert position.play(move).piece_at(31) == Piece(Side.BLACK, king=True)
    assert not parse_fen("B:W12:BK25").crowns(Move((25, 29)))


def test_the_longest_chain_fits_a_packed_move():
    position = parse_fen("B:W6,7,8,14,15,16,22,23,24:BK1")
    assert max(len(move.captured) for move in position.legal_moves()) == 9


def test_perft():
    assert [perft(START, depth) for depth in range(len(PERFT))] == PERFT


def test_the_counts_above_are_the_published_ones(shared):
    rows = (shared / "data" / "perft.tsv").read_text().splitlines()[1:]
    assert [int(row.split()[1]) for row in rows[: len(PERFT)]] == PERFT


def test_compiled_and_uncompiled_agree(run_both_ways):
    compiled, plain = run_both_ways(
        "from checkers.rules import *\n"
        "print(perft(START, 7))\n"
        "for fen in 'B:W6,7,8,14,15,16,22,23,24:BK1,K3', 'W:WK29,K32,K18,5:B25,26,27,K10,K19':\n"
        "    print(perft(parse_fen(fen), 5), *parse_fen(fen).legal_moves())"
    )
    assert compiled == plain
    assert compiled.split()[0] == str(PERFT[7])


@pytest.mark.parametrize("depth", [-1, 61])
def test_perft_refuses_a_depth_out_of_range(depth):
    with pytest.raises(ValueError, match="from 0 to 60"):
        perft(START, depth)


def outcomes(position):
    return {
        (move.path, move.captured, position.play(move).fen()) for move in position.legal_moves()
    }


def oracle_outcomes(oracle, position):
    theirs = oracle.Position.parse(position.fen())
    return {(move.path, move.taken, str(theirs.play(move))) for move in theirs.moves()}


@given(position=positions())
def test_any_position_agrees_with_the_oracle(oracle, position):
    assert outcomes(position) == oracle_outcomes(oracle, position)


@given(game=games())
def test_whole_games_agree_with_the_oracle(oracle, game):
    for position in game.positions:
        assert outcomes(position) == oracle_outcomes(oracle, position)


@given(positions())
def test_the_generator_plays_moves_as_positions_do(position):
    def count(position, depth):
        if not depth:
            return 1
        return sum(count(position.play(move), depth - 1) for move in position.legal_moves())

    assert perft(position, 3) == count(position, 3)
