import pytest

from checkers.data import LATE_FOLDER
from checkers.engine import Engine, Level, datafile
from checkers.engine.book import KIND, Book, good_moves
from checkers.rules import START, Game
from checkers.rules.openings import THREE_MOVE_BALLOTS
from checkers.work import finish

FILE = LATE_FOLDER / f"{KIND}.bin"


def read(folder):
    book = Book(folder)
    finish(book.load())
    return book


def ends(book, position, plies=0):
    """The length of each line of the book from here. Forced moves do not end one."""
    moves = position.legal_moves()
    known = moves if len(moves) == 1 else book.moves(position)
    return [end for move in known for end in ends(book, position.play(move), plies + 1)] or [plies]


def test_it_has_a_choice_ready_after_every_ballot():
    book = read(LATE_FOLDER)
    for ballot in THREE_MOVE_BALLOTS:
        position = Game(START, ballot).position
        while len(moves := position.legal_moves()) == 1:
            position = position.play(moves[0])
        assert book.moves(position), ballot


def test_it_varies_free_play_and_answers_every_first_move():
    book = read(LATE_FOLDER)
    assert len(book.moves(START)) >= 3 and len(ends(book, START)) >= 30
    assert all(book.moves(START.play(move)) for move in START.legal_moves())
    assert FILE.stat().st_size < 200_000 and book.size >= 10_000


def test_it_values_every_move_and_knows_a_lost_man():
    book = read(LATE_FOLDER)
    assert list(book.values(START)) == START.legal_moves()
    values = book.values(Game(START, ["12-16", "24-20"]).position)
    assert max(values.values()) > -20 and min(values.values()) < -60


def test_it_is_silent_under_other_rules_and_with_kings():
    book = read(LATE_FOLDER)
    assert book.values(START.with_optional_jumps()) == book.values(START._replace(kings=1)) == {}


def test_a_longer_search_overrules_it_except_on_the_first_move():
    book, hour = read(LATE_FOLDER), 3_600_000
    position = Game(START, ["11-15", "23-19"]).position
    assert book.moves(position, 1000) == book.moves(position) != []
    assert book.moves(position, hour) == [] != book.moves(START, hour)


@pytest.mark.parametrize(("best", "choices"), [(0, 4), (-3, 3), (6, 2), (-9, 1), (40, 1)])
def test_it_varies_its_play_less_as_a_side_gets_ahead(best, choices):
    position = Game(START, ["11-15", "23-19"]).position
    values = {move: best - rank for rank, move in enumerate(position.legal_moves())}
    assert good_moves(position, values) == position.legal_moves()[:choices]


def test_sharp_plays_from_it_at_once():
    with pytest.raises(StopIteration) as finished:
        engine = Engine()
        finish(engine.load())
        next(engine.think(Game(), Level.SHARP, 0))
    assert finished.value.value in read(LATE_FOLDER).moves(START)


def test_a_missing_or_damaged_book_has_no_moves(tmp_path):
    assert read(tmp_path).moves(START) == []
    (tmp_path / FILE.name).write_bytes(FILE.read_bytes()[:-9])
    assert read(tmp_path).moves(START) == []
    datafile.write(tmp_path / FILE.name, KIND, finish(datafile.read(FILE, KIND))[:-1])
    assert read(tmp_path).size == 0
