import json

from hypothesis import given

from checkers.coach.puzzles import Puzzle, Theme, from_row
from checkers.engine.datafile import read_weights
from checkers.engine.evaluation import Evaluator
from checkers.engine.search import Search
from checkers.rules import Side
from checkers.tools.puzzles import maker
from checkers.tools.puzzles.candidates import as_black
from checkers.tools.puzzles.difficulty import rate
from tests.coach.known import SHOT, SHOT_LINE
from tests.strategies import positions

SIMPLE = Puzzle(SHOT, SHOT_LINE, Theme.TWO_FOR_ONE)
LONG = Puzzle(
    "B:W14,19,21,22,23,25,26,27,31,32:B1,2,3,5,6,7,11,12,13,16",
    "13-17 22x13 6-9 13x6 2x9x18 23x14 16x23x30",
    Theme.BIG_SHOT,
)


@given(positions())
def test_turning_the_board_keeps_the_moves(position):
    turned = as_black(position)
    flip = (lambda n: n) if position.turn is Side.BLACK else (lambda n: 33 - n)
    expected = {tuple(map(flip, move.path)) for move in position.legal_moves()}
    assert turned.turn is Side.BLACK and {move.path for move in turned.legal_moves()} == expected


def test_a_long_shot_rates_above_short_ones():
    search = Search(Evaluator(read_weights()))
    trap = Puzzle("B:WK2,27:BK14,K25", "14-10 2-6 10x1", Theme.ENDING)
    assert max(rate(search, trap), rate(search, SIMPLE)) < rate(search, LONG)


def test_duplicates_and_unconfirmed_puzzles_are_left_out():
    twin = SIMPLE._replace(fen=SHOT.replace("B3", "B1,3"))
    assert maker.choose([SIMPLE, SIMPLE, twin, LONG], 9, lambda each: each) == [SIMPLE, LONG]
    assert maker.choose([SIMPLE, LONG], 9, lambda each: each if each is LONG else None) == [LONG]


def test_the_deep_search_refuses_a_wrong_answer(monkeypatch):
    monkeypatch.setattr(maker, "CONFIRMING", maker.CONFIRMING._replace(nodes=20_000))
    miner = maker.Miner()
    assert miner.confirm(SIMPLE).solution == SHOT_LINE
    assert miner.confirm(SIMPLE._replace(solution="7-11")) is None


def test_a_run_is_repeatable_and_goes_on_from_a_torn_journal(tmp_path, monkeypatch):
    monkeypatch.setattr(maker, "GAMES_PER_BATCH", 4)
    monkeypatch.setattr(maker, "CONFIRMING", maker.FINDING)
    journal, first, second = (tmp_path / name for name in ("journal", "first", "second"))
    maker.make(2, 3, journal, first)
    whole, torn, *_ = journal.read_text().splitlines()
    journal.write_text(f"{whole}\n{torn[:9]}")
    maker.make(2, 3, journal, second)
    assert first.read_text() == second.read_text()
    assert [from_row(row).solved() for row in json.loads(first.read_text())["puzzles"]]
