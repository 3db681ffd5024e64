"""What a lesson is made of. The lessons themselves are in `course`.

In their words, `{W}` is the name of the pupil's opponent.
"""

from enum import Enum, auto
from itertools import zip_longest
from typing import NamedTuple

from checkers.coach.explaining import Step
from checkers.coach.ideas import Idea
from checkers.coach.proofs import MOST_MOVES, Goal, moves_needed, prove
from checkers.coach.searching import exact_results, search
from checkers.coach.tactics import jump_is_due, lead
from checkers.engine import Engine, Result, probe
from checkers.rules import Game, Move, Position, Side, parse_fen
from checkers.work import Work

PUPIL = Side.BLACK
MOVES_TO_HOLD = 6

_BEST_PLAY_NODES = 100_000
_DEFENDING_MOVES = 5
_SLOWEST = 7
_SLOWEST_NODES = 300_000


class Point(Enum):
    """What the pupil's moves in a scene or a script do. The tests prove it of each."""

    RULE = auto()
    ADVICE = auto()  # They are good and follow the instruction. Others may be good too.
    SAFETY = auto()  # They lose no piece. In a script, every other move does.
    GAIN = auto()  # They force the gain of a piece. In a script, no other move does it as fast.
    KING = auto()  # The same, for a king.
    TRADE = auto()  # The same, for an even trade.
    LOSS = auto()  # The other side forces the gain of a piece.
    WIN = auto()  # They keep a database win.
    DRAW = auto()  # They keep a database draw.


GOALS = {Point.GAIN: Goal.gain, Point.KING: Goal.king, Point.TRADE: Goal.trade}


class Finish(Enum):
    """Where an ending that is played out against the best defense stops."""

    WIN = auto()
    CAPTURE = auto()
    CROWN = auto()
    DRAW = auto()


class Beat(NamedTuple):
    """One step of a scene. Its first move is drawn, and all are made on the way to the next."""

    say: str
    moves: str = ""
    rings: tuple[int, ...] = ()


class Scene(NamedTuple):
    """A narrated example."""

    point: Point
    fen: str
    beats: tuple[Beat, ...]

    def steps(self, other: str) -> list[Step]:
        """`other` is the name of the pupil's opponent."""
        game, steps = Game(parse_fen(self.fen)), []
        for beat in self.beats:
            before = game.copy()
            moves = [game.play(move) for move in beat.moves.split()]
            harmful = self.point is Point.LOSS and moves and before.position.turn is not PUPIL
            arrow, tone = moves[0] if moves else None, "bad" if harmful else "hint"
            steps.append(Step(before, beat.say.format(W=other), arrow, beat.rings, tone))
        return steps


class Turn(NamedTuple):
    """One move asked of the pupil.

    `answers` lists the right moves, and is empty if all are. `reply` may be left out if it is
    forced. A hand shows the answer of a `guided` turn, and `wrong` is said of any other move.
    """

    say: str
    answers: str = ""
    reply: str = ""
    wrong: str = "Look again."
    guided: bool = False
    marks: tuple[int, ...] = ()

    def right_moves(self, position: Position) -> list[Move]:
        moves = position.legal_moves()
        return [move for move in moves if str(move) in self.answers.split()] or moves


class Script(NamedTuple):
    """An exercise whose moves are written out."""

    fen: str
    turns: tuple[Turn, ...]
    praise: str
    point: Point = Point.RULE

    def is_slower(self, game: Game, move: Move) -> Work[bool]:
        """Whether a move that is not among the answers gets to the same point in the end."""
        if self.point not in GOALS:
            return False
        goal = GOALS[self.point](game.start, PUPIL)
        moves = yield from moves_needed(game, goal, move, moves=_SLOWEST, nodes=_SLOWEST_NODES)
        return moves is not None


