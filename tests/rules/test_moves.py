from random import Random

import pytest
from hypothesis import given, settings

from checkers.rules import (
    RULE_SETS,
    START,
    Move,
    Piece,
    Side,
    parse_fen,
    parse_rules,
    perft,
    start_position,
)
from checkers.rules.notation import on_crowning_row, set_up
from tests.rules import oracle
from tests.strategies import EVERY_RULES, any_rules, games, positions

# The published counts from depth 1 on: Aart Bik's for American checkers, and Rein Halbersma's.
# Russian and Pool first differ at depth 8, and Italian and Spanish at 9.
PERFT = {
    "american": [7, 49, 302, 1469, 7361, 36768, 179740, 845931, 3963680],
    "pool": [7, 49, 302, 1469, 7482, 37986, 190146, 929902, 4570615],
    "russian": [7, 49, 302, 1469, 7482, 37986, 190146, 929905, 4570667],
    "brazilian": [7, 49, 302, 1469, 7473, 37628, 187302, 907836, 4431847],
    "italian": [7, 49, 302, 1469, 7361, 36473, 177532, 828783, 3860875],
    "spanish": [7, 49, 302, 1469, 7361, 36473, 177532, 828783, 3860866],
}


def moves(fen, rules="american"):
    return [str(move) for move in parse_fen(fen, parse_rules(rules)).legal_moves()]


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


@pytest.mark.parametrize(
    ("rules", "fen", "expected"),
    [
        pytest.param("russian", "W:Wd4:Bc3", "d4:b2", id="a man jumps backward"),
        pytest.param("russian", "W:WKa1:Be5", "a1:f6 a1:g7 a1:h8", id="a choice of landings"),
        pytest.param("russian", "W:WKa1:Bc3,f4", "a1:e5:g3 a1:e5:h2", id="land to jump again"),
        pytest.param("russian", "W:WKa1:Bb2,g7", "a1:c3:h8", id="straight on is one route"),
        pytest.param("russian", "W:Wb6:Bc7,f6", "b6:d8:g5 b6:d8:h4", id="jumps on as a king"),
        pytest.param("brazilian", "W:Wb6:Bc7,f6", "b6xd8", id="is crowned only at the end"),
        pytest.param("brazilian", "W:Wb6:Bc7,e7", "b6xd8xf6", id="jumps on as a man"),
        pytest.param("american-backward", "W:W9:B6,7", "9x2", id="stops to be crowned"),
        pytest.param("russian", "W:Wa1,g1:Bb2,d4,f2", "a1:c3:e5 g1:e3:c5", id="any jump"),
        pytest.param("russian", "W:Wa1,h2:Bb2,d4,g3", "a1:c3:e5 h2:f4", id="a shorter jump"),
        pytest.param("brazilian", "W:Wa1,h2:Bb2,d4,g3", "a1xc3xe5", id="the most pieces"),
        pytest.param(
            "brazilian", "W:WKa5:Bc3,d4,f2,f4,f6", "a5xe1xg3xe5xg7 a5xe1xg3xe5xh8", id="round"
        ),
        pytest.param("spanish", "W:W1,4:B5,K7", "4x11", id="the most kings"),
        pytest.param("italian", "W:W22:BK18", "22-19", id="a man cannot jump a king"),
        pytest.param("italian", "W:W21,K24:B18,20", "24x15", id="with a king"),
        pytest.param("italian", "W:WK21,K24:BK18,20", "21x14", id="a king before a man"),
        pytest.param("italian", "W:WK29,K32:BK26,18,28,K20", "29x22x13", id="a king soonest"),
    ],
)
def test_legal_moves_under_other_rules(rules, fen, expected):
    assert sorted(moves(fen, rules)) == expected.split()


@pytest.mark.parametrize(
    ("rules", "fen", "after"),
    [
        pytest.param("russian", "W:Wb6:Bc7,e7,h8", "B:WKf6:Bh8", id="crowned in passing"),
        pytest.param("brazilian", "W:Wb6:Bc7,e7,h8", "B:Wf6:Bh8", id="passes the far row"),
        pytest.param("russian", "W:Wc3:Bb2,h8", "B:Wa1:Bh8", id="lands on its own back row"),
    ],
)
def test_crowning_under_other_rules(rules, fen, after):
    position = parse_fen(fen, RULE_SETS[rules])
    assert after in [position.play(move).fen() for move in position.legal_moves()]


@pytest.mark.parametrize("name", PERFT)
def test_perft(name):
    start = start_position(RULE_SETS[name])
    assert [perft(start, depth) for depth in range(10)] == [1, *PERFT[name]]


def test_compiled_and_uncompiled_agree(run_both_ways):
    compiled, plain = run_both_ways(
        "from checkers.rules import *\n"
        "print(perft(START, 5))\n"
        "for fen in 'B:W6,7,8,14,15,16,22,23,24:BK1,K3', 'W:WK29,K32,K18,5:B25,26,27,K10,K19':\n"
        "  for rules in RULE_SETS.values():\n"
        "    position = parse_fen(fen).with_rules(rules)\n"
        "    print(perft(position, 3), *position.legal_moves())"
    )
    assert compiled == plain
    assert compiled.split()[0] == "7361"


@pytest.mark.parametrize("depth", [-1, 61])
def test_perft_refuses_a_depth_out_of_range(depth):
    with pytest.raises(ValueError, match="from 0 to 60"):
        perft(START, depth)


def outcomes(position):
    def pieces(after):
        return frozenset(
            (at, side, after.is_king(at)) for side in Side for at in after.squares(side)
        )

    return {
        (move.path, move.captured, pieces(position.play(move))) for move in position.legal_moves()
    }


def king_heavy_position(chance, rules):
    turn, own = chance.choice(list(Side)), chance.randint(1, 6)
    pieces = {}
    for index, square in enumerate(chance.sample(range(1, 33), own + chance.randint(1, 12))):
        side = turn if index < own else turn.other
        pieces[square] = Piece(side, on_crowning_row(square, side) or chance.random() < 0.6)
    return set_up(pieces, turn, rules)


def test_thousands_of_king_heavy_positions_agree_with_the_oracle():
    chance, chains = Random(1), 0
    for rules in [*RULE_SETS.values()] * 350 + EVERY_RULES * 20:
        position = king_heavy_position(chance, rules)
        found = outcomes(position)
        assert found == oracle.outcomes(position), position
        chains += any(len(captured) > 1 for _, captured, _ in found)
    assert chains > 500


@given(positions(rules=any_rules))
def test_any_position_agrees_with_the_oracle(position):
    assert outcomes(position) == oracle.outcomes(position)


@settings(max_examples=20)
@given(games(starts=any_rules.map(start_position)))
def test_whole_games_agree_with_the_oracle(game):
    for position in game.positions:
        assert outcomes(position) == oracle.outcomes(position)


@given(positions(rules=any_rules))
def test_the_generator_plays_moves_as_positions_do(position):
    def count(position, depth):
        if not depth:
            return 1
        return sum(count(position.play(move), depth - 1) for move in position.legal_moves())

    assert perft(position, 3) == count(position, 3)
