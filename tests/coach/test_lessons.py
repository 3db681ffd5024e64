"""The rules, the prover, the databases or the engine check what each lesson says and accepts."""

import re
from itertools import permutations

import pytest

from checkers.coach.chances import chances
from checkers.coach.course import (
    CHAPTERS,
    LESSONS,
    TEST_LENGTH,
    chapter_of,
    chapter_test,
    lesson_on,
)
from checkers.coach.course.rules import RULES, RULES_TEST
from checkers.coach.ideas import Idea
from checkers.coach.lessons import GOALS, PUPIL, Finish, PlayedOut, Point, Scene, Script, best_play
from checkers.coach.naming import idea_of
from checkers.coach.proofs import Goal, moves_needed
from checkers.coach.searching import exact_results, search
from checkers.coach.tactics import jump_is_due, lead, threatened
from checkers.engine import Result, probe
from checkers.engine.opponents.roster import OPPONENTS
from checkers.rules import Game, parse_fen
from checkers.rules.openings import named_lines
from checkers.rules.squares import row_and_column
from checkers.work import finish

RELEASED_KEYS = """first-steps jumping must-jump double-jumps kings crowning winning staying-safe
running backing-up which-jump even-trades trading seeing-it-coming two-for-one in-a-crowd
three-for-one three-for-two in-and-out squeeze setting-up long-shots race back-row king-tricks
breeches trapped-king no-safe-moves center together early-shots early-traps two-kings king-and-man
the-move holding three-against-two bridge first-position second-position"""
PARTS = [
    (lesson, part) for lesson in LESSONS.values() for part in lesson.example + lesson.exercises
]
SCRIPTS = [part for _, part in PARTS if isinstance(part, Script)] + list(RULES_TEST)
COUNTS = {"two": 2, "three": 3, "four": 4}


