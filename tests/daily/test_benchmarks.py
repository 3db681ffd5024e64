import gzip
import json
import subprocess
import sys

from checkers.daily import benchmarks
from checkers.daily.benchmarks import benchmark_of, parse_benchmark
from checkers.daily.replay import encode, replay
from checkers.daily.schedule import CHALLENGES
from checkers.daily.scoring import TryResult, result_of
from checkers.rules import START, Game, Result, Side


def run_checkers(*arguments, lines=()):
    command = [sys.executable, "-m", "checkers", *arguments]
    requests = "".join(f"{line}\n" for line in lines)
    return subprocess.run(command, input=requests, capture_output=True, text=True)


def test_every_par_is_a_real_win_that_nobody_in_the_field_beats():
    for challenge in CHALLENGES:
        benchmark = benchmark_of(challenge)
        game = replay(challenge, benchmark.par_code)
        assert encode(game) == benchmark.par_code
        assert result_of(game) == TryResult(Result.WIN, benchmark.par)
        assert len(benchmark.field) == 100
        assert benchmark.placing(result_of(game)).better == 0


def test_the_file_is_small():
    assert len(gzip.compress(benchmarks.FILE.read_bytes())) < 60_000


def test_standing_counts_ties_apart():
    benchmark = parse_benchmark("abc w20 w31*2 d0*3 l9")
    assert str(benchmark) == "abc w20 w31*2 d0*3 l9"
    assert benchmark.placing(TryResult(Result.WIN, 31)) == (1, 2, 4)
    assert benchmark.placing(TryResult(Result.LOSS, 10)) == (6, 0, 1)


def test_the_daily_engine_gives_the_replies_in_pars_line():
    day = json.loads(run_checkers("daily", "2028-02-29").stdout)
    moves = day["opening"] + day["line"]
    assert Game(moves=moves).outcome().winner is Side.BLACK
    assert len(day["line"]) == 2 * day["par"] - 1
    requests = [f"{START.fen()} 1 {' '.join(moves[:ply])}" for ply in range(3, len(moves) + 1, 2)]
    answers = run_checkers("engine", "--daily", "2028-02-29", lines=requests).stdout.split()
    assert answers == [*moves[3::2], "none"]


def test_the_commands_refuse_a_bad_date():
    for arguments in (["daily"], ["engine", "--daily"]):
        done = run_checkers(*arguments, "2027-02-29")
        assert (done.returncode, done.stderr) == (
            1,
            "checkers: The calendar has no day 2027-02-29.\n",
        )
