"""Lines and scores are given here, so these tests hold whatever the engine thinks."""

import pytest

from checkers.coach.sentences import Fault, explain, named, refutation
from checkers.coach.tactics import forces_crowning, material_gain
from checkers.rules import Side, parse_fen
from tests.coach.known import NAMES, SHOT, SHOT_LINE, line

BEFORE_THE_SHOT = "W:W12,19,21,22,23,28,32:B3,6,7,8,10,13,14"
GUARDED = "B:W12,30,31:B1,2,3"
FORK = "B:W14,15,32:B4,K23"


@pytest.mark.parametrize(
    ("fen", "best", "played", "sentence"),
    [
        (
            "B:W19,29:B1,10",
            "10-14 29-25",
            "10-15 19x10 1-5",
            "This loses a man: Red takes it with 19x10.",
        ),
        (
            "B:W19,29:B4,K10",
            "10-14 29-25",
            "10-15 19x10 4-8",
            "This loses a king: Red takes it with 19x10.",
        ),
        (
            BEFORE_THE_SHOT,
            "22-18 14-17 21x14 10x17",
            f"28-24 {SHOT_LINE}",
            "This allows a two-for-one: starting with 14-17, Black gives up one piece and takes"
            " two.",
        ),
        (SHOT, SHOT_LINE, "7-11 22-18", "This misses a shot: 14-17 starts a two-for-one."),
        (
            FORK,
            "23-18 14-10 18x11",
            "23-19 15-10",
            "This misses 23-18, which wins a man within two moves.",
        ),
        (
            "B:W14,15,23,29:B10",
            "10x19x26 29-25",
            "10x17 29-25",
            "This jump takes one piece, but 10x19x26 takes two.",
        ),
        (
            GUARDED,
            "1-5 30-26 5-9 26-23",
            "3-7 12-8 1-5 8-3",
            "This lets a king through: Red crowns a man within two moves.",
        ),
        (
            "B:W20,21:B1,26",
            "26-30 20-16",
            "1-5 20-16",
            "This misses a king: 26-30 gets a man crowned at once.",
        ),
    ],
)
def test_a_fault_is_named(fen, best, played, sentence):
    finding = explain(parse_fen(fen), line(fen, best, 100), line(fen, played, -100))
    assert named(finding.sentence, NAMES) == sentence


@pytest.mark.parametrize(
    ("fen", "best", "played"),
    [
        pytest.param("B:W19,29:B1,6,10", "1-5 29-25", "10-15 19x10 6x15", id="an even trade"),
        pytest.param(
            "B:W14,15,29:B1,10",
            "10x19 29-25",
            "10x17 29-25",
            id="both jumps take one",
        ),
        pytest.param("B:W8,30:B1,2", "1-5 8-3", "1-6 8-3", id="the king could not be stopped"),
        pytest.param(
            "B:W12,30:B2,3",
            "2-6 30-26",
            "3-7 12-8 2-6",
            id="no king is made in the line",
        ),
    ],
)
def test_nothing_is_claimed_that_the_lines_do_not_show(fen, best, played):
    finding = explain(parse_fen(fen), line(fen, best, 0), line(fen, played, -60))
    assert finding.fault is Fault.WEAKENS


def test_a_missed_shot_is_told_before_a_distant_loss():
    played = line(SHOT, "7-11 32-28 6-9 24-20 11-16 20x11x4", -150)
    assert material_gain(parse_fen(SHOT), played.moves).side is Side.WHITE
    assert explain(parse_fen(SHOT), line(SHOT, SHOT_LINE, 150), played).fault is Fault.MISSES_SHOT


def test_a_missed_win_on_the_spot_is_named():
    fen = "B:W29:B21,22"
    finding = explain(parse_fen(fen), line(fen, "21-25", 29_999), line(fen, "22-26 29-25", 0))
    assert finding.sentence == "This misses 21-25, which wins at once."


def test_pieces_are_counted_only_when_the_jumping_is_over():
    gain = material_gain(parse_fen(SHOT), line(SHOT, SHOT_LINE, 0).moves)
    assert gain == (Side.BLACK, 2, 1, 0, 3, True)
    assert material_gain(parse_fen(SHOT), line(SHOT, "14-17 21x14", 0).moves) is None


def test_a_crowning_is_forced_only_if_no_defence_stops_it():
    assert forces_crowning(parse_fen("B:W21:B23"), Side.BLACK, 3)
    assert not forces_crowning(parse_fen("B:W31:B23"), Side.BLACK, 3)


@pytest.mark.parametrize(
    ("moves", "score", "expected"),
    [
        ("10-15 19x10 1-5", -100, ("Red answers 19x10 and wins a man.", 2)),
        ("10-14 29-25 1-5", 0, ("Red answers 29-25, and the game is about level.", 2)),
        ("10-14 29-25 1-5", -200, ("Red answers 29-25 and should win.", 2)),
    ],
)
def test_a_refutation_says_what_follows(moves, score, expected):
    fen = "B:W19,29:B1,10"
    sentence, plies = refutation(parse_fen(fen), line(fen, moves, score))
    assert (named(sentence, NAMES), plies) == expected
