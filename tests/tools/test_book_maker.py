from checkers.engine.book import Book
from checkers.rules import START, Game
from checkers.tools import book
from checkers.work import finish


def read(folder):
    made = Book(folder)
    finish(made.load())
    return made


def searched(scores, nodes=1000):
    return book.Searched(scores, nodes if len(scores) > 1 else 0)


def by_rank(step, nodes=1000):
    """A search that likes each legal move `step` less than the one before."""
    return lambda position: searched(
        {move: -step * rank for rank, move in enumerate(position.legal_moves())}, nodes
    )


def in_order(position, *scores):
    """Scores for the first few moves. The rest are poor."""
    moves = position.legal_moves()
    return dict.fromkeys(moves, -50) | dict(zip(moves, scores, strict=False))


def test_the_book_drops_a_move_that_its_tree_refutes(tmp_path):
    good, refuted, poor = START.legal_moves()[:3]
    after = START.play(refuted)
    tree = {
        START: searched(in_order(START, 0, 2, -20)),
        after: searched(in_order(after, 38, 0), 8000),
    }
    book.write_book(book.back_up(tree), tmp_path)
    made = read(tmp_path)
    assert (made.moves(START), made.moves(after)) == ([good], after.legal_moves()[:1])
    assert made.values(START) == in_order(START, 0, -26, -20)
    assert made.values(START.play(poor)) == {}


def test_a_refutation_is_backed_up_through_a_forced_jump():
    game = Game(START, ["11-15", "22-18", "15x22"])
    *_, offering, forced, retaking = game.positions
    tree = {
        offering: searched(dict.fromkeys(offering.legal_moves(), 0)),
        forced: searched({game.moves[2]: 0}),
        retaking: searched(in_order(retaking, 100)),
    }
    entries = book.back_up(tree)
    assert entries[offering].values[game.moves[1]] == 50
    assert (entries[offering].nodes, forced in entries) == (2000, False)


def test_a_deep_search_is_hardly_moved_by_a_shallow_one_after_it():
    move = START.legal_moves()[0]
    after = START.play(move)
    tree = {START: searched(in_order(START, 0), 9000), after: searched(in_order(after, 30))}
    assert book.back_up(tree)[START].values[move] == -3


def test_the_book_grows_along_the_better_moves():
    tree = book.grow(by_rank(30), 600)
    best, worst = Game(), Game()
    for _ in range(6):
        best.play(best.legal_moves()[0])
    for move in "11-15", "24-20", "8-11", "28-24", "12-16", "32-28":
        worst.play(move)
    assert best.position in tree and worst.position not in tree


def test_the_likeliest_line_of_free_play_is_deepened_first():
    tree = {}
    book.deepen(tree, by_rank(19), by_rank(19, 8000), 6)
    line = Game()
    for _ in range(4):
        line.play(line.legal_moves()[0])
    assert sum(each.nodes == 8000 for each in tree.values()) == 6
    assert all(tree[position].nodes == 8000 for position in line.positions[:3])


def test_an_obvious_move_is_not_deepened():
    tree = {}

    def search(position):
        return by_rank(20 if position == START else 19)(position)

    book.deepen(tree, search, by_rank(19, 8000), 3)
    assert tree[START].nodes == 1000


def test_an_interrupted_run_makes_the_same_book(tmp_path):
    book.make_book(tmp_path / "whole.log", 12, 3, 2000, tmp_path / "whole")
    (tmp_path / "cut.log").write_bytes((tmp_path / "whole.log").read_bytes()[:500])
    book.make_book(tmp_path / "cut.log", 12, 3, 2000, tmp_path / "resumed")
    assert (tmp_path / "cut.log").read_text() == (tmp_path / "whole.log").read_text()
    whole, resumed = read(tmp_path / "whole"), read(tmp_path / "resumed")
    assert whole.size >= 12 and whole.values(START) == resumed.values(START) != {}
