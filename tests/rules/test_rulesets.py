"""The `Rules` value, and each set's notation and draws. test_moves.py has their moves."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from checkers.rules import (
    AMERICAN,
    RULE_SETS,
    AmbiguousMoveError,
    FenError,
    Game,
    IllegalMoveError,
    MalformedMoveError,
    Move,
    Reason,
    RulesError,
    Side,
    parse_fen,
    parse_move,
    parse_rules,
    start_position,
)
from checkers.rules.notation import find_square
from tests.strategies import EVERY_RULES, any_rules, mutations, positions

RUSSIAN = RULE_SETS["russian"]


def test_all_rules_come_back_from_their_text():
    assert [parse_rules(str(rules)) for rules in EVERY_RULES] == EVERY_RULES
    assert len(set(map(str, EVERY_RULES))) == 48


def test_the_text_that_saves_and_links_hold():
    everything = AMERICAN.with_house_rules(must_jump=False, men_jump_backward=True, kings_fly=True)
    assert str(everything) == "american-optional-backward-flying"
    assert str(RUSSIAN.with_house_rules(men_jump_backward=False, kings_fly=False)) == (
        "russian-forward-short"
    )
    assert parse_rules(" Russian-flying ") == RUSSIAN


@given(any_rules)
def test_house_rules_can_be_taken_back(rules):
    base = rules.base
    answers = {key: getattr(base, key) for key in ("must_jump", "men_jump_backward", "kings_fly")}
    assert rules.with_house_rules(**answers) == base
    assert bool(rules.house_rules) == (rules != base)


@pytest.mark.parametrize(
    ("text", "choice"), [("", "spanish"), ("thai", "pool"), ("pool-x", "flying")]
)
def test_unknown_rules_get_the_choices(text, choice):
    with pytest.raises(RulesError, match=choice):
        parse_rules(text)


@pytest.mark.parametrize(
    ("name", "game_type", "first_name", "its_place"),
    [
        ("american", "21,B,8,8,N1,0", "1", (7, 6)),
        ("italian", "22,W,8,8,N2,1", "1", (0, 0)),
        ("pool", "23,B,8,8,N1,0", "1", (7, 6)),
        ("spanish", "24,W,8,8,N1,1", "1", (7, 7)),
        ("russian", "25,W,8,8,A0,0", "a1", (7, 0)),
        ("brazilian", "26,W,8,8,A0,0", "a1", (7, 0)),
    ],
)
def test_the_board_lies_as_pdn_says_from_the_first_players_seat(
    name, game_type, first_name, its_place
):
    rules = RULE_SETS[name]
    assert rules.game_type == game_type
    assert start_position(rules).turn == game_type[3]
    square = find_square(first_name, rules)
    assert rules.row_and_column(square, flipped=rules.first is Side.BLACK) == its_place


@given(positions(rules=any_rules))
def test_positions_and_moves_come_back_from_their_text(position):
    assert parse_fen(position.fen(), position.rules) == position
    assert all(parse_move(position, str(move)) == move for move in position.legal_moves())


@pytest.mark.parametrize(
    ("name", "moves"),
    [
        ("russian", "c3-d4 f6-e5 d4:f6"),
        ("brazilian", "c3-d4 f6-e5 d4xf6"),
        ("italian", "22-19 12-15 19x12"),
        ("spanish", "11-14 21-18 14x21"),
    ],
)
def test_a_game_writes_its_moves_in_its_own_notation(name, moves):
    start = start_position(RULE_SETS[name])
    bare = [Move(*move) for move in Game(start, moves.split()).moves]
    assert " ".join(map(str, Game(start, bare).moves)) == moves


@pytest.mark.parametrize(
    "text", ["a1:c3:h8", "a1xh8", "A1-H8", "a1h8", "ah8", "a:h8", "a1:e5:h8", "29x4"]
)
def test_ways_to_write_a_flying_capture(text):
    assert str(parse_move(parse_fen("W:WKa1:Bb2,g7", RUSSIAN), text)) == "a1:c3:h8"


@pytest.mark.parametrize(
    ("text", "error"),
    [("cd4", AmbiguousMoveError), ("cd5", IllegalMoveError), ("c3", MalformedMoveError)],
)
def test_short_moves_that_name_no_one_move(text, error):
    with pytest.raises(error):
        parse_move(parse_fen("W:WKc3,Kc5:Bh2", RUSSIAN), text)


@pytest.mark.parametrize(
    ("fen", "named"), [("W:Wa2:Bh8", "a2"), ("W:Wb8:Bh8", "b8"), ("W:Wc3,c3:Bh8", "c3")]
)
def test_a_bad_position_names_the_square_as_it_was_written(fen, named):
    with pytest.raises(FenError, match=named):
        parse_fen(fen, RUSSIAN)


@given(mutations(st.just("W:WKa1,c3:Bb2,g7 a1:c3:h8"), [*"ah18:-xK,09 "]))
def test_damaged_text_raises_only_errors_of_the_rules(text):
    fen, _, move = text.partition(" ")
    try:
        position = parse_fen(fen, RUSSIAN)
        assert parse_move(position, move) in position.legal_moves()
    except RulesError as error:
        assert error.reason


def wander(fen, rules):
    """Kings' moves that offer no jump and repeat nothing, to the end."""
    start, chance = parse_fen(fen, parse_rules(rules)), Random(1)
    game = Game(start)
    while not game.outcome():
        now = game.position
        calm = [
            move
            for move in now.legal_moves()
            if now.is_king(move.origin)
            and now.play(move) not in game.positions
            and not any(reply.captured for reply in now.play(move).legal_moves())
        ]
        if calm:
            game.play(chance.choice(calm))
        else:
            game = Game(start)
    return game


