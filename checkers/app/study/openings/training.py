"""One line of the opening trainer, played on the board."""

from functools import partial

from checkers.app.core.app import App
from checkers.app.core.errors import RefusalError
from checkers.app.core.host import Waiting
from checkers.app.core.positions import position_text
from checkers.app.core.routes import Route
from checkers.app.exercises.exercise import Closing, Exercise, Question
from checkers.app.exercises.runner import ExerciseScreen, Runner
from checkers.app.exercises.stepper import onward_button
from checkers.app.game_screen.chooser import play_from
from checkers.app.games.naming import opening_of
from checkers.app.games.references import refer_to_record
from checkers.app.library.sources import open_source
from checkers.app.progress.days import keep_streak
from checkers.app.progress.openings import (
    count_line,
    due_among,
    knowledge_words,
    lines_for_today,
    read_missed,
    review_of,
)
from checkers.app.routes import study
from checkers.app.routes.viewer import ENGINE, View
from checkers.app.saved.studies import ID_PREFIX, MISSED_LINES, TRAINED, MissedLine, Trained
from checkers.app.study.openings.repertoire import Repertoire, StudyLines
from checkers.app.ui.layers import Layout
from checkers.app.ui.move_list import side_moves
from checkers.app.ui.speech import speech
from checkers.app.ui.tree import Child, h
from checkers.app.ui.widgets import control, disc, menu_row, name_plate, plural
from checkers.coach import spacing
from checkers.coach.explaining import Step
from checkers.coach.solving import judge
from checkers.engine.networks import require_network
from checkers.rules import START, Game, Move, pdn
from checkers.work import Work

_MOST_NAMED = 3
# The least chances for each description of how a line has ended.
_PROSPECTS = {
    80: "You stand much better.",
    60: "You stand better.",
    40: "The position is about even.",
    20: "You have the harder game.",
    0: "You stand much worse.",
}


def split_moves(text: str) -> list[str]:
    return text.split(",") if text else []


class TrainedLine(Exercise):
    """An opening from the game `start` to the end of a line, or for `one_move` only."""

    def __init__(self, app: App, opening: Repertoire, start: Game, one_move: bool) -> None:
        super().__init__(app, start, opening.side)
        self.opening, self.one_move = opening, one_move
        self.asked: tuple[int, list[Move]] | None = None

    def follow(self, game: Game) -> Work[Question | Move | Closing]:
        headline, text = self._on_the_last_answer(game)
        if self.one_move and headline:
            return Closing(text, headline)
        if self.opening.is_finished(game):
            return Closing(self.opening.note(game) or (yield from self._prospects(game)))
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

    def _prospects(self, game: Game) -> Work[str]:
        if game.outcome():
            return "The game is over."
        chances = yield from self.opening.prospects(game)
        return next(words for least, words in _PROSPECTS.items() if chances >= least)

    def _on_the_last_answer(self, game: Game) -> tuple[str, str]:
        if not self.asked or self.asked[0] == len(game.moves):
            return "", ""
        ply, good = self.asked
        move = game.moves[ply]
        others = " or ".join([str(each) for each in good if each != move][:_MOST_NAMED])
        if move not in good:
            return f"{move} is playable.", f"The engine prefers {others}."
        also = f"So is {others}." if others else ""
        return f"{move} is good.", self.opening.note(game.copy(ply + 1)) or also


