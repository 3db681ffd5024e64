import json
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

from checkers.app.ui.board import Arrow, Board, Mark, describe_board, describe_motion
from checkers.rules import RULE_SETS, START, Game, parse_fen, start_position
from checkers.site import vendor
from checkers.site.toolchain import ROOT, WEB
from tests.strategies import positions
from tests.view.hand import PREFERENCES, Hand
from view.geometry import LIGHT_SQUARE, OFF_BOARD, Grid

FORK = "B:W6,14,15,23:B1"
TWO_ROUTES = "B:W6,7,14,15:B2"
LOOP = "B:W14,15,22,23:BK10"


@st.composite
def any_position(draw):
    return draw(positions())._replace(rules=draw(st.sampled_from(list(RULE_SETS.values()))))


def as_sent(value):
    return json.loads(json.dumps(value))


def board_of(game, playable=True):
    board = Board(game, playable=playable, blocked="Not your turn")
    return as_sent(describe_board(board, "test", PREFERENCES["names"]))


def hand_at(fen=None, **preferences):
    return Hand(board_of(Game(parse_fen(fen) if fen else START)), **preferences)


def test_a_tap_rings_the_reachable_squares_and_a_second_moves():
    hand = hand_at().tap(11)
    assert (hand.marked("picked"), hand.marked("target")) == ([11], [15, 16])
    assert hand.tap(15).sent == [[11, 15]]
    assert hand.wait().fen == Game(START, ["11-15"]).position.fen()
    assert hand.slides == [(11, 15)]


def test_a_dropped_piece_does_not_slide():
    hand = hand_at().drag(11, 15).wait()
    assert (hand.sent, hand.slides) == ([[11, 15]], [])


@pytest.mark.parametrize("square", [OFF_BOARD, LIGHT_SQUARE, 18, 10])
def test_a_bad_drop_puts_the_piece_back(square):
    hand = hand_at().drag(11, square)
    assert (hand.sent, hand.marked("picked"), hand.marked("ghost")) == ([], [], [])


def test_a_double_tap_picks_a_square_once():
    board = as_sent(describe_board(Board(Game(), picking=True), "test", PREFERENCES["names"]))
    assert Hand(board).tap(14, 14, 15, 14).tap(14, pause=500).sent == [14, 15, 14, 14]


def test_tapping_again_puts_the_piece_down_and_another_piece_takes_its_place():
    assert hand_at().tap(11, 11, pause=500).marked("picked") == []
    assert hand_at().tap(11, 9).marked("picked") == [9]


def test_a_child_who_taps_everything_twice_moves_and_sees_the_whole_jump():
    assert hand_at().tap(11, 11, 15, 15).sent == [[11, 15]]
    assert hand_at().tap(11).drag(11, 15).sent == [[11, 15]]
    hand = hand_at("B:W26,32:B22").tap(22, 22, 31, 31)
    assert hand.view.timeline.busy and hand.sent == [[22, 31]] and not hand.wait().refusals


def test_a_destination_with_one_candidate_is_a_move():
    assert hand_at().tap(13).sent == [[9, 13]]


def test_a_destination_with_several_shows_them():
    hand = hand_at().tap(15)
    assert (hand.sent, hand.marked("picked")) == ([], [10, 11])
    assert hand.tap(10, 15).sent == [[10, 15]]


def test_tapping_the_destination_can_be_turned_off():
    assert hand_at(tap_destination=False).tap(13).sent == []


@pytest.mark.parametrize("taps", [(2, 18), (18,), (18, 18)])
def test_two_routes_are_never_guessed(taps):
    hand = hand_at(TWO_ROUTES).tap(*taps)
    assert (hand.sent, hand.marked("target")) == ([], [9, 11])
    assert hand.tap(11).sent == [[2, 11, 18]]


@pytest.mark.parametrize("path", [[10, 17, 26, 19, 10], [10, 19, 26, 17, 10]])
def test_a_king_goes_round_either_way(path):
    assert hand_at(LOOP).tap(*path[:2]).sent == [path]
    assert hand_at(LOOP, tap_every_landing=True).tap(*path).sent == [path]


def test_a_chain_waits_at_its_fork():
    hand = hand_at(FORK).tap(1, 10).wait()
    assert (hand.sent, hand.marked("target"), hand.marked("jumped")) == ([], [17, 19], [6])
    assert hand.tap(19).sent == [[1, 10, 19, 26]]


def test_the_status_gives_way_for_as_long_as_a_move_is_half_made():
    hand = hand_at(FORK).tap(1)
    assert not hand.prompted
    assert hand.tap(10).wait().prompted
    assert not hand.tap(1).prompted
    assert not hand.tap(1, 10, 19).wait().prompted
    assert hand_at(confirm_moves=True).tap(11, 15).wait().prompted


