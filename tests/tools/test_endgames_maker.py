import numpy as np
import pytest

from checkers.data import LATE_FOLDER
from checkers.engine import datafile
from checkers.engine.endgames import DISTANCES, SHIPPED
from checkers.tools.endgames import distances, files
from checkers.tools.endgames.matrix import Successors
from checkers.tools.endgames.results import PUBLISHED_TOTALS, Results, count_positions, pairs
from checkers.work import finish


def solve(folder):
    results = Results(folder)
    for pieces in (2, 3, 4):
        for pair in pairs(pieces):
            results.solve(pair)
        results.check_total(pieces)
    return results


@pytest.fixture(scope="module")
def work(tmp_path_factory):
    return tmp_path_factory.mktemp("endgames")


@pytest.fixture(scope="module")
def solved(work):
    return solve(work)


def test_the_formula_gives_the_published_totals():
    for pieces, total in PUBLISHED_TOTALS.items():
        assert sum(count_positions(own, pieces - own) for own in range(pieces + 1)) == total


def test_the_distance_solver_remakes_the_shipped_values_of_three_pieces():
    solver = distances.solve(3)
    shipped = finish(datafile.read(LATE_FOLDER / f"{DISTANCES}.bin", DISTANCES))
    stored = np.asarray(solver.stored).view(bool)
    assert stored.sum() > 150_000
    made = np.frombuffer(distances.payload(solver), np.uint8)
    assert np.array_equal(made[stored], np.asarray(shipped)[stored])


def test_the_two_solvers_agree(solved):
    finish(SHIPPED.load())
    matrix, seen = solved.matrices[2, 2], set()
    for row in range(0, matrix.mover.size, 7):
        for column in range(0, matrix.other.size, 11):
            mover, other = matrix.mover.black[row], matrix.other.white[column]
            if mover and other and not mover & other:
                kings = matrix.mover.black_kings[row] | matrix.other.white_kings[column]
                seen.add(value := matrix.value(row, column))
                assert np.sign(SHIPPED.tables.result(mover, other, kings, True)) == value
    assert seen == {-1, 0, 1}


def test_a_stopped_run_carries_on_and_a_wrong_value_is_caught(solved, work):
    again = solve(work)
    matrix = again.matrices[1, 1]
    assert np.array_equal(again.matrices[2, 2].won, solved.matrices[2, 2].won)
    check = Successors(matrix, [None, matrix])
    assert check.count_faults() == 0
    won = np.asarray(matrix.won)
    won[won.argmax()] = 0
    assert check.count_faults() > 0


def test_packed_slices_read_back_and_a_damaged_block_is_caught(solved, monkeypatch):
    slices = [(1, 2, 0, 1), (0, 1, 3, 0)]
    solved.find_stages([(1, 3), (3, 1)])
    assert len(files.payload(solved, slices)) > 2 * files.MODEL_BYTES + 2 * (32 + 32)
    pack = files._pack
    monkeypatch.setattr(files, "_pack", lambda *given: pack(*given)[:64].ljust(9999, b"U"))
    with pytest.raises(AssertionError, match="read back wrongly"):
        files.payload(solved, slices)
