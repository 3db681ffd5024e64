import re

import pytest
from draughts.PDN import PDNReader

from checkers.rules import RULE_SETS
from checkers.rules.pdn import PdnError, scan, write


def read(source, rules=None):
    records, faults = [], []
    for entry in scan(source, rules):
        try:
            records.append(entry.read())
        except PdnError as error:
            faults.append(str(error))
    return records, faults


@pytest.mark.parametrize(
    ("name", "games", "faulty", "cause"),
    [
        ("games/tinsley", 724, 1, "32-28 is not legal"),
        ("games/inferno", 68, 0, ""),
        ("games/oca_excerpt", 43, 0, ""),
        ("games/principles_of_strategy", 16, 0, ""),
        ("problems/beginner", 58, 1, "FEN is impossible"),
        ("problems/bridges", 267, 1, "FEN is impossible"),
        ("problems/lpc", 100, 4, "FEN is impossible"),
    ],
)
def test_published_collections(shared, name, games, faulty, cause):
    records, faults = read((shared / "data" / f"{name}.pdn").read_bytes())
    assert (len(records), len(faults)) == (games - faulty, faulty)
    assert all(cause in fault for fault in faults)
    clean = list(map(write, records[:100]))
    assert list(map(write, read("\n".join(clean))[0])) == clean


@pytest.mark.parametrize(
    ("name", "games", "rules"),
    [
        ("russian_world_1998", 460, "russian"),
        ("italian_1996", 302, "italian"),
        ("brazilian_lidraughts", 12, "brazilian"),
    ],
)
def test_tournaments_under_other_rules(shared, name, games, rules):
    source = (shared / "data" / "other_rules" / f"{name}.pdn").read_bytes()
    records, faults = read(source, RULE_SETS["italian"])
    assert (len(records), faults) == (games, [])
    assert {record.root.position.rules.name for record in records} == {rules}
    moves = re.sub(rb"(?s)\[.*?\]|\{.*?\}|\S*/\S*|\b[012][-:][012]\b|[0-9]+\.|\*", b" ", source)
    assert sum(len(record.game().moves) for record in records) == len(moves.split())


def test_the_illegal_tinsley_game_is_number_541(shared):
    entries = list(scan((shared / "data/games/tinsley.pdn").read_bytes()))
    with pytest.raises(PdnError, match=r"Game 541 \(line \d+\): At move \d+\.+ 32-28 .* in [BW]:W"):
        entries[540].read()


def test_remarks_glued_to_tinsleys_moves_need_no_warning(shared):
    assert not any(
        each.warnings() for each in scan((shared / "data/games/tinsley.pdn").read_bytes())
    )


def test_pydraughts_reads_our_copy_of_real_games(shared):
    records, _ = read((shared / "data/games/principles_of_strategy.pdn").read_bytes())
    theirs = PDNReader(pdn_text="\n".join(map(write, records))).games
    assert [game.moves for game in theirs] == [
        [str(move) for move in record.game().moves] for record in records
    ]


@pytest.mark.parametrize(
    ("name", "readable", "cause"),
    [
        ("alphanumeric", 0, "Russian"),
        ("fen", 1, "10x10"),
        *(
            (name, 0, "10x10")
            for name in ("gameterminator", "linecomment", "movestrength", "nested_comment")
        ),
        *((name, 0, "10x10") for name in ("string", "unicode", "variation")),
    ],
)
def test_the_standards_samples_of_other_variants_are_named(shared, name, readable, cause):
    records, faults = read((shared / "data" / "pdn-standard" / f"{name}.pdn").read_bytes())
    assert len(records) == readable
    assert cause in faults[-1]
