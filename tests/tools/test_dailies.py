import json

from checkers.daily.benchmarks import benchmark_of, parse_benchmark
from checkers.daily.opponent import opponent
from checkers.daily.schedule import CHALLENGES
from checkers.daily.scoring import result_of
from checkers.rules import Game
from checkers.tools.dailies import field, maker

CHALLENGE = CHALLENGES[5]


def test_the_shipped_field_really_played():
    assert maker.play_field(CHALLENGE).field == benchmark_of(CHALLENGE).field


def test_the_fields_games_end_as_the_rules_say():
    endings = set()
    for entrant in range(15, 45):
        result, own_moves = field.play(CHALLENGE, entrant)
        game, computer = Game(moves=CHALLENGE.opening), opponent(CHALLENGE.seed)
        for move in own_moves:
            game.play(move)
            if not game.outcome():
                game.play(computer.move(game))
        assert result_of(game) == result
        endings.add(game.outcome().reason)
    assert endings >= {"no-pieces", "repetition", "forty-moves"}


def test_a_stopped_run_goes_on_to_the_same_file(tmp_path, monkeypatch):
    monkeypatch.setattr(maker, "CHALLENGES", CHALLENGES[:2])
    monkeypatch.setattr(field, "SKILLS", ((6, 4),) * 8)
    journal, target = tmp_path / "journal", tmp_path / "dailies.json"
    maker.make([30], journal, target)
    whole = target.read_text()
    journal.write_text(journal.read_text()[:-70])
    maker.make([30], journal, target)
    assert target.read_text() == whole
    found = map(parse_benchmark, json.loads(whole)["challenges"])
    assert [(each.par, each.field[0].score) for each in found] == [(22, 25), (22, 24)]
