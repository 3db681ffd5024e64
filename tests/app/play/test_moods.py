from xml.etree import ElementTree

import pytest

from checkers.app.game_screen.moods import mood_of
from checkers.app.ui.portraits import COACH, DAILY_OPPONENT
from checkers.engine.opponents.roster import LADDER
from checkers.rules import Game, Outcome, Reason, Side
from checkers.site.toolchain import WEB


@pytest.mark.parametrize(
    ("moves", "side", "mood"),
    [
        ("", Side.WHITE, "calm"),
        ("11-15", Side.WHITE, "thinking"),
        ("9-13 24-19 5-9 28-24 12-16 19x12", Side.WHITE, "pleased"),
        ("9-13 24-19 5-9 28-24 12-16 19x12", Side.BLACK, "dismayed"),
        ("9-13 24-19 5-9 28-24 12-16 19x12 1-5", Side.BLACK, "dismayed"),
        ("9-13 24-19 5-9 28-24 12-16 19x12 1-5", Side.WHITE, "thinking"),
        ("11-15 22-18 15x22 25x18", Side.WHITE, "calm"),
        ("11-15 22-18 15x22 25x18 8-11", Side.BLACK, "calm"),
    ],
)
def test_a_face_follows_the_pieces_won_and_lost_but_not_an_even_trade(moves, side, mood):
    assert mood_of(Game(moves=moves.split()), side, None) == mood


def test_a_face_follows_the_outcome():
    outcome = Outcome(Side.BLACK, Reason.RESIGNATION)
    assert [mood_of(Game(), side, outcome) for side in Side] == ["pleased", "dismayed"]


def test_everybody_has_the_four_faces_in_the_order_that_the_styles_expect():
    for each in (*LADDER, COACH, DAILY_OPPONENT):
        picture = ElementTree.parse(WEB / "portraits" / f"{each.id}.svg").getroot()
        faces = [face.get("id") for face in picture if face.get("id")]
        assert faces == ["calm", "thinking", "pleased", "dismayed"]
