import pytest
from hypothesis import assume, given, settings

from checkers.coach.hints import find_hint
from checkers.coach.searching import Budget
from checkers.coach.tactics import is_threatened, jump_is_due
from checkers.engine.datafile import finish
from checkers.rules import Game, parse_fen
from tests.coach.known import SHOT
from tests.strategies import games


@pytest.mark.parametrize(
    ("fen", "move", "reason"),
    [
        (SHOT, "14-17", "It starts a two-for-one: give up one, then take two."),
        ("B:W18,29:B1,14", "14x23", "You must jump, and this is the only jump."),
        ("B:W29:B4", "4-8", "It is your only move."),
        ("B:W29:B21,22", "21-25", "It wins the game."),
        (
            "B:W14,15,23,29,32:B1,2,3,10",
            "10x19x26",
            "It takes two men, and you cannot be jumped back.",
        ),
        ("B:W13,K14:BK1,K22", "1-6", "It is the only move that wins."),
    ],
)
def test_the_hint_and_its_reason(engine, fen, move, reason):
    hint = finish(find_hint(engine, Game(parse_fen(fen)), Budget(30_000)))
    assert (str(hint.move), hint.reason) == (move, reason)


@settings(max_examples=60)
@given(games(longest=40))
def test_a_hint_is_legal_and_what_it_says_of_jumps_is_so(one_engine, game):
    assume(not game.outcome())
    move, reason = finish(find_hint(one_engine, game, Budget(2_000)))
    position = game.position
    assert move in game.legal_moves() and reason.endswith(".")
    if "jumped" in reason:
        assert not jump_is_due(position.play(move))
    assert "about to be jumped" not in reason or is_threatened(position)
    assert "must jump" not in reason or move.captured
    assert "crowns" not in reason or position.crowns(move)
