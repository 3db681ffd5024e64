from math import comb

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from checkers.data import LATE_FOLDER
from checkers.engine import datafile
from checkers.engine.book import Book
from checkers.engine.endgame_index import EndgameIndex
from checkers.engine.endgame_tables import Runs
from checkers.engine.endgames import DISTANCES
from checkers.rules import START, Game
from checkers.tools import book
from checkers.tools.endgames import blocks, pack_runs, solve


def count_positions(pieces):
    """With one side to move, as published: those where a side has no piece count too."""
    index = EndgameIndex()
    numbers = 0
    for black_men, white_men, black_kings, white_kings in blocks(pieces):
        free = 32 - (black_men | white_men).bit_count()
        kings, other_kings = black_kings[0].bit_count(), white_kings[0].bit_count()
        alike = (black_men.bit_count(), kings) == (white_men.bit_count(), other_kings)
        numbers += comb(free, kings) * comb(free - kings, other_kings) * (1 if alike else 2)
    assert numbers <= index.size
    return numbers + 2 * sum(
        comb(28, men) * comb(32 - men, pieces - men) for men in range(pieces + 1)
    )


def test_the_solver_visits_the_published_number_of_positions():
    assert list(map(count_positions, (2, 3, 4))) == [6972, 261_224, 7_092_774]


def test_the_solver_remakes_the_shipped_values_of_three_pieces():
    solver = solve(3)
    shipped = datafile.finish(datafile.read(LATE_FOLDER / f"{DISTANCES}.bin", DISTANCES))
    stored = np.asarray(solver.stored).view(bool)
    assert stored.sum() > 150_000
    assert np.array_equal(np.asarray(solver.values)[stored], np.asarray(shipped)[stored])


@given(st.lists(st.tuples(st.integers(0, 3), st.integers(1, 600), st.booleans()), max_size=8))
def test_runs_give_back_every_value_that_is_needed(stretches):
    numbers, lengths, wanted = zip(*stretches, (1, 1, True), strict=True)
    values, needed = np.repeat(numbers, lengths).astype(np.uint8), np.repeat(wanted, lengths)
    runs = Runs(bytearray(pack_runs(values, needed)), len(values))
    while not runs.prepare(3):
        pass
    assert [runs.at(place) for place in np.flatnonzero(needed)] == values[needed].tolist()


def test_the_book_drops_a_move_that_its_tree_refutes(tmp_path):
    good, refuted, poor = START.legal_moves()[:3]
    after = START.play(refuted)
    reply, other_reply = after.legal_moves()[:2]
    tree = {START: {good: 0, refuted: 2, poor: -20}, after: {reply: 40, other_reply: 0}}
    book.write_book(book.sound_moves(tree), tmp_path)
    made = Book(tmp_path)
    datafile.finish(made.load())
    assert (made.moves(START), made.moves(after)) == ([good], [reply])
    assert made.moves(START.play(good)) == []


def test_the_book_grows_along_the_better_moves():
    def score(position):
        return {move: -10 * rank for rank, move in enumerate(position.legal_moves())}

    tree = book.grow(score, 3)
    game = Game()
    for _ in range(2):
        game.play(game.legal_moves()[0])
    assert list(tree) == game.positions
