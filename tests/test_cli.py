import json
import os
import subprocess
import sys

import pytest

from checkers.rules import RULE_SETS


def checkers(*arguments, stdin=b""):
    command = [sys.executable, "-m", "checkers", *map(str, arguments)]
    done = subprocess.run(command, input=stdin, capture_output=True, check=False)
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def test_moves_answers_each_line():
    fens = b"\xef\xbb\xbfB:W6,7,14,15:B2\r\nW:W5:B1\nB:W26,27:BK22"
    assert checkers("moves", stdin=fens) == (0, "2x9x18 2x11x18\n\n22x31x24\n", "")


def test_moves_keeps_its_lines_in_step_after_a_bad_one():
    status, out, _ = checkers("moves", stdin=b"B:W33:B1\n\xff\nB:W5:B1\n")
    first, second, third = out.splitlines()
    assert (status, third) == (1, "1-6")
    assert first.startswith("error: There is no square 33") and second.startswith("error:")


@pytest.mark.parametrize(("arguments", "count"), [([8], 845931), ([1, "B:W6,7,14,15:B2"], 2)])
def test_perft_prints_the_count(arguments, count):
    assert checkers("perft", *arguments) == (0, f"{count}\n", "")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["perft", 99], "from 0 to 60"),
        (["perft", 1, "B:W2:B9"], "man on 2"),
        (["perft", 1, ""], "side to move"),
        (["pdn", "no-such-file.pdn"], "Cannot read no-such-file.pdn"),
        (["pdn", "-"], "No game was found"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(arguments, cause):
    status, out, error = checkers(*arguments)
    assert (status, out, error.count("\n")) == (1, "", 1)
    assert cause in error


def test_pdn_prints_clean_games_in_utf8(tmp_path):
    file = tmp_path / "game.pdn"
    file.write_bytes("[black “André”]\r\n1.11x15 22–18 15-22 1-0".encode("cp1252"))
    clean = '[Black "André"]\n[Result "1-0"]\n[GameType "21"]\n\n1. 11-15 22-18 2. 15x22 *\n\n'
    assert checkers("pdn", file) == (0, clean, "")


def test_pdn_reports_each_fault_and_prints_the_other_games():
    status, out, error = checkers("pdn", "-", stdin=b"1. 11-15 22-19 *\n1. 9-13 *\n1. 32-28 *")
    assert (status, out.count("[Result"), "1. 9-13" in out) == (1, 1, True)
    assert [line[:6] for line in error.splitlines()] == ["Game 1", "Game 3"]


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize(
    ("redirection", "cause"),
    [
        ("perft 1 >/dev/full", "No space left on device"),
        ("pdn - >/dev/full", "No space left on device"),
        ("moves >/dev/full", "No space left on device"),
        ("perft 1 >&-", "Standard output is closed"),
        ("moves <&-", "Standard input is closed"),
    ],
)
def test_a_stream_that_fails_gets_one_line(redirection, cause):
    command = ["sh", "-c", f'"$0" -m checkers {redirection}', sys.executable]
    done = subprocess.run(command, input=b"1. 11-15 *", capture_output=True, check=False)
    assert (done.returncode, done.stderr.decode()) == (1, f"checkers: {cause}.\n")


@pytest.mark.parametrize("arguments", [["perft", "1"], ["pdn", "-"], ["--help"]])
def test_a_closed_pipe_ends_quietly(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "checkers", *arguments]
    done = subprocess.run(
        command, input=b"1. 11-15 *", stdout=writer, stderr=subprocess.PIPE, check=False
    )
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")


def test_pdn_finds_a_position_through_a_transposition():
    games = (
        b"1. 11-15 23-19 2. 9-14 * 1. 9-13 * 1. 9-14 23-19 2. 11-15 22-17 * 1. 10-14 (1. 9-14) *"
    )
    fen = "W:W19,21,22,24-32:B1-8,10,12,14,15"
    status, out, _ = checkers("pdn", "-", "--position", fen, stdin=games)
    assert (status, out.count("[Result"), "9-13" in out) == (0, 2, False)
    assert checkers("pdn", "-", "--position", "B" + fen[1:], stdin=games) == (0, "", "")


def test_opponents_lists_the_ladder_weakest_first():
    status, out, _ = checkers("opponents")
    rungs = [json.loads(line) for line in out.splitlines()]
    ratings = [rung["rating"] for rung in rungs]
    assert status == 0 and len(rungs) == 16 and ratings == sorted(set(ratings))
    assert {"id": "sharp", "label": "Sharp"}.items() <= rungs[-1].items()


def test_an_unknown_opponent_gets_the_choices():
    status, _, error = checkers("engine", "--opponent", "moose")
    assert status and "pip, nibbles, shelly, easy" in error and "Traceback" not in error


def test_moves_and_engine_take_optional_jumps():
    moves = checkers("moves", "--optional-jumps", stdin=b"B:W6,14:B1\n")[1]
    assert sorted(moves.split()) == ["1-5", "1x10x17"]
    request = b"B:W18,21,22,26-32:B1-3,5,6,8,9,14-16 10\n"
    assert checkers("engine", "--opponent", "rex", stdin=request)[1] == "14x23\n"
    assert "-" in checkers("engine", "--opponent", "rex", "--optional-jumps", stdin=request)[1]


def test_moves_perft_and_engine_follow_the_rules_that_are_named():
    fen = b"W:WKa1:Be5,h2"
    assert checkers("moves", "--rules", "russian", stdin=fen)[1] == "a1:h8 a1:g7 a1:f6\n"
    assert checkers("perft", "6", "--rules", "italian")[1] == "36473\n"
    reply = checkers("engine", "--rules", "brazilian", stdin=fen + b" 1 a1xh8 h2-g1")[1]
    assert reply.startswith("h8-")
    status, _, error = checkers("perft", "1", "--rules", "thai")
    assert status == 2 and all(name in error for name in RULE_SETS)
