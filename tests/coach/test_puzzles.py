"""The puzzles that ship."""

import gzip
import json
from collections import Counter

import pytest

from checkers import data
from checkers.cli import main
from checkers.coach import puzzles
from checkers.coach.ideas import Idea
from checkers.coach.puzzles import GRADES, Theme, by_id, grade_of, shipped
from checkers.coach.shots import schedule
from checkers.tools.puzzles.checking import claim_survives_every_defense
from checkers.tools.puzzles.composing import decisions
from checkers.tools.puzzles.labeling import idea_in
from checkers.tools.puzzles.maker import FIRST_SET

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
    assert (printed[0]["grade"], printed[-1]["grade"]) == ("Beginner", "Expert")


def test_a_file_of_another_format_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(data, "FOLDER", tmp_path)
    (tmp_path / "puzzles.json").write_text('{"version": 1}')
    with pytest.raises(data.DataError, match="not in format 3"):
        puzzles.read("puzzles.json")
