from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from checkers.engine import Engine, Level
from checkers.engine.opponents.foresight import gain, offers_trade, trapped_share
from checkers.engine.opponents.lookahead import Lookahead
from checkers.engine.opponents.remarks import QUIET_AFTER_REMARK, VOICES, remarks
from checkers.engine.opponents.roster import LADDER, OPPONENTS, find_opponent
from checkers.engine.scores import INFINITE
from checkers.rules import AMERICAN, Game, Side, parse_fen, parse_move
from checkers.site.toolchain import WEB
from checkers.tools.ladder import play_out, player
from checkers.tools.traits import TRAITS, measure
from tests.strategies import positions

ENGINE = Engine()


def test_the_levels_are_rungs_and_every_rung_has_a_portrait_and_a_voice():
    assert [each.id for each in LADDER if each.id in [*Level]] == [*Level]
    portraits = {file.stem for file in WEB.glob("portraits/*.svg")}
    assert portraits - {"coach", "daily"} == set(VOICES) == set(OPPONENTS)


def test_an_unknown_opponent_gets_the_choices():
    assert find_opponent("Rusty").animal == "fox"
    with pytest.raises(ValueError, match=", ".join(OPPONENTS)):
        find_opponent("moose")


def plain_lead(position, depth):
    """The minimax that `Lookahead` should equal, with a won game as a lead of 99."""
    moves = position.legal_moves()
    jumps = [move for move in moves if move.captured]
    leads = [-99]
    if depth <= 0 and len(jumps) < len(moves):
        leads = [position.piece_count(position.turn) - position.piece_count(position.turn.other)]
        moves = jumps
    deeper = depth if len(moves) == len(jumps) == 1 else depth - 1
    return max(leads + [-plain_lead(position.play(move), deeper) for move in moves])


@settings(max_examples=60)
@given(positions(most=6), st.booleans(), st.integers(0, 2))
def test_with_no_oversights_the_lookahead_is_exact(position, optional, depth):
    position = position.with_optional_jumps(optional)
    score = Lookahead(position.rules, True).score(*position.for_generator(), depth, INFINITE)
    assert max(-99, min(score, 99)) == plain_lead(position, depth)


def pieces_seen(fen, watched):
    """How often Black is seen to take each number of pieces."""
    position, lookahead, seen = parse_fen(fen), Lookahead(AMERICAN, True), Counter()
    lead = position.piece_count(Side.BLACK) - position.piece_count(Side.WHITE)
    for salt in range(1000):
        lookahead.overlook(salt, 0.1, 0)
        lookahead.look_at(position.white if watched else 0)
        seen[lookahead.score(*position.for_generator(), 0, INFINITE) - lead] += 1 / 1000
    return seen


@pytest.mark.parametrize(
    ("fen", "watched", "taken", "share"),
    [
        pytest.param("B:W18,32:BK14", True, 0, 0.1, id="a plain jump"),
        pytest.param("B:W18,32:BK14", False, 0, 0.2, id="far from the last move"),
        pytest.param("B:W10,32:BK14", True, 0, 0.3, id="backward"),
        pytest.param("B:W6,14,32:B1,7", True, 1, 0.27, id="the second leg"),
    ],
)
def test_what_is_hard_to_see_is_missed_more_often(fen, watched, taken, share):
    assert pieces_seen(fen, watched)[taken] == pytest.approx(share, abs=0.05)


@pytest.mark.parametrize("opponent", OPPONENTS)
def test_every_opponent_takes_a_win_in_one(opponent):
    assert str(ENGINE.choose(Game(parse_fen("B:W29:B21,22")), opponent, 0, 5)) == "21-25"


SHOT = parse_fen("W:WK2,18,19,21,28,30,32:B4,8,9,10,12,20,K29")


@pytest.mark.parametrize("opponent", ["hard", "luna", "rex"])
def test_a_shot_is_played_only_when_the_jump_is_forced(opponent):
    assert str(ENGINE.choose(Game(SHOT), opponent, 0)) == "18-14"
    assert str(ENGINE.choose(Game(SHOT.with_optional_jumps()), opponent, 0)) != "18-14"


def test_an_analysis_keeps_nothing_from_the_other_rule():
    def best(engine, position):
        return [*filter(None, engine.analyse(Game(position), depth=8))][-1].lines[0]

    relaxed, used = SHOT.with_optional_jumps(), Engine()
    assert best(used, SHOT) != best(used, relaxed) == best(Engine(), relaxed)


@pytest.mark.parametrize("opponent", ["normal", "hard", "rex", "sharp"])
def test_a_poisoned_piece_is_declined(opponent):
    game = Game(parse_fen("B:W18,21,22,26-32:B1-3,5,6,8,9,14-16").with_optional_jumps())
    assert gain(game.position, parse_move(game.position, "14x23")) < 0
    assert not ENGINE.choose(game, opponent, 0, 5).captured


def test_trades_and_traps_are_told_from_gifts():
    opening = Game(moves=["11-15"]).position
    assert offers_trade(opening, parse_move(opening, "22-18"))
    assert not offers_trade(opening, parse_move(opening, "22-17"))
    gift = parse_fen("B:W23,32:B1,14")
    assert not offers_trade(gift, parse_move(gift, "14-18"))
    assert trapped_share(gift, parse_move(gift, "1-5")) == 0


@pytest.mark.parametrize("name", TRAITS)
def test_a_style_shows_in_the_count_of_its_trait(name):
    above = OPPONENTS[name].above.id
    own, other = (measure(TRAITS[name], each, "normal", 6) for each in (name, above))
    assert own < other if name == "luna" else own > other


@pytest.mark.parametrize(
    ("fen", "moves", "expected"),
    [
        ("W:W14,26,32:B1,5,9,19", "26-23 9x18x27", ""),
        ("W:W14,26,29:B1,5,9", "26-23 9x18x27", "A double jump! Teach me that trick!"),
        ("W:W22,32:B1,14", "22-18 14x23", "Oops, I dropped one."),
        ("W:W21-32:B1-10,12,15", "22-18 15x22", ""),
        ("W:W20,32:B1,25", "20-16 25-29", "A king! Good job, good job!"),
    ],
)
def test_a_remark_is_true_of_the_position(fen, moves, expected):
    assert remarks("easy", Game(parse_fen(fen), moves.split()), Side.BLACK).get(1, "") == expected


def test_remarks_are_rare():
    for seed in range(5):
        play_out(game := Game(), player("normal"), player("pip"), seed)
        plies = [*remarks("pip", game, Side.BLACK)]
        assert 1 <= len(plies) <= 3
        assert all(b - a >= QUIET_AFTER_REMARK for a, b in pairwise(plies))
