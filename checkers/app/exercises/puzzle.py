"""A puzzle as an exercise."""

from checkers.app.core.app import App
from checkers.app.exercises.exercise import Closing, Question, Solution
from checkers.coach.explaining import Step
from checkers.coach.puzzles import Puzzle
from checkers.coach.rulings import Grounds, Ruling
from checkers.coach.solving import Fault, Judgment
from checkers.coach.tactics import is_threatened
from checkers.rules import Game, Move
from checkers.work import Work

_COSTLY = {Grounds.LOSES: Fault.LOSES_GAME, Grounds.FALLS_BEHIND: Fault.LOSES_PIECE}


class PuzzleExercise(Solution):
    """Sets a puzzle.

    A shipped puzzle has a ruling on every move. Only one from a file needs the judge. `other_way`
    is the ruling on a move that solved it, but was not the answer.
    """

    other_way: Ruling | None = None

    def __init__(self, app: App, puzzle: Puzzle) -> None:
        solved = puzzle.solved()
        super().__init__(app, solved.copy(0), solved.moves, puzzle.prompt)
        self.puzzle = puzzle

    def objection(self, game: Game, move: Move, question: Question) -> Work[list[Step]]:
        if (ruling := self.puzzle.judge(len(game.moves), move)) is None:
            return (yield from super().objection(game, move, question))
        if not ruling.accepted:
            # After a move that threatens nothing, a quiet reply shows nothing.
            idle = ruling.reason is Grounds.NO_GAIN and not is_threatened(game.position.play(move))
            line = () if idle and not any(each.captured for each in ruling.line) else ruling.line
            judgment = Judgment(_COSTLY.get(ruling.reason, Fault.WEAKER), line)
            return self.refutation(game, move, judgment, ruling.why)
        self.other_way, self.solution = ruling, game.after(move)
        return []

    def closing(self, game: Game) -> Closing:
        return Closing(self.other_way.why) if self.other_way else super().closing(game)

    def answer(self, game: Game) -> list[Step]:
        given = super().answer(game)
        if not (self.other_way and self.other_way.line):
            return given
        own = self.narrate(game, self.other_way.line, self.side)
        return [
            *own,
            Step(self.start, "That was your way. Here is the one we had in mind."),
            *given,
        ]
