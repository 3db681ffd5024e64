"""The puzzles that ship."""

import gzip
import json
from collections import Counter

import pytest

from checkers import data
from checkers.cli import main
from checkers.coach import puzzles
from checkers.coach.ideas import Idea
from checkers.coach.proofs import moves_needed
from checkers.coach.puzzles import GRADES, Aim, Theme, by_id, grade_of, shipped
from checkers.coach.rulings import Grounds
from checkers.coach.shots import schedule
from checkers.coach.tactics import lead
from checkers.engine import Result, probe
from checkers.rules import Game, Side, parse_move
from checkers.tools.puzzles.checking import claim_survives_every_defense
from checkers.tools.puzzles.composing import decisions, piece_count
from checkers.tools.puzzles.labeling import idea_in
from checkers.tools.puzzles.maker import FIRST_SET
from checkers.tools.puzzles.settling import goal_of
from checkers.work import finish

SHOTS = [shot for day in schedule() for shot in day]


@pytest.fixture(scope="module")
def games():
    return {puzzle: puzzle.solved() for puzzle in (*shipped(), *SHOTS)}


def test_there_are_enough_of_every_idea_grade_and_length_in_few_bytes():
    assert len(shipped()) >= 3000
    assert len(gzip.compress(data.path(puzzles.FILE_NAME).read_bytes())) <= 110_000
    assert sum(puzzle.length >= 3 for puzzle in shipped()) >= 0.4 * len(shipped())
    ideas = Counter(puzzle.idea for puzzle in shipped())
    grades = Counter(grade_of(puzzle.rating) for puzzle in shipped())
    assert min(ideas[idea] for idea in Idea) >= 60
    assert min(grades[grade] for grade in GRADES) >= 200
    assert {puzzle.theme for puzzle in shipped()} == set(Theme)
    ratings = [puzzle.rating for puzzle in shipped()]
    assert ratings == sorted(ratings)


def test_every_puzzle_of_the_first_set_is_there_as_it_was():
    lines = {f"{each.theme} {each.fen} {each.solution}" for each in shipped()}
    first = FIRST_SET.read_text().splitlines()
    assert len(first) == 640 and set(first) <= lines
    assert by_id()["457d3b6c"].fen == "B:W10,18,27,30:B13,19,20,21"


def test_each_starts_with_a_choice_and_shows_its_idea(games):
    for puzzle, game in games.items():
        assert len(game.start.legal_moves()) > 1 and len(game.moves) % 2 == 1, puzzle
    assert [each for each in shipped()[::4] if idea_in(games[each]) is not each.idea] == []


def test_no_two_share_an_id_a_solution_or_a_position_to_solve(games):
    positions = [position for game in games.values() for position, _ in decisions(game)]
    assert {position.turn for position in positions} == {"B"}
    ids = [puzzle.id for puzzle in (*shipped(), *SHOTS)]
    for values in (positions, ids, [puzzle.solution for puzzle in shipped()]):
        assert len(set(values)) == len(values)


def test_every_turn_of_every_puzzle_is_settled(games):
    for puzzle, game in games.items():
        turns = [word.count("A") for word in puzzle.rulings.split()]
        assert len(turns) == puzzle.length and min(turns) >= 1, puzzle
        assert puzzle.aim is not Aim.BEST_MOVE
        assert (puzzle.moves_allowed >= puzzle.length) == (puzzle.aim is Aim.KING)
        assert lead(game.start, Side.BLACK) in (0, -1) or puzzle.aim is Aim.WIN


@pytest.mark.parametrize(
    ("puzzle", "move", "reason", "asked"),
    [
        ("907b89bd", "3x12", Grounds.NO_GAIN, "a piece ahead"),
        ("b9ef1213", "18-15", Grounds.WINS, "wins a piece"),
    ],
)
def test_the_prompt_and_the_ruling_agree(puzzle, move, reason, asked):
    puzzle = by_id()[puzzle]
    assert puzzle.judge(0, parse_move(puzzle.solved().start, move)).reason is reason
    assert asked in puzzle.prompt


def test_no_move_that_wins_in_the_databases_is_refused(games):
    checked = 0
    for puzzle in (each for each in games if piece_count(games[each].positions[-2]) <= 6):
        for position, rulings in puzzle.turns():
            for move, ruling in rulings.items() if len(rulings) > 1 else ():
                result = (verdict := probe(position.play(move))) and verdict.result
                said = {Grounds.WINS: Result.LOSS, Grounds.DRAWS: Result.DRAW}
                said[Grounds.LOSES] = Result.WIN
                assert result is said.get(ruling.reason, result), (puzzle, move)
                assert ruling.accepted or result is not Result.LOSS, (puzzle, move)
                if puzzle.aim is Aim.WIN:
                    assert (
                        ruling.accepted
                        == (ruling.reason is Grounds.ANSWER)
                        == (result is Result.LOSS)
                    )
                checked += result is not None
    assert checked > 8000


def test_a_move_is_refused_only_if_it_misses_the_goal_and_its_line_shows_why(games):
    behind = [each for each in games if lead(games[each].start, Side.BLACK) < 0]
    for puzzle in {*list(games)[::40], *behind[::5]}:
        goal = goal_of(puzzle.aim, games[puzzle].start)
        for turn, (position, rulings) in enumerate(puzzle.turns() if goal else ()):
            most = puzzle.moves_allowed - turn if puzzle.moves_allowed else 3
            for move, ruling in rulings.items():
                end = Game(position, (move, *ruling.line)).position
                if ruling.reason is Grounds.FALLS_BEHIND:
                    assert lead(end, Side.BLACK) < 0
                if not ruling.accepted:
                    assert ruling.line, (puzzle, move)
                    assert not finish(moves_needed(position, goal, move, moves=most)), puzzle
                elif ruling.reason is Grounds.ANSWER and puzzle.moves_allowed:
                    assert finish(moves_needed(position, goal, move, moves=most)), puzzle


def test_a_separate_search_confirms_a_sample_of_the_claims():
    claims = [puzzle for puzzle in (*shipped(), *SHOTS)[::50] if puzzle.claim]
    assert len(claims) > 80 and all(map(claim_survives_every_defense, claims))


def test_the_command_prints_each_as_a_line_of_json(capsys):
    with pytest.raises(SystemExit, match=r"^0$"):
        main(["puzzles"])
    printed = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [(each["fen"], " ".join(each["solution"])) for each in printed] == [
        puzzle[:2] for puzzle in shipped()
    ]
    assert {"id", "fen", "solution", "theme", "rating", "grade", "idea", "claim"} <= set(printed[0])
    assert all(
        move in accepted
        for each in printed
        for move, accepted in zip(each["solution"][::2], each["accepted"], strict=True)
    )
    assert (printed[0]["grade"], printed[-1]["grade"]) == ("Beginner", "Expert")


def test_a_file_of_another_format_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(data, "FOLDER", tmp_path)
    (tmp_path / "puzzles.json").write_text('{"version": 1}')
    with pytest.raises(data.DataError, match="not in format 3"):
        puzzles.read("puzzles.json")
