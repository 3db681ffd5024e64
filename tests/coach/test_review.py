import pytest

from checkers.coach.chances import Grade
from checkers.coach.findings import Note
from checkers.coach.ideas import Idea
from checkers.coach.judging import Comparison
from checkers.coach.review import Review
from checkers.coach.reviewing import NoDatabasesError, Reviewer, add_lost_pieces
from checkers.engine import Level, Line, endgames
from checkers.rules import Game, Outcome, Reason, Side, parse_fen
from checkers.work import finish
from tests.coach.known import GIFT, SHOT, SHOT_LINE, game_of, reviewed, said

TWO_KINGS = "B:WK9:BK1,K10"


def test_a_gift_is_the_blunder_that_decides_the_game(engine):
    review = reviewed(engine, GIFT)
    note = review.notes[5]
    assert (note.grade, note.fault.idea, note.fault.squares) == ("blunder", "hanging-piece", (17,))
    assert said(review, 5) == (
        "This lets Black jump a man for free. Starting with 14x21, Black wins a piece at once."
        f" Better was {note.better[0]}."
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
    assert (note.fault.relation, note.fault.idea, note.fault.moves) == ("missed", "two-for-one", 2)


@pytest.mark.parametrize(
    ("fen", "move", "sentence", "chances"),
    [
        (
            TWO_KINGS,
            "1-6",
            "This turns a won ending into a draw.",
            (100, 50),
        ),
        ("B:WK5,21:BK6,K10", "6-2", "This turns a won ending into a draw.", (100, 50)),
        ("B:WK9,13:BK1,K18", "1-6", "This turns a won ending into a loss.", (100, 0)),
        ("B:WK11,K18:B1,K10", "1-5", "This turns a won ending into a draw.", (100, 50)),
    ],
)
def test_in_the_databases_the_verdict_is_exact(engine, fen, move, sentence, chances):
    review = reviewed(engine, move, fen)
    note = review.notes[0]
    assert note.exact and (note.before, note.after) == chances
    assert note.grade is Grade.BLUNDER and said(review, 0).startswith(sentence)


def test_a_win_that_the_forty_move_rule_forestalls_is_a_draw(engine):
    chances = []
    for quiet in (2, 76):
        game = Game(parse_fen("B:WK32:BK1,K2"), ["1-6"], quiet_plies=quiet)
        chances.append(finish(Reviewer(engine, game).run()).notes[0].after)
    assert chances == [100, 50]


def test_a_slower_win_is_no_error(engine):
    review = reviewed(engine, "10-7", TWO_KINGS)
    assert not review.errors() and review.accuracy(Side.BLACK) == 100


def test_a_won_game_that_is_repeated_away_says_so(engine):
    fen, there_and_back = "W:WK28:BK1,K2", "28-32 1-5 32-28 5-1 "
    review = reviewed(engine, there_and_back * 2, fen)
    assert review.errors() == [7] and review.decisive(review.game.outcome()) == 7
    assert said(review, 7).startswith("This ends the game in a draw by repetition.")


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


def test_a_shot_that_was_found_is_praised_once(engine):
    review = reviewed(engine, SHOT_LINE, SHOT)
    assert review.praised() == [0] and review.notes[0].finding.idea is Idea.TWO_FOR_ONE


@pytest.mark.parametrize(("earlier", "now"), [(99, 1), (1, 99)])
def test_a_move_in_a_decided_position_earns_no_praise(engine, earlier, now):
    shot = reviewed(engine, SHOT_LINE, SHOT).notes[0]
    game = game_of("28-24 14-17", "W:W12,19,21,22,23,28,32:B3,6,7,8,10,13,14")
    assert Review(game, [Note(50, 0), shot]).praised() == [1]
    decided = Review(
        game, [Note(earlier, earlier), shot._replace(before=now, after=now, better=())]
    )
    assert decided.praised() == [] and said(decided, 1) in ("Black should win.", "Red should win.")


def test_a_piece_given_away_in_a_lost_game_is_still_an_error(engine):
    review = reviewed(engine, "10-15", "B:W19,21,22,28,29,30,31,32:B1,2,10")
    assert review.notes[0].before == 0 and review.errors() == review.given_away(Side.BLACK) == [0]
    bare = Review(review.game, [review.notes[0]._replace(grade=None, finding=None, better=())])
    assert finish(add_lost_pieces(bare)).notes[0].fault == review.notes[0].fault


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


def test_an_endless_game_is_refused(engine):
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