def test_a_chain_is_dragged_on_from_its_fork():
    assert hand_at(FORK).drag(1, 10).drag(10, 17).sent == [[1, 10, 17]]


def test_the_piece_cannot_change_in_mid_chain():
    hand = hand_at("B:W6,14,16:B1,12", tap_every_landing=True)
    assert hand.marked("due") == [1, 12]
    hand.tap(12)
    assert hand.marked("due") == [1]
    assert hand.tap(1, 10, 12, 19).sent == []
    assert hand.refusals[0] == ("Finish the jump with this piece", [17])
    assert hand.tap(17).sent == [[1, 10, 17]]


def test_a_chain_can_be_put_back():
    hand = hand_at(FORK).tap(1, 10).wait().tap(1)
    assert hand.marked("side-B") == [1]
    assert hand.tap(1, 10).view.put_back()
    assert (hand.marked("side-B"), hand.marked("jumped")) == ([1], [])


def test_a_habit_tap_does_not_move_for_the_next_player():
    game = Game(parse_fen("B:W6,14,21:B1"))
    hand = Hand(board_of(game)).tap(1, 10)
    game.play("1x10x17")
    hand.receive(board_of(game)).wait().tap(17)
    assert (hand.sent, hand.refusals) == ([[1, 10, 17]], [])


@pytest.mark.parametrize(("pause", "sent"), [(0, []), (800, [[23, 18]])])
def test_the_next_player_may_soon_move_to_a_landing_of_the_chain(pause, sent):
    game = Game(parse_fen("B:W7,15,22,23,27:B2,4"))
    hand = Hand(board_of(game)).tap(2, 11)
    game.play("2x11x18x25")
    hand.receive(board_of(game)).wait().now += pause
    assert hand.tap(18).sent[1:] == sent
    assert len(hand.refusals) == 1 - len(sent)


@pytest.mark.parametrize(
    ("fen", "taps", "refusal"),
    [
        ("B:W15:B10,12", (12,), ("You must jump", [10])),
        ("B:W15:B10,12", (10, 14), ("You must jump", [10])),
        ("B:W32:B14", (14, 10), ("Only kings can move backward", [])),
        ("W:W18:B1", (18, 22), ("Only kings can move backward", [])),
        ("B:W32:BK14", (14, 6), ("Move one square diagonally", [])),
        (None, (18,), ("No piece can move there", [])),
        (None, (1,), ("That piece is blocked", [])),
        (None, (22,), ("That’s Red’s piece. It’s Black’s turn", [])),
    ],
)
def test_a_refusal_says_why(fen, taps, refusal):
    assert hand_at(fen).tap(*taps).refusals == [refusal]


@pytest.mark.parametrize(
    ("fen", "taps", "wished"),
    [
        ("B:W15:B19", (19, 10), ["men_jump_backward"]),
        ("B:W32:BK14", (14, 5), ["kings_fly"]),
        ("B:W32:B14", (14, 10), []),
    ],
)
def test_the_app_is_told_of_a_move_that_a_house_rule_would_allow(fen, taps, wished):
    assert hand_at(fen).tap(*taps).wished == wished


@pytest.mark.parametrize(
    ("moves", "origin", "destination", "refusal"),
    [
        (["11-15", "22-18"], 9, 13, ("You must jump", [15])),
        ([], 1, 6, ("That piece is blocked", [])),
        ([], 22, 18, ("That’s Red’s piece. It’s Black’s turn", [])),
        ([], 9, 10, ("That square is taken", [])),
        ([], 9, LIGHT_SQUARE, ("Pieces stay on the dark squares", [])),
    ],
)
def test_a_refused_drag_says_why(moves, origin, destination, refusal):
    assert Hand(board_of(Game(START, moves))).drag(origin, destination).refusals == [refusal]


@given(any_position(), st.integers(0, 32), st.integers(OFF_BOARD, 32))
def test_no_tap_or_drag_of_a_piece_is_met_with_silence(position, origin, destination):
    tapped = Hand(board_of(Game(position))).tap(origin).wait()
    assert tapped.sent or tapped.said or all(text for text, _ in tapped.refusals or [("", [])])
    if origin and position.piece_at(origin) and origin != destination:
        dragged = Hand(board_of(Game(position))).drag(origin, destination).wait()
        assert dragged.sent or dragged.said or dragged.refusals[0][0]


def test_a_waiting_board_says_whose_turn_it_is():
    assert Hand(board_of(Game(), playable=False)).tap(11).refusals == [("Not your turn", [])]


def test_a_move_can_need_confirming():
    hand = hand_at(confirm_moves=True).tap(11, 15, 13).wait()
    assert (hand.sent, hand.asking) == ([], True)
    hand.view.put_back()
    assert (hand.asking, 11 in hand.marked("side-B")) == (False, True)
    hand.tap(9, 13).view.confirm()
    assert hand.sent == [[9, 13]]


