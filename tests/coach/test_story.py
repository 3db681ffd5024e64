"""Key moments and the story, in games between the weakest opponents."""

import re
from itertools import combinations

import pytest

from checkers.coach.causes import find_loss
from checkers.coach.explaining import explain
from checkers.coach.falls import explain_fall
from checkers.coach.findings import Finding, Lapse, Note, Relation
from checkers.coach.habits import habit
from checkers.coach.ideas import Idea
from checkers.coach.moments import key_moments, pieces_given, reach
from checkers.coach.remedies import explain_remedy
from checkers.coach.review import Review
from checkers.coach.story import tell
from checkers.coach.tactics import jump_is_due, lead
from checkers.coach.voice import Voice
from checkers.coach.wording import heading
from checkers.rules import Outcome, Reason, Side
from checkers.work import finish
from tests.coach.known import GIFT, NAMES, game_of, reviewed

GAMES = (
    """
    9-13 22-18 11-16 25-22 5-9 24-20 7-11 30-25 1-5 27-24 9-14 18x9 5x14 23-18 14x23x30 24-19
    16x23 32-27 23x32 22-17 13x22 25x18 11-16 20x11 8x15x22 21-17 30-26 17-13 6-9 13x6 2x9 31-27
    32x23 29-25 22x29 28-24 29-25 24-19 23x16
    """,
    """
    9-13 23-19 5-9 24-20 10-14 22-18 14x23 27x18 7-10 26-23 11-16 20x11 8x15x22 25x18 3-7 18-14
    9x18x27 31x24 13-17 21x14 10x17 19-15 6-10 15x6 1x10 24-19 17-22 28-24 10-14 19-15 12-16
    15-10 7-11 10-7 14-18 7-3 11-15 24-20 16-19 3-7 2x11 29-25 22x29 20-16 11x20 30-25 29x22
    32-27 19-24 27-23 18x27
    """,
    """
    10-15 24-20 15-18 23x14 9x18 22x15 11x18 28-24 12-16 20x11 8x15 26-22 7-11 24-19 15x24
    22x15x8 4x11 27x20 11-15 25-22 15-19 22-18 19-24 20-16 24-28 16-12 6-10 21-17 5-9 17-13
    10-14 13x6 14x23 30-25 1x10 25-22 23-26 22-17 26-30 32-27 28-32 31-26 32x23 26x19 2-7 17-14
    10x17 19-15 17-22 29-25 22x29 12-8 3x12 15-11 7x16
    """,
)
_reviews = {}


@pytest.fixture(params=range(len(GAMES)))
def review(request, engine):
    if request.param not in _reviews:
        _reviews[request.param] = reviewed(engine, GAMES[request.param])
    return _reviews[request.param]


@pytest.mark.parametrize("rating", [400, 1199, 1200, 1500, 2200])
def test_moments_are_few_proved_within_reach_and_apart(review, rating):
    moments = key_moments(review, Side.WHITE, rating)
    faults = {ply: review.notes[ply].fault for ply in moments}
    assert 1 <= len(moments) <= 3 and moments[1:] == sorted(moments[1:])
    assert all(fault.idea and (fault.moves or 0) <= reach(rating) for fault in faults.values())
    for first, second in combinations(sorted(moments), 2):
        assert second >= first + len(faults[first].line)


def test_a_beginners_moments_hold_the_simplest_lost_piece(review):
    lengths = {ply: review.notes[ply].fault.moves for ply in review.given_away(Side.WHITE)}
    shown = [lengths[ply] for ply in key_moments(review, Side.WHITE, 790) if ply in lengths]
    assert (
        min(shown) == min(lengths.values()) and pieces_given(review, Side.WHITE) >= len(shown) - 1
    )


def test_a_piece_in_the_lines_of_two_slips_is_given_away_once(engine):
    review = reviewed(engine, "31-26 22x31 24-19 6x15x24", "W:W10,12,24,29,31,32:B1,3,4,6,22")
    assert review.given_away(Side.WHITE) == [0, 2] and pieces_given(review, Side.WHITE) == 3


def test_a_beginner_is_told_no_notation(review):
    voice = Voice(NAMES, Side.WHITE)
    story = tell(review, Side.WHITE, 790, review.game.outcome(), voice)
    assert story.focus == story.moments[0]
    for ply in story.moments:
        fault = review.notes[ply].fault
        shown = habit(review.game.copy(ply), fault)
        assert shown.arrow in (None, *shown.position.legal_moves())
        for step in explain(review.game.copy(ply), fault, voice):
            assert re.fullmatch(r"[A-Z][^.\d]{8,72}\.", step.sentence)


def with_faults(*faults):
    """Each is a ply of Red's, a relation, the length of its proof and the chances it lost."""
    game = game_of(GAMES[2])
    notes = [Note(50, 50)] * len(game.moves)
    for ply, relation, moves, loss in faults:
        line = tuple(game.moves[ply : ply + 2 * moves - (relation is Relation.MISSED)])
        finding = Finding(relation, line, Idea.FORK, moves=moves)
        notes[ply] = Note(50, 50 - loss, better=line[:1], grade="mistake", finding=finding)
    return Review(game, notes)


