import csv

import pytest

from checkers.rules import START, Game
from checkers.rules.openings import (
    BARRED_BY_NAME,
    THREE_MOVE_BALLOTS,
    TWO_MOVE_OPENINGS,
    named_lines,
    opening_name,
    opening_reached,
)


def rows(shared, name):
    with (shared / "data" / name).open() as file:
        return list(csv.DictReader(file, delimiter="\t"))


def test_every_opening_is_legal_and_listed_once():
    assert (len(set(TWO_MOVE_OPENINGS)), len(set(THREE_MOVE_BALLOTS))) == (43, 156)
    for opening in TWO_MOVE_OPENINGS + THREE_MOVE_BALLOTS:
        assert tuple(map(str, Game(START, opening).moves)) == opening


@pytest.mark.parametrize(
    ("moves", "name"),
    [
        ("", None),
        ("11-15", "Old Faithful"),
        ("11-16 23-18 16-20", "Bristol Cross"),
        ("9-14 23-19 11-15", "Old Faithful"),
        ("9-13 21-17", "Edinburgh"),
        ("11-15 23-18 8-11 27-23", "Cross"),
        ("10-14 22-18 12-16 24-20", "White Doctor"),
    ],
)
def test_the_most_specific_name_is_given(moves, name):
    assert opening_name(Game(START, moves.split()).moves) == name


def test_the_two_move_openings_are_the_published_ones(shared):
    deck = rows(shared, "two_move_openings.tsv")
    playable = [tuple(row["moves"].split()) for row in deck if row["barred_in_43_deck"] == "0"]
    assert list(TWO_MOVE_OPENINGS) == playable
    assert all(opening_name(row["moves"].split()) == row["name"] for row in deck if row["name"])


def test_the_ballots_are_the_published_ones(shared):
    deck = rows(shared, "three_move_ballots.tsv")
    playable = [tuple(row["moves"].split()) for row in deck if "barred" not in row["flags"]]
    assert sorted(THREE_MOVE_BALLOTS) == sorted(playable)
    for row in deck:
        assert not row["name"] or opening_name(row["moves"].split()) == row["name"]
    named = {tuple(row["moves"].split()) for row in deck if row["name"]}
    assert named.difference(playable) == BARRED_BY_NAME


def test_every_name_leads_back_to_itself():
    lines = named_lines()
    assert len(lines) == 55
    assert {opening_reached(Game(START, moves).positions) for moves in lines.values()} == set(lines)


@pytest.mark.parametrize(
    ("moves", "name"),
    [
        ("11-15 22-17 8-11 23-19 4-8 17-13 15-18", "Old Fourteenth"),
        ("9-14 22-17 11-15 23-19 6-9", "Souter"),
        ("9-13 21-17 11-15", "Switcher"),
        ("9-13 21-17 12-16 25-21", "Dundee"),
        ("9-13 21-17 10-14", "Edinburgh"),
        ("11-15 23-19", "Old Faithful"),
        ("", ""),
    ],
)
def test_a_name_goes_by_position_and_lasts(moves, name):
    assert opening_reached(Game(START, moves.split()).positions) == name
