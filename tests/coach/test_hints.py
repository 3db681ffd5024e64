import pytest
from hypothesis import assume, given, settings

from checkers.coach.hints import find_hint, find_warning
from checkers.coach.proofs import Goal
from checkers.rules import Game, parse_fen, parse_move
from checkers.tools.reviews.exhaustive import Checker
from checkers.work import finish
from tests.coach.known import SHOT
from tests.strategies import games


def hint_at(engine, game, nodes=20_000):
    hint = finish(find_hint(engine, game, nodes))
    position = game.position
    assert hint.move in game.legal_moves()
    assert bool(hint.claim) == bool(hint.finding and hint.finding.wins_pieces)
    if hint.claim:
        checker = Checker(Goal.gain(position, position.turn, hint.claim.pieces))
        assert checker.holds(position, hint.move, hint.claim.moves)
    return hint


@pytest.mark.parametrize(
    ("fen", "move", "reason", "claim"),
    [
        (SHOT, "14-17", "You can give the opponent one piece and take two.", (1, 2)),
        ("B:W18,27,32:B1,14", "14x23", "You have to make this jump.", None),
        ("B:W29:B4", "4-8", "It is your only move.", None),
        ("B:W29:B21,22", "21-25", "It wins the game.", (1, 1)),
        ("B:W14,15,23,29,32:B1,2,3,10", "10x19x26", "You can jump two men for free.", (2, 1)),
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


@pytest.mark.parametrize(
    ("fen", "move", "moves"),
    [
        pytest.param("B:W19,29,30:B1,2,10", "10-15", 1, id="a gift"),
        pytest.param("W:W12,19,21,22,23,28,32:B3,6,7,8,10,13,14", "28-24", 2, id="a shot allowed"),
        pytest.param(SHOT, "14-17", None, id="a shot"),
        pytest.param("B:W19,29,30,31,32:B1,2,3,6,10", "10-15", None, id="an even trade"),
        pytest.param("B:W29,30,31,K10:B3,4,5,14,15", "4-8", None, id="lost anyway"),
        pytest.param("B:WK32:BK1,K2,K19,K23", "23-27", None, id="a piece to spare in a won ending"),
    ],
)
def test_a_warning_is_given_only_for_a_piece_that_could_be_kept(engine, fen, move, moves):
    game = Game(parse_fen(fen))
    loss = finish(find_warning(engine, game, parse_move(game.position, move)))
    assert (loss and loss.moves) == moves


@settings(max_examples=30)
@given(games(longest=40))
def test_a_hint_is_legal_and_any_claim_of_it_holds(one_engine, game):
    assume(not game.outcome())
    hint = finish(find_hint(one_engine, game, 2_000))
    assert hint.move in game.legal_moves() and hint.reason.endswith(".")
    if (finding := hint.finding) and finding.moves <= 3:
        assert Checker(finding.goal).holds(game.position, hint.move, finding.moves)


@pytest.mark.parametrize(
    ("fen", "reason"),
    [
        ("B:W13,21,29,30:B1,2,3,27", "It crowns a king."),
        ("B:W18,23,29,30,31,32:B1,2,3,4,5,14", "You were about to be jumped, and this stops it."),
    ],
)
def test_a_plain_reason_is_what_the_board_shows(engine, fen, reason):
    assert hint_at(engine, Game(parse_fen(fen))).reason == reason
