from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from checkers.library import positions, volumes
from checkers.library.rows import Filter, Row, repeats_in, years_in
from checkers.rules import RULE_SETS, START, Game, Side, parse_fen, pdn
from tests.strategies import games

GAME = '[Black "André"][White "Rex"][Event "Ohio 1946"] 1. 11-15 22-18 1-0'


def built(*texts):
    builder = volumes.VolumeBuilder()
    for text in texts:
        builder.add_text(text)
    return builder


def postings(builder, position):
    return positions.postings_at(builder.index.shard(positions.shard_of(position)), position)


@settings(max_examples=15)
@given(st.lists(games(longest=20), min_size=1, max_size=6))
def test_the_index_agrees_with_replaying_every_game(played):
    builder = volumes.VolumeBuilder()
    for game in played:
        builder.add_record(pdn.Record.from_game(game), {"Result": "0-1"}, "")
    for position in {position for game in played for position in game.positions}:
        visits = [positions.first_visit(game.positions, position) for game in played]
        found = postings(builder, position)
        assert positions.game_numbers(found) == [n for n, at in enumerate(visits) if at is not None]
        replies = Counter(
            positions.move_code(game.moves[at]) if at < len(game.moves) else positions.GAME_ENDS
            for game, at in zip(played, visits, strict=True)
            if at is not None
        )
        scores = positions.scores_by_move([found])
        assert scores == {
            code: positions.ResultCounts(white=count) for code, count in replies.items()
        }


def test_stored_indexes_keep_their_meaning():
    """If this changes, raise the edition in app/library/shelves.py."""
    assert postings(built(GAME), START) == (0x56B8346F2F538000,)


def test_each_set_of_rules_has_its_own_games_and_its_own_first_player():
    builder = volumes.VolumeBuilder()
    starts = [START.with_rules(rules) for rules in RULE_SETS.values()]
    starts.append(START.with_rules(START.rules.with_house_rules(kings_fly=True)))
    for start in (*starts, START.with_optional_jumps()):
        builder.add_record(pdn.Record.from_game(Game(start)), {"Result": "1-0"}, "")
    for number, start in enumerate(starts):
        found = postings(builder, start)
        assert positions.game_numbers(found) == ([number] if number else [0, len(starts)])
        (score,) = positions.scores_by_move([found]).values()
        assert (score.black if start.rules.first is Side.BLACK else score.white) == len(found)
    assert Filter(rules="russian", result="0-1").passing(builder.table(), range(8)) == [2]


def test_two_routes_between_the_same_squares_are_two_moves():
    routes = parse_fen("B:W6,7,14,15:B2").legal_moves()
    assert len(set(map(positions.move_code, routes))) == 2


def test_a_copy_is_known_however_it_is_written_but_an_annotated_one_is_another_game():
    copy = '[white "REX"][Black "André"][Event "Ohio 1946"][Date "????.??.??"] 11x15 22-18 2-0'
    builder = built(GAME, copy, GAME.replace("1-0", "{Solid.} 1-0"), GAME.replace("Rex", "Roy"))
    assert repeats_in(builder.table(), set()) == 0b0010


def test_a_faulty_game_is_kept_and_found_as_far_as_it_goes():
    builder = built("1. 11-15 22-19")
    assert builder.texts == ["1. 11-15 22-19"]
    assert builder.rows[0].fault.startswith("At move 1... 22-19 is not legal")
    assert positions.game_numbers(postings(builder, START)) == [0]


@pytest.mark.parametrize(
    ("wanted", "numbers"),
    [
        (Filter(), [0, 1]),
        (Filter(words="andre 1946"), [0]),
        (Filter(words="½–½"), [1]),
        (Filter(words="single corner"), [0]),
        (Filter(player="rex"), [0]),
        (Filter(player="Rex, Andre"), [0]),
        (Filter(words="Rex vs Andre"), [0]),
        (Filter(words="andre – rex"), [0]),
        (Filter(event="rex"), [1]),
        (Filter(year="1946"), [0]),
        (Filter(year="1950s"), [1]),
        (Filter(year="soon"), []),
        (Filter(result="1/2-1/2"), [1]),
        (Filter(only_faults=True), []),
    ],
)
def test_filters(wanted, numbers):
    table = built(GAME, '[Event "Rex Cup 1946"][Date "1951.??.??"] 1. 9-13 1/2-1/2').table()
    assert wanted.passing(table, range(2)) == numbers
    assert Row.parse(table.split("\n")[1]).date == "1951"


def test_years():
    assert years_in("1946–50") == years_in("1946 to 1950") == range(1946, 1951)


def test_volumes_start_small_and_come_back_whole():
    made = list(filter(None, volumes.into_volumes(pdn.scan(f"{GAME}\n" * 1300))))
    assert list(map(len, made)) == [20, 200, 1024, 56]
    assert volumes.unpack(volumes.pack(made[0])) == [GAME] * 20
    with pytest.raises(ValueError, match="cut short"):
        volumes.unpack(volumes.pack(made[0])[:-8])


def test_pasted_text_is_the_same_game_when_it_is_read_from_storage(shared):
    entries = [
        entry for file in (shared / "inputs").glob("*-*") for entry in pdn.scan(file.read_text())
    ]
    assert len(entries) == 11
    assert built(*(entry.source for entry in entries)).texts == [
        pdn.write(entry.read()) for entry in entries
    ]
