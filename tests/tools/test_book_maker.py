from checkers.engine.book import Book
from checkers.rules import START, Game
from checkers.tools import book
from checkers.work import finish


def read(folder):
    made = Book(folder)
    finish(made.load())
    return made


def in_order(position, *scores):
    """Scores for the first few moves. The rest are poor."""
    moves = position.legal_moves()
    return dict.fromkeys(moves, -50) | dict(zip(moves, scores, strict=False))


def test_the_book_drops_a_move_that_its_tree_refutes(tmp_path):
    good, refuted, poor = START.legal_moves()[:3]
    after = START.play(refuted)
    tree = {START: in_order(START, 0, 2, -20), after: in_order(after, 38, 0)}
    book.write_book(book.back_up(tree), 1000, tmp_path)
    made = read(tmp_path)
    assert (made.moves(START), made.moves(after)) == ([good], after.legal_moves()[:1])
    assert made.values(START) == in_order(START, 0, -26, -20)
    assert made.values(START.play(poor)) == {}


def test_a_refutation_is_backed_up_through_a_forced_jump():
    game = Game(START, ["11-15", "22-18", "15x22"])
    *_, offering, forced, retaking = game.positions
    tree = {
        offering: dict.fromkeys(offering.legal_moves(), 0),
        forced: {game.moves[2]: 0},
        retaking: in_order(retaking, 100),
    }
    entries = book.back_up(tree)
    assert entries[offering].values[game.moves[1]] == 70
    assert (entries[offering].positions, forced in entries) == (2, False)


def test_the_book_grows_along_the_better_moves():
    def score(position):
        return {move: -30 * rank for rank, move in enumerate(position.legal_moves())}

    tree = book.grow(score, 600)
    best, worst = Game(), Game()
    for _ in range(6):
        best.play(best.legal_moves()[0])
    for move in "11-15", "24-20", "8-11", "28-24", "12-16", "32-28":
        worst.play(move)
    assert best.position in tree and worst.position not in tree


def test_an_interrupted_run_makes_the_same_book(tmp_path):
    book.make_book(tmp_path / "whole.log", 12, 2000, tmp_path / "whole")
    (tmp_path / "cut.log").write_bytes((tmp_path / "whole.log").read_bytes()[:500])
    book.make_book(tmp_path / "cut.log", 12, 2000, tmp_path / "resumed")
    assert (tmp_path / "cut.log").read_text() == (tmp_path / "whole.log").read_text()
    whole, resumed = read(tmp_path / "whole"), read(tmp_path / "resumed")
    assert whole.size == 12 and whole.values(START) == resumed.values(START) != {}
