from random import Random

import pytest

from checkers.coach.proofs import Claim, Goal, moves_needed, prove, prove_gain
from checkers.rules import START, Game, Side, parse_fen, parse_move
from checkers.tools.reviews.exhaustive import Checker
from checkers.work import finish

TWO_FOR_ONE = parse_fen("B:W13,17,19,21:B1,6,7,14")
FORK = parse_fen("B:W14,K15,K24:B22,K23,K26")


def random_positions(games):
    chance = Random(1)
    for _ in range(games):
        game = Game(START)
        while game.legal_moves() and len(game.moves) < 70:
            if len(game.moves) % 7 == 6:
                yield game.position
            game.play(chance.choice(game.legal_moves()))


def test_a_shot_is_proved_with_its_line_and_its_claim():
    proof = finish(prove_gain(TWO_FOR_ONE))
    assert " ".join(map(str, proof.line)) == "7-11 17x10 6x15x24"
    assert proof.claim(TWO_FOR_ONE) == Claim(pieces=1, moves=2)
    assert finish(prove_gain(TWO_FOR_ONE, parse_move(TWO_FOR_ONE, "1-5"))) is None


def test_every_proof_passes_the_exhaustive_check_and_few_true_claims_are_withheld():
    proved = withheld = 0
    for position in random_positions(4):
        for side in Side:
            for make in (Goal.gain, Goal.king, Goal.king_or_piece, Goal.trade):
                goal = make(position, side)
                needed = finish(moves_needed(position, goal, moves=3))
                true = Checker(goal).holds(position, None, 3 if needed is None else needed)
                assert true or needed is None, (position, goal)
                proved += needed is not None
                withheld += true and needed is None
    assert proved > 40
    assert withheld < proved / 5


def test_the_exhaustive_check_refuses_false_claims():
    shot = parse_move(TWO_FOR_ONE, "7-11")
    assert Checker(Goal(Side.BLACK, 1)).holds(TWO_FOR_ONE, shot, 2)
    assert not Checker(Goal(Side.BLACK, 1)).holds(TWO_FOR_ONE, shot, 1)
    assert not Checker(Goal(Side.BLACK, 2)).holds(TWO_FOR_ONE, shot, 2)


def test_a_piece_that_is_won_straight_back_is_not_claimed():
    # After 1x10 White's king steps between 10 and 19.
    position = parse_fen("B:W6,K18,32:B1,19")
    goal = Goal.gain(position, Side.BLACK)
    assert Checker(goal).holds(position, None, 1)
    assert finish(prove(position, goal, moves=1)) is None


def test_a_way_into_a_won_ending_is_proved_only_where_the_databases_count(engine):
    position = parse_fen("W:WK2,K7,K11:B4,K20,K22")
    proof = finish(prove(position, Goal.won_ending(Side.WHITE), moves=3))
    assert Checker(proof.goal).holds(position, proof.line[0], proof.moves)
    assert not Checker(Goal.won_ending(Side.BLACK)).holds(position, None, 2)
    assert finish(prove(position, Goal.win(Side.WHITE), moves=3)) is None


def test_nothing_is_claimed_past_the_forty_move_rule():
    assert finish(prove_gain(Game(FORK, quiet_plies=70)))
    assert finish(prove_gain(Game(FORK, quiet_plies=79))) is None


def test_nothing_is_claimed_through_a_third_repetition():
    position = parse_fen("B:WK1:BK14,K15")
    trap = parse_move(position, "15-10")
    goal = Goal.win(Side.BLACK)
    game = Game(position)
    assert finish(moves_needed(game, goal, trap, moves=12))
    for move in ["15-10", "1-5", "10-15", "5-1", "15-10", "1-5", "10-15", "5-1"]:
        game.play(move)
    assert finish(moves_needed(game, goal, trap, moves=12)) is None


def test_a_jump_that_may_be_declined_forces_nothing():
    shot = parse_fen("B:W12,19,21,22,23,24,32:B3,6,7,8,10,13,14")
    assert finish(prove_gain(shot, moves=2))
    assert finish(prove_gain(shot.with_optional_jumps(), moves=2)) is None


@pytest.mark.parametrize("nodes", [1, 10])
def test_a_search_that_runs_out_of_nodes_claims_nothing(nodes):
    position = parse_fen("B:W12,13,18,21,26,29,30,32:B1,2,4,5,6,9,19,28")
    assert finish(prove_gain(position)).moves == 4
    assert finish(prove_gain(position, nodes=nodes)) is None


def test_questions_may_take_turns():
    slow = moves_needed(START, Goal.gain(START, Side.BLACK), moves=10, nodes=10**6)
    next(slow)
    assert finish(prove_gain(TWO_FOR_ONE)).moves == 2
    assert finish(slow) is None
