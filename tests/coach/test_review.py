import re
from itertools import count

import pytest

from checkers.coach.chances import Grade
from checkers.coach.review import Note, Review
from checkers.coach.sentences import Fault, number
from checkers.coach.tactics import lead, positions_of
from checkers.engine import Level
from checkers.rules import Game, Outcome, Reason, Side
from tests.coach.known import GIFT, SHOT, game_of, reviewed, said

TWO_KINGS = "B:WK9:BK1,K10"


def test_a_gift_is_the_blunder_that_decides_the_game(engine):
    review = reviewed(engine, GIFT)
    note = review.notes[5]
    assert (note.grade, said(note)) == ("blunder", "This loses a man: Black takes it with 14x21.")
    assert review.decisive(Outcome(Side.BLACK, Reason.RESIGNATION)) == review.decisive(None) == 5
    assert review.accuracy(Side.WHITE) < review.accuracy(Side.BLACK)
    assert len(review.graph(Side.BLACK)) == 9 and review.graph(Side.BLACK)[-1] > 85


def test_forced_and_given_moves_are_not_graded(engine):
    review = reviewed(engine, GIFT, given=6)
    assert [note.chosen for note in review.notes] == [False] * 7 + [True]
    assert not set(review.graded()) & set(range(7))
    assert review.accuracy(Side.BLACK) is None


def test_a_missed_shot_is_named(engine):
    note = reviewed(engine, "7-11", SHOT).notes[0]
    assert said(note) == "This misses a shot: 14-17 starts a two-for-one."


@pytest.mark.parametrize(
    ("fen", "move", "sentence", "chances"),
    [
        (TWO_KINGS, "1-6", "This turns a won ending into a draw. It loses a king.", (100, 50)),
        ("B:WK5,21:BK6,K10", "6-2", "This turns a won ending into a draw.", (100, 50)),
        ("B:WK9,13:BK1,K18", "1-6", "This turns a won ending into a loss.", (100, 0)),
        ("B:WK11,K18:B1,K10", "1-5", "This turns a won ending into a draw.", (100, 50)),
    ],
)
def test_in_the_databases_the_verdict_is_exact(engine, fen, move, sentence, chances):
    note = reviewed(engine, move, fen).notes[0]
    assert note.exact and (note.before, note.after) == chances
    assert note.grade is Grade.BLUNDER and said(note).startswith(sentence)


def test_a_slower_win_is_no_error(engine):
    review = reviewed(engine, "10-7", TWO_KINGS)
    assert not review.graded() and review.accuracy(Side.BLACK) == 100


def test_a_won_game_that_is_repeated_away_says_so(engine):
    fen, there_and_back = "W:WK28:BK1,K2", "28-32 1-5 32-28 5-1 "
    review = reviewed(engine, there_and_back * 2, fen)
    assert review.graded() == [7] and review.decisive(review.game.outcome()) == 7
    assert said(review.notes[7]) == "This ends the game in a draw by repetition."


def with_notes(*changes):
    review = Review(game_of(" ".join(GIFT.split()[: len(changes)])))
    for before, after in changes:
        grade = Grade.BLUNDER if before > after else None
        review.notes.append(Note(before, after, depth=9, grade=grade))
    return review


def test_the_deciding_error_is_the_last_from_which_the_loser_never_came_back():
    review = with_notes((50, 2), (98, 50), (50, 20), (80, 80), (20, 1))
    assert review.decisive(None) == 2
    assert review.decisive(Outcome(Side.BLACK, Reason.RESIGNATION)) is None


def test_moves_in_a_hopeless_position_do_not_raise_accuracy():
    lost, played_on = with_notes((50, 0)), with_notes((50, 0), (100, 100), (0, 0))
    assert lost.accuracy(Side.BLACK) == played_on.accuracy(Side.BLACK)


def test_notes_fill_in_and_progress_never_falls(engine):
    review = Review(game_of(GIFT))
    seen = [(review.progress, len(review.notes)) for _ in review.run(engine)]
    assert seen == sorted(seen) and {notes for _, notes in seen} >= set(range(1, 9))
    assert review.finished and seen[-1][0] < 1


def test_a_slow_device_gets_a_shallower_review_of_every_move(engine, monkeypatch):
    ticks = count()
    for module in ("review", "searching"):
        monkeypatch.setattr(f"checkers.coach.{module}.perf_counter", lambda: next(ticks))
    monkeypatch.setattr("checkers.coach.review._SCAN_NODES", 10**12)
    review = Review(game_of(GIFT))
    list(review.run(engine, seconds_per_ply=0.001))
    assert len(review.notes) == 8 and review.notes[5].grade is Grade.BLUNDER


def test_a_game_without_moves_has_an_empty_review(engine):
    review = reviewed(engine, "")
    assert review.finished and review.decisive(None) is None


@pytest.mark.parametrize("seed", range(3))
def test_in_beginners_games_each_sentence_is_true_of_its_line(engine, seed):
    game = Game()
    while not game.outcome() and len(game.moves) < 44:
        game.play(engine.choose(game, Level.EASY, seed))
    review = reviewed(engine, " ".join(map(str, game.moves)))
    assert review.graded()
    for ply in review.graded():
        check_sentence(game.positions[ply], game.moves[ply], review.notes[ply])


def check_sentence(position, move, note):
    """Recounts the claim from the positions of the line."""
    fault, sentence, plies = note.finding.fault, said(note), note.finding.plies
    played, best, side = note.played.moves, note.best.moves, position.turn
    assert played[0] == move != best[0] and note.after <= note.before
    for quoted in re.findall(r"\d+[-x][\dx]+", sentence):
        assert quoted in map(str, (*played[1:2], best[0]))
    after = positions_of(position, played)
    if fault in (Fault.ALLOWS_SHOT, Fault.LOSES_PIECES):
        assert lead(after[plies], side) < lead(after[1], side)
    if fault is Fault.ALLOWS_SHOT:
        lost, won = (
            after[1].piece_count(each) - after[plies].piece_count(each)
            for each in (side, side.other)
        )
        assert f"{number(lost)}-for-{number(won)}" in sentence
    if fault in (Fault.MISSES_SHOT, Fault.MISSES_PIECES):
        leads = [lead(each, side) for each in positions_of(position, best)]
        assert max(leads) > lead(position, side)
    if fault is Fault.LETS_KING_THROUGH:
        assert after[plies - 1].turn is side.other and after[plies - 1].crowns(played[plies - 1])
