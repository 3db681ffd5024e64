import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from checkers.engine import DECIDED, WIN, Engine, deepening, memory, network_shape, scores
from checkers.engine.datafile import read_weights
from checkers.engine.deepening import Deepening
from checkers.engine.evaluation import Evaluator
from checkers.engine.search import Search
from checkers.rules import Game, IllegalMoveError, Move, parse_fen
from checkers.rules.game import QUIET_PLY_LIMIT
from tests.strategies import games, positions

ANALYST = Engine(book=False)
BARE = Search(Evaluator(read_weights()))


def last(analyses):
    return [*filter(None, analyses)][-1]


def without_databases(game, depth):
    BARE.clear(16)
    return last(Deepening(BARE, game, game.position.legal_moves()).run(depth=depth)).lines[0]


def plies_to_win(position, limit):
    """By plain minimax: the plies in which the side to move can force a win, if within `limit`."""

    def wins(position, plies):
        return plies > 0 and any(loses(position.play(m), plies - 1) for m in position.legal_moves())

    def loses(position, plies):
        return all(wins(position.play(move), plies - 1) for move in position.legal_moves())

    return next((plies for plies in range(1, limit + 1, 2) if wins(position, plies)), None)


@pytest.mark.parametrize("module", [memory, scores, network_shape])
def test_the_header_repeats_the_constants(module):
    header = Path(module.__file__).with_suffix(".pxd").read_text(encoding="utf-8")
    declared = {
        name: int(text, 0) for name, text in re.findall(r'(\w+) "(\d\w*?)(?:ULL)?"', header)
    }
    assert declared == {name: value for name, value in vars(module).items() if name.isupper()}
    assert scores.QUIET_PLY_LIMIT == QUIET_PLY_LIMIT


def test_compiled_and_plain_python_search_alike(run_both_ways):
    compiled, plain = run_both_ways("""
from checkers.engine import Engine, Level, datafile, endgames
from checkers.rules import Game, parse_fen
from checkers.work import finish
endgames.SHIPPED.files = datafile.LateFiles(endgames.LATE_FOLDER / "absent")
distances = datafile.read(endgames.LATE_FOLDER / "endgame-four.bin", endgames.DISTANCES)
endgames.SHIPPED.tables.add_distances(finish(distances))
engine = Engine()
for fen in "B:W21-32:B1-12", "W:WK7,19,21,24:B5,12,14,K31", "W:WK10,K14,20:B3,K23":
    game = Game(parse_fen(fen))
    print(*filter(None, engine.analyse(game, 2, nodes=2500)), engine.choose(game, Level.NORMAL, 1))
""")
    assert compiled == plain
    assert compiled.count("Analysis(depth=4") == 3


@settings(max_examples=150)
@given(positions(most=3), st.booleans())
def test_it_finds_the_quickest_win_that_minimax_does(position, optional):
    position = position.with_optional_jumps(optional)
    if plies := plies_to_win(position, 5):
        assert without_databases(Game(position), 14).score == WIN - plies


@settings(max_examples=40)
@given(games(starts=positions(), longest=20))
def test_lines_are_legal_distinct_and_in_order(game):
    found = [*filter(None, ANALYST.analyse(game, 3, nodes=3000))]
    assert bool(found) == bool(game.position.legal_moves())
    for analysis in found:
        assert len({line.moves[0] for line in analysis.lines}) == len(analysis.lines)
        assert len(analysis.lines) == min(3, len(game.position.legal_moves()))
        assert [*analysis.lines] == sorted(analysis.lines, key=lambda line: -line.score)
        for line in analysis.lines:
            replay = game.copy()
            for move in line.moves:
                replay.play(move, past_draws=True)


def test_it_gives_one_to_take_two(engine):
    game = Game(parse_fen("W:W21,23,24,32:B3,9,14,17"))
    best = last(engine.analyse(game, depth=8)).lines[0]
    assert [len(move.captured) for move in best.moves[:3]] == [0, 1, 2]
    assert best.score > 100


def test_an_analysis_repeats_after_clear(engine):
    first = [*engine.analyse(Game(), 2, nodes=60_000)]
    engine.clear()
    assert [*engine.analyse(Game(), 2, nodes=60_000)] == first
    assert None in first and last(first).nodes <= 60_000


def test_the_first_depth_is_finished_whatever_the_budget(engine):
    assert last(engine.analyse(Game(), nodes=0)).depth == 1


def test_a_search_ends_even_if_every_slice_is_too_short(engine, monkeypatch):
    monkeypatch.setattr(deepening, "SLICE_NODES", 2)
    assert last(engine.analyse(Game(), depth=6)).depth == 6


def test_moves_restrict_the_root(engine):
    chosen = Game().legal_moves()[:2]
    lines = last(engine.analyse(Game(), 5, depth=4, moves=chosen * 2)).lines
    assert sorted(line.moves[0] for line in lines) == chosen


def test_bad_arguments_are_named(engine):
    with pytest.raises(IllegalMoveError, match="1-5 is not a legal move"):
        next(engine.analyse(Game(), moves=[Move((1, 5))]))
    with pytest.raises(ValueError, match="at least one line"):
        next(engine.analyse(Game(), 0))


def test_a_win_on_the_last_quiet_ply_stands():
    best = without_databases(Game(parse_fen("W:WK27:B28"), quiet_plies=79), 4)
    assert (str(best.moves[0]), best.score) == ("27-32", WIN - 1)


def test_the_forty_move_rule_draws_a_won_ending():
    position = parse_fen("B:WK32:BK1,K2,K3")
    assert without_databases(Game(position), 8).score > 200
    assert without_databases(Game(position, quiet_plies=76), 8).score == 0


def test_the_losing_side_repeats_the_game():
    game = Game(parse_fen("W:WK32:BK1,K2,K3"), ["32-27", "1-5", "27-32", "5-1"])
    best = without_databases(game, 6)
    assert (str(best.moves[0]), best.score) == ("32-27", 0)


def test_the_databases_decide_a_position_that_they_do_not_hold(engine):
    game = Game(parse_fen("B:WK29,30:BK10,K11,K14,K15"))
    assert last(engine.analyse(game, nodes=300_000)).lines[0].score > DECIDED


def test_a_move_that_has_beaten_the_best_is_played_before_it_has_a_score(monkeypatch):
    monkeypatch.setattr(deepening, "SLICE_NODES", 40)
    early = []
    for move in Game().legal_moves():
        game = Game(moves=[move])
        BARE.clear(16)
        search = Deepening(BARE, game, game.legal_moves())
        early += [search.best_move not in search.scores(1) for _ in search.deepen(depth=12)]
        assert not early[-1]
    assert any(early)
