import pytest
from hypothesis import given

from checkers.rules import START, Game, IllegalMoveError, Move, Outcome, Reason, Side, parse_fen
from tests.strategies import games, positions

SHUFFLE = ["1-5", "32-28", "5-1", "28-32"]


def game_from(fen, *moves, quiet_plies=0):
    return Game(parse_fen(fen), moves, quiet_plies)


def test_taking_the_last_piece_wins():
    assert game_from("B:W14:B9", "9x18").outcome() == Outcome(Side.BLACK, Reason.NO_PIECES)


def test_leaving_no_legal_move_wins_at_once():
    assert game_from("B:W29:B21,22", "21-25").outcome() == Outcome(Side.BLACK, Reason.NO_MOVES)


def test_a_blocked_side_has_not_lost_until_it_is_on_move():
    assert game_from("B:W5:B1").outcome() is None
    assert game_from("W:W5:B1").outcome() == Outcome(Side.BLACK, Reason.NO_MOVES)


def test_a_side_with_no_pieces_has_lost_whoever_is_on_move():
    for turn in "BW":
        assert game_from(f"{turn}:W:B9").outcome() == Outcome(Side.BLACK, Reason.NO_PIECES)


def test_the_third_occurrence_draws():
    game = game_from("B:WK32:BK1", *SHUFFLE, *SHUFFLE[:3])
    assert (game.repetitions(), game.outcome()) == (2, None)
    game.play(SHUFFLE[3])
    assert game.outcome() == Outcome(None, Reason.REPETITION)
    assert game.legal_moves() == []


def test_a_repetition_needs_the_same_side_to_move():
    game = game_from("B:WK32:BK1", *SHUFFLE)
    game.positions[0] = game.start._replace(turn=Side.WHITE)
    assert game.repetitions() == 1


def test_a_win_on_the_eightieth_quiet_ply_stands():
    for move in parse_fen("W:WK27:B28").legal_moves():
        wins = str(move) == "27-32"
        expected = Outcome(Side.WHITE, Reason.NO_MOVES) if wins else (None, Reason.FORTY_MOVES)
        assert game_from("W:WK27:B28", move, quiet_plies=79).outcome() == expected


def test_the_seventy_ninth_quiet_ply_does_not_draw():
    assert game_from("B:WK32:BK1", "1-5", quiet_plies=78).outcome() is None


@pytest.mark.parametrize(("fen", "move"), [("B:WK32:BK1,12", "12-16"), ("B:WK32,K6:BK1", "1x10")])
def test_a_man_or_a_capture_resets_the_quiet_count(fen, move):
    game = game_from(fen, move, quiet_plies=79)
    assert (game.quiet_plies, game.outcome()) == (0, None)
    game.undo()
    assert game.quiet_plies == 79


def test_only_a_record_may_play_on_past_a_draw():
    game = game_from("B:WK32:BK1", *SHUFFLE, *SHUFFLE)
    with pytest.raises(IllegalMoveError, match="after the end"):
        game.play("1-5")
    assert game.play("1-6", past_draws=True) == Move((1, 6))


def test_a_refused_move_changes_nothing():
    game = Game()
    with pytest.raises(IllegalMoveError):
        game.play(Move((9, 18), (14,)))
    assert (game.moves, game.positions) == ([], [START])


@pytest.mark.parametrize("route", ["2x9x18", "2x11x18"])
def test_undo_and_replay_keep_the_route(route):
    game = game_from("B:W6,7,14,15:B2", route)
    assert Game(game.start, map(str, game.moves)).position == game.position
    assert str(game.undo()) == route
    assert game.position == game.start


def test_pieces_taken():
    game = Game(START, ["11-15", "22-18", "15x22"])
    assert (game.taken_by(Side.BLACK), game.taken_by(Side.WHITE)) == (1, 0)


@given(games(starts=positions(most=3)))
def test_a_copy_is_the_game_as_it_was_and_is_independent(game):
    plies = len(game.moves)
    copy, replayed = game.copy(plies // 2), Game(game.start, game.moves[: plies // 2])
    assert (copy.positions, copy.quiet_plies) == (replayed.positions, replayed.quiet_plies)
    while copy.moves:
        copy.undo()
    assert len(game.moves) == plies


@given(games(starts=positions(most=2)))
def test_repetitions_count_the_whole_history(game):
    assert game.repetitions() == game.positions.count(game.position)


def test_after_goes_on_in_a_copy_even_past_a_draw():
    drawn = game_from("B:WK32:BK1", quiet_plies=80)
    move = drawn.position.legal_moves()[0]
    assert drawn.outcome() and drawn.after(move).moves == [move]
    assert drawn.moves == []
