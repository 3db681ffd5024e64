"""Solving the problems of one of the library's collections, one after another."""

from functools import partial

from checkers.app.core.app import App
from checkers.app.core.errors import RefusalError
from checkers.app.core.host import Waiting
from checkers.app.core.tasks import Task
from checkers.app.exercises.exercise import Solution
from checkers.app.exercises.runner import Runner
from checkers.app.exercises.stepper import onward_button
from checkers.app.game_screen.chooser import play_from
from checkers.app.games.references import refer_to_record
from checkers.app.library.indexer import open_library
from checkers.app.progress.days import keep_streak
from checkers.app.routes import study
from checkers.app.routes.viewer import ENGINE, View
from checkers.app.saved.studies import PROBLEM_PROGRESS, ProblemProgress
from checkers.app.study.library.search import read_game
from checkers.app.study.set_up.draft import EMPTY
from checkers.app.study.solving.problem import Problem, make_problem
from checkers.app.ui.board import Board
from checkers.app.ui.game_tags import title_of
from checkers.app.ui.layers import BoardScreen, Layout
from checkers.app.ui.speech import speech
from checkers.app.ui.tree import Child
from checkers.app.ui.widgets import control, disc, menu_row, name_plate
from checkers.data import DownloadError
from checkers.engine.networks import require_network
from checkers.rules import Game, Move, pdn


class ProblemsScreen(BoardScreen[study.Problems]):
    """Sets a collection's problems. `fault` says why the present game is none, if it is not."""

    def __init__(self, app: App, route: study.Problems) -> None:
        super().__init__(app, route)
        self.runner: Runner | None = None
        self.record = pdn.Record()
        self.fault = ""

    def load(self) -> Waiting[None]:
        stored = yield from self.app.database.get(PROBLEM_PROGRESS, self.route.collection)
        self.progress = stored or ProblemProgress()
        shelves = (yield from open_library(self.app)).shelves
        self.name = shelves.name(self.route.collection)
        self.count = shelves.total(self.route.collection).games
        if not self.count:
            raise RefusalError("That collection is not on this device.")
        if self.runner is None:
            number = self.route.number or self.progress.number
            yield from self.turn_to(max(1, min(number, self.count)))
        else:
            self.runner.resume()

    def turn_to(self, number: int) -> Waiting[None]:
        self.number, self.runner, self.fault = number, None, ""
        self.route = self.route.but(number=number)
        self._store(self.progress._replace(number=number))
        self.tasks.clear()
        try:
            self.record = yield from read_game(self.app, self.route.collection, number)
        except RefusalError as error:
            self.record, self.fault = pdn.Record(EMPTY), f"This one can’t be read. {error}"
        else:
            self.start(self._prepare())

    def _prepare(self) -> Task:
        try:
            require_network(self.record.root.position.rules)
            problem = yield from make_problem(self.app.engine, self.record)
        except (RefusalError, DownloadError) as error:
            self.fault = str(error)
            return
        solution = problem.solution
        exercise = Solution(self.app, solution.copy(0), solution.moves, _prompt(problem))
        self.runner = Runner(self, exercise, on_result=self._count)

    def _count(self, unaided: bool) -> None:
        keep_streak(self.app)
        if unaided:
            self._store(self.progress._replace(solved=self.progress.solved | {self.number}))

    def _store(self, progress: ProblemProgress) -> None:
        self.progress = progress
        self.app.database.put(PROBLEM_PROGRESS, self.route.collection, progress)

    def play(self, move: Move) -> None:
        if self.runner:
            self.runner.play(move)

    def layout(self) -> Layout:
        runner, number, start = self.runner, self.number, self.record.root.position
        last = number >= self.count
        forward = partial(self.turn_to, number + 1)
        if runner:
            onward = onward_button("Next problem", forward)
            board, card = runner.board(), runner.card(not last and onward)
        else:
            board = Board(
                Game(start), start.turn, blocked="Go on to the next" if self.fault else "One moment"
            )
            card = speech("", self.fault or "Working out the answer…")
        title = title_of(self.record.tags, start.rules.first) or f"Problem {number:,}"
        tally = f"{number:,} of {self.count:,} · {len(self.progress.solved):,} solved"
        controls = (
            runner.hint_control() if runner else control("Hint", "hint", self.leave, disabled=True),
            control("Previous", "back", partial(self.turn_to, number - 1), disabled=number <= 1),
            control(
                "Next", "next", forward, disabled=last, data_once=True, aria_label="Next problem"
            ),
        )
        plate = name_plate(disc(board.bottom), title, tally)
        board = board._replace(numbers=True)
        return Layout(self.name, board, plate, panel=card, controls=controls, study=True)

    def menu(self) -> Child:
        if not self.runner:
            return None
        play_out = partial(play_from, self.app, self.runner.exercise.start.position)
        return (
            menu_row("Show the answer", "hint", self.give_up),
            menu_row("Play it out", "play", play_out),
            menu_row("Analyze", "search", self.analyze),
        )

    def give_up(self) -> None:
        self.app.navigator.close_all()
        if self.runner:
            self.runner.show_answer()

    def analyze(self) -> None:
        self.app.navigator.go(View(refer_to_record(self.app, self.record), 0, panel=ENGINE))


def _prompt(problem: Problem) -> str:
    if problem.doubted:
        return f"The file says it’s a {problem.terms}, but the engine sees none. Find its move."
    task = f"Find the {problem.terms}." if problem.terms else "Find the best move."
    if problem.from_file:
        return task
    return f"{task} The file gives no answer, so the engine judges yours."
