"""The coach under every set of rules, checked by a plain search over `legal_moves`."""

from random import Random

import pytest

from checkers.coach.causes import find_loss
from checkers.coach.explaining import explain
from checkers.coach.hints import find_hint
from checkers.coach.ideas import Idea
from checkers.coach.reviewing import Reviewer
from checkers.coach.tactics import jump_is_due, lead
from checkers.coach.voice import Voice
from checkers.rules import RULE_SETS, Game, parse_fen, parse_rules, start_position
from checkers.work import finish
from tests.coach.known import NAMES, SHOT

OTHERS = [*list(RULE_SETS)[1:], "american-optional", "american-backward-flying"]


def forces(position, goal, moves):
    replies = position.legal_moves()
    if position.turn is goal.side:
        return moves > 0 and any(forces(position.play(m), goal, moves - 1) for m in replies)
    met = lead(position, goal.side) >= goal.lead and not jump_is_due(position)
    return met or all(forces(position.play(move), goal, moves) for move in replies)


def random_game(rules, seed, plies):
    game, chance = Game(start_position(parse_rules(rules))), Random(seed)
    while game.legal_moves() and len(game.moves) < plies:
        game.play(chance.choice(game.legal_moves()))
    return game


@pytest.mark.parametrize("rules", OTHERS)
def test_a_piece_that_is_said_to_be_lost_is_lost(rules):
    checked = 0
    for game in (random_game(rules, seed, 70) for seed in range(3)):
        for ply, move in enumerate(game.moves):
            if loss := finish(find_loss(game.copy(ply), move, 2)):
                assert forces(game.positions[ply + 1], loss.goal, loss.moves)
                checked += 1
    assert checked > 10


@pytest.mark.parametrize("rules", ["russian", "italian", "american-optional"])
def test_a_review_asks_no_databases_and_names_only_ideas_that_hold(engine, rules):
    game = random_game(rules, 1, 60)
    review = finish(Reviewer(engine, game).run())
    assert review.errors() and not any(note.exact for note in review.notes)
    barred = {Idea.KNOWN_ENDING} | ({Idea.IN_AND_OUT} if rules != "italian" else set())
    for ply in review.errors():
        fault = review.notes[ply].fault
        assert fault.idea not in barred and explain(game.copy(ply), fault, Voice(NAMES))


def test_a_shot_is_not_promised_where_the_jump_may_be_declined(engine):
    game = Game(parse_fen(SHOT, parse_rules("american-optional")))
    hint = finish(find_hint(engine, game, 20_000))
    assert not hint.finding or hint.finding.idea is not Idea.TWO_FOR_ONE
    free = Game(parse_fen("B:W18,29,32:B1,2,14", game.rules))
    assert finish(find_hint(engine, free, 20_000)).claim == (1, 1)