@pytest.mark.parametrize(
    ("rules", "fen", "moves", "reason"),
    [
        ("russian", "W:WKc1,Ke1:BKb8", 5, Reason.ENDING_MOVES),
        ("russian", "W:WKc1,Ke1:BKb8,Kd8", 15, Reason.KING_MOVES),
        ("russian-short", "W:WKc1,Ke1:BKb8", 40, Reason.FORTY_MOVES),
        ("brazilian", "W:WKc1,Ke1:BKb8,Kd8", 5, Reason.ENDING_MOVES),
        ("brazilian", "W:WKc1,Ke1:BKb8,h6", 5, Reason.ENDING_MOVES),
        ("brazilian", "W:WKc1,a3:BKb8,h6", 20, Reason.KING_MOVES),
        ("pool", "W:WK30,K31,K32:BK1", 13, Reason.ENDING_MOVES),
        ("pool", "W:WK30,K31:BK1", 30, Reason.KING_MOVES),
        ("spanish", "W:WK1,K2,K3:BK29", 12, Reason.ENDING_MOVES),
        ("spanish", "W:WK2,K3:BK29", 20, Reason.KING_MOVES),
        ("italian", "W:WK30,K31:BK1", 40, Reason.FORTY_MOVES),
    ],
)
def test_a_game_is_drawn_by_its_own_count(rules, fen, moves, reason):
    game = wander(fen, rules)
    assert (game.outcome(), len(game.moves)) == ((None, reason), 2 * moves)
    assert game.countdown() == (0, reason, moves)


def counts(rules, fen, moves=""):
    game = Game(parse_fen(fen, RULE_SETS[rules]), moves.split())
    return sorted((each.moves, each.plies_left) for each in game.ending_counts())


def test_the_russian_counts_go_by_the_pieces_and_outlast_a_mans_move():
    assert counts("russian", "W:WKc1,a3:BKb8,h6", "a3-b4") == [(30, 59)]
    assert counts("russian", "W:WKc1,a3,e1:BKb8,h6,f8") == [(60, 120)]
    assert counts("russian", "W:WKc1,a3,e1,g1:BKb8,h6,f8,d8") == []
    assert counts("russian", "W:WKc1,Ke1,Kg1,a3:BKb8", "a3-b4") == [(15, 29), (30, 59)]
    assert counts("russian", "W:WKc1,Ke1:Bb8") == []


def test_a_new_king_restarts_the_count():
    assert counts("russian", "W:WKc1,e7:BKh2", "c1-a3 h2-g1") == [(5, 8)]
    assert counts("russian", "W:WKc1,e7:BKh2", "c1-a3 h2-g1 e7-d8") == [(5, 10)]


def test_the_long_diagonal_counts_while_the_lone_king_has_it():
    fen = "W:WKc1,a3,e1:BKh8"
    assert counts("brazilian", fen, "a3-b4 h8-f6") == [(5, 8)]
    assert counts("brazilian", fen, "a3-b4 h8-f6 b4-a5 f6-d8") == []


def test_the_spanish_count_starts_with_the_long_diagonal_and_goes_on():
    fen = "W:WK2,K3,K4:BK29"
    assert counts("spanish", fen) == []
    assert counts("spanish", fen, "2-5 29-25 5-2") == [(12, 22)]


@pytest.mark.parametrize(("name", "times"), [("pool", 3), ("italian", 4)])
def test_repetitions(name, times):
    game = Game(parse_fen("B:WK32:BK1").with_rules(RULE_SETS[name]))
    while not game.outcome():
        game.play(Move([(1, 5), (32, 28), (5, 1), (28, 32)][len(game.moves) % 4]))
    assert (game.outcome().reason, game.repetitions()) == (Reason.REPETITION, times)
