"""The moves and scores are given here, so these tests hold whatever the engine thinks."""

import pytest

from checkers.coach.causes import find_cause, find_merit
from checkers.coach.ideas import Idea
from checkers.coach.judging import Comparison
from checkers.coach.sentences import named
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
        (
            "B:W19,29,30:B1,2,10",
            "10-14",
            "10-15",
            Idea.HANGING_PIECE,
            "This leaves a man hanging. Red takes it with 19x10.",
        ),
        (
            "W:W12,19,21,22,23,28,32:B3,6,7,8,10,13,14",
            "22-18",
            "28-24",
            Idea.TWO_FOR_ONE,
            "This allows a two-for-one. Starting with 14-17, Black wins a piece within two moves"
            " against any defense.",
        ),
        (
            SHOT,
            "14-17",
            "7-11",
            Idea.TWO_FOR_ONE,
            "This misses a two-for-one. 14-17 wins a piece within two moves against any defense.",
        ),
        (
            "B:W14,15,32:B4,K23",
            "23-18",
            "23-26",
            Idea.FORK,
            "This misses a fork. 23-18 wins a piece within two moves against any defense.",
        ),
        (
            "B:W14,15,23,29:B10",
            "10x19x26",
            "10x17",
            Idea.HANGING_PIECE,
            "This misses a better jump. 10x19x26 wins two pieces at once.",
        ),
        (
            "B:W12,29,30,31,32:B1,2,3,4,5",
            "5-9",
            "3-7",
            None,
            "The coach thinks that this gives Red the better position.",
        ),
        (
            "B:W12,29,30,31:B1,2,3,5",
            "5-9",
            "3-7",
            Idea.BACK_ROW,
            "This opens the back row. Starting with 12-8, Red gets a king within two moves against"
            " any defense.",
        ),
        (
            "B:W13,17,20,21:B1,2,3,26",
            "26-30",
            "2-7",
            None,
            "The coach thinks that this gives Red the better position.",
        ),
        (
            "B:W22,25,29,30,31,32:B1,2,3,4,14",
            "1-5",
            "14-18",
            Idea.HANGING_PIECE,
            "This leaves a man hanging. Red takes it with 22x15.",
        ),
        (
            "B:W22,25,29,30,31,32:B1,3,6,10,14",
            "3-8",
            "14-18",
            Idea.TRADE,
            "This allows a trade when behind. Starting with 22x15, Red forces a trade and stays"
            " ahead.",
        ),
    ],
)
def test_an_error_gets_a_cause_that_the_exhaustive_search_confirms(
    fen, best, played, idea, sentence
):
    finding, proof = cause_of(fen, best, played)
    assert (finding.idea, named(finding.sentence, NAMES)) == (idea, sentence)
    assert str(finding.line[0]) == (best if finding.missed else played)
    if idea:
        assert Checker(proof.goal).holds(parse_fen(fen), proof.line[0], proof.moves)
        assert finding.arrows and finding.rings


@pytest.mark.parametrize(
    ("fen", "best", "played"),
    [
        pytest.param("B:W19,29,30,31,32:B1,2,3,6,10", "1-5", "10-15", id="an even trade"),
        pytest.param("B:W14,15,29,30,31:B1,2,3,10", "10x19", "10x17", id="both jumps take one"),
        pytest.param("B:W8,29,30,31:B1,2,5,6", "5-9", "6-10", id="a king that cannot be stopped"),
        pytest.param("B:W29,30,31,K10:B3,4,5,14,15", "3-8", "4-8", id="a piece was lost anyway"),
    ],
)
def test_what_follows_either_move_is_no_cause(fen, best, played):
    finding, proof = cause_of(fen, best, played)
    assert (finding.idea, proof) == (None, None)
    assert finding.sentence.startswith("The coach thinks")


def test_a_distant_loss_is_proved_with_the_engines_reply_as_its_guide():
    fen = "B:W20,23,24,25,26,27,29,31,32:B2,3,5,6,7,11,12,13,16"
    assert cause_of(fen, "13-17", "3-8 24-19")[1] is None
    finding, proof = cause_of(fen, "13-17", "3-8 24-19", deep=True)
    assert "Starting with 24-19, {W} needs eight moves at most." in finding.sentence
    assert (proof.moves, len(finding.line), finding.idea) == (8, 16, Idea.TWO_FOR_ONE)


def test_a_choice_between_losing_a_piece_and_letting_a_man_through_is_a_cause():
    finding, proof = cause_of(
        "W:W17,20,25,28,29,31,32:B2,3,6,10,11,12,19", "25-21", "31-26 3-7", True
    )
    assert finding.sentence.startswith("This lets {B} come out a king or a piece better off.")
    assert finding.idea and proof.moves <= 6


def test_a_quiet_way_into_a_lost_ending_is_named(engine):
    finding, _ = cause_of("W:W5,K10,29:B1,K13,K23", "10-14", "10-15 13-17", deep=True)
    assert finding.sentence.startswith("This lets {B} force an ending that is a known win.")
    assert (finding.idea, finding.ply) == (Idea.KNOWN_ENDING, len(finding.line))


def test_a_trade_into_a_lost_ending_is_named(engine):
    finding, _ = cause_of("B:WK19,K27,K28,K32:B1,6,K10", "1-5", "10-15")
    assert named(finding.sentence, NAMES).startswith(
        "This leads by force to a known ending, which is a loss"
    )
    assert (finding.idea, len(finding.line)) == (Idea.KNOWN_ENDING, 3)


def test_a_shot_is_praised_and_a_quiet_move_is_not():
    position = parse_fen(SHOT)
    shot, quiet = (
        finish(find_merit(Game(position), parse_move(position, m))) for m in ("14-17", "7-11")
    )
    assert shot.finding.sentence.startswith("It starts a two-for-one.")
    assert quiet is None
