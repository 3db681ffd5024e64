import pytest
from hypothesis import assume, given, settings

from checkers.coach.hints import find_hint
from checkers.coach.proofs import Goal
from checkers.coach.tactics import is_threatened, jump_is_due
from checkers.rules import Game, parse_fen
from checkers.tools.reviews.exhaustive import Checker
from checkers.work import finish
from tests.coach.known import SHOT
from tests.strategies import games


def hint_at(engine, game, nodes=20_000):
    hint = finish(find_hint(engine, game, nodes))
    position = game.position
    assert hint.move in game.legal_moves()
    assert bool(hint.claim) == ("It wins" in hint.reason or "jumped back" in hint.reason)
    if hint.claim:
        checker = Checker(Goal.gain(position, position.turn, hint.claim.pieces))
        assert checker.holds(position, hint.move, hint.claim.moves)
    return hint


@pytest.mark.parametrize(
    ("fen", "move", "reason", "claim"),
    [
        (SHOT, "14-17", "It starts a two-for-one. It wins a piece within two moves", (1, 2)),
        ("B:W18,27,32:B1,14", "14x23", "You must jump, and this is the only jump.", None),
        ("B:W29:B4", "4-8", "It is your only move.", None),
        ("B:W29:B21,22", "21-25", "It wins the game.", (1, 1)),
        ("B:W14,15,23,29,32:B1,2,3,10", "10x19x26", "It takes two men, and can’t be", (2, 1)),
        ("B:W13,K14:BK1,K22", "1-6", "It is the only move that wins.", None),
    ],
)
def test_the_hint_its_reason_and_its_claim(engine, fen, move, reason, claim):
    hint = hint_at(engine, Game(parse_fen(fen)))
    assert (str(hint.move), hint.reason[: len(reason)], hint.claim) == (move, reason, claim)


@pytest.mark.parametrize(
    "fen", ["B:WK8,K30:B12,21,K24,K25,K29", "B:WK1,K3,21:BK11,13,16,20,K23,K29"]
)
def test_a_promise_is_kept_by_following_the_hints(engine, fen):
    game, deadline = Game(parse_fen(fen)), None
    pieces = game.position.piece_count(game.position.turn.other)
    for turn in range(8):
        hint = hint_at(engine, game)
        game.play(hint.move)
        if game.outcome() or game.position.piece_count(game.position.turn) < pieces:
            return
        deadline = deadline or (hint.claim and turn + hint.claim.moves)
        assert deadline is None or turn + 1 < deadline
        game.play(finish(find_hint(engine, game, 5_000)).move)


def test_a_win_is_not_promised_when_the_forty_move_rule_is_near(engine):
    hint = hint_at(engine, Game(parse_fen("B:WK32:BK1,K2"), quiet_plies=74))
    assert "forty-move" in hint.reason


def test_with_optional_jumps_a_hint_claims_nothing(engine):
    hint = hint_at(engine, Game(parse_fen(SHOT).with_optional_jumps()))
    assert (hint.reason, hint.claim) == ("The coach likes this move best.", None)


@settings(max_examples=30)
@given(games(longest=40))
def test_a_hint_is_legal_and_what_it_says_of_jumps_is_so(one_engine, game):
    assume(not game.outcome())
    move, reason, *_ = finish(find_hint(one_engine, game, 2_000))
    position = game.position
    assert move in game.legal_moves() and reason.endswith(".")
    if "jumped" in reason:
        assert jump_is_due(position.play(move)) == ("lets a piece" in reason)
    assert "about to be jumped" not in reason or is_threatened(position)
    assert "must jump" not in reason or move.captured
    assert "crowns" not in reason or position.crowns(move)
