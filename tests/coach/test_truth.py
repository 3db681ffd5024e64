"""Every sentence is true of the board beside it, in seeded games of careless players."""

import re
from random import Random

import pytest

from checkers.coach.causes import find_loss, find_merit, find_safe_move
from checkers.coach.explaining import explain
from checkers.coach.remedies import explain_remedy
from checkers.coach.tactics import lead, threatened
from checkers.coach.voice import Voice, number
from checkers.coach.wording import aim, assurance
from checkers.rules import Game
from checkers.work import finish
from tests.coach.known import NAMES, game_of

COUNTS = {"a": 1} | {number(count): count for count in range(13)}


@pytest.fixture(scope="module")
def findings():
    """Each slip and each find, with the game up to it."""
    found, chance = [], Random(7)
    for _ in range(25):
        game = Game()
        while not game.outcome() and len(game.moves) < 50:
            move = chance.choice(game.position.legal_moves())
            if finding := finish(find_loss(game, move)) or finish(find_merit(game, move)):
                found.append((game.copy(), finding))
            game.play(move)
    return found


@pytest.fixture(scope="module")
def told(findings):
    """The steps for each finding and for a slip's remedy, told to whoever moved."""
    explanations = []
    for game, finding in findings:
        voice = Voice(NAMES, game.position.turn)
        explanations.append(explain(game, finding, voice))
        if finding.allowed and (safe := finish(find_safe_move(game, finding))):
            explanations.append(explain_remedy(game, [safe], finding, voice))
    return explanations


def saying(told, pattern):
    """For each step that matches: the match, it and those after it, and the whole explanation."""
    found = [
        (match, steps[at:], steps)
        for steps in told
        for at, step in enumerate(steps)
        if (match := re.search(pattern, step.sentence))
    ]
    assert found
    return found


def arrows(steps):
    return [step.arrow for step in steps if step.arrow]


def test_an_attack_that_is_announced_is_made_by_the_next_arrow(told):
    for _, rest, _ in saying(told, "can (attack|put a king between)"):
        move = arrows(rest)[0]
        assert set(rest[0].rings) <= threatened(rest[0].position.play(move))
        assert not set(rest[0].rings) <= {
            jump.captured[0] for jump in rest[0].position.legal_moves() if jump.captured
        }


def test_a_piece_that_cannot_be_saved_is_the_next_one_taken_and_is_not_merely_swapped(told):
    for _, rest, _ in saying(told, "Nothing can save|jumped wherever it goes"):
        move, jump, *answer = arrows(rest)[:3]
        assert (rest[0].rings or (move.destination,))[0] in jump.captured
        assert len(jump.captured) > sum(len(each.captured) for each in answer)


def test_the_last_count_is_of_all_that_was_shown(told):
    lost, took = r"(?:lost|gave) (?P<lost>\w+)", r"took (?:only )?(?P<took>\w+)"
    for pattern in (f"^You {lost} pieces? and {took}", f"you {took} pieces? and {lost}"):
        for match, _, steps in saying(told, pattern):
            start, end = steps[0].position, steps[-1].position
            gone = [
                start.piece_count(s) - end.piece_count(s) for s in (start.turn, start.turn.other)
            ]
            assert gone == [COUNTS[match["lost"]], COUNTS[match["took"]]]


def test_a_remedy_says_how_its_jumps_come_out(told):
    for match, _, steps in saying(told, "you take (more than|as many as) you lose"):
        start, end = steps[0].position, steps[-1].position
        gain = lead(end, start.turn) - lead(start, start.turn)
        assert gain > 0 if match[1] == "more than" else gain == 0


def test_the_piece_that_is_backed_up_is_the_movers(told):
    for _, rest, _ in saying(told, "before it is attacked"):
        assert rest[0].position.piece_at(rest[0].rings[0]).side is rest[0].position.turn


def test_a_number_of_moves_is_that_of_the_winners_moves_in_the_proof(findings):
    stated = 0
    for game, finding in findings:
        position, voice = game.position, Voice(NAMES)
        words = f"{aim(position, finding, voice)} {assurance(position, finding, voice)}"
        for count in re.findall(r"within (\w+) move", words):
            assert COUNTS[count] == len(finding.line[finding.allowed :: 2])
            stated += 1
    assert stated


def test_two_moves_to_one_square_are_told_apart_by_the_piece_that_stays():
    fen = "B:W13,14,19,21,29,30,32:B1,2,3,4,5,11"
    game, (played,), (better,) = game_of("", fen), *(game_of(m, fen).moves for m in ("2-6", "1-6"))
    steps = explain(game, finish(find_merit(game, better)), Voice(NAMES), played)
    assert (steps[1].arrow, steps[1].rings) == (better, (2,))
