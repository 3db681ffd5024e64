import json
import shlex
import sys
from contextlib import closing

import pytest

from checkers.rules import RULE_SETS, Game, Side, parse_fen, pdn, start_position
from checkers.rules.openings import THREE_MOVE_BALLOTS
from checkers.tools import match
from checkers.tools.rating import SPRT_BOUND, Tally, elo

PYTHON = shlex.quote(sys.executable)
EASY = f"{PYTHON} -m checkers engine --level easy"
SHARP = f"{PYTHON} -m checkers engine --no-book"


def test_a_match_swaps_colours_resumes_and_writes_pdn(tmp_path, capsys):
    log, games = tmp_path / "log", tmp_path / "games.pdn"
    terms = [SHARP, EASY, "--time", "1", "--jobs", "2", "--log", str(log), "--pdn", str(games)]
    match.main([*terms, "--games", "1"])
    with log.open("a") as file:
        file.write('[1, ["11-')
    match.main([*terms, "--games", "4"])
    out, progress = capsys.readouterr()
    assert out.splitlines()[-1].startswith("+4 =0 -0  100.0%")
    assert [line[:3] for line in progress.splitlines()] == ["1/1", "2/4", "3/4", "4/4"]
    records = [entry.read() for entry in pdn.scan(games.read_text())]
    assert [record.tags["Result"] for record in records] == ["1-0", "0-1"] * 2
    assert [record.tags["Black"] for record in records] == [SHARP, EASY] * 2
    assert records[0].game().moves[:3] == records[1].game().moves[:3]
    with pytest.raises(SystemExit, match="not the log of a match between these"):
        match.main([EASY, *terms[1:]])
    assert len(log.read_text().splitlines()) == 5


def test_a_program_may_state_its_own_time():
    stating = f"""{PYTHON} -c 'input(); print("11-15 99.5")'"""
    with closing(match.Program(match.Entrant(stating, 1))) as program:
        assert program.move_in(Game()) == 99.5
    timed = f"{PYTHON} -m checkers.tools.cpu_timed --no-book"
    with closing(match.Program(match.Entrant(timed, 5))) as program:
        assert program.move_in(Game()) >= 0.005


@pytest.mark.parametrize(
    ("fen", "points"), [("B:WK32:BK1,K2", 1), ("W:WK32:BK1,K2", 1), ("B:WK28,K32:BK1,K5", 0.5)]
)
def test_adjudication_gives_the_databases_result(fen, points):
    game = Game(parse_fen(fen))
    assert match.points_for(Side.BLACK, game, adjudicate=False) is None
    assert match.points_for(Side.BLACK, game, adjudicate=True) == points
    assert match.points_for(Side.WHITE, game, adjudicate=True) == 1 - points


def test_a_sequential_test_stops_early(capsys):
    match.main([EASY, SHARP, "--time", "1", "--jobs", "1", "--sprt", "0", "100"])
    out, progress = capsys.readouterr()
    assert "SPRT: failed" in out and len(progress.splitlines()) < 12


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("no-such-program", "Cannot start"),
        (f"{PYTHON} -c pass", "ended without answering"),
        (f"""{PYTHON} -c 'input(); print("1-32")'""", "answered .1-32"),
    ],
)
def test_a_broken_program_is_named(command, cause):
    with pytest.raises(SystemExit, match=cause):
        match.main([command, command, "--games", "1", "--jobs", "1"])


def test_every_ballot_is_played():
    assert sorted(match.ballots(seed=5)) == sorted(THREE_MOVE_BALLOTS)


def test_the_margin_is_by_pairs_and_shrinks_with_more_games():
    lopsided_openings, even_openings = Tally([1, 0] * 100), Tally([1, 1, 0, 0] * 50)
    assert lopsided_openings.score == even_openings.score == 0.5
    assert lopsided_openings.margin < 0.011
    assert even_openings.margin == pytest.approx(0.098, abs=0.001)
    assert Tally([1, 1, 0, 0] * 200).margin == pytest.approx(0.049, abs=0.001)


def test_the_evidence_follows_the_score():
    assert elo(0.75) == pytest.approx(191, abs=0.5)
    assert Tally([1, 0.5, 0.5, 0.5] * 100).evidence(0, 20) > SPRT_BOUND
    assert Tally([1, 0.5, 0, 0.5] * 500).evidence(0, 20) < -SPRT_BOUND


def test_a_match_under_other_rules(tmp_path):
    first, second = (f"{command} --rules russian" for command in (SHARP, EASY))
    log = tmp_path / "log"
    match.main(
        [first, second, "--rules", "russian", "--time", "1", "--games", "1", "--log", str(log)]
    )
    played = match.Played(*json.loads(log.read_text().splitlines()[1]))
    assert Game(start_position(RULE_SETS["russian"]), played.moves).outcome().winner is Side.BLACK


def test_unbalanced_openings_differ_and_a_longer_match_keeps_the_first():
    few, more = match.unbalanced(3, 2), match.unbalanced(3, 4)
    assert more[:2] == few and len({Game(moves=each).position for each in more}) == 4
