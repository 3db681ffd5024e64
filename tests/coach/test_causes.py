"""The moves and scores are given here, so these tests hold whatever the engine thinks."""

import pytest

from checkers.coach.causes import find_cause, find_loss, find_merit, find_safe_move
from checkers.coach.ideas import Idea
from checkers.coach.judging import Comparison
from checkers.coach.proofs import Prize
from checkers.coach.voice import Voice
from checkers.coach.wording import assurance, headline
from checkers.engine import Line
from checkers.rules import Game, parse_fen, parse_move
from checkers.tools.reviews.exhaustive import Checker
from checkers.work import finish
from tests.coach.known import NAMES, SHOT, game_of


def cause_of(fen, best, played, deep=False):
    lines = (tuple(game_of(moves, fen).moves) for moves in (best, played))
    comparison = Comparison(55, 35, *map(Line, (50, -50), lines))
    return finish(find_cause(Game(parse_fen(fen)), comparison, deep=deep))


@pytest.mark.parametrize(
    ("fen", "best", "played", "idea", "sentence"),
    [
        ("B:W19,29,30:B1,2,10", "10-14", "10-15", "hanging-piece", "lets Red jump a man for free"),
        (
            "W:W12,19,21,22,23,28,32:B3,6,7,8,10,13,14",
            "22-18",
            "28-24",
            "two-for-one",
            "lets Black give Red one piece and take two",
        ),
        (
            SHOT,
            "14-17",
            "7-11",
            "two-for-one",
            "misses a chance to give Red one piece and take two",
        ),
        (
            "B:W14,15,32:B4,K23",
            "23-18",
            "23-26",
            "fork",
            "misses a chance to attack two pieces at once",
        ),
        (
            "B:W14,15,23,29:B10",
            "10x19x26",
            "10x17",
            "hanging-piece",
            "misses a chance to jump two men for free",
        ),
        (
            "B:W12,29,30,31:B1,2,3,5",
            "5-9",
            "3-7",
            "back-row",
            "lets Red get through the back row for a king",
        ),
        (
            "B:W22,25,29,30,31,32:B1,3,6,10,14",
            "3-8",
            "14-18",
            "trade",
            "lets Red force a trade while ahead",
        ),
    ],
)
def test_an_error_gets_a_cause_that_the_exhaustive_search_confirms(
    fen, best, played, idea, sentence
):
    finding, position = cause_of(fen, best, played), parse_fen(fen)
    assert (finding.idea, headline(position, finding, Voice(NAMES))) == (idea, f"This {sentence}.")
    assert str(finding.line[0]) == (played if finding.allowed else best) and finding.squares
    assert Checker(finding.goal).holds(position, finding.line[0], finding.moves)


def test_the_proof_is_stated_with_its_first_move_and_its_length():
    assert assurance(parse_fen(SHOT), cause_of(SHOT, "14-17", "7-11"), Voice(NAMES)) == (
        "Starting with 14-17, Black wins a piece within two moves against any defense."
    )


@pytest.mark.parametrize(
    ("fen", "best", "played"),
    [
        pytest.param("B:W19,29,30,31,32:B1,2,3,6,10", "1-5", "10-15", id="an even trade"),
        pytest.param("B:W12,29,30,31,32:B1,2,3,4,5", "5-9", "3-7", id="a guarded back row"),
        pytest.param("B:W14,15,29,30,31:B1,2,3,10", "10x19", "10x17", id="both jumps take one"),
        pytest.param("B:W8,29,30,31:B1,2,5,6", "5-9", "6-10", id="a king that cannot be stopped"),
        pytest.param("B:W29,30,31,K10:B3,4,5,14,15", "3-8", "4-8", id="a piece was lost anyway"),
    ],
)
def test_what_follows_either_move_is_no_cause(fen, best, played):
    finding = cause_of(fen, best, played)
    assert (finding.idea, finding.goal, finding.moves) == (None, None, None)


def test_a_distant_loss_is_proved_with_the_engines_reply_as_its_guide():
    fen = "B:W20,23,24,25,26,27,29,31,32:B2,3,5,6,7,11,12,13,16"
    assert cause_of(fen, "13-17", "3-8 24-19").goal is None
    finding = cause_of(fen, "13-17", "3-8 24-19", deep=True)
    assert (finding.moves, len(finding.line), finding.idea) == (8, 16, Idea.TWO_FOR_ONE)


def test_a_choice_between_losing_a_piece_and_letting_a_man_through_is_a_cause():
    finding = cause_of("W:W17,20,25,28,29,31,32:B2,3,6,10,11,12,19", "25-21", "31-26 3-7", True)
    assert finding.goal.prize is Prize.KING_OR_PIECE and finding.idea and finding.moves <= 6


def test_a_quiet_way_into_a_lost_ending_is_named(engine):
    finding = cause_of("W:W5,K10,29:B1,K13,K23", "10-14", "10-15 13-17", deep=True)
    assert finding.allowed and finding.goal.prize is Prize.ENDING
    assert (finding.idea, finding.ply) == (Idea.KNOWN_ENDING, len(finding.line))


def test_a_trade_into_a_lost_ending_is_named(engine):
    finding = cause_of("B:WK19,K27,K28,K32:B1,6,K10", "1-5", "10-15")
    assert (finding.idea, finding.result, len(finding.line)) == (Idea.KNOWN_ENDING, "loss", 3)


def test_a_shot_is_praised_and_a_quiet_move_is_not():
    position = parse_fen(SHOT)
    shot, quiet = (
        finish(find_merit(Game(position), parse_move(position, m))) for m in ("14-17", "7-11")
    )
    assert (shot.relation, shot.idea, quiet) == ("found", Idea.TWO_FOR_ONE, None)


@pytest.mark.parametrize(
    ("fen", "move", "loses", "avoidable"),
    [
        pytest.param("B:W19,29,30:B1,2,10", "10-15", True, True, id="a gift"),
        pytest.param("B:W19,29,30,31,32:B1,2,3,6,10", "10-15", False, False, id="an even trade"),
        pytest.param(SHOT, "14-17", False, False, id="a shot"),
        pytest.param("B:W29,30,31,K10:B3,4,5,14,15", "4-8", True, False, id="lost anyway"),
    ],
)
def test_a_lost_piece_is_found_without_the_engine(fen, move, loses, avoidable):
    game = Game(parse_fen(fen))
    loss = finish(find_loss(game, parse_move(game.position, move)))
    assert (bool(loss), bool(loss and finish(find_safe_move(game, loss)))) == (loses, avoidable)
