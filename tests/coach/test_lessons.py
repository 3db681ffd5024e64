"""Every lesson's answers are checked by the rules, the prover, the databases or the engine."""

import re

import pytest

from checkers.coach.chances import chances
from checkers.coach.course import CHAPTERS, LESSONS, chapter_of, lesson_on, next_lesson
from checkers.coach.ideas import Idea
from checkers.coach.lessons import GOALS, PUPIL, Ending, Finish, Point, Script, best_play
from checkers.coach.naming import idea_of
from checkers.coach.proofs import Goal, moves_needed
from checkers.coach.searching import Budget, exact_results, search
from checkers.coach.tactics import jump_is_due
from checkers.engine import Result, probe
from checkers.rules import Game, parse_fen
from checkers.work import finish

RELEASED_KEYS = (
    "first-steps jumping must-jump double-jumps kings winning staying-safe two-for-one back-row"
    " trading king-tricks two-kings first-position"
)


def exercises(kind, *points):
    return pytest.mark.parametrize(
        ("lesson", "exercise"),
        [
            pytest.param(lesson, exercise, id=f"{lesson.key}-{step + 1}")
            for lesson in LESSONS.values()
            for step, exercise in enumerate(lesson.exercises)
            if isinstance(exercise, kind) and (not points or exercise.point in points)
        ],
    )


def walk(script):
    """Each turn with the game that reaches it, and every finished game that the script accepts."""
    games, asked = [Game(parse_fen(script.fen))], []
    for number, turn in enumerate(script.turns, 1):
        asked += [(turn, game) for game in games]
        longer = []
        for game in games:
            for move in turn.right_moves(game.position):
                assert not turn.answers or str(move) in turn.answers.split()
                longer.append(each := game.copy())
                each.play(move)
                if turn.reply:
                    each.play(turn.reply)
                elif number < len(script.turns):
                    (forced,) = each.legal_moves()
                    each.play(forced)
        assert set(turn.answers.split()) <= {str(each.moves[2 * number - 2]) for each in longer}
        games = longer
    return asked, games


def finished(key):
    return [game for each in LESSONS[key].exercises for game in walk(each)[1]]


def test_the_course_is_whole():
    assert len(LESSONS) == sum(len(chapter.lessons) for chapter in CHAPTERS) == 40
    assert set(RELEASED_KEYS.split()) <= set(LESSONS)
    assert all(len(lesson.exercises) >= 3 for lesson in LESSONS.values())
    assert all(lesson_on(idea).idea is idea for idea in Idea)
    assert chapter_of(LESSONS["bridge"]).key == "endings"


def test_the_next_lesson_skips_what_is_done_and_comes_round_again():
    first, second, third, *_, last = LESSONS.values()
    assert next_lesson({first.key}) is second
    assert next_lesson({second.key}, after=first) is third
    assert next_lesson(set(), after=last) is first
    assert next_lesson(LESSONS) is None


def test_the_words_are_short_and_name_no_square():
    for exercise in (each for lesson in LESSONS.values() for each in lesson.exercises):
        assert parse_fen(exercise.fen).turn is PUPIL
        turns = exercise.turns if isinstance(exercise, Script) else ()
        texts = [text for turn in turns for text in (turn.say, turn.wrong)] or [exercise.say]
        for text in (*texts, exercise.praise):
            assert 0 < len(text.format(W="Black")) <= 100 and not any(map(str.isdigit, text)), text
        for turn in turns:
            assert turn.guided or not turn.answers or "arrow" not in turn.wrong
            assert ("marked" in turn.say) <= bool(turn.marks)
            assert turn.say != "Now jump!" or "x" in turn.answers


def test_a_jump_that_is_warned_of_is_there():
    warned = 0
    for exercise in (each for lesson in LESSONS.values() for each in lesson.exercises):
        for turn, game in walk(exercise)[0] if isinstance(exercise, Script) else ():
            if re.search("jump you|still jump|jumps right back|hanging|to land", turn.wrong):
                for move in set(game.legal_moves()) - set(turn.right_moves(game.position)):
                    assert jump_is_due(game.position.play(move)), (exercise.fen, move)
                    warned += 1
    assert warned > 10