def test_a_reply_is_shown_hop_by_hop_and_stays_marked():
    before = Game(parse_fen("W:W26:B22,14,4"))
    after = Game(before.start, ["26x17x10"])
    motion = as_sent(describe_motion(before, after, PREFERENCES["names"]))
    hand = Hand(board_of(before, playable=False)).receive(board_of(after), motion)
    assert hand.tap(8).sent == [], "a stray tap must not move while the reply is showing"
    assert hand.wait().slides == [(26, 17), (17, 10)]
    assert (hand.marked("captured"), hand.marked("visited")) == ([14, 22], [10, 17, 26])
    assert hand.said == ["Red jumps 26 to 17 to 10, capturing 22 and 14."]


def test_jumped_pieces_stay_until_the_move_ends_and_then_fly_to_their_captor():
    hand = hand_at(FORK).tap(1, 10).wait()
    assert (hand.flown, 6 in hand.marked("side-W")) == ([], True)
    assert hand.tap(19).wait().flown == [([6, 15, 23], True)]
    assert hand_at("W:W26:B22,4").tap(26, 17).wait().flown == [([22], False)]


def test_only_a_new_king_is_crowned():
    assert hand_at("B:W5:B26").tap(26, 31).wait().crowned == [31]
    assert hand_at("B:W5:BK26").tap(26, 31).wait().crowned == []


def test_the_hand_shows_the_move_and_then_the_next_tap():
    def hand_with(**advice):
        board = Board(Game(), playable=True, **advice)
        return Hand(as_sent(describe_board(board, "test", PREFERENCES["names"])))

    hand = hand_with(arrows=[Arrow((11, 15), "hand")])
    assert hand.marked("sliding") == hand.tap(9).marked("sliding") == [11]
    assert (hand.tap(11).marked("mark-hand"), hand.marked("sliding")) == ([15], [])
    hand = hand_with(marks=[Mark(11, "hand")])
    assert (hand.marked("mark-hand"), hand.tap(11).marked("mark-hand")) == ([11], [])


def under(name, fen, **preferences):
    """A hand at that position, and a function from the names of squares to their numbers."""
    board = board_of(Game(parse_fen(fen, RULE_SETS[name])))
    return Hand(board, **preferences), lambda names: list(map(Grid(board).named, names.split()))


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_the_board_lies_and_is_named_as_the_rules_say(rules):
    hand = Hand(board_of(Game(start_position(rules))))
    assert hand.marked("side-B") == list(range(1, 13))
    squares = {each[1]["data-square"]: each[1] for each in hand.layers[1][2]}
    for square in range(1, 33):
        drawn, name = squares[rules.square_name(square)], rules.square_name(square)
        row, column = rules.row_and_column(square, flipped=True)
        assert (drawn["x"], drawn["y"]) == (str(100 * column), str(100 * row))
        assert drawn["aria-label"].startswith(f"Square {name},")


@pytest.mark.parametrize("before", RULE_SETS.values(), ids=RULE_SETS)
@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_a_move_is_replayed_on_its_own_board_whichever_was_shown_before(before, rules):
    start = Game(start_position(rules))
    game = start.after(move := start.position.legal_moves()[0])
    hand = Hand(board_of(Game(start_position(before))) | {"flipped": False})
    motion = as_sent(describe_motion(start, game, PREFERENCES["names"]))
    hand.receive(board_of(game), motion, replay=True)
    assert hand.layers == Hand(board_of(start, playable=False)).layers
    assert (hand.wait().slides, hand.fen) == ([move.path], game.position.fen())


def test_a_flying_king_lands_where_it_is_sent():
    hand, at = under("russian", "W:WKa1:Bc3,h2")
    assert hand.tap(*at("a1")).marked("target") == sorted(at("d4 e5 f6 g7 h8"))
    assert hand.drag(*at("a1 g7")).sent == [at("a1 g7")]


def test_a_flying_king_chooses_each_landing_or_goes_straight_to_the_last():
    fen = "W:WKa1:Bc3,f4,a7"
    hand, at = under("russian", fen)
    hand.tap(*at("a1 e5")).wait()
    assert (hand.sent, hand.marked("jumped")) == ([], at("c3"))
    assert hand.tap(*at("h2")).sent == under("russian", fen)[0].tap(*at("a1 h2")).sent
    assert hand.sent == [at("a1 e5 h2")]


def test_ways_that_take_the_same_pieces_to_the_same_square_need_no_choice():
    hand, at = under("russian", "W:WKa1:Bb2,f6")
    [path] = hand.tap(*at("a1 h8")).sent
    assert (path[0], path[-1], hand.refusals) == (*at("a1 h8"), [])


