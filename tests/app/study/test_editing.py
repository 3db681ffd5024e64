from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from checkers.app.study.set_up.draft import EMPTY, check, place
from checkers.rules import START, FenError, Piece, Side, parse_fen

BLACK_MAN, WHITE_MAN = Piece(Side.BLACK), Piece(Side.WHITE)


@pytest.mark.parametrize(
    ("square", "piece", "fen"),
    [
        (15, BLACK_MAN, "B:W21:B1,15"),
        (1, BLACK_MAN, "B:W21:B"),
        (21, BLACK_MAN, "B:W:B1,21"),
        (21, None, "B:W:B1"),
        (15, None, "B:W21:B1"),
        (30, BLACK_MAN, "B:W21:B1,K30"),
        (1, WHITE_MAN, "B:WK1,21:B"),
    ],
)
def test_placing(square, piece, fen):
    assert place(parse_fen("B:W21:B1"), square, piece).fen() == fen


def test_a_thirteenth_piece_is_refused_but_a_twelfth_may_be_crowned():
    with pytest.raises(FenError, match="at most 12"):
        place(START, 15, BLACK_MAN)
    assert place(START, 1, Piece(Side.BLACK, king=True)).is_king(1)


def test_check_says_what_is_missing():
    assert "at least one piece" in check(EMPTY)
    assert "no legal move" in check(parse_fen("W:W5:B1"))
    assert check(START) == ""


@given(st.lists(st.tuples(st.integers(1, 32), st.none() | st.builds(Piece, king=st.booleans()))))
def test_a_draft_that_passes_has_a_fen_that_reads_back(taps):
    draft = EMPTY
    for square, piece in taps:
        with suppress(FenError):
            draft = place(draft, square, piece)
    assert check(draft) or parse_fen(draft.fen()) == draft
