"""Solving rated puzzles, and the page of their themes."""

from typing import NamedTuple

from checkers.app.core.app import App
from checkers.app.core.errors import RefusalError
from checkers.app.core.host import Waiting
from checkers.app.exercises.solver import Solver
from checkers.app.game_screen.chooser import PlayFromDialog
from checkers.app.games.match import Kind
from checkers.app.learn.pictures import picture_of
from checkers.app.routes import learn
from checkers.app.saved.learning import ATTEMPTS
from checkers.app.ui.layers import BoardScreen, Layout, Page, PageScreen, link
from checkers.app.ui.tree import Child, Node, h
from checkers.app.ui.widgets import button, card, control, disc, glyph, menu_row, section
from checkers.coach import puzzles, training
from checkers.coach.course import LESSONS, lesson_on
from checkers.coach.ideas import Idea
from checkers.coach.puzzles import Puzzle, Theme, grade_of
from checkers.coach.training import Attempt
from checkers.rules import Move

MIXED, ENDINGS = "mixed", "endings"


class Selection(NamedTuple):
    title: str
    puzzles: list[Puzzle]


def select(theme: str) -> Selection:
    """The puzzles that a route's `theme` names: all of them, the endings, or one idea's."""
    shipped = puzzles.shipped()
    if theme == MIXED:
        return Selection("Puzzles", list(shipped))
    if theme == ENDINGS:
        return Selection("Endings", [each for each in shipped if each.theme is Theme.ENDING])
    if theme not in list(Idea):
        raise RefusalError("There are no puzzles on that theme.")
    return Selection(Idea(theme).label, [each for each in shipped if each.idea == theme])


def puzzle_plate(solver: Solver, told: bool, tally: Child) -> Node:
    """The strip above the board. The idea is half of the answer, so it shows only if `told`."""
    puzzle = solver.puzzle
    idea = told and puzzle.idea is not None and h("small", puzzle.idea.label)
    return h(
        "div.plate.lesson-plate",
        disc(solver.side),
        h("span.who", h("strong", grade_of(puzzle.rating)), idea),
        h("span.tally", tally),
    )


class PuzzlesScreen(BoardScreen[learn.Puzzles]):
    """Only the first try at a puzzle is rated. A hint or a wrong move fails it; a skip is free."""

    def __init__(self, app: App, route: learn.Puzzles) -> None:
        super().__init__(app, route)
        self.selection = select(route.theme)
        self.turn = 0
        self.attempts: dict[str, Attempt] = {}
        self._solver: Solver | None = None

    @property
    def solver(self) -> Solver:
        assert self._solver
        return self._solver

    def load(self) -> Waiting[None]:
        self.attempts = yield from self.app.database.all(ATTEMPTS)
        self.rating = training.rating(self.attempts).points
        if self._solver is None:
            # A later set may lack the puzzle of an old link.
            named = puzzles.by_id().get(self.route.puzzle)
            self._set(named or training.next_puzzle(self.selection.puzzles, self.attempts))

    def leave(self) -> None:
        self.solver.leave()

    def play(self, move: Move) -> None:
        self.solver.play(move)

    def next(self) -> None:
        self.turn += 1
        choices, last = self.selection.puzzles, self.route.puzzle
        self._set(training.next_puzzle(choices, self.attempts, self.turn, last))

    def _set(self, puzzle: Puzzle) -> None:
        self.route = self.route.but(puzzle=puzzle.id)
        self.rating_before = self.rating
        self._solver = Solver(self.app, self, puzzle, on_result=self._record)

    def _record(self, solved: bool) -> None:
        puzzle = self.solver.puzzle
        first = self.attempts.get(puzzle.id) or Attempt(self.app.clock.now, puzzle.rating, solved)
        if solved and not first.solved:
            first = first._replace(mended=True)
        self.attempts[puzzle.id] = first
        self.app.database.put(ATTEMPTS, puzzle.id, first)
        self.rating = training.rating(self.attempts).points

    def layout(self) -> Layout:
        solver, gain = self.solver, self.rating - self.rating_before
        # A loss shows in the rating, and is not rubbed in.
        tally = (
            h("small", "Your rating "),
            h("strong", str(self.rating)),
            gain > 0 and h("b.good", f" +{gain}"),
        )
        onward = button("Next puzzle", self.next, kind="primary", autofocus=True, data_once=True)
        controls = (
            solver.hint_control(),
            control("Themes", "list", link(self.app, learn.Themes())),
            control("Skip", "next", self.next, disabled=solver.done, data_once=True),
        )
        return Layout(
            self.selection.title,
            solver.board(),
            above=puzzle_plate(solver, solver.done, tally),
            panel=solver.card(onward),
            controls=controls,
            study=True,
        )

    def menu(self) -> Child:
        solver, idea = self.solver, self.solver.puzzle.idea
        if not (solver.done and idea):
            return menu_row("Show the answer", "hint", self._give_up)
        lesson = lesson_on(idea)
        return (
            menu_row("Play this position", "play", self._play_on),
            menu_row(
                "Take the lesson", "book", link(self.app, learn.Lesson(lesson.key)), lesson.title
            ),
        )

    def _give_up(self) -> None:
        self.app.navigator.close_all()
        self.solver.show_answer()

    def _play_on(self) -> None:
        start, side = self.solver.solution.copy(0), self.solver.side
        dialog = PlayFromDialog(self.app, "Play this position", start, Kind.SET_UP, side)
        self.app.navigator.open(dialog)


class ThemesScreen(PageScreen[learn.Themes]):
    def load(self) -> Waiting[None]:
        attempts = yield from self.app.database.all(ATTEMPTS)
        done = {each for each, attempt in attempts.items() if training.is_done(attempt)}
        self.counts = {}
        for theme in (MIXED, ENDINGS, *Idea):
            chosen = select(theme).puzzles
            solved = sum(puzzle.id in done for puzzle in chosen)
            self.counts[theme] = f"{solved:,} of {len(chosen):,} solved"

    def page(self) -> Page:
        endings = picture_of(LESSONS["first-position"])
        body = (
            self._card(MIXED, "Mixed", "Every idea, at your level.", glyph("dice")),
            self._card(ENDINGS, "Endings", "Six pieces or fewer.", endings),
            section(
                "By idea",
                (
                    self._card(idea, idea.label, idea.meaning, picture_of(lesson_on(idea)))
                    for idea in Idea
                ),
            ),
        )
        return Page("Puzzle themes", body)

    def _card(self, theme: str, title: str, about: str, picture: Node) -> Node:
        note = about, h("span.count", self.counts[theme])
        return card(title, note, picture, link(self.app, learn.Puzzles(theme)), class_="pictured")
