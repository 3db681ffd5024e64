import shutil
from collections import Counter
from contextlib import suppress
from itertools import islice, permutations

import pytest

from checkers.data import LATE_FOLDER, DataError
from checkers.engine import Level, Result, Verdict, datafile, endgames, probe
from checkers.engine.endgames import DISTANCES, FIVES, Databases
from checkers.rules import START, Game, Piece, Side, parse_fen, pdn
from checkers.rules.notation import set_up
from checkers.tools.finishing import FIRST_POSITION, is_won, random_positions, wins
from checkers.work import finish

FIVE = parse_fen("B:WK1,K5:BK18,K19,K23")


def pieces_in(position):
    return sorted(position.piece_count(side) for side in Side)


def is_covered(position):
    return sum(pieces_in(position)) <= 6 and max(pieces_in(position)) <= 4


def test_king_against_king_has_the_published_counts():
    results = Counter(
        probe(set_up({own: Piece(Side.BLACK, True), other: Piece(Side.WHITE, True)}, Side.BLACK))[0]
        for own, other in permutations(range(1, 33), 2)
    )
    assert results == {Result.WIN: 230, Result.DRAW: 654, Result.LOSS: 108}


def test_values_follow_from_their_successors():
    for position in islice(random_positions(seed=1), 3000):
        verdict = probe(position)
        replies = [probe(position.play(move)) for move in position.legal_moves()]
        lost = [reply.plies for reply in replies if reply.result is Result.LOSS]
        drawn = any(reply.result is Result.DRAW for reply in replies)
        assert verdict.result == ("win" if lost else "draw" if drawn else "loss"), position
        if sum(pieces_in(position)) <= 4 and verdict.result is not Result.DRAW:
            slowest = max((reply.plies or 0 for reply in replies), default=-1)
            assert verdict.plies == 1 + (min(lost) if lost else slowest), position


def test_values_agree_with_the_published_ones(shared):
    rows = (shared / "data" / "endgame_values.tsv").read_text().splitlines()[1:]
    published = {parse_fen(fen): value for fen, value in map(str.split, rows)}
    covered = {position: value for position, value in published.items() if is_covered(position)}
    assert len(covered) == 44
    assert {position: probe(position).result for position in covered} == covered


def test_values_agree_with_the_results_of_published_problems(shared):
    checked = 0
    for file in (shared / "data" / "problems").glob("*.pdn"):
        for entry in pdn.scan(file.read_bytes()):
            with suppress(pdn.PdnError):
                record = entry.read()
                position = record.root.position
                if is_covered(position):
                    own_win = "1-0" if position.turn is Side.BLACK else "0-1"
                    result = {"1/2-1/2": "draw", own_win: "win"}.get(record.tags["Result"], "loss")
                    assert probe(position).result == result, record.tags
                    checked += 1
    assert checked == 67


def test_what_no_database_covers_is_unknown():
    assert probe(START) is None
    assert probe(parse_fen("B:WK16:BK2,K3,K13,K15,K28")) is None
    assert probe(FIVE.with_optional_jumps()) is None
    assert probe(parse_fen("W:W5:B1")) == Verdict(Result.LOSS, 0)


def test_sharp_wins_what_is_won(engine):
    def sharp(game, seed):
        return engine.choose(game, Level.SHARP, seed, milliseconds=0)

    won = [FIRST_POSITION, FIVE, *islice(filter(is_won, random_positions(0)), 40)]
    for seed, position in enumerate(won):
        assert wins(sharp, position, seed), position


def test_sharp_resists_longest(engine):
    lost = FIRST_POSITION.play(engine.choose(Game(FIRST_POSITION), Level.SHARP, 0))
    for seed in range(3):
        after = lost.play(engine.choose(Game(lost), Level.SHARP, seed))
        assert probe(after).plies == probe(lost).plies - 1


def test_in_a_draw_sharp_keeps_the_draw_and_sets_traps(engine):
    def traps(position):
        return sum(is_won(position.play(reply)) for reply in position.legal_moves())

    draws = (each for each in random_positions(3) if probe(each).result is Result.DRAW)
    set_by_sharp = set_by_chance = 0
    for position in islice(draws, 100):
        after = position.play(engine.choose(Game(position), Level.SHARP, 0, milliseconds=0))
        options = [position.play(move) for move in position.legal_moves()]
        drawing = [option for option in options if probe(option).result is Result.DRAW]
        assert after in drawing
        set_by_sharp += traps(after)
        set_by_chance += sum(map(traps, drawing)) / len(drawing)
    assert set_by_sharp > 1.1 * set_by_chance


def test_databases_are_taken_in_as_they_arrive(tmp_path):
    databases = Databases(tmp_path)
    known = []
    for kind in (FIVES, DISTANCES):
        shutil.copy(LATE_FOLDER / f"{kind}.bin", tmp_path)
        next(databases.load(), None)  # A search may be cancelled in the middle of loading.
        finish(databases.load())
        known.append([databases.probe(each) is not None for each in (FIRST_POSITION, FIVE)])
    assert known == [[False, False], [True, True]]


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda good: b"", "not a file of endgame-four"),
        (lambda good: good.replace(b" 1\n", b" 2\n", 1), "in format 1"),
        (lambda good: good[:-1], "cut short"),
        (lambda good: good + b"x", "too long"),
        (lambda good: good[:9000] + bytes([good[9000] ^ 1]) + good[9001:], "damaged"),
    ],
)
def test_a_damaged_file_is_refused_until_it_is_replaced(tmp_path, monkeypatch, damage, cause):
    good = (LATE_FOLDER / f"{DISTANCES}.bin").read_bytes()
    (tmp_path / f"{DISTANCES}.bin").write_bytes(damage(good))
    monkeypatch.setattr(endgames, "SHIPPED", Databases(tmp_path))
    assert probe(FIRST_POSITION) is None
    with pytest.raises(DataError, match=cause):
        probe(FIRST_POSITION, strict=True)
    (tmp_path / f"{DISTANCES}.bin").write_bytes(good)
    assert probe(FIRST_POSITION, strict=True).result is Result.WIN


@pytest.mark.parametrize("payload", [b"", b"\x01" * 200_000, b"\x01" * 9_000_000], ids=len)
def test_an_intact_envelope_with_the_wrong_contents_is_refused(tmp_path, payload):
    shutil.copy(LATE_FOLDER / f"{DISTANCES}.bin", tmp_path)
    datafile.write(tmp_path / f"{FIVES}.bin", FIVES, payload)
    databases = Databases(tmp_path)
    finish(databases.load())
    assert "slice" in databases.files.faults[FIVES]
    assert databases.probe(FIVE) is None


def test_sharp_plays_without_the_databases(engine, tmp_path, monkeypatch):
    monkeypatch.setattr(endgames, "FULL", Databases(tmp_path))
    game = Game(FIRST_POSITION)
    assert engine.choose(game, Level.SHARP, 0, milliseconds=5) in game.legal_moves()
