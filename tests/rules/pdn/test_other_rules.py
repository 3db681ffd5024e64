"""Games under the other sets of rules."""

from random import Random

import pytest

from checkers.cli import main
from checkers.rules import RULE_SETS, Game, Outcome, Reason, parse_rules
from checkers.rules.pdn import PdnError, Record, fitting_rules, scan, write
from checkers.rules.pdn.record import result_of
from checkers.rules.position import start_position

RUSSIAN = "c3-d4 f6-e5 d4:f6 g7:e5"
ITALIAN = "1. 21-17 9-13 2. 25-21 5-9 3. 23-19 1-5 4. 19-15 12x19 5. 22x15 11x20 6. 24x15"


def lines(source, rules=None):
    return [" ".join(map(str, entry.read().game().moves)) for entry in scan(source, rules)]


@pytest.mark.parametrize(
    "name", [*RULE_SETS, "american-optional-backward-flying", "russian-forward-short"]
)
def test_a_game_comes_back_under_its_rules_from_any_point(name):
    game, chance = Game(start_position(parse_rules(name))), Random(name)
    while not game.outcome():
        game.play(chance.choice(game.legal_moves()))
    for ply in (0, 1, 30):
        record = Record.from_game(Game(game.positions[ply], game.moves[ply:]))
        (entry,) = scan(write(record), RULE_SETS["spanish"])
        assert entry.read().game().positions == game.positions[ply:]
        assert write(entry.read()) == write(record)


@pytest.mark.parametrize(
    ("name", "game_type", "opening"),
    [
        ("american", "21", "1. 9-13"),
        ("italian", "22,W,8,8,N2,1", "1. 24-20"),
        ("pool", "23,B,8,8,N1,0", "1. 9-13"),
        ("spanish", "24,W,8,8,N1,1", "1. 9-13"),
        ("russian", "25,W,8,8,A0,0", "1. a3-b4"),
        ("brazilian", "26,W,8,8,A0,0", "1. a3-b4"),
    ],
)
def test_the_first_mover_has_move_one_and_wins_by_1_0(name, game_type, opening):
    rules = RULE_SETS[name]
    record = Record(start_position(rules))
    record.root.play(opening.split()[1])
    assert write(record) == f'[Result "*"]\n[GameType "{game_type}"]\n\n{opening} *\n'
    assert result_of(Outcome(rules.first, Reason.NO_MOVES), rules) == "1-0"


@pytest.mark.parametrize(
    "source",
    [
        '[GameType "25"] 1. c3-d4 f6-e5 2. d4:f6 g7:e5 *',
        '[GameType "25"] 1. cd4 fe5 2. d:f6 ge5 1/2:1/2',
        '[GameType "25,W,8,8,N2,0"] 1. 22-18 11-15 2. 18x11 8x15 *',
        '[GameType "25"] 1. c3 - d4 FE5 2. d4 : f6 g7:e5',
        '[Variant "Russian"] 1.c3d4 F6-E5 2.d4×f6 g7xe5 0:1',
        '[GameType "25"] 1. \u04413-d4 f6-\u04355 2. d4\u0445f6 g7:\u04355 {лучше}',
    ],
)
def test_russian_notation(source):
    assert lines(source) == [RUSSIAN]


@pytest.mark.parametrize("typo", ["ge9", "g7:e", "g7-j5", "ge55"])
def test_a_mistyped_lettered_move_is_a_fault(typo):
    with pytest.raises(PdnError, match="is not a move"):
        lines(f'[GameType "25"] 1. cd4 fe5 2. df6 {typo} 1-0')


def test_a_short_move_is_settled_by_those_that_follow():
    fen = '[GameType "25"][FEN "W:WKa1,Ka7:Bh6"]'
    assert lines(f"{fen} 1. ad4 hg5 2. ab8 *") == ["a1-d4 h6-g5 a7-b8"]


@pytest.mark.parametrize("encoding", ["cp1251", "utf-8", "utf-16"])
def test_russian_names(encoding):
    source = '[White "Иванов"]\n[Black "Губа"]\n\n1. cd4 {лучше} fe5 *'.encode(encoding)
    (entry,) = scan(source, RULE_SETS["russian"])
    assert (entry.tags["White"], entry.read().root.children[0].comment) == ("Иванов", "лучше")


@pytest.mark.parametrize(
    ("name", "encoding"), [("Иванов", "cp1251"), ("O’Grady", "cp1252"), ("Å. Öberg", "utf-8")]
)
def test_one_name_in_a_long_file_shows_its_encoding(name, encoding):
    names = ["?"] * 70 + [name] + ["?"] * 200
    source = "".join(f'[White "{each}"]\n[GameType "25"]\n1. cd4 fe5 *\n' for each in names)
    assert [entry.tags["White"] for entry in scan(source.encode(encoding))] == names


def test_untagged_games_are_told_apart_and_keep_their_rules():
    for name, game in (("italian", ITALIAN), ("russian", "1. cd4 fe5 2. df6 ge5")):
        entries = list(scan(f"{game}\n{game}", RULE_SETS[name]))
        assert len(entries) == 2
        assert lines(entries[1].source) == lines(game, RULE_SETS[name])


@pytest.mark.parametrize(
    ("source", "names"),
    [
        (ITALIAN, ["italian"]),
        ("1. cd4 fe5 2. df6 ge5", ["russian", "brazilian"]),
        ('[FEN "B:W6,32:B10"] 1. 10x1 *', ["pool", "russian", "brazilian"]),
        ("1. 11-15 23-19", []),
        ("1. 11-15 22-19 2. 8-11", []),
        (f'[GameType "21"] {ITALIAN}', []),
    ],
)
def test_the_rules_that_fit_a_game_that_names_none(source, names):
    assert [rules.name for rules in fitting_rules(list(scan(source)))][:3] == names


def run(capsys, file, text, *options):
    file.write_text(text)
    with pytest.raises(SystemExit) as stopped:
        main(["pdn", str(file), *options])
    return stopped.value.code, *capsys.readouterr()


def test_the_command_takes_rules_for_games_that_name_none(capsys, tmp_path):
    file, both = tmp_path / "games", f'{ITALIAN} *\n[GameType "25"] 1. cd4 *'
    status, printed, said = run(capsys, file, both)
    assert (status, lines(printed)) == (1, ["c3-d4"]) and "--rules italian" in said
    status, printed, said = run(capsys, file, both, "--rules", "italian")
    assert (status, len(lines(printed)), said) == (0, 2, "")
    fen = Game(start_position(RULE_SETS["russian"]), ["cd4"]).position.fen()
    assert lines(run(capsys, file, both, "--position", fen)[1]) == ["c3-d4"]


def test_the_command_finds_a_position_under_house_rules(capsys, tmp_path):
    options = "--rules", "american-flying", "--position", "W:W21-32:B1-10,12,15"
    printed = run(capsys, tmp_path / "games", "1. 11-15 *\n1. 9-13 *", *options)[1]
    assert lines(printed) == ["11-15"]


def test_the_command_warns_of_a_move_that_it_does_not_play(capsys, tmp_path):
    status, printed, said = run(capsys, tmp_path / "game", "1. 11-15 23-19\nBetter was 22-18.")
    assert (status, lines(printed)) == (0, ["11-15 23-19"])
    assert said.startswith("warning: Game 1 (line 1): 22-18 on line 2")
