"""One line of the opening trainer, played on the board."""

from functools import partial

from checkers.app.core.app import App
from checkers.app.core.errors import RefusalError
from checkers.app.core.host import Waiting
from checkers.app.exercises.exercise import Closing, Exercise, Question
from checkers.app.exercises.runner import Runner
from checkers.app.exercises.stepper import onward_button
from checkers.app.game_screen.chooser import play_from
from checkers.app.games.references import refer_to_record
from checkers.app.library.sources import open_source
from checkers.app.routes import study
from checkers.app.routes.viewer import View
from checkers.app.saved.studies import ID_PREFIX, MISSED_LINES, MissedLine
from checkers.app.study.openings.repertoire import Opening, StudyLines
from checkers.app.ui.layers import BoardScreen, Layout
from checkers.app.ui.speech import speech
from checkers.app.ui.tree import Child, h
from checkers.app.ui.widgets import control, disc, menu_row, plural
from checkers.coach import spacing
from checkers.coach.explaining import Step
from checkers.coach.solving import judge
from checkers.rules import START, Game, Move, pdn
from checkers.rules.openings import opening_reached
from checkers.work import Work


def split_moves(text: str) -> list[str]:
    return text.split(",") if text else []


def due_lines(app: App, missed: dict[str, MissedLine]) -> list[MissedLine]:
    cards = {key: line.card for key, line in missed.items()}
    return [missed[key] for key in spacing.due(cards, app.clock.today.toordinal())]


def review_of(line: MissedLine) -> study.Training:
    return study.Training(line.opening, line.side, line.moves, review=True)


class TrainedLine(Exercise):
    """An opening from the game `start` to the end of a line, or for `one_move` only."""

    def __init__(self, app: App, opening: Opening, start: Game, one_move: bool) -> None:
        super().__init__(app, start, opening.side)
        self.opening, self.one_move = opening, one_move
        self.asked: tuple[int, list[Move]] | None = None

    def follow(self, game: Game) -> Work[Question | Move | Closing]:
        headline, text = self._on_the_last_answer(game)
        if self.one_move and headline:
            return Closing(text, headline)
        if self.opening.is_finished(game):
            return Closing(self.opening.note(game), "That’s the end of this line.")
        good = yield from self.opening.good_moves(game)
        if game.position.turn is not self.side or len(game.position.legal_moves()) == 1:
            return self.app.random.choice(good)
        self.asked = len(game.moves), good
        if headline:
            return Question(good, headline, f"{text} Your move.")
        asked = "You missed this one before." if self.one_move else "Find a good move."
        return Question(good, f"{self.voice.names[self.side]} to move.", asked)

    def objection(self, game: Game, move: Move, question: Question) -> Work[list[Step]]:
        judgment = yield from judge(self.app.engine, game, move, question.answers[:1])
        own = isinstance(self.opening, StudyLines)
        if not (own or judgment.fault):
            return []
        why = "It isn’t your study’s move." if own and not judgment.fault else ""
        return self.refutation(game, move, judgment, why)

    def _on_the_last_answer(self, game: Game) -> tuple[str, str]:
        if not self.asked or self.asked[0] == len(game.moves):
            return "", ""
        ply, good = self.asked
        move = game.moves[ply]
        others = " or ".join(str(each) for each in good if each != move)
        if move not in good:
            return f"{move} is playable.", f"The engine prefers {others}."
        also = f"So is {others}." if others else ""
        return f"{move} is good.", self.opening.note(game.copy(ply + 1)) or also


class TrainingScreen(BoardScreen[study.Training]):
    """Only the first try at a position counts."""

    opening: Opening

    def load(self) -> Waiting[None]:
        app, route = self.app, self.route
        self.missed = yield from app.database.all(MISSED_LINES)
        try:
            yield from self._open()
            line = self.opening.start.copy()
            for move in split_moves(route.line):
                line.play(move)
            if route.review and self.opening.is_finished(line):
                raise RefusalError("That line is no longer in your study.")
        except RefusalError:
            self._forget_line()
            raise
        self.misses = 0
        exercise = TrainedLine(app, self.opening, line, route.review)
        self.runner = Runner(self, exercise, on_question=self._follow, on_try=self._count)

    def _open(self) -> Waiting[None]:
        app, route = self.app, self.route
        if route.opening.startswith(ID_PREFIX):
            source = yield from open_source(app, route.opening)
            self.opening = StudyLines(app.engine, source.record, route.side)
            self.name = source.title
        else:
            start = Game(START, split_moves(route.opening))
            self.opening = Opening(app.engine, start, route.side)
            self.name = opening_reached(start.positions) or " ".join(map(str, start.moves))

    def _forget_line(self) -> None:
        """A missed line goes with the study, or the part of it, that it came from."""
        for key, line in self.missed.items():
            if review_of(line) == self.route:
                self.app.database.put(MISSED_LINES, key, None)

    def play(self, move: Move) -> None:
        self.runner.play(move)

    def _follow(self, game: Game) -> None:
        played = game.moves[len(self.opening.start.moves) :]
        self.route = self.route.but(line=",".join(map(str, played)))

    def _count(self, _: Move | None, right: bool) -> None:
        route, today = self.route, self.app.clock.today.toordinal()
        key = self.runner.right.position.fen()
        if key in self.missed or not right:
            card = self.missed[key].card if key in self.missed else spacing.Card(today)
            self.missed[key] = MissedLine(
                route.opening, route.line, key, card.answered(right, today)
            )
            self.app.database.put(MISSED_LINES, key, self.missed[key])
            self.misses += not right

    def analyze(self) -> None:
        shown = self.runner.board().game
        game = refer_to_record(self.app, pdn.Record.from_game(shown))
        self.app.navigator.go(View(game, len(shown.moves), bottom=self.route.side))

    def layout(self) -> Layout:
        runner = self.runner
        moves = h("small.latest", h("span", " ".join(map(str, runner.right.moves))))
        who = h("span.who", h("strong", self.name), moves)
        controls = (
            runner.show_control(),
            control("New line", "replay", self.new_line, data_once=True),
            control("Analyze", "search", self.analyze),
        )
        return Layout(
            "Trainer",
            runner.board()._replace(numbers=True),
            h("div.plate", disc(self.route.side), who),
            panel=self._ending(runner.closing) if runner.closing else runner.card(),
            controls=controls,
            study=True,
        )

    def _ending(self, closing: Closing) -> Child:
        navigator, text = self.app.navigator, closing.text
        if not self.route.review:
            onward = onward_button("Another line", self.new_line)
            if self.misses:
                text = f"{plural(self.misses, 'missed move')} will come back tomorrow."
        elif due := due_lines(self.app, self.missed):
            following = partial(navigator.replace, review_of(due[0]))
            onward = onward_button(f"Next ({len(due)} left)", following)
        else:
            text = "That’s all of today’s missed lines."
            onward = onward_button("Done", navigator.back)
        return speech(closing.headline, text, onward, "good")

    def menu(self) -> Child:
        position = self.runner.right.position
        return menu_row("Play from here", "play", partial(play_from, self.app, position))

    def new_line(self) -> None:
        self.app.navigator.replace(study.Training(self.route.opening, self.route.side))
