"""The engine under every set of rules, and every mix of house rules."""

from itertools import cycle

import pytest
from hypothesis import given, settings

from checkers import data
from checkers.engine import WIN, Engine, probe
from checkers.engine.networks import FAMILIES, family_of, network_name, require_network
from checkers.engine.opponents.roster import OPPONENTS
from checkers.rules import AMERICAN, RULE_SETS, Game, parse_fen, parse_rules, start_position
from checkers.work import finish
from tests.strategies import EVERY_RULES, any_rules, positions

ENGINE = Engine()


def best_line(game, engine=ENGINE, **limits):
    *_, last = filter(None, engine.analyse(game, **limits))
    return last.lines[0]


def test_every_opponent_and_every_mix_of_rules_gives_legal_moves():
    opponents = cycle(OPPONENTS)
    for rules in EVERY_RULES:
        game = Game(parse_fen("B:WK3,18,21,24,27,30:B1,6,9,12,14,K32").with_rules(rules))
        for _ in range(3):
            game.play(ENGINE.choose(game, next(opponents), 1, milliseconds=1))
        assert len(game.moves) == 3


def wins_within(position, plies):
    return plies > 0 and any(
        all(wins_within(after.play(reply), plies - 2) for reply in after.legal_moves())
        for after in map(position.play, position.legal_moves())
    )


@settings(max_examples=60)
@given(positions(most=3, rules=any_rules))
def test_a_line_is_legal_and_a_short_win_is_the_one_that_minimax_finds(position):
    if position.legal_moves():
        line = best_line(Game(position), depth=8)
        assert (line.score >= WIN - 3) == wins_within(position, 3)
        game = Game(position)
        for move in line.moves:
            game.play(str(move), past_draws=True)


@pytest.mark.parametrize("rules", [each for each in EVERY_RULES if each != AMERICAN][::4], ids=str)
def test_the_book_and_the_databases_answer_only_for_american_checkers(rules):
    finish(ENGINE.load())
    opening, ending = start_position(), parse_fen("B:WK32:BK1,K2")
    assert ENGINE.book.values(opening)
    assert not ENGINE.book.values(opening.with_rules(rules))
    assert probe(ending)
    assert not probe(ending.with_rules(rules))


def test_an_engine_that_changes_rules_answers_as_a_fresh_one():
    games = [Game(start_position(family)) for family in FAMILIES]
    used = [best_line(game, depth=6) for game in games]
    assert used == [best_line(game, Engine(), depth=6) for game in games]


def test_two_kings_catch_one_that_steps_but_not_one_that_flies():
    ending = parse_fen("B:WK32:BK1,K2")
    assert best_line(Game(ending.with_rules(RULE_SETS["italian"])), depth=6).score > 80
    assert abs(best_line(Game(ending.with_rules(RULE_SETS["pool"])), depth=6).score) < 20


@pytest.mark.parametrize("family", FAMILIES, ids=str)
def test_each_family_has_a_small_network(family):
    assert family_of(family) == family
    assert data.path(network_name(family)).stat().st_size <= 150_000


def test_without_its_network_the_engine_says_so_and_plays_once_it_arrives(monkeypatch, tmp_path):
    def offline(file):
        raise data.DownloadError

    rules, engine = parse_rules("american-flying"), Engine()
    game = Game(start_position(rules))
    with monkeypatch.context() as browser:
        browser.setattr(data, "FOLDER", tmp_path)
        browser.setattr(data, "fetch_missing", offline)
        with pytest.raises(data.DownloadError):
            require_network(rules)
        with pytest.raises(data.DownloadError):
            engine.choose(game, "sharp", 1, 1)
    assert engine.choose(game, "sharp", 1, 1) in game.legal_moves()