def test_a_russian_man_is_crowned_in_passing():
    hand, at = under("russian", "W:Wb6:Bc7,f6")
    hand.tap(*at("b6 d8")).wait()
    assert (hand.sent, hand.crowned, hand.marked("king")) == ([], at("d8"), at("d8"))
    assert hand.tap(*at("h4")).wait().crowned == at("d8")


def reply_to(fen):
    """A hand that waits for the only move from a position, with the board and motion to come."""
    before = Game(parse_fen(fen))
    after = Game(before.position, before.position.legal_moves()[:1])
    hand = Hand(board_of(before, playable=False))
    return hand, board_of(after), as_sent(describe_motion(before, after, PREFERENCES["names"]))


@pytest.mark.parametrize("fen", ["W:W27:B4,15,23", "W:W5:B4"], ids=["double jump", "crowning"])
@pytest.mark.parametrize("square", [4, 8], ids=["piece", "destination"])
@pytest.mark.parametrize("pauses", range(4))
def test_a_touch_from_before_the_reply_does_nothing_whenever_it_ends(fen, square, pauses):
    hand, board, motion = reply_to(fen)
    assert hand.view.press(square, hand.now) == "tap"
    hand.receive(board, motion)
    for _ in range(pauses):
        hand.view.timeline.resume()
    hand.view.release("tap", square, hand.now)
    assert (hand.wait().fen, hand.sent, hand.refusals) == (board["fen"], [], [])
    assert hand.tap(4, 8).sent == [[4, 8]]


def test_the_board_takes_moves_again_after_a_fault_in_an_animation():
    hand, board, motion = reply_to("W:W27:B4,15,23")
    hand.receive(board, motion).view.picture.pieces.clear()
    with pytest.raises(KeyError):
        hand.wait()
    assert hand.timer == 0
    assert hand.wait().fen == board["fen"]
    assert hand.receive(board_of(Game())).tap(11, 15).sent == [[11, 15]]


def test_a_redraw_leaves_the_piece_in_the_hand():
    assert hand_at(FORK).tap(1, 10).receive(board_of(Game(parse_fen(FORK)))).wait().tap(17).sent


@given(any_position(), st.data(), st.booleans())
def test_tapping_every_landing_makes_exactly_that_move(position, data, every):
    for move in position.legal_moves():
        hand = Hand(board_of(Game(position)), tap_every_landing=every)
        for square in move.path:
            hand.tap(square)
            if data.draw(st.booleans()):
                hand.wait()
        assert (hand.sent, hand.refusals) == ([list(move.path)], [])
        assert hand.wait().fen == position.play(move).fen()


@given(any_position(), st.lists(st.tuples(st.integers(-1, 32), st.none() | st.integers(-1, 32))))
def test_any_input_sends_at_most_one_legal_move(position, touches):
    hand = Hand(board_of(Game(position)))
    for square, dropped_on in touches:
        hand.tap(square) if dropped_on is None else hand.drag(square, dropped_on)
    assert hand.sent in [[], *([list(move.path)] for move in position.legal_moves())]


def test_micropython_enters_moves_as_cpython_does(tmp_path):
    vendor.install_packages()
    cases = [
        (board_of(Game(parse_fen(fen))), taps)
        for fen in (FORK, TWO_ROUTES, LOOP, "B:W26,27:B22", START.fen())
        for taps in ([1, 10, 19, 26], [18, 9], [10, 17], [22, 31], [15, 11], [9, 5, 22])
    ]
    program = (
        "import json\nfrom hand import Hand\nseen = []\n"
        f"for board, taps in json.loads({json.dumps(cases)!r}):\n"
        "    hand = Hand(board).tap(*taps).wait()\n"
        "    seen.append([hand.sent, hand.refusals, hand.layers])\n"
        "print(json.dumps(seen))"
    )
    files = {f"view/{path.name}": path.read_text() for path in (WEB / "view").glob("*.py")}
    files["hand.py"] = (ROOT / "tests" / "view" / "hand.py").read_text()
    script = tmp_path / "run.mjs"
    script.write_text(
        f"import {{ loadMicroPython }} from '{(vendor.MICROPYTHON / 'micropython.mjs').as_uri()}';"
        "const python = await loadMicroPython(); python.FS.mkdir('view');"
        f"for (const [name, text] of {json.dumps(list(files.items()))})"
        f" python.FS.writeFile(name, text); python.runPython({json.dumps(program)});"
    )
    hands = [Hand(board).tap(*taps).wait() for board, taps in cases]
    expected = as_sent([[hand.sent, hand.refusals, hand.layers] for hand in hands])
    assert json.loads(subprocess.check_output(["node", script])) == expected