class TrainingScreen(ExerciseScreen[study.Training]):
    """Trains one line. Only the first try at a position counts."""

    opening: Repertoire

    def load(self) -> Waiting[None]:
        app, route = self.app, self.route
        self.missed = yield from read_missed(app)
        self.trained = (yield from app.database.get(TRAINED, route.opening)) or Trained()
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
        require_network(line.rules)
        self.counted = route.review or self.opening.is_finished(line)
        exercise = TrainedLine(app, self.opening, line, route.review)
        self.runner = Runner(
            self, exercise, on_question=self._follow, on_try=self._count, on_done=self._finish
        )

    def _open(self) -> Waiting[None]:
        app, route = self.app, self.route
        if route.opening.startswith(ID_PREFIX):
            source = yield from open_source(app, route.opening)
            self.opening = StudyLines(app.engine, source.record, route.side)
            self.name = source.title
        else:
            start = Game(START, split_moves(route.opening))
            self.opening = Repertoire(app.engine, start, route.side)
            self.name = opening_of(start) or "From the start"

    def _forget_line(self) -> None:
        """A missed line goes with the study, or the part of it, that it came from."""
        for key, line in self.missed.items():
            if review_of(line) == self.route:
                self.app.database.put(MISSED_LINES, key, None)

    def route_to_resume(self) -> Route | None:
        """The way back from a visit would be lost, so the next starts where this one came from."""
        return None if self.route.review else self.route

    def _follow(self, game: Game) -> None:
        played = game.moves[len(self.opening.start.moves) :]
        self.route = self.route.but(line=",".join(map(str, played)))

    def _count(self, _: Move | None, right: bool) -> None:
        route, today, game = self.route, self.app.clock.today.toordinal(), self.runner.right
        line = MissedLine(
            route.opening, route.line, position_text(game.position), spacing.Card(today)
        )
        if line.key in self.missed or not right:
            card = self.missed.get(line.key, line).card.answered(right, today)
            self.missed[line.key] = line._replace(card=card)
            self.app.database.put(MISSED_LINES, line.key, self.missed[line.key])
        if route.review:
            keep_streak(self.app)
        if not (right or route.review):
            plies = dict.fromkeys([*split_moves(route.misses), str(len(game.moves))])
            self.route = route.but(misses=",".join(plies))

    def _finish(self) -> None:
        if not self.counted:
            self._follow(self.runner.right)
            self.counted, route = True, self.route
            if self.opening.choices(self.runner.right):
                clean = not route.misses
                self.trained = count_line(self.app, route.opening, self.trained, clean=clean)

    def analyze(self, ply: int | None = None) -> None:
        shown = self.runner.board().game if ply is None else self.runner.right
        game = refer_to_record(self.app, pdn.Record.from_game(shown))
        self.app.navigator.go(View(game, ply, bottom=self.route.side, panel=ENGINE))

    def layout(self) -> Layout:
        runner = self.runner
        moves = h("small.latest", h("span", " ".join(map(str, runner.right.moves))))
        card = self._ending(runner.closing) if runner.closing else runner.card()
        controls = (
            runner.show_control(),
            control("New line", "replay", self.new_line, data_once=True),
            control("Analyze", "search", self.analyze),
        )
        return Layout(
            "Trainer",
            runner.board()._replace(numbers=True),
            name_plate(disc(self.route.side), self.name, moves),
            panel=(card, side_moves(runner.right, self.analyze)),
            controls=controls,
            study=True,
        )

    def _ending(self, closing: Closing) -> Child:
        navigator, headline, text = self.app.navigator, closing.headline, closing.text
        if not self.route.review:
            onward = onward_button("Another line", self.new_line)
            asked, misses = (
                self.opening.choices(self.runner.right),
                len(split_moves(self.route.misses)),
            )
            headline = f"You found {max(0, asked - misses)} of {plural(asked, 'move')}."
            if not asked:
                headline = "This line has no move for you to find."
            after = (
                "What you missed comes back tomorrow." if misses else knowledge_words(self.trained)
            )
            return speech(headline, (h("bdi", text), " ", after), onward, "" if misses else "good")
        choose = lines_for_today if navigator.place == "today" else due_among
        if due := choose(self.app, self.missed):
            following = partial(navigator.replace, review_of(due[0]))
            onward = onward_button(f"Next ({len(due)} left)", following)
        else:
            text = "That’s all of today’s missed lines."
            onward = onward_button("Done", navigator.back)
        return speech(headline, text, onward, "good")

    def menu(self) -> Child:
        position = self.runner.board().game.position
        return menu_row("Play from here", "play", partial(play_from, self.app, position))

    def new_line(self) -> None:
        self.app.navigator.replace(study.Training(self.route.opening, self.route.side))
