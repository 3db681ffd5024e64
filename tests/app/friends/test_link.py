from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from checkers.app.games.link import (
    MAX_PLIES,
    Link,
    LinkOrder,
    Standing,
    _checksum,
    compare,
    decode,
    encode,
    with_answer,
)
from checkers.links import LinkError
from checkers.rules import RULE_SETS, START, Game, Outcome, Reason, Side
from tests.strategies import games, mutations

ID = "0123456789ab"


def link(moves="", standing="p"):
    return Link(ID, tuple(Game(START, moves.split()).moves), Standing(standing))


def sealed(body):
    return body + _checksum(body)


def test_the_format_is_fixed():
    assert encode(link("11-15 23-19", "o")) == "10123456789abo44kmW2"


@given(games(longest=200))
def test_a_link_reads_back_and_is_letters_and_digits(game):
    sent = Link(ID, tuple(game.moves))
    assert decode(encode(sent)) == sent
    assert encode(sent).isalnum()


def test_a_link_cut_anywhere_is_never_taken_for_an_older_one():
    text = encode(link("11-15 23-19 8-11 22-17 4-8 17-13"))
    for length in range(len(text)):
        with pytest.raises(LinkError, match="cut short"):
            decode(text[:length])


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (f"3{ID}p", "newer version"),
        (f"1{ID}z", "not a link"),
        (f"1{ID}p007", "Move 2 in this link is not legal"),
        (f"1{ID}p" + "0" * (MAX_PLIES + 1), "at most 1,000 moves"),
    ],
)
def test_a_bad_link_names_its_fault(body, cause):
    with pytest.raises(LinkError, match=cause):
        decode(sealed(body))


def test_a_finished_game_cannot_be_resigned():
    game = Game()
    while moves := game.legal_moves():
        game.play(moves[0])
    with pytest.raises(LinkError, match="after the end"):
        decode(encode(Link(ID, tuple(game.moves), Standing.RESIGNED)))


@given(st.text() | mutations(st.just(f"1{ID}p0000000000"), "01239apZé%").map(sealed))
def test_any_text_is_a_legal_game_or_a_link_error(text):
    with suppress(LinkError):
        found = decode(text)
        assert tuple(found.game().moves) == found.moves


@pytest.mark.parametrize(
    ("stored", "received"),
    [
        (link("11-15"), link("11-15 23-19")),
        (link("11-15"), link("11-15 23-19", "o")),
        (link("11-15"), link("11-15 23-19", "c")),
        (link("11-15"), link("11-15", "r")),
        (link("11-15", "o"), link("11-15", "a")),
        (link("11-15", "o"), link("11-15 23-19")),
        (link("11-15 23-19"), link("11-15 23-19", "o")),
    ],
)
def test_what_is_whites_to_do_is_taken(stored, received):
    assert with_answer(stored, received, Side.WHITE) == received


@pytest.mark.parametrize(
    ("stored", "received", "relation"),
    [
        (link("11-15"), link("11-15"), LinkOrder.SAME),
        (link("11-15"), link("11-15 23-19 8-11"), LinkOrder.AHEAD),
        (link("11-15"), link("11-15 23-19 8-11 22-17"), LinkOrder.AHEAD),
        (link("11-15 23-19"), link("11-15 23-19 8-11 22-17"), LinkOrder.AHEAD),
        (link("11-15 23-19"), link("11-15 23-19", "r"), LinkOrder.AHEAD),
        (link("11-15"), link("11-15", "o"), LinkOrder.AHEAD),
        (link("11-15"), link("11-15", "a"), LinkOrder.AHEAD),
        (link("11-15"), link()._replace(takebacks=1), LinkOrder.AHEAD),
        (link("11-15 23-19 8-11"), link("11-15 23-19"), LinkOrder.OLDER),
        (link("11-15", "r"), link("11-15"), LinkOrder.OLDER),
        (link("11-15 23-19"), link("11-15 23-18"), LinkOrder.CONTRADICTS),
        (link("11-15"), link("9-13 23-19"), LinkOrder.CONTRADICTS),
        (link("11-15", "r"), link("11-15", "a"), LinkOrder.CONTRADICTS),
    ],
)
def test_anything_else_is_only_compared(stored, received, relation):
    assert with_answer(stored, received, Side.WHITE) == stored
    assert compare(stored, received) is relation


@pytest.mark.parametrize(
    ("blacks", "whites", "both"),
    [
        (link("11-15", "c"), link("11-15 23-19"), link("11-15 23-19", "r")),
        (link("11-15", "c"), link("11-15", "r"), link("11-15", "c")),
        (link("11-15", "c"), link("11-15", "a"), link("11-15", "c")),
        (link("11-15", "o"), link("11-15 23-19"), link("11-15 23-19")),
    ],
)
def test_deeds_that_cross_come_to_one_game(blacks, whites, both):
    assert (
        with_answer(blacks, whites, Side.WHITE) == with_answer(whites, blacks, Side.BLACK) == both
    )


@given(st.sampled_from(list(RULE_SETS.values())), st.booleans(), st.integers(-3, 3), st.randoms())
def test_the_rules_and_the_head_start_read_back(rules, must_jump, men, chance):
    sent = Link(ID, rules=rules.with_house_rules(must_jump=must_jump), head_start=men, takebacks=70)
    game = sent.game()
    while len(game.moves) < 30 and (moves := game.legal_moves()):
        game.play(chance.choice(moves))
    sent = sent._replace(moves=tuple(game.moves))
    assert decode(encode(sent)) == sent


def test_the_side_to_move_is_the_one_that_resigns():
    resigned = link("11-15", "r")
    assert resigned.chosen_outcome() == Outcome(Side.BLACK, Reason.RESIGNATION)
    assert resigned.addressee is Side.BLACK