def test_the_rules_lessons_show_their_rule():
    assert not any(move.captured for game in finished("first-steps") for move in game.moves)
    assert all(
        game.moves[-1].captured for key in ("jumping", "must-jump") for game in finished(key)
    )
    assert [len(game.moves[-1].captured) for game in finished("double-jumps")] == [2, 3, 2]
    assert [[len(move.captured) for move in game.moves] for game in finished("crowning")] == [
        [1],
        [1, 0, 1],
        [2],
    ]
    *moved, jumped = finished("kings")
    assert all(game.position.is_king(game.moves[-1].destination) for game in moved)
    assert jumped.start.is_king(jumped.moves[0].captured[0])
    assert {game.outcome().reason for game in finished("winning")} == {"no-pieces", "no-moves"}


@exercises(Script, *(point for point in Point if point is not Point.RULE))
def test_the_engine_finds_no_answer_a_blunder(engine, lesson, exercise):
    for turn, game in walk(exercise)[0]:
        engine.clear()
        lines = finish(search(engine, game, Budget(60_000), lines=len(game.legal_moves()))).lines
        expected = {line.moves[0]: chances(line.score) for line in lines}
        best = max(expected.values())
        for move in turn.right_moves(game.position):
            # In a level game a short search is noisy, so there it is enough to stay in the game.
            assert best - expected[move] < 15 or (best < 80 and expected[move] > 30), move


@exercises(Script, Point.SAFETY)
def test_the_safe_moves_are_accepted_and_the_others_lose_a_piece(lesson, exercise):
    start = parse_fen(exercise.fen)
    loss = Goal.gain(start, PUPIL.other)
    safe = [m for m in start.legal_moves() if finish(moves_needed(start, loss, m, moves=4)) is None]
    assert exercise.turns[0].right_moves(start) == safe != start.legal_moves()
    assert walk(exercise)[1]


@exercises(Script, *GOALS)
def test_the_answers_force_their_point_and_no_move_as_quick_is_refused(lesson, exercise):
    goal = GOALS[exercise.point](parse_fen(exercise.fen), PUPIL)
    asked, games = walk(exercise)
    for turn, game in asked:
        left = len(exercise.turns) - len(game.moves) // 2
        # A gain must not be there for the taking a little later, either.
        most = left + 1 if exercise.point is Point.GAIN and not game.moves else left
        forcing = [m for m in game.legal_moves() if finish(moves_needed(game, goal, m, moves=most))]
        assert turn.right_moves(game.position) == forcing
    for game in games:
        assert not jump_is_due(game.position)
        assert lesson.idea is None or idea_of(game.start, game.moves) is lesson.idea


@exercises(Script, Point.RESULT)
def test_a_shown_ending_stays_won(lesson, exercise):
    (game,) = walk(exercise)[1]
    verdicts = [probe(position) for position in game.positions]
    if None in verdicts:
        pytest.skip("the six-piece databases are not here")
    for position, verdict in zip(game.positions, verdicts, strict=True):
        assert verdict.result is (Result.WIN if position.turn is PUPIL else Result.LOSS)


@exercises(Ending)
def test_the_hints_finish_an_ending_against_the_best_defense(engine, lesson, exercise):
    game = Game(parse_fen(exercise.fen))
    expected = Result.DRAW if exercise.finish is Finish.DRAW else Result.WIN
    assert probe(game.position, optional=False).result is expected
    while not exercise.is_done(game):
        assert not game.outcome() and len(game.moves) < 70
        move = finish(best_play(engine, game))
        if game.position.turn is PUPIL and (results := exact_results(game.position)):
            assert results[move] in (expected, Result.WIN)
        game.play(move)