def parts(kind, *points):
    return pytest.mark.parametrize(
        ("lesson", "part"),
        [
            pytest.param(lesson, part, id=lesson.key)
            for lesson, part in PARTS
            if isinstance(part, kind) and (not points or part.point in points)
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


def shown(scene):
    return scene.steps("Red")[-1].game


def own_moves(game):
    return [ply for ply, position in enumerate(game.positions[:-1]) if position.turn is PUPIL]


def test_the_course_is_whole():
    assert list(LESSONS) == RELEASED_KEYS.split()
    assert all(lesson.example and len(lesson.exercises) >= 3 for lesson in LESSONS.values())
    assert all(lesson_on(idea).idea is idea for idea in Idea)
    assert chapter_of(LESSONS["bridge"]).key == "endings"
    ratings = [OPPONENTS[chapter.opponent].rating for chapter in CHAPTERS.values()]
    assert ratings == sorted(ratings) and ratings[0] == min(o.rating for o in OPPONENTS.values())


def test_each_lesson_ends_with_nothing_marked_in_a_position_of_its_own():
    for lesson in LESSONS.values():
        last = lesson.exercises[-1]
        assert isinstance(last, PlayedOut) or not any(
            each.marks or each.guided for each in last.turns
        )
        assert isinstance(last, PlayedOut) or last.fen not in [each.fen for each in lesson.example]


def test_each_lesson_on_the_rules_begins_by_pointing():
    assert all(lesson.exercises[0].turns[0].guided for lesson in RULES.lessons)


@pytest.mark.parametrize("chapter", [each for each in CHAPTERS.values() if each is not RULES])
def test_a_chapters_test_is_on_its_own_ideas_and_varies(chapter):
    tests = [chapter_test(chapter, seed) for seed in (1, 1, 2, 3)]
    assert tests[0] == tests[1] != tests[2]
    for test in tests:
        assert len(set(test)) == TEST_LENGTH == len(RULES_TEST)
        assert {each.idea for each in test} <= {each.idea for each in chapter.lessons}


def test_the_words_are_short_and_name_no_square():
    for _, part in PARTS:
        if isinstance(part, Scene):
            texts = [beat.say for beat in part.beats]
            assert not part.beats[-1].moves
        else:
            assert parse_fen(part.fen).turn is PUPIL
            turns = part.turns if isinstance(part, Script) else ()
            texts = [text for turn in turns for text in (turn.say, turn.wrong)] or [part.say]
            texts.append(part.praise)
            for turn in turns:
                assert ("marked" in turn.say) <= bool(turn.marks)
                assert turn.say != "Now jump!" or "x" in turn.answers
        for text in texts:
            assert 0 < len(text.format(W="Black")) <= 90 and not any(map(str.isdigit, text)), text


def always_jumped(position, moves):
    return bool(moves) and all(jump_is_due(position.play(move)) for move in moves)


def as_if_they_moved(position):
    return position._replace(turn=PUPIL.other)


def jumped_on_the_rings(step):
    """Whoever's men can step there. It is the pupil's if one of them is attacked."""
    position = step.position if threatened(step.position) else as_if_they_moved(step.position)
    moves = [move for move in position.legal_moves() if move.destination in step.rings]
    return {move.destination for move in moves} == set(step.rings) and always_jumped(
        position, moves
    )


def takes(step, count):
    return not step.arrow or len(step.arrow.captured) == COUNTS[count]


CLAIMS = {
    "(has|have) to jump|[Yy]ou jump|(Red|guard|king) jumps": lambda step: (
        not step.arrow or step.arrow.captured
    ),
    "Whatever Red moves": lambda step: always_jumped(step.position, step.position.legal_moves()),
    "takes? (two|three)": lambda step: takes(
        step, re.search("takes? (two|three)", step.sentence)[1]
    ),
    "is attacked": lambda step: set(step.rings) == threatened(step.position),
    "[Aa]ttack (it|both|a man)": lambda step: (
        set(step.rings) <= threatened(step.position.play(step.arrow)) and step.rings
    ),
    "steps here gets jumped": jumped_on_the_rings,
    "empty|road": lambda step: (
        not step.rings or any(step.position.piece_at(each) is None for each in step.rings)
    ),
    "so you win": lambda step: step.game.outcome().winner is PUPIL,
    "ways out": lambda step: (
        not step.rings
        or set(step.rings)
        == {
            move.destination
            for move in as_if_they_moved(step.position).legal_moves()
            if step.position.is_king(move.origin)
        }
    ),
    "Only Red’s king can move safely": lambda step: all(
        jump_is_due(after.play(move))
        for after in [step.position.play(step.arrow)]
        for move in after.legal_moves()
        if not after.is_king(move.origin)
    ),
}


@pytest.mark.parametrize("phrase", CLAIMS)
def test_what_an_example_says_of_its_board_is_so(phrase):
    steps = (step for _, part in PARTS if isinstance(part, Scene) for step in part.steps("Red"))
    claiming = [step for step in steps if re.search(phrase, step.sentence)]
    assert claiming
    assert [step.sentence for step in claiming if not CLAIMS[phrase](step)] == []


@parts(Scene, *GOALS)
def test_an_example_forces_its_point_against_any_defense(lesson, part):
    game = shown(part)
    plies = own_moves(game)
    goal = GOALS[part.point](game.start, PUPIL)
    for left, ply in enumerate(reversed(plies), 1):
        assert finish(moves_needed(game.copy(ply), goal, game.moves[ply], moves=left))


@parts(Scene, Point.LOSS)
def test_an_example_of_a_mistake_loses_a_piece_against_any_defense(lesson, part):
    game = shown(part)
    loss = Goal.gain(game.start, PUPIL.other)
    assert finish(moves_needed(game.start, loss, game.moves[0], moves=2))
    assert lead(game.position, PUPIL) < lead(game.start, PUPIL)


@parts(Scene, Point.SAFETY)
def test_an_example_of_a_safe_move_loses_nothing(lesson, part):
    game = shown(part)
    (ply,), loss = own_moves(game), Goal.gain(game.start, PUPIL.other)
    assert finish(moves_needed(game.copy(ply), loss, game.moves[ply], moves=4)) is None


@parts(Scene, Point.WIN, Point.DRAW)
def test_an_example_of_an_ending_keeps_its_result(lesson, part):
    positions = [each for each in shown(part).positions if each.legal_moves()]
    verdicts = [probe(position) for position in positions]
    if None in verdicts:
        pytest.skip("the six-piece databases are not here")
    for position, verdict in zip(positions, verdicts, strict=True):
        won = Result.WIN if position.turn is PUPIL else Result.LOSS
        assert verdict.result is (won if part.point is Point.WIN else Result.DRAW)


def test_a_mark_is_on_what_the_words_say():
    for script in (each for each in SCRIPTS if each.turns[0].marks):
        (say, marks), start = (
            (script.turns[0].say, set(script.turns[0].marks)),
            parse_fen(script.fen),
        )
        on_pieces = re.search("marked (m[ae]n|king|guard)", say) is not None
        assert all((start.piece_at(each) is not None) is on_pieces for each in marks), say
        if "is attacked" in say:
            assert marks == threatened(start)
        if "land on either" in say:
            assert marks == {move.destination for move in start.legal_moves()}
        if "only to the marked" in say or "one way out" in say:
            assert marks == {move.destination for move in as_if_they_moved(start).legal_moves()}
        if script.point is Point.GAIN and re.search("target|road|gap|empty|Use it", say):
            last = walk(script)[1][0].moves[-1]
            assert marks <= {*last.path, *last.captured}, say


def test_a_jump_that_is_warned_of_is_there():
    warned = 0
    for turn, game in (each for script in SCRIPTS for each in walk(script)[0]):
        wrong = set(game.legal_moves()) - set(turn.right_moves(game.position))
        after = [game.position.play(move) for move in wrong]
        if re.search("jump you|still jump|takes one in return|open to a jump|to land", turn.wrong):
            assert all(map(jump_is_due, after)), game.position.fen()
            warned += 1
        if "takes only one" in turn.wrong:
            assert {len(move.captured) for move in wrong} == {1}
        if "can still move" in turn.wrong:
            assert after and all(each.legal_moves() for each in after)
        if "does not attack both" in turn.wrong:
            assert all(len(threatened(each)) < 2 for each in after)
    assert warned >= 10


def test_the_rules_lessons_show_their_rule():
    assert not any(move.captured for game in finished("first-steps") for move in game.moves)
    assert all(
        game.moves[-1].captured for key in ("jumping", "must-jump") for game in finished(key)
    )
    assert [len(game.moves[-1].captured) for game in finished("double-jumps")] == [2, 3, 2]
    taken = [[len(move.captured) for move in game.moves] for game in finished("crowning")]
    assert taken == [[1], [1, 0, 1], [2]]
    *moved, jumped = finished("kings")
    assert all(game.position.is_king(game.moves[-1].destination) for game in moved)
    assert jumped.start.is_king(jumped.moves[0].captured[0])
    assert {game.outcome().reason for game in finished("winning")} == {"no-pieces", "no-moves"}
    crowned, double, backward, blocked = (walk(each)[1][0] for each in RULES_TEST)
    assert crowned.position.kings and blocked.outcome().reason == "no-moves"
    assert double.taken_by(PUPIL) == backward.taken_by(PUPIL) == 2


def reach(square):
    row, column = row_and_column(square)
    places = {each: row_and_column(each) for each in range(square + 1, 33)}
    return {each for each, at in places.items() if abs(at[1] - column) <= abs(at[0] - row)}


def test_the_center_is_where_a_man_can_reach_most():
    lesson = LESSONS["center"]
    assert [set(beat.rings) for beat in lesson.example[0].beats[:2]] == [reach(15), reach(13)]
    for script in lesson.exercises:
        position = parse_fen(script.fen)
        sizes = {move: len(reach(move.destination)) for move in position.legal_moves()}
        right = [sizes.pop(move) for move in script.turns[0].right_moves(position)]
        assert min(right) > max(sizes.values())


def test_filling_the_gaps_starts_the_old_fourteenth():
    famous = Game(moves=named_lines()["Old Fourteenth"])
    assert finished("together")[2].position in famous.positions


def test_the_bridge_stops_any_man_that_comes_alone():
    for square in (5, 6, 7, 8):
        position = parse_fen(f"B:W{square}:B1,3")
        assert jump_is_due(position) or not as_if_they_moved(position).legal_moves()


def has_the_move(position):
    """Counted as the lesson counts."""
    rows = LESSONS["the-move"].example[-1].beats[1].rings
    return sum(position.piece_at(square) is not None for square in rows) % 2 == 1


def test_the_move_is_counted_rightly_both_ways():
    for own, other in permutations(range(1, 33), 2):
        position = parse_fen(f"B:WK{other}:BK{own}")
        rows_apart = row_and_column(own)[0] - row_and_column(other)[0]
        assert has_the_move(position) == (rows_apart % 2 == 1)
        result, corner = probe(position).result, {1, 5, 28, 32}
        assert result is not (Result.LOSS if has_the_move(position) else Result.WIN)
        assert own not in corner or result is not Result.LOSS
    lesson = LESSONS["the-move"]
    counted = [has_the_move(parse_fen(part.fen)) for part in lesson.example + lesson.exercises]
    assert counted == [True, False, False, True, True, True, False]
    assert has_the_move(parse_fen(LESSONS["second-position"].example[0].fen))


@parts(Script, *(point for point in Point if point is not Point.RULE))
def test_the_engine_finds_no_answer_a_blunder(engine, lesson, part):
    for turn, game in walk(part)[0]:
        if len(game.legal_moves()) > 1:
            engine.clear()
            lines = finish(search(engine, game, 60_000, lines=len(game.legal_moves())))
            expected = {line.moves[0]: chances(line.score) for line in lines.lines}
            best = max(expected.values())
            for move in turn.right_moves(game.position):
                # In a level game a short search is noisy, so it is enough to stay in the game.
                assert best - expected[move] < 15 or (best < 80 and expected[move] > 30), move


@parts(Script, Point.SAFETY)
def test_the_safe_moves_are_accepted_and_the_others_lose_a_piece(lesson, part):
    start = parse_fen(part.fen)
    loss = Goal.gain(start, PUPIL.other)
    safe = [m for m in start.legal_moves() if finish(moves_needed(start, loss, m, moves=4)) is None]
    assert part.turns[0].right_moves(start) == safe != start.legal_moves()
    assert walk(part)[1]


@parts(Script, *GOALS)
def test_the_answers_force_their_point_and_no_move_as_quick_is_refused(lesson, part):
    goal = GOALS[part.point](parse_fen(part.fen), PUPIL)
    asked, games = walk(part)
    for turn, game in asked:
        left = len(part.turns) - len(game.moves) // 2
        # A gain must not be there for the taking a little later, either.
        most = left + 1 if part.point is Point.GAIN and not game.moves else left
        forcing = [m for m in game.legal_moves() if finish(moves_needed(game, goal, m, moves=most))]
        assert turn.right_moves(game.position) == forcing
    for game in games:
        assert not jump_is_due(game.position)
        assert lesson.idea is None or idea_of(game.start, game.moves) is lesson.idea


@parts(PlayedOut)
def test_the_hints_finish_an_ending_against_the_best_defense(engine, lesson, part):
    game = Game(parse_fen(part.fen))
    expected = Result.DRAW if part.finish is Finish.DRAW else Result.WIN
    assert probe(game.position, optional=False).result is expected
    if "Only one first move" in part.say:
        assert list(exact_results(game.position).values()).count(Result.WIN) == 1
    while not part.is_done(game):
        assert not game.outcome() and len(game.moves) < 70
        move = finish(best_play(engine, game))
        if game.position.turn is PUPIL:
            assert exact_results(game.position)[move] in (expected, Result.WIN)
        game.play(move)
