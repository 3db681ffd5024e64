"""The compressed databases, their stages, and the files that only some devices have."""

import re
import shutil
from itertools import islice

import pytest

from checkers.data import OPTIONAL_FOLDER, DataError
from checkers.engine import DECIDED, Level, Result, endgame_format, endgames, probe
from checkers.engine.endgame_delays import Delays
from checkers.engine.endgame_index import materials
from checkers.engine.endgame_play import delay, right_moves
from checkers.engine.endgames import FULL, SHIPPED, SIXES, FullDatabases
from checkers.engine.scores import UNKNOWN
from checkers.rules import Game, parse_fen
from checkers.site.toolchain import PACKAGE
from checkers.tools.finishing import is_slow, is_won, random_positions, wins
from checkers.work import finish

FOUR_KINGS = parse_fen("B:WK1,K5:BK18,K19,K23,K27")
THREE_MEN = parse_fen("B:W30,31,32:B1,2,3")


@pytest.fixture(autouse=True)
def loaded():
    finish(FULL.load())


def slow_wins(slices, stage, count):
    won = filter(is_won, islice(random_positions(1, slices), 10_000))
    slow = list(islice((each for each in won if is_slow(each, stage)), count))
    assert len(slow) == count
    return slow


def test_the_header_repeats_the_constants():
    header = (PACKAGE / "engine" / "endgame_format.pxd").read_text(encoding="utf-8")
    declared = {name: int(text) for name, text in re.findall(r'(\w+) "(\d+)u?"', header)}
    assert declared == {name: n for name, n in vars(endgame_format).items() if name.isupper()}


def test_the_files_keep_to_their_limits():
    assert {file.stem for file in OPTIONAL_FOLDER.glob("*.bin")} == SIXES.keys()
    sizes = [file.stat().st_size for file in OPTIONAL_FOLDER.parent.glob("*/endgame-*.bin")]
    assert max(sizes) <= 8e6
    assert sum(sizes) <= 25e6


def test_values_of_six_pieces_follow_from_their_successors():
    seen = set()
    for position in islice(random_positions(1, materials(6)), 1500):
        replies = {probe(position.play(move)).result for move in position.legal_moves()}
        best = "win" if Result.LOSS in replies else "draw" if Result.DRAW in replies else "loss"
        assert probe(position).result == best, position
        seen.add(best)
    assert len(seen) == 3


def test_the_cache_forgets_old_blocks_and_unpacks_them_again():
    tables = FULL.tables
    first, *others = (
        position.for_generator()
        for position in islice(random_positions(2, [(2, 1, 2, 1), (1, 2, 1, 2)]), 24_000)
    )
    calm = THREE_MEN.for_generator()
    known = tables.result(*first), tables.score(*calm)
    assert tables.score_if_ready(*calm) == known[1]
    for position in others:
        tables.result(*position)
    assert tables.score_if_ready(*calm) == UNKNOWN
    assert (tables.result(*first), tables.score(*calm)) == known


@pytest.mark.parametrize("slices", [[(0, 3, 1, 1)], [(1, 2, 1, 2)]], ids=str)
def test_a_delay_follows_from_those_a_move_on(slices):
    delays = Delays(FULL.tables)

    def delay_after(position, move):
        after = position.play(move)
        replies = [reply for reply in after.legal_moves() if after.is_king(reply.origin)]
        quiet = [after.play(reply) for reply in replies if not reply.captured]
        return 1 + max((finish(delay(delays, each)) for each in quiet), default=0)

    for position in slow_wins(slices, 1, 2):
        winning = [m for m in position.legal_moves() if FULL.score(position.play(m)) < 0]
        assert all(position.is_king(move.origin) for move in winning)
        assert finish(delay(delays, position)) == min(delay_after(position, m) for m in winning)


@pytest.mark.parametrize(("slices", "stage"), [([(0, 3, 1, 1)], 1), ([(1, 2, 1, 2)], 1)], ids=str)
def test_any_right_move_wins_a_slow_win_inside_the_draw_rules(slices, stage):
    for position in slow_wins(slices, stage, 1):
        assert wins(lambda game, _: right_moves(FULL, game)[-1], position), position


def test_the_slowest_wins_are_at_the_edge_of_the_forty_move_rule():
    just_in_time = parse_fen("B:WK4,K5,29:BK6,K20,K22")
    too_slow = parse_fen("B:WK1,K4,29:BK2,K20,K22")
    delays = Delays(FULL.tables)
    assert [finish(delay(delays, each)) for each in (just_in_time, too_slow)] == [40, 41]
    assert wins(lambda game, _: right_moves(FULL, game)[-1], just_in_time)


def test_sharp_wins_with_six_pieces(engine):
    for position in islice(filter(is_won, random_positions(3, materials(6))), 5):
        assert wins(lambda game, seed: engine.choose(game, Level.SHARP, seed, 0), position), (
            position
        )


def test_only_those_who_ask_for_the_optional_files_get_them(engine):
    def score(**options):
        engine.clear()
        *_, last = filter(None, engine.analyse(Game(FOUR_KINGS), depth=2, **options))
        return last.lines[0].score

    assert probe(FOUR_KINGS).result is Result.WIN
    assert probe(FOUR_KINGS, optional=False) is None
    assert score() < DECIDED < score(optional=True)


def test_a_missing_or_damaged_file_means_unknown(tmp_path, monkeypatch):
    databases = FullDatabases(SHIPPED, tmp_path)
    monkeypatch.setattr(endgames, "FULL", databases)

    def known():
        return [probe(position) is not None for position in (FOUR_KINGS, THREE_MEN)]

    assert known() == [False, False]
    shutil.copy(OPTIONAL_FOLDER / "endgame-4v2.bin", tmp_path)
    good = (OPTIONAL_FOLDER / "endgame-3v3-33.bin").read_bytes()
    men = tmp_path / "endgame-3v3-33.bin"
    men.write_bytes(good[:-999] + bytes([good[-999] ^ 1]) + good[-998:])
    assert known() == [True, False]
    with pytest.raises(DataError, match=r"endgame-3v3-33\.bin is damaged"):
        probe(THREE_MEN, strict=True)
    men.write_bytes(good)
    assert known() == [True, True]

    shutil.rmtree(tmp_path)
    databases.forget()
    assert known() == [False, False]
