import io
import json

import pytest

from checkers.cli import main
from tests.coach.known import GIFT, SHOT


def run(command, text, monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
    with pytest.raises(SystemExit) as ended:
        main(command.split())
    out, errors = capsys.readouterr()
    return ended.value.code, out.splitlines(), errors


def test_hint_answers_every_line(monkeypatch, capsys):
    status, lines, _ = run(
        "hint", f"{SHOT}\nnonsense\nB:W29:B4\nW:W29:B22,25\n", monkeypatch, capsys
    )
    assert status == 1 and lines[1].startswith("error: ")
    shot, only, over = map(json.loads, (lines[0], *lines[2:]))
    assert (shot["move"], shot["claim"]) == ("14-17", {"pieces": 1, "moves": 2})
    assert only == {"move": "4-8", "reason": "It is your only move.", "claim": None}
    assert over == {"move": None, "reason": "The game is over.", "claim": None}


def test_review_grades_each_choice_and_reads_on_past_a_bad_game(monkeypatch, capsys):
    games = f'1. 11-19 1-0\n[Black "Ann"] {GIFT} 1-0'
    status, lines, errors = run("review -", games, monkeypatch, capsys)
    assert status == 1 and errors.startswith("error: Game 1")
    verdicts = {each["ply"]: each for each in map(json.loads, lines)}
    assert list(verdicts) == [1, 2, 3, 4, 5, 6, 8]
    sentence = verdicts[6].pop("sentence")
    assert verdicts[6] == {
        "game": 2,
        "ply": 6,
        "move": "21-17",
        "mark": "??",
        "idea": "hanging-piece",
        "key": True,
        "moves": 1,
    }
    assert sentence.startswith("This lets Ann jump a man for free. Starting with 14x21")
    assert [verdicts[1][name] for name in ("mark", "idea", "key", "moves")] == [
        None,
        None,
        False,
        None,
    ]


def test_the_rating_decides_which_errors_are_key(monkeypatch, capsys):
    game = '[FEN "B:WK5,21:BK6,K10"] 6-2 *'
    for option, key in (("", True), (" --rating 1600", True), (" --rating 800", False)):
        _, (line,), _ = run(f"review -{option}", game, monkeypatch, capsys)
        assert json.loads(line)["key"] is key
    status, _, errors = run("review - --rating high", game, monkeypatch, capsys)
    assert status == 2 and "whole number" in errors


def test_both_commands_take_other_rules(monkeypatch, capsys):
    _, (line,), _ = run("hint --rules russian", "W:We5,a1:Bd4,h8,b8\n", monkeypatch, capsys)
    assert (json.loads(line)["move"], json.loads(line)["claim"]["pieces"]) == ("e5:c3", 1)
    _, lines, _ = run("review - --rules russian", "1. c3-d4 f6-g5 *", monkeypatch, capsys)
    assert [json.loads(line)["move"] for line in lines] == ["c3-d4", "f6-g5"]
