"""What the runner is given: a position, and a judge of the moves made in it."""

from collections.abc import Sequence
from typing import NamedTuple

from checkers.app.core.app import App
from checkers.app.exercises.stepper import voice_for
from checkers.coach.explaining import Step, explain_line
from checkers.coach.solving import Fault, Judgment, goal_of, judge
from checkers.rules import Game, Move, Side
from checkers.work import Work

_FAULTS = {
    Fault.LOSES_PIECE: "{W} can win a piece after that.",
    Fault.LOSES_GAME: "After that, {W} can win the game.",
    Fault.ONLY_DRAWS: "After that, {W} can hold a draw.",
    Fault.WEAKER: "Another move leaves you better off.",
}


class Question(NamedTuple):
    """The player's turn. `answers` need no judging, and a hint shows the first of them.

    `rings` are drawn with it, and an `arrow` in that `tone`.
    """

    answers: Sequence[Move]
    headline: str
    text: str
    rings: tuple[int, ...] = ()
    arrow: Move | None = None
    tone: str = "hint"


class Closing(NamedTuple):
    """The end of an exercise. With no `headline` the runner says whether it was solved unaided."""

    text: str = ""
    headline: str = ""
    solved: bool = True


class Exercise:
    """Something to find on the board. The player takes `side`, after the game `start`.

    With `one_try`, a move that is objected to is not asked for again: the answer is played.
    `pointer` is the kind of mark and arrow that its hints are drawn with.
    """

    one_try = False
    pointer = "hint"

    def __init__(self, app: App, start: Game, side: Side | None = None) -> None:
        self.app, self.start, self.side = app, start, side or start.position.turn
        self.voice = voice_for(app, self.side)

    def follow(self, game: Game) -> Work[Question | Move | Closing]:
        """What comes after `game`: a question, a move that is made for its player, or the end."""
        raise NotImplementedError

    def objection(self, game: Game, move: Move, question: Question) -> Work[list[Step]]:
        """Why a move that is not an answer is taken back, or nothing if it stands.

        It is a miss if the first step's tone is "bad".
        """
        raise NotImplementedError

    def answer(self, game: Game) -> list[Step]:
        """How it goes on from `game`, for a screen that offers to show the answer."""
        raise NotImplementedError

    def named(self, text: str) -> str:
        """`{W}` is the other side."""
        return text.replace("{W}", self.voice.names[self.side.other])

    def narrate(self, game: Game, line: Sequence[Move], winner: Side) -> list[Step]:
        """The steps of `line`. Its count of pieces includes the jumps that led up to it."""
        began = len(game.moves)
        while began > len(self.start.moves) and game.moves[began - 1].captured:
            began -= 1
        whole = explain_line(game.copy(began), [*game.moves[began:], *line], self.voice, winner)
        return [*explain_line(game, line, self.voice, winner)[:-1], whole[-1]]

    def refutation(self, game: Game, move: Move, judgment: Judgment, why: str = "") -> list[Step]:
        """Says what is wrong with `move`, in the words `why` if given, and then shows it."""
        after, line, fault = game.after(move), judgment.line, judgment.fault or Fault.WEAKER
        first = Step(after, self.named(why or _FAULTS[fault]), None, (move.destination,), "bad")
        if not line:
            return [first]
        winner = self.side if fault is Fault.WEAKER else self.side.other
        steps = self.narrate(after, line, winner)
        if line[0].captured:
            first = first._replace(arrow=line[0], rings=line[0].captured)
        return [first, *steps]


class Solution(Exercise):
    """A `line` of both sides' moves to find, which starts and ends with the player's.

    A move that is as good stands, and is played to the same point if it has one.
    """

    def __init__(self, app: App, start: Game, line: Sequence[Move], prompt: str) -> None:
        super().__init__(app, start)
        self.prompt = prompt
        self.given = self.solution = start.after(*line)
        self.goal = goal_of(start.position, self.given)

    def follow(self, game: Game) -> Work[Question | Move | Closing]:
        yield from ()
        if not (rest := self._rest(game)):
            return self.closing(game)
        if game.position.turn is not self.side:
            return rest[0]
        if len(game.moves) > len(self.start.moves):
            return Question(rest[:1], "Right!", "Keep going.")
        return Question(rest[:1], f"{self.voice.names[self.side]} to move.", self.prompt)

    def closing(self, game: Game) -> Closing:
        point = self.answer(self.start)[-1].sentence if self.goal else ""
        if self.solution is self.given:
            return Closing(point)
        return Closing("It’s as good as the answer we had in mind.", "That works too!")

    def judge(self, game: Game, move: Move) -> Work[Judgment]:
        return judge(self.app.engine, game, move, self._rest(game), self.goal)

    def objection(self, game: Game, move: Move, question: Question) -> Work[list[Step]]:
        judgment = yield from self.judge(game, move)
        if judgment.fault:
            return self.refutation(game, move, judgment)
        self.solution = game.after(move, *judgment.line)
        return []

    def answer(self, game: Game) -> list[Step]:
        """Once it is solved, this is the given answer from the start."""
        if not (rest := self._rest(game)) or len(game.moves) == len(self.start.moves):
            game, rest = self.start, self.given.moves[len(self.start.moves) :]
        return self.narrate(game, rest, self.side)

    def _rest(self, game: Game) -> list[Move]:
        return self.solution.moves[len(game.moves) :]
