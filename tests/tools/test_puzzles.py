import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from checkers.coach.ideas import Idea
from checkers.coach.puzzles import Aim, Puzzle, Theme
from checkers.coach.rulings import Grounds
from checkers.coach.tactics import lead
from checkers.engine import Engine
from checkers.rules import Side, parse_fen, parse_move
from checkers.tools.puzzles import maker, mining
from checkers.tools.puzzles.candidates import as_black
from checkers.tools.puzzles.composing import Composer, Goal
from checkers.tools.puzzles.difficulty import rate
from checkers.tools.puzzles.labeling import label
from checkers.tools.puzzles.material import MaterialSearch, balance
from checkers.tools.puzzles.mining import Find, Journal, Miner
from checkers.tools.puzzles.settling import settle
from tests.strategies import positions

SIMPLE = Find("B:W12,19,21,22,23,24,32:B3,6,7,8,10,13,14", "14-17 21x14 10x17x26", "PIECE")
LONG = Find(
    "B:W14,17,22,23,24,28:B2,4,6,12,13,15", "15-19 23x16 12x19 24x15 6-10 14x7 2x11x18x25", "PIECE"
)
LOST = -9000
SEARCH = MaterialSearch()


def minimax(position, depth):
    moves = position.legal_moves()
    if moves and not moves[0].captured:
        if depth == 0:
            return balance(*position.for_generator()[:3])
        depth -= 1
    return max((-minimax(position.play(move), depth) for move in moves), default=LOST)


@settings(max_examples=25, deadline=None)
@given(positions(), st.integers(0, 3))
def test_the_material_search_is_plain_minimax(position, depth):
    value = minimax(position, depth)
    for target in {-135, 0, 1, 100, *((value, value + 1) if abs(value) < -LOST else ())}:
        assert SEARCH.reaches(*position.for_generator(), depth, target) == (value >= target)


@given(positions())
def test_turning_the_board_keeps_the_moves(position):
    turned = as_black(position)
    flip = (lambda n: n) if position.turn is Side.BLACK else (lambda n: 33 - n)
    expected = {tuple(map(flip, move.path)) for move in position.legal_moves()}
    assert turned.turn is Side.BLACK and {move.path for move in turned.legal_moves()} == expected


@pytest.mark.parametrize("find", [SIMPLE, LONG])
def test_a_shot_is_followed_until_its_point_is_made(find):
    assert Find.of(Composer().compose(parse_fen(find.fen), Goal.PIECE), Goal.PIECE) == find


@pytest.mark.parametrize(
    "fen",
    [
        pytest.param("B:W21-32:B1-12", id="nothing wins"),
        pytest.param("B:W15,29,30,31:B1,2,3,10", id="no choice"),
        pytest.param("B:W14,16,21,28,29,32:B1,2,3,5,9,12", id="two answers"),
        pytest.param("B:WK4:BK7", id="two database wins"),
        pytest.param("B:W21,23,24,29,30,31,32:B6,10,15,16", id="still behind afterward"),
    ],
)
def test_what_is_no_puzzle(fen):
    assert Composer().compose(parse_fen(fen), Goal.PIECE) is None


def test_a_label_names_the_idea_and_proves_the_gain():
    puzzle = label(SIMPLE.solved())
    assert puzzle.theme is Theme.TWO_FOR_ONE and puzzle.idea is Idea.TWO_FOR_ONE
    assert puzzle.aim is Aim.PIECES and puzzle.claim == (1, 2)
    assert puzzle.rating < rate(LONG.solved())


@pytest.mark.parametrize(
    ("fen", "solution", "move", "reason", "line"),
    [
        (*SIMPLE[:2], "14-18", Grounds.FALLS_BEHIND, None),
        (*SIMPLE[:2], "8-11", Grounds.NO_GAIN, None),
        ("B:W14,16,21,28,29,32:B1,2,3,5,9,12", "9x18", "12x19", Grounds.REACHES_GOAL, ""),
        ("B:W8,K22,23,29:B3,15,K27", "27x18x25 29x22 3x12", "3x12", Grounds.NO_GAIN, None),
        ("B:W12,13,K31:B3,K14,K18", "18-23 12-8 3x12", "18-15", Grounds.WINS, ""),
        ("B:W13,14:B1,23", "23-27 13-9 27-32", "23-26", Grounds.REACHES_GOAL, None),
    ],
)
def test_each_other_move_gets_a_ruling(fen, solution, move, reason, line):
    puzzle = settle(Engine(book=False), Puzzle(fen, solution))
    ruling = puzzle.judge(0, parse_move(parse_fen(fen), move))
    assert ruling.reason is reason and line in (None, " ".join(map(str, ruling.line)))
    assert puzzle.judge(0, puzzle.solved().moves[0]).reason is Grounds.ANSWER


def test_duplicates_and_wrong_answers_are_left_out(tmp_path):
    twin = SIMPLE._replace(fen=SIMPLE.fen.replace("B3,", "B1,"))
    wrong = LONG._replace(solution="4-8")
    kept = maker.Chooser(Miner(Journal(tmp_path / "journal"))).kept([SIMPLE, twin, wrong, LONG])
    assert [puzzle[:2] for puzzle in kept] == [SIMPLE[:2], LONG[:2]]


def test_a_run_is_repeatable_and_goes_on_from_a_torn_journal(tmp_path, monkeypatch):
    monkeypatch.setattr(mining, "GAMES_PER_BATCH", 2)
    journal = tmp_path / "journal"
    first = list(Miner(Journal(journal)).finds(2))
    whole, torn = journal.read_text().splitlines()
    journal.write_text(f"{whole}\n{torn[:9]}")
    assert list(Miner(Journal(journal)).finds(2)) == first != []


def test_a_siege_gives_breakthroughs_from_level_forces(tmp_path, monkeypatch):
    monkeypatch.setattr(mining, "GAMES_PER_BATCH", 40)
    games = [find.solved() for find in Miner(Journal(tmp_path / "journal")).breakthroughs(1)]
    assert {(label(game).idea, lead(game.start, Side.BLACK)) for game in games} == {
        (Idea.BACK_ROW, 0)
    }


def test_too_few_finds_make_no_schedule(tmp_path):
    with pytest.raises(ValueError, match="Mine more batches"):
        maker.choose_shots(Miner(Journal(tmp_path / "journal")), [SIMPLE, LONG], days=2)
