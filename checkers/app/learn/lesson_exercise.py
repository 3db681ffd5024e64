"""One part of a lesson, as an exercise."""

from checkers.app.core.app import App
from checkers.app.exercises.exercise import Closing, Exercise, Question
from checkers.coach.explaining import Step
from checkers.coach.lessons import PUPIL, Part, PlayedOut, Script, best_play
from checkers.coach.solving import judge, punishment
from checkers.coach.tactics import best_jumps
from checkers.rules import Game, Move, parse_fen, parse_move
from checkers.work import Work

SLOWER = "That works too, but there is a quicker way."


class LessonExercise(Exercise):
    """Sets one part of a lesson. A `hand` points out the hints, for a pupil who cannot read."""

    def __init__(self, app: App, part: Part, hand: bool) -> None:
        super().__init__(app, Game(parse_fen(part.fen)), PUPIL)
        self.part, self.pointer = part, "hand" if hand else "hint"

    def follow(self, game: Game) -> Work[Question | Move | Closing]:
        part = self.part
        if isinstance(part, Script):
            return self._scripted(part, game)
        if part.is_done(game):
            return Closing(self.named(part.praise))
        if game.outcome():
            return Closing("Hint shows a way forward.", "That game is over without a win.", False)
        move = yield from best_play(self.app.engine, game)
        if game.position.turn is not PUPIL:
            return move
        return Question([move], part.how_it_goes(game), self.named(part.say))

    def _scripted(self, script: Script, game: Game) -> Question | Move | Closing:
        number, position = len(game.moves) // 2, game.position
        last = number + 1 == len(script.turns)
        if number == len(script.turns):
            return Closing(self.named(script.praise))
        turn = script.turns[number]
        if position.turn is PUPIL:
            answers = turn.right_moves(position)
            asked = Question(answers, "", self.named(turn.say), turn.marks)
            return asked._replace(arrow=answers[0], tone="hand") if turn.guided else asked
        if turn.reply:
            return parse_move(position, turn.reply)
        return Closing(self.named(script.praise)) if last else position.legal_moves()[0]

    def objection(self, game: Game, move: Move, question: Question) -> Work[list[Step]]:
        part = self.part
        if isinstance(part, PlayedOut):
            judgment = yield from judge(self.app.engine, game, move, question.answers[:1])
            return self.refutation(game, move, judgment) if judgment.fault else []
        if (yield from part.is_slower(game, move)):
            return [Step(game.copy(), SLOWER)]
        why = part.turns[len(game.moves) // 2].wrong
        cost = yield from punishment(game, move)
        shown = cost._replace(line=cost.line or best_jumps(game.position.play(move)))
        return self.refutation(game, move, shown, why)