def test_deeper_ideas_come_in_as_the_rating_rises():
    review = with_faults(
        (1, Relation.MISSED, 3, 10), (13, Relation.MISSED, 5, 20), (31, Relation.MISSED, 8, 30)
    )
    found = [key_moments(review, Side.WHITE, rating) for rating in (1100, 1300, 1900)]
    assert found == [[1], [13, 1], [31, 1, 13]]


def test_a_piece_lost_and_a_chance_to_win_it_back_are_not_both_moments():
    review = with_faults((11, Relation.ALLOWED, 1, 30), (15, Relation.MISSED, 2, 20))
    assert key_moments(review, Side.WHITE, 790) == [11]


@pytest.mark.parametrize(
    ("side", "result", "error"),
    [
        (Side.WHITE, "lost", "you let Black jump your man"),
        (Side.BLACK, "won", "Red let you jump a man"),
    ],
)
def test_the_story_opens_on_the_move_that_decided_the_game(engine, side, result, error):
    resigned = Outcome(Side.BLACK, Reason.RESIGNATION)
    story = tell(reviewed(engine, GIFT), side, 790, resigned, Voice(NAMES, side))
    opening = f"You {result} this one. The game turned at move 3, when {error} for free."
    assert (story.opening, story.focus) == (opening, 5)


@pytest.mark.parametrize(
    ("fen", "move", "lapse"),
    [
        ("B:W19,29,30:B1,2,10", "10-15", Lapse.WALKED_IN),
        ("B:W19,24,29,30:B1,2,15", "1-5", Lapse.IGNORED_THREAT),
        ("B:W19,24,29,30:B1,2,10,15", "10-14", Lapse.REMOVED_BACKUP),
    ],
)
def test_how_a_piece_was_left_to_be_jumped(fen, move, lapse):
    game = game_of(move, fen)
    assert finish(find_loss(game.copy(0), game.moves[0])).lapse(game.start) is lapse


def slip(fen, move):
    game = game_of(move, fen)
    return game.copy(0), finish(find_loss(game.copy(0), game.moves[0]))


def test_a_loss_with_no_simple_cause_opens_on_its_deciding_move_and_replays_what_it_cost():
    game = game_of("32-28 13-17 14-9 6x13", "W:W14,32:B6,K13")
    better, opinion = game_of("14-10", game.start.fen()).moves, Finding(Relation.ALLOWED, ())
    error = Note(50, 0, better=tuple(better), grade="blunder", finding=opinion)
    review = Review(game, [error, Note(100, 100), Note(0, 0), Note(100, 100)])
    story = tell(review, Side.WHITE, 790, Outcome(Side.BLACK, Reason.RESIGNATION), Voice(NAMES))
    assert (story.focus, story.moments, story.lesson) == (0, [], None)
    steps = explain_fall(review, story.fall, Voice(NAMES))
    assert [step.arrow for step in steps] == [*game.moves, None, *better]


def test_a_cause_just_beyond_a_beginner_is_watched_and_is_no_key_moment():
    review = Review(game_of(GAMES[2]).copy(11))
    fault = Finding(Relation.ALLOWED, tuple(review.game.moves[1:]), Idea.SQUEEZE, 1, moves=5)
    review.notes = [
        Note(50, 50),
        Note(50, 0, better=fault.line[:1], grade="blunder", finding=fault),
    ]
    story = tell(review, Side.WHITE, 790, Outcome(Side.BLACK, Reason.RESIGNATION), Voice(NAMES))
    assert (story.focus, story.fall.proved, story.moments, story.lesson) == (
        1,
        True,
        [],
        (1, fault),
    )


def test_the_habit_for_a_shot_rings_the_two_pieces_that_one_jump_takes():
    game, fault = slip(
        "B:W17,21,22,23,24,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,10,12,14,15", "12-16"
    )
    step = habit(game, fault)
    assert step.rings == step.arrow.captured == (23, 16) and not step.position.piece_at(19)


@pytest.mark.parametrize(
    ("fen", "error", "better", "arrows", "rings"),
    [
        ("B:W19,24,29,30:B1,2,6,15", "1-5", "6-10", ["6-10"], (15,)),
        ("B:W19,29,30:B1,2,10,11", "10-15", "11-15", ["11-15"], (10,)),
        ("B:W19,24,29,30:B1,2,6,15", "1-5", "15-18", ["15-18"], ()),
        ("B:W19,24,29,30:B1,2,3,15", "1-5", "2-7", ["2-7", "19x10", "7x14", "None"], ()),
    ],
)
def test_a_safe_move_shows_why_it_is_safe(fen, error, better, arrows, rings):
    game, fault = slip(fen, error)
    steps = explain_remedy(game, game_of(better, fen).moves, fault, Voice(NAMES, Side.BLACK))
    assert [str(step.arrow) for step in steps] == arrows and steps[0].rings == rings
    end = steps[-1].position if steps[1:] else game.position.play(steps[0].arrow)
    assert not jump_is_due(end) and lead(end, Side.BLACK) == lead(game.position, Side.BLACK)


def test_a_jump_that_is_answered_is_not_called_a_hanging_piece():
    game = game_of("9x18x25 19x10x3", "B:W14,19,22,26,29,30,31,32:B1,2,4,5,7,9,15")
    fault = Finding(Relation.ALLOWED, tuple(game.moves), Idea.HANGING_PIECE, 1)
    assert heading(game.start, fault) != Idea.HANGING_PIECE.label
