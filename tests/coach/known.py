"""Positions whose answer is known, and short ways to ask the coach about them."""

from checkers.coach.remarks import remark
from checkers.coach.reviewing import Reviewer
from checkers.coach.voice import Voice
from checkers.rules import START, Game, Side, parse_fen
from checkers.work import finish

NAMES = {Side.BLACK: "Black", Side.WHITE: "Red"}

SHOT = "B:W12,19,21,22,23,24,32:B3,6,7,8,10,13,14"
SHOT_LINE = "14-17 21x14 10x17x26"
# Red's third move leaves a man to be taken for nothing.
GIFT = "9-14 22-17 11-15 17-13 8-11 21-17 14x21 24-20"


def game_of(moves, fen=None):
    return Game(parse_fen(fen) if fen else START, moves.split())


def reviewed(engine, moves, fen=None, given=0):
    return finish(Reviewer(engine, game_of(moves, fen), given).run())


def said(review, ply):
    return remark(review, ply, Voice(NAMES, notation=True))
