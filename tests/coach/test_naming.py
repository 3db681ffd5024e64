import pytest

from checkers.coach.ideas import Idea
from checkers.coach.naming import idea_of, motif_of
from checkers.rules import Game, parse_fen

LINES = [
    (Idea.HANGING_PIECE, "B:W18,32:B1,14", "14x23", (18,)),
    (Idea.TWO_FOR_ONE, "B:W13,17,19,21:B1,6,7,14", "7-11 17x10 6x15x24", (17, 19)),
    (Idea.BIG_SHOT, "B:W10,K11,17,25:B4,12,18,K23", "18-22 25x18 23x14x7x16", (25, 10, 11)),
    (
        Idea.IN_AND_OUT,
        "B:W12,13,18,21,26,29,30,32:B1,2,4,5,6,9,19,28",
        "4-8 12x3 2-7 3x10 6x15x22x31 13x6 1x10",
        (12, 18, 26, 13),
    ),
    (Idea.BREECHES, "B:W8,K15,22:B5,K7,13", "7-11 15-10 11x4", (8, 15)),
    (Idea.FORK, "B:W14,K15,K24:B22,K23,K26", "23-18 14-9 18x11", (14, 15)),
    (Idea.SQUEEZE, "B:W14,K29:B6,K13", "13-17 14-9 6x13", (14,)),
    (Idea.TRAPPED_KING, "B:WK4:BK15", "15-11 4-8 11x4", (4,)),
    (Idea.NO_SAFE_MOVES, "B:W29:B21,22", "21-25", (29,)),
    (Idea.NO_SAFE_MOVES, "B:W21:B9", "9-13 21-17 13x22", (21,)),
    (Idea.RACE_TO_CROWN, "B:W12:B23", "23-27 12-8 27-32", (32,)),
    (Idea.BACK_ROW, "B:W12,32:B20,24,28", "24-27 32x23 28-32", (32,)),
    (Idea.TRADE, "B:W22,32:B1,6,10,14", "14-18 22x15 10x19", (22,)),
]


@pytest.mark.parametrize(("idea", "fen", "moves", "rings"), LINES)
def test_a_line_gets_its_idea_and_rings_on_the_pieces_concerned(idea, fen, moves, rings):
    game = Game(parse_fen(fen), moves.split())
    motif = motif_of(game.start, game.moves)
    assert (motif.idea, motif.squares) == (idea, rings)


@pytest.mark.parametrize(
    ("fen", "moves"),
    [
        ("B:W22,32:B1,9,14", "14-18 22x15 1-6"),
        ("B:W22,30,31,32:B1,6,10,14", "14-18 22x15 10x19"),
        ("B:W22,32:B1,9", "1-6"),
    ],
)
def test_a_loss_a_level_trade_and_a_quiet_move_have_no_idea(fen, moves):
    game = Game(parse_fen(fen), moves.split())
    assert idea_of(game.start, game.moves) is None
