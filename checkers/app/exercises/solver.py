"""Solving one puzzle on the board. A screen keeps a `Solver` and lays out its parts."""

from collections.abc import Callable
from enum import Enum, auto

from checkers.app.core.app import App
from checkers.app.core.tasks import Task, TaskOwner
from checkers.app.ui.board import Board, Mark
from checkers.app.ui.speech import after_move, in_words, pointers, speech
from checkers.app.ui.tree import Child, Node
from checkers.app.ui.widgets import button, control
from checkers.coach.puzzles import Aim, Puzzle
from checkers.coach.sentences import number
from checkers.coach.solving import Judgment, judge
from checkers.rules import Move
from checkers.work import Work

_TASK = "solver"
_PROMPTS = {
    Aim.PIECES: "Find the move that wins a piece.",
    Aim.KING: "Find the way to a king.",
    Aim.WIN: "Only one move wins. Find it.",
    Aim.BEST_MOVE: "Find the best move.",
}


class Phase(Enum):
    ASKING = auto()
    WAITING = auto()
    WRONG = auto()
    SHOWING = auto()
    SHOWN = auto()
    SOLVED = auto()


class Solver:
    """The side to move solves. A move as good as the solution's solves the puzzle too.

    `on_result` is called once, as soon as the try is decided: with True if it was solved unaided,
    and with False at the first hint or wrong move. `on_done` is called once it is solved or its
    answer has been asked for. The screen passes on `play` and `leave`. `judge_move` may set
    another standard for a move that is not the solution's.
    """

    def __init__(
        self,
        app: App,
        screen: TaskOwner,
        puzzle: Puzzle,
        *,
        on_result: Callable[[bool], object] = lambda _: None,
        on_done: Callable[[], object] = lambda: None,
        prompt: str = "",
        judge_move: Callable[[Move], Work[Judgment]] | None = None,
    ) -> None:
        self._app, self._screen = app, screen
        self._on_result, self._on_done = on_result, on_done
        self._judge_move = judge_move or self._judge_against_solution
        self.puzzle = puzzle
        self.prompt = prompt or _PROMPTS[puzzle.aim]
        self.solution = puzzle.solved()
        self.side = self.solution.start.turn
        self.game = self.solution.copy(0)
        self.phase = Phase.ASKING
        self.done = False
        self.result: bool | None = None
        self._right_plies = self._hints = 0
        self._why_wrong = ""
        screen.stop(_TASK)
        app.device.announce(f"{' '.join(self.words())} {self._spoken_position()}")

    def play(self, move: Move) -> None:
        self.game.play(move, past_draws=True)
        self.phase, self._hints = Phase.WAITING, 0
        # Two routes of a king's jump may come to the same thing.
        if self.game.position != self.solution.positions[self._right_plies + 1]:
            self._screen.start(self._judge(move), _TASK)
        elif len(self.game.moves) + 1 < len(self.solution.moves):
            self._right_plies += 2
            self._screen.start(self._reply(), _TASK)
        else:
            self._solve()

    def hint(self) -> None:
        self.retry()
        self._decide(False)
        self._hints += 1
        move = self.solution.moves[self._right_plies]
        said = in_words(move) if self._hints > 1 else f"Try the piece on {move.origin}."
        self._app.device.announce(said)

    def retry(self) -> None:
        """Go back to the last position that was right."""
        self._screen.stop(_TASK)
        self.game, self.phase = self.solution.copy(self._right_plies), Phase.ASKING

    def show_answer(self) -> None:
        self._decide(False)
        self._finish()
        self.game, self.phase = self.solution.copy(self._right_plies), Phase.SHOWING
        self._screen.start(self._show(), _TASK)

    def leave(self) -> None:
        """A covered screen's tasks end, so nothing may be left waiting for one."""
        if self.phase is Phase.WAITING:
            self.retry()
        elif self.phase is Phase.SHOWING:
            self.game, self.phase = self.solution.copy(), Phase.SHOWN

    def board(self) -> Board:
        blocked = "One moment"
        if self.phase in (Phase.WRONG, Phase.SHOWN, Phase.SOLVED):
            blocked = "Use the buttons to go on"
        board = Board(self.game, self.side, self.phase is Phase.ASKING, blocked)
        if self.phase is Phase.ASKING:
            marks, arrows = pointers(self.solution.moves[self._right_plies], self._hints)
            return board._replace(marks=marks, arrows=arrows)
        wrong = self.phase is Phase.WRONG and len(self.game.moves) == self._right_plies + 1
        if wrong or self.phase is Phase.SOLVED:
            mark = Mark(self.game.moves[-1].destination, "bad" if wrong else "good")
            return board._replace(marks=[mark])
        return board

    def card(self, onward: Child = None) -> Node:
        """What is said under the board. `onward` is the screen's own button for when it is done."""
        buttons: Child = None
        if self.phase is Phase.WRONG:
            again = button("Try again", self.retry, kind="primary", autofocus=True)
            buttons = again, self.answer_button()
        elif self.done:
            buttons = onward, self._solved_another_way and self.answer_button()
        elif self.result is False:
            buttons = self.answer_button()
        tone = {Phase.WRONG: "bad", Phase.SOLVED: "good"}.get(self.phase, "")
        return speech(*self.words(), buttons, tone)

    def answer_button(self) -> Node:
        return button("Show the answer", self.show_answer)

    def hint_control(self) -> Node:
        return control("Hint", "hint", self.hint, disabled=self.done or self.phase is Phase.WAITING)

    def words(self) -> tuple[str, str]:
        """A headline, and the rest."""
        if self.phase is Phase.WRONG:
            return "Not that one.", self._why_wrong
        if self.phase is Phase.SHOWING:
            return "The answer:", "watch the board."
        if self.phase is Phase.SHOWN:
            return "That’s the answer.", self._point()
        if self._solved_another_way:
            return "That works too!", "It’s as good as the answer we had in mind."
        if self.phase is Phase.SOLVED:
            return "Solved!" if self.result else "That’s it.", self._point()
        if self._hints:
            return "Hint:", "follow the arrow." if self._hints > 1 else "try the marked piece."
        if len(self.game.moves) > self._right_plies:
            return "Let’s see…", ""
        if self._right_plies:
            return "Right!", "Keep going."
        return f"{self._app.settings.names[self.side]} to move.", self.prompt

    @property
    def _solved_another_way(self) -> bool:
        on_the_line = self.game.position in self.solution.positions[len(self.game.moves) :]
        return self.phase is Phase.SOLVED and not on_the_line

    def _reply(self) -> Task:
        yield after_move(self._app, self.game)
        self.game.play(self.solution.moves[len(self.game.moves)], past_draws=True)
        self.phase = Phase.ASKING

    def _judge_against_solution(self, move: Move) -> Work[Judgment]:
        return judge(self._app.engine, self.solution, self._right_plies, move)

    def _judge(self, move: Move) -> Task:
        judgment = yield from self._judge_move(move)
        if judgment.as_good:
            self._solve()
            return
        self.phase = Phase.WRONG
        self._why_wrong = judgment.why.replace("{W}", self._app.settings.names[self.side.other])
        self._app.device.sound("bad")
        self._app.device.announce(" ".join(self.words()))
        self._decide(False)
        for reply in judgment.line:
            yield after_move(self._app, self.game)
            self.game.play(reply, past_draws=True)

    def _show(self) -> Task:
        for move in self.solution.moves[len(self.game.moves) :]:
            yield after_move(self._app, self.game)
            self.game.play(move, past_draws=True)
        self.phase = Phase.SHOWN
        self._app.device.announce(" ".join(self.words()))

    def _solve(self) -> None:
        self.phase = Phase.SOLVED
        self._decide(True)
        self._app.device.sound("good")
        self._app.device.announce(" ".join(self.words()))
        self._finish()

    def _decide(self, unaided: bool) -> None:
        if self.result is None:
            self.result = unaided
            self._on_result(unaided)

    def _finish(self) -> None:
        if not self.done:
            self.done = True
            self._on_done()

    def _point(self) -> str:
        """What the solution did, read off the board."""
        solution, name = self.solution, self._app.settings.names[self.side]
        given, taken = solution.taken_by(self.side.other), solution.taken_by(self.side)
        if (outcome := solution.outcome()) and outcome.winner is self.side:
            return f"{name} wins the game."
        if taken > given and not any(move.captured for move in solution.legal_moves()):
            gain = "a piece" if taken == 1 else f"{number(taken)} pieces"
            return f"{name} takes {gain} for {number(given) if given else 'nothing'}."
        own = zip(solution.positions[::2], solution.moves[::2], strict=False)
        if any(position.crowns(move) for position, move in own):
            return f"{name} gets a king."
        return (
            f"{name} trades down to a won ending." if taken and self.puzzle.aim is Aim.WIN else ""
        )

    def _spoken_position(self) -> str:
        start = self.solution.start
        return " ".join(
            f"{name} on "
            + ", ".join(
                f"{at} king" if start.is_king(at) else str(at) for at in start.squares(side)
            )
            + "."
            for side, name in self._app.settings.names.items()
        )
