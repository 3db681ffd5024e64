"""What a lesson is made of, and which moves it accepts. The lessons themselves are in `course`."""

from typing import NamedTuple

from checkers.coach.searching import exact_results
from checkers.coach.tactics import jump_is_due
from checkers.engine import Result
from checkers.rules import Move, Position


class Turn(NamedTuple):
    """One move asked of the pupil, who plays Black. In texts, `{W}` is the other side's name.

    `answers` lists the right moves, and is empty if all are. `reply` may be left out if it is
    forced. A `guided` turn draws its answer, and `wrong` is said of any other move.
    """

    say: str
    answers: str = ""
    reply: str = ""
    wrong: str = "Not that one. Follow the arrow."
    guided: bool = False
    marks: tuple[int, ...] = ()

    def right_moves(self, position: Position) -> list[Move]:
        moves = position.legal_moves()
        return [move for move in moves if str(move) in self.answers.split()] or moves


class Exercise(NamedTuple):
    """A `played_out` exercise has one turn, repeated against best defence until the game is won."""

    fen: str
    turns: tuple[Turn, ...]
    praise: str
    played_out: bool = False


class Lesson(NamedTuple):
    """`key` is stored as progress, so it never changes."""

    key: str
    title: str
    about: str
    exercises: tuple[Exercise, ...]


def keeps_the_win(position: Position, move: Move) -> bool:
    """By the databases, or until they have arrived, by not leaving a piece to be jumped."""
    if results := exact_results(position):
        return results[move] is Result.WIN
    return not jump_is_due(position.play(move))


def punishment(position: Position) -> Move | None:
    """The biggest jump that cannot be jumped back, to show what was wrong with the last move."""
    jumps = [move for move in position.legal_moves() if move.captured]
    free = [move for move in jumps if not jump_is_due(position.play(move))]
    return max(free, key=lambda move: len(move.captured), default=None)
