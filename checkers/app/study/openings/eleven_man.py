"""The eleven-man ballot: each side loses a man from its front two rows, and makes one move."""

from random import Random
from typing import NamedTuple

from checkers.coach.proofs import Goal, moves_needed
from checkers.rules import START, Game, Position, Side
from checkers.rules.squares import to_bits
from checkers.work import Work

REMOVABLE = {Side.BLACK: range(5, 13), Side.WHITE: range(21, 29)}
# Each first move, and the move that the man behind makes in its place if its own man is off.
FIRST_MOVES = {
    Side.BLACK: {
        "9-13": "6-9",
        "9-14": "5-9",
        "10-14": "7-10",
        "10-15": "6-10",
        "11-15": "8-11",
        "11-16": "7-11",
        "12-16": "8-12",
    },
    Side.WHITE: {
        "21-17": "25-21",
        "22-17": "26-22",
        "22-18": "25-22",
        "23-18": "27-23",
        "23-19": "26-23",
        "24-19": "28-24",
        "24-20": "27-24",
    },
}
_MOVES_TO_LOSE_A_MAN = 3


class Cards(NamedTuple):
    """What one side draws: the square of the man that comes off, and a first move."""

    removed: int
    move: str

    def played(self, side: Side) -> str:
        is_off = self.move.startswith(f"{self.removed}-")
        return FIRST_MOVES[side][self.move] if is_off else self.move


def opening(black: Cards, white: Cards) -> Game:
    off = to_bits([black.removed, white.removed])
    start = START._replace(black=START.black & ~off, white=START.white & ~off)
    return Game(start, [black.played(Side.BLACK), white.played(Side.WHITE)])


def loses_a_man(position: Position) -> Work[bool]:
    for side in Side:
        goal = Goal.gain(position, side)
        if (yield from moves_needed(position, goal, moves=_MOVES_TO_LOSE_A_MAN)) is not None:
            return True
    return False


def draw(chance: Random) -> Work[Game]:
    """Draws again if the opening loses a man by force, as tournaments do."""
    while True:
        black, white = (
            Cards(chance.choice(REMOVABLE[side]), chance.choice(list(FIRST_MOVES[side])))
            for side in Side
        )
        game = opening(black, white)
        if not (yield from loses_a_man(game.position)):
            return game
