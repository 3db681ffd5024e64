import draughts
import pytest
from draughts.PDN import PDNReader
from hypothesis import given, settings
from hypothesis import strategies as st

from checkers.rules import START, Game, IllegalMoveError, Move, parse_fen
from checkers.rules.pdn import Record, scan, write
from checkers.rules.pdn.notes import Color, Shape, changes_to
from checkers.rules.pdn.writer import export_warnings
from tests.strategies import games, positions

TRICKY = [*'ab é高"\\[]()%*{\n', "1-0", "11-15", '[Event "x"]']
texts = st.lists(st.sampled_from(TRICKY), max_size=6).map(
    lambda bits: " ".join("".join(bits).split())
)
notes = st.lists(texts, max_size=3).map(lambda lines: "\n".join(lines).strip())
notes = notes.filter(lambda note: not changes_to(note))
squares = st.integers(1, 32)
shapes = st.lists(st.builds(Shape, squares, squares, st.sampled_from(Color)), max_size=2)


@st.composite
def records(draw):
    tags = draw(st.dictionaries(st.sampled_from(["Event", "Black", "Date", "My_tag"]), texts))
    tags["Result"] = draw(st.sampled_from(["1-0", "0-1", "1/2-1/2", "*"]))
    record = Record(draw(st.just(START) | positions()), tags)
    record.root.comment, record.root.shapes = draw(notes), tuple(draw(shapes))
    nodes = [record.root]
    for _ in range(draw(st.integers(0, 15))):
        parent = draw(st.just(nodes[-1]) | st.sampled_from(nodes))
        if moves := parent.position.legal_moves():
            node = parent.play(draw(st.sampled_from(moves)))
            node.shapes = tuple(draw(shapes))
            node.comment, node.mark = draw(notes), draw(st.sampled_from(["", "!", "?!"]))
            node.glyphs = tuple(draw(st.lists(st.integers(0, 255), max_size=1)))
            node.preface = "" if node is parent.children[0] else draw(texts)
            nodes.append(node)
    return record


def content(node):
    notes = node.mark, node.glyphs, node.comment, node.preface, set(node.shapes)
    return node.position, node.move, notes, [content(child) for child in node.children]


@settings(max_examples=40)
@given(st.lists(records(), min_size=1, max_size=2))
def test_reading_gives_back_what_was_written(originals):
    read = [entry.read() for entry in scan("\n".join(map(write, originals)))]
    assert [(each.tags, content(each.root)) for each in read] == [
        (each.tags, content(each.root)) for each in originals
    ]


def test_a_set_up_game_won_by_the_first_mover():
    record = Record.from_game(Game(parse_fen("B:W14,15,22,23:BK10"), ["10x19x26x17x10"]))
    record.end().comment = "Either {way}\nround"
    assert write(record) == (
        '[Result "1-0"]\n[GameType "21"]\n[FEN "B:W14,15,22,23:BK10"]\n\n'
        "1. 10x19x26x17x10 {Either {way)\nround} *\n"
    )
    assert export_warnings(record) == ["PDN can’t hold } in a note, so it is written as )."]


def test_arrows_and_marked_squares_are_commands_in_the_comment():
    record = Record()
    node = record.root.play("11-15")
    node.comment, node.shapes = "Two\n\nlines", (Shape(9, 9, Color.RED), Shape(22, 18))
    assert "1. 11-15 {[%csl R09][%cal G2218] Two\n\nlines} *" in write(record)
    assert export_warnings(record) == []


@pytest.mark.parametrize("note", ["a\0b", '{\n[Event "x"]', "[%cal G1115]"])
def test_a_note_that_cannot_come_back_is_warned_of(note):
    record = Record()
    record.root.comment = note
    (entry,) = scan(write(record))
    assert entry.read().root.comment != note
    assert len(export_warnings(record)) == 1


def test_optional_jumps_are_kept():
    game = Game(START.with_optional_jumps(), ["11-15", "22-18", "9-13"])
    text = write(Record.from_game(game))
    assert '[HouseRules "Optional jumps"]' in text and "FEN" not in text
    (entry,) = scan(text)
    assert entry.read().game().positions == game.positions
    assert write(entry.read()) == text


def test_a_name_that_no_tag_can_have_is_refused():
    with pytest.raises(ValueError, match="two words"):
        write(Record(tags={"two words": ""}))


def test_playing_in_a_tree_checks_the_move_and_reuses_a_known_one():
    root = Record().root
    assert root.play("11-15") is root.play(Move((11, 15)))
    with pytest.raises(IllegalMoveError):
        root.play(Move((11, 18)))
    assert len(root.children) == 1


def replayed_by_pydraughts(fen, moves):
    board = draughts.Board("english", fen)
    for move in moves:
        board.push(draughts.Move(board, pdn_move=move))
    return parse_fen(board.fen)


@settings(max_examples=4)
@given(games(longest=40).filter(lambda game: game.moves))
def test_pydraughts_reads_an_annotated_game(game):
    record = Record.from_game(game, {"Black": "You", "Result": "1-0"})
    for node in list(record.root.main_line())[::7]:
        node.mark, node.comment = "?", "A mistake.\nBetter was 9-14."
        node.parent.play(node.parent.position.legal_moves()[-1])
    (theirs,) = PDNReader(pdn_text=write(record)).games
    assert (theirs.variant, theirs.tags["Result"], theirs.tags["Black"]) == (
        "english",
        "1-0",
        "You",
    )
    assert theirs.moves == [str(move) for move in game.moves]
    assert replayed_by_pydraughts("startpos", theirs.moves) == game.position


@pytest.mark.parametrize("route", ["2x9x18", "2x11x18"])
def test_pydraughts_follows_the_route_from_a_set_up_position(route):
    game = Game(parse_fen("B:W6,7,14,15:B2"), [route])
    (theirs,) = PDNReader(pdn_text=write(Record.from_game(game))).games
    # Its reader lists the first move twice after any FEN that has Black to move.
    assert replayed_by_pydraughts(theirs.tags["FEN"], theirs.moves[:1]) == game.position
