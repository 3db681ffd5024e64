import re

from checkers.coach import puzzles
from checkers.coach.explaining import explain_line
from checkers.coach.voice import Voice
from checkers.rules import Side
from tests.coach.known import NAMES, SHOT, SHOT_LINE, game_of


def shot(voice):
    game = game_of(SHOT_LINE, SHOT)
    return explain_line(game.copy(0), game.moves, voice)


def test_a_two_for_one_in_words():
    assert [step.sentence for step in shot(Voice(NAMES, Side.WHITE))] == [
        "Black offers this piece.",
        "You have to jump.",
        "Now Black jumps two men.",
        "You lost two pieces and took only one.",
    ]


def test_notation_is_written_only_when_asked_for():
    assert "14-17" in shot(Voice(NAMES, notation=True))[0].sentence


def test_every_step_is_one_short_sentence_and_draws_what_is_on_its_board():
    for puzzle in puzzles.shipped()[::15]:
        game = puzzle.solved()
        steps = explain_line(game.copy(0), game.moves, Voice(NAMES, game.start.turn))
        assert [step.position for step in steps] == game.positions
        assert [step.arrow for step in steps] == [*game.moves, None]
        for step in steps:
            assert re.fullmatch(r"[A-Z][^.\d]{8,64}\.", step.sentence)
            assert all(map(step.position.piece_at, step.rings))


def test_a_jump_that_answers_one_is_not_told_as_a_gain():
    game = game_of("11-15 22-18 15x22 25x18")
    answer, alone = game.copy(3), game_of("", game.positions[3].fen())
    told = [explain_line(each, game.moves[3:], Voice(NAMES))[-1] for each in (answer, alone)]
    assert ["for nothing" in step.sentence for step in told] == [False, True]


def test_a_double_jump_is_not_called_forced_where_a_single_one_would_do():
    game = game_of("16x23 26x19x10 6x15", "B:W19-22,25-32:B1-9,11,15,16")
    steps = explain_line(game.copy(0), game.moves, Voice(NAMES, Side.BLACK))
    assert steps[1].sentence == f"{NAMES[Side.WHITE]} has to jump, and here takes two men."
