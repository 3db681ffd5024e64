"""Guess the move: replaying a game, and choosing each of one side's moves before it is shown."""

from enum import StrEnum
from functools import partial

from checkers.app.core.app import App
from checkers.app.core.errors import RefusalError
from checkers.app.core.host import Waiting
from checkers.app.exercises.exercise import Closing, Exercise, Question
from checkers.app.exercises.runner import ExerciseScreen, Runner
from checkers.app.exercises.stepper import voice_for
from checkers.app.library.sources import open_source
from checkers.app.progress.days import keep_streak
from checkers.app.routes import study
from checkers.app.routes.viewer import ENGINE, View
from checkers.app.ui.game_tags import player
from checkers.app.ui.layers import Layout
from checkers.app.ui.move_list import side_moves
from checkers.app.ui.speech import speech
from checkers.app.ui.tree import h
from checkers.app.ui.widgets import button, control, disc, name_plate
from checkers.coach.explaining import Step
from checkers.coach.solving import judge
from checkers.engine.networks import require_network
from checkers.rules import Game, Move, Side, pdn
from checkers.work import Work


class Guessed(StrEnum):
    SAME = "s"
    AS_GOOD = "g"
    WORSE = "w"


class Guesses(Exercise):
    """Asks for each of one side's moves in a game's main line, unless it had no choice."""

    one_try = True

    def __init__(self, app: App, record: pdn.Record, side: Side, ply: int) -> None:
        self.whole, self.notes = record.game(), [each.comment for each in record.root.main_line()]
        super().__init__(app, self.whole.copy(ply), side)
        self.voice = voice_for(app, None)
        self.said = "", ""

    def follow(self, game: Game) -> Work[Question | Move | Closing]:
        yield from ()
        if len(game.moves) == len(self.whole.moves):
            return Closing()
        played, position = self.whole.moves[len(game.moves)], game.position
        if position.turn is not self.side or len(position.legal_moves()) == 1:
            return played
        (headline, text), self.said = self.said, ("", "")
        asked = f"What did {self.voice.names[self.side]} play?"
        return Question([played], headline, f"{text} {asked}".strip())

    def objection(self, game: Game, move: Move, question: Question) -> Work[list[Step]]:
        # Only the one move is the answer, since what was made of the game later proves nothing.
        (played,) = question.answers
        judgment = yield from judge(self.app.engine, game, move, [played])
        went = f"The game went {played}. {self.notes[len(game.moves)]}".strip()
        if judgment.fault:
            return [*self.refutation(game, move, judgment), Step(game.copy(), went, played)]
        return [Step(game.copy(), f"{move} is just as good. {went}", played, tone="good")]


class GuessScreen(ExerciseScreen[study.Guess]):
    """The route's `ply` is that of the next guess, so a reload gives no second try at one."""

    def load(self) -> Waiting[None]:
        route = self.route
        self.source = yield from open_source(self.app, route.game)
        self.guesses = Guesses(self.app, self.source.record, route.side, max(0, route.ply))
        if not self.guesses.whole.moves:
            raise RefusalError("This game has no moves to guess.")
        require_network(self.guesses.whole.rules)
        self.runner = Runner(self, self.guesses, on_try=self._count)

    def _count(self, move: Move | None, right: bool) -> None:
        ply, position = len(self.runner.right.moves), self.runner.right.position
        guess = Guessed.AS_GOOD if right else Guessed.WORSE
        if move and position.play(move) == self.guesses.whole.positions[ply + 1]:
            guess = Guessed.SAME
            self.guesses.said = "Yes!", f"{move} was played. {self.guesses.notes[ply]}"
        self.route = self.route.but(ply=ply + 1, guesses=self.route.guesses + guess)
        keep_streak(self.app)
        if right:
            self.app.device.sound("good")

    def layout(self) -> Layout:
        route, side, runner = self.route, self.route.side, self.runner
        same, as_good = map(route.guesses.count, (Guessed.SAME, Guessed.AS_GOOD))
        who = player(self.source.record.tags, side) or self.app.settings.names[side]
        score = route.guesses and h("strong.score", f"{same + as_good} of {len(route.guesses)}")
        plate = name_plate(disc(side), who, self.source.title, score)
        card = runner.card()
        if runner.done:
            summary = f"Of {len(route.guesses)}, you matched {same}"
            summary += f", and found {as_good} more just as good." if as_good else "."
            other_side = partial(self.app.navigator.replace, study.Guess(route.game, side.other))
            again = button("Try the other side", other_side)
            card = speech("That’s the whole game.", bool(route.guesses) and summary, again)
        analyze = control("Analyze", "search", partial(self.analyze, len(runner.right.moves)))
        panel, controls = (
            (card, side_moves(runner.right, self.analyze)),
            (runner.show_control(), analyze),
        )
        board = runner.board()._replace(numbers=True)
        return Layout("Guess the move", board, plate, panel=panel, controls=controls, study=True)

    def analyze(self, ply: int) -> None:
        self.app.navigator.go(View(self.route.game, ply, bottom=self.route.side, panel=ENGINE))
