import pytest

from checkers.coach.chances import Grade
from checkers.coach.findings import Finding, Note
from checkers.coach.ideas import Idea
from checkers.coach.judging import Comparison
from checkers.coach.remarks import remark, went_well
from checkers.coach.review import Review
from checkers.coach.reviewing import NoDatabasesError, Reviewer
from checkers.engine import Level, Line, endgames
from checkers.rules import START, Game, Outcome, Reason, Side
from checkers.work import finish
from tests.coach.known import GIFT, SHOT, SHOT_LINE, game_of, reviewed, said

TWO_KINGS = "B:WK9:BK1,K10"


def test_a_gift_is_the_blunder_that_decides_the_game(engine):
    review = reviewed(engine, GIFT)
    note = review.notes[5]
    assert (note.grade, said(note)) == (
        "blunder",
        "This leaves a man hanging. Black takes it with 14x21.",
    )
    assert review.decisive(Outcome(Side.BLACK, Reason.RESIGNATION)) == review.decisive(None) == 5
    assert review.accuracy(Side.WHITE) < review.accuracy(Side.BLACK)
    assert len(review.graph(Side.BLACK)) == 9 and review.graph(Side.BLACK)[-1] > 85


def test_forced_and_given_moves_are_not_graded(engine):
    review = reviewed(engine, GIFT, given=6)
    assert [note.chosen for note in review.notes] == [False] * 7 + [True]
    assert not set(review.errors()) & set(range(7))
    assert review.accuracy(Side.BLACK) is None


@pytest.mark.parametrize(
    ("fall", "mark"), [(24, None), (25, "inaccuracy"), (49, "inaccuracy"), (50, "blunder")]
)
def test_a_mark_needs_the_score_to_fall_too(fall, mark):
    assert Comparison(50, 25, Line(0, ()), Line(-fall, ())).grade == mark


def test_a_playable_ballot_is_never_marked(engine, monkeypatch):
    monkeypatch.setattr(Comparison, "grade", Grade.MISTAKE)
    review = reviewed(engine, "9-13 22-18 11-16")
    assert review.errors() == [] and reviewed(engine, "9-14 21-17").errors() == [1]


def test_a_missed_shot_is_named(engine):
    note = reviewed(engine, "7-11", SHOT).notes[0]
    assert said(note).startswith("This misses a two-for-one. 14-17 wins a piece")


@pytest.mark.parametrize(
    ("fen", "move", "sentence", "chances"),
    [
        (
            TWO_KINGS,
            "1-6",
            "This turns a won ending into a draw. It leaves a king hanging.",
            (100, 50),
        ),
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
    assert not review.errors() and review.accuracy(Side.BLACK) == 100


def test_a_won_game_that_is_repeated_away_says_so(engine):
    fen, there_and_back = "W:WK28:BK1,K2", "28-32 1-5 32-28 5-1 "
    review = reviewed(engine, there_and_back * 2, fen)
    assert review.errors() == [7] and review.decisive(review.game.outcome()) == 7
    assert said(review.notes[7]) == "This ends the game in a draw by repetition."


def with_notes(*changes):
    review = Review(game_of(" ".join(GIFT.split()[: len(changes)])))
    for before, after in changes:
        grade = Grade.BLUNDER if before > after else None
        review.notes.append(Note(before, after, grade=grade))
    return review


def test_the_deciding_error_is_the_last_from_which_the_loser_never_came_back():
    review = with_notes((50, 2), (98, 50), (50, 20), (80, 80), (20, 1))
    assert review.decisive(None) == 2
    assert review.decisive(Outcome(Side.BLACK, Reason.RESIGNATION)) is None


def test_moves_in_a_hopeless_position_do_not_raise_accuracy():
    lost, played_on = with_notes((50, 0)), with_notes((50, 0), (100, 100), (0, 0))
    assert lost.accuracy(Side.BLACK) == played_on.accuracy(Side.BLACK)


def test_the_moments_are_the_deciding_error_and_the_costliest_others_in_order():
    review = with_notes(
        (50, 32), (68, 50), (50, 31), (69, 40), (60, 45), (55, 54), (46, 29), (71, 71)
    )
    assert review.moments(Side.BLACK, None) == [0, 2, 6]
    assert review.moments(None, None) == [2, 3, 6]
    review.notes[4] = review.notes[4]._replace(finding=Finding("", Idea.FORK))
    assert review.moments(Side.BLACK, None) == [2, 4, 6]


def test_a_shot_that_was_found_is_praised_once(engine):
    review = reviewed(engine, SHOT_LINE, SHOT)
    assert review.praised() == [0] and remark(review, 0).startswith("It starts a two-for-one.")
    assert went_well(review, Side.BLACK)[0] == "No move was marked as an error."
    assert went_well(review, Side.WHITE) == []


def test_notes_fill_in_and_progress_never_falls(engine):
    reviewer = Reviewer(engine, game_of(GIFT))
    seen = [(reviewer.progress, len(reviewer.review.notes)) for _ in reviewer.run()]
    assert seen == sorted(seen) and {notes for _, notes in seen} >= set(range(1, 9))
    assert seen[-1][0] < reviewer.progress == 1


def test_a_game_has_one_review_whatever_the_engine_did_before(engine):
    first = reviewed(engine, GIFT).notes
    engine.choose(game_of("9-14 22-17"), Level.SHARP, seed=1, milliseconds=20)
    assert reviewed(engine, GIFT).notes == first and any(note.grade for note in first)


def test_the_optional_endgames_change_no_review(engine, monkeypatch):
    fen, moves = "B:WK2,K7,K11:B4,K17,K20", "17-22"
    finish(endgames.FULL.load())
    with_them = reviewed(engine, moves, fen).notes
    monkeypatch.setattr(endgames, "FULL", endgames.SHIPPED)
    assert reviewed(engine, moves, fen).notes == with_them and not with_them[0].exact


def test_without_the_databases_a_review_is_the_same_or_waits_for_them(
    engine, monkeypatch, tmp_path
):
    with_them = reviewed(engine, SHOT_LINE, SHOT).notes
    monkeypatch.setattr(endgames, "SHIPPED", endgames.Databases(tmp_path))
    assert reviewed(engine, SHOT_LINE, SHOT).notes == with_them
    with pytest.raises(NoDatabasesError):
        reviewed(engine, "10-7", TWO_KINGS)


def test_optional_jumps_and_endless_games_are_refused(engine):
    with pytest.raises(ValueError, match="optional jumps"):
        Reviewer(engine, Game(START.with_optional_jumps(), ["11-15"]))
    endless = game_of("", "W:WK28:BK1,K2")
    for move in ["28-32", "1-5", "32-28", "5-1"] * 151:
        endless.play(move, past_draws=True)
    with pytest.raises(ValueError, match="300 moves a side"):
        Reviewer(engine, endless)


def test_a_game_without_moves_has_an_empty_review(engine):
    review = finish(Reviewer(engine, Game()).run())
    assert review.notes == [] and review.decisive(None) is None


def test_play_with_a_marked_error_is_not_called_perfect():
    review = with_notes((100, 100))
    assert review.accuracy(Side.BLACK) == 100
    review.notes[0] = review.notes[0]._replace(grade=Grade.INACCURACY)
    assert review.accuracy(Side.BLACK) == 99