class PlayedOut(NamedTuple):
    """An ending to play against the best defense. Any move that keeps the result is right."""

    fen: str
    say: str
    praise: str
    finish: Finish = Finish.WIN

    def how_it_goes(self, game: Game) -> str:
        """A word on how it is going, when the pupil is to move."""
        if not game.moves:
            return ""
        if self.finish is Finish.DRAW:
            held = len(game.moves) // 2
            return f"{held} of {MOVES_TO_HOLD} moves held." if held < MOVES_TO_HOLD else ""
        if game.position in game.positions[:-1]:
            return "You have been here before."
        verdict = probe(game.position, optional=False)
        return "So far, so good." if verdict and verdict.result is Result.WIN else ""

    def is_done(self, game: Game) -> bool:
        if outcome := game.outcome():
            drawn = outcome.winner is None and self.finish is Finish.DRAW
            return drawn or outcome.winner is PUPIL
        start, now = game.start, game.position
        if jump_is_due(now) or lead(now, PUPIL) < lead(start, PUPIL):
            return False
        if self.finish is Finish.CAPTURE:
            return now.piece_count(PUPIL.other) < start.piece_count(PUPIL.other)
        if self.finish is Finish.CROWN:
            return (now.black & now.kings).bit_count() > (start.black & start.kings).bit_count()
        return self.finish is Finish.DRAW and len(game.moves) >= 2 * MOVES_TO_HOLD - 1


Part = Script | PlayedOut


class Lesson(NamedTuple):
    """An example and its exercises. `key` is stored as progress, so it never changes."""

    key: str
    title: str
    about: str
    example: tuple[Scene, ...]
    exercises: tuple[Part, ...]
    idea: Idea | None


class Chapter(NamedTuple):
    """Some lessons, a test and an opponent.

    `key` is stored with the result of its test. `opponent` is the id of the one to beat. A player
    who has the `rating` would learn little from it.
    """

    key: str
    title: str
    about: str
    lessons: tuple[Lesson, ...]
    opponent: str
    rating: int


def lesson(
    key: str, title: str, about: str, *parts: Scene | Part, idea: Idea | None = None
) -> Lesson:
    scenes = tuple(part for part in parts if isinstance(part, Scene))
    exercises = tuple(part for part in parts if not isinstance(part, Scene))
    return Lesson(key, title, about, scenes, exercises, idea)


def scene(point: Point, fen: str, *beats: Beat) -> Scene:
    return Scene(point, fen, beats)


def script(
    point: Point,
    fen: str,
    moves: str,
    *says: str,
    praise: str,
    wrong: str,
    marks: tuple[int, ...] = (),
) -> Script:
    """A script from a line of both sides' moves, with `|` between equal answers.

    `says` has the words for each turn; a jump at the end needs none. `wrong` and `marks` are for
    the first turn.
    """
    answers, replies = moves.split()[::2], moves.split()[1::2]
    first, *later = (
        Turn(say or "Now jump!", answer.replace("|", " "), reply)
        for say, answer, reply in zip_longest(says, answers, replies, fillvalue="")
    )
    return Script(fen, (first._replace(wrong=wrong, marks=marks), *later), praise, point)


def best_play(engine: Engine, game: Game) -> Work[Move]:
    """The defense in an ending, and the pupil's hint. It is the same on every device."""
    moves = yield from _best_for_the_trade(game)
    engine.clear()
    analysis = yield from search(engine, game.copy(), _BEST_PLAY_NODES, moves=moves)
    return analysis.lines[0].moves[0]


def _best_for_the_trade(game: Game) -> Work[list[Move]]:
    """Where the databases know of a win but not how long it is, a trade measures progress.

    These are the winner's quickest ways to one, or the loser's slowest. Elsewhere, all the moves.
    """
    position = game.position
    verdict, results = probe(position, optional=False), exact_results(position)
    if not (verdict and results) or verdict.plies is not None or verdict.result is Result.DRAW:
        return position.legal_moves()
    if verdict.result is Result.WIN:
        winning = [move for move, result in results.items() if result is Result.WIN]
        proof = yield from prove(game, Goal.trade(game.start, position.turn), moves=MOST_MOVES)
        return [move for move in winning if proof and move in proof.line[:1]] or winning
    trade, needed = Goal.trade(game.start, position.turn.other), {}
    for move in results:
        found = yield from moves_needed(game, trade, move, moves=_DEFENDING_MOVES)
        needed[move] = _DEFENDING_MOVES + 1 if found is None else found
    return [move for move in needed if needed[move] == max(needed.values())]
