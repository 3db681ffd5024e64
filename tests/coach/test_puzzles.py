"""The puzzles that ship."""

import gzip
import json
from collections import Counter

import pytest

from checkers.cli import main
from checkers.coach import puzzles
from checkers.coach.composing import theme_of
from checkers.coach.puzzles import FILE, GRADES, Theme, grade_of, shipped
from checkers.coach.searching import Budget, exact_results, search
from checkers.data import DataError
from checkers.engine import Result
from checkers.engine.datafile import finish
from checkers.rules import Game


def decisions(puzzle):
    game = puzzle.solved()
    turns = zip(game.positions[::2], game.moves[::2], strict=True)
    return [(position, move) for position, move in turns if len(position.legal_moves()) > 1]


def test_there_are_enough_of_every_theme_and_grade_in_few_bytes():
    assert len(shipped()) >= 600 and len(gzip.compress(FILE.read_bytes())) <= 40_000
    themes = Counter(puzzle.theme for puzzle in shipped())
    grades = Counter(grade_of(puzzle.rating) for puzzle in shipped())
    assert min(themes[theme] for theme in Theme) >= 25
    assert min(grades[grade] for grade in GRADES) >= 25


def test_each_starts_with_a_choice_and_ends_on_the_point_of_its_theme():
    for puzzle in shipped():
        game = puzzle.solved()
        assert len(game.start.legal_moves()) > 1 and len(game.moves) % 2 == 1, puzzle
        assert theme_of(game) is puzzle.theme, puzzle


def test_no_two_share_an_id_a_solution_or_a_position_to_solve():
    positions = [position for puzzle in shipped() for position, _ in decisions(puzzle)]
    assert {position.turn for position in positions} == {"B"}
    for values in (positions, [p.id for p in shipped()], [p.solution for p in shipped()]):
        assert len(set(values)) == len(values)


def test_in_the_databases_each_answer_is_the_only_win():
    checked = 0
    for position, move in (each for puzzle in shipped() for each in decisions(puzzle)):
        if results := exact_results(position):
            assert [each for each in results if results[each] is Result.WIN] == [move]
            checked += 1
    assert checked > 25


def test_the_engine_of_today_agrees_with_a_sample(engine):
    for position, move in (each for puzzle in shipped()[::12] for each in decisions(puzzle)):
        best = finish(search(engine, Game(position), Budget(40_000))).lines[0]
        assert best.moves[0] == move and best.score > 0, position.fen()


def test_the_command_prints_each_as_a_line_of_json(capsys):
    with pytest.raises(SystemExit, match=r"^0$"):
        main(["puzzles"])
    printed = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [(each["fen"], " ".join(each["solution"])) for each in printed] == [
        puzzle[:2] for puzzle in shipped()
    ]
    assert (printed[0]["grade"], printed[-1]["grade"]) == ("Beginner", "Expert")


def test_a_file_of_another_format_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(puzzles, "FILE", tmp_path / "puzzles.json")
    puzzles.FILE.write_text('{"version": 2}')
    with pytest.raises(DataError, match="not in format 1"):
        shipped.__wrapped__()
