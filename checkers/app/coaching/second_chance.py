"""What a key moment or a drill asks of the player, as exercises for the runner."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from checkers.app.core.app import App
from checkers.app.core.tasks import TaskOwner
from checkers.app.exercises.exercise import Closing, Question, Solution
from checkers.app.exercises.runner import Runner
from checkers.app.exercises.stepper import Stepper, onward_button
from checkers.app.saved.drills import Drill
from checkers.app.saved.reviews import read_line
from checkers.app.ui.board import Board
from checkers.app.ui.tree import Child, Node
from checkers.coach.causes import find_loss, proved
from checkers.coach.explaining import Step, explain
from checkers.coach.findings import SIMPLE_MOVES, Finding, Relation
from checkers.coach.proofs import prove
from checkers.coach.remedies import explain_remedy
from checkers.coach.solving import Fault, Judgment
from checkers.coach.voice import Voice
from checkers.coach.wording import aim
from checkers.rules import Game, Move, Side, parse_fen
from checkers.work import Work


class Slip(NamedTuple):
    """An error to practice: the move `played` after `game` was worse than the line `better`."""

    game: Game
    played: Move | None
    better: tuple[Move, ...]
    finding: Finding

    @classmethod
    def of(cls, drill: Drill) -> "Slip":
        position = parse_fen(drill.fen)
        played = next(iter(read_line(position, drill.played)), None)
        better = read_line(position, drill.better)
        return cls(Game(position), played, better, drill.finding.read(position))

    @property
    def side(self) -> Side:
        return self.game.position.turn


class SecondChance:
    """Takes the player through a slip. A screen lays out its parts, as it would a `Runner`'s.

    A chance that was missed is played to its point. A shot that was allowed is played from the
    other side, and then a safe move is asked for; with `shown_first` it is explained beforehand.
    `on_result` is called once: with False at the first hint or miss, or else with True at the end.
    """

    def __init__(
        self,
        app: App,
        screen: TaskOwner,
        slip: Slip,
        voice: Voice,
        *,
        shown_first: bool = False,
        on_result: Callable[[bool], object] = lambda _: None,
    ) -> None:
        self._screen, self._on_result, self._decided = screen, on_result, False
        self._coming = _exercises(app, slip, voice, shown_first)
        self._part: Stepper | Runner
        if shown_first and slip.finding.allowed:
            self._part = Stepper(app, explain(slip.game, slip.finding, voice))
        else:
            self._go_on()

    @property
    def done(self) -> bool:
        return not self._coming and isinstance(self._part, Runner) and self._part.done

    @property
    def side(self) -> Side | None:
        """The side whose pieces the player is moving. None during an explanation beforehand."""
        return self._part.exercise.side if isinstance(self._part, Runner) else None

    def resume(self) -> None:
        if isinstance(self._part, Runner):
            self._part.resume()

    def play(self, move: Move) -> None:
        if isinstance(self._part, Runner):
            self._part.play(move)

    def board(self, bottom: Side) -> Board:
        if isinstance(self._part, Stepper):
            return self._part.board(bottom)
        return self._part.board()._replace(bottom=bottom)

    def card(self, onward: Child) -> Node:
        """`onward` is the screen's own button for when all is done."""
        if self._coming:
            onward = onward_button(self._coming[0].invitation, self._go_on)
        return self._part.card(onward)

    def controls(self) -> list[Child]:
        part = self._part
        return [part.hint_control(), part.answer_control()] if isinstance(part, Runner) else []

    def _go_on(self) -> None:
        self._part = Runner(self._screen, self._coming.pop(0), on_result=self._result)

    def _result(self, unaided: bool) -> None:
        if not (self._decided or (unaided and self._coming)):
            self._decided = True
            self._on_result(unaided)


def _exercises(app: App, slip: Slip, voice: Voice, shown_first: bool) -> list["_OnASlip"]:
    finding = slip.finding
    if not finding.allowed:
        return [_MissedChance(app, slip, voice)]
    # One who has just seen a single jump need not make it. A long line is judged by its goal.
    moves = finding.moves or 0
    is_shot = moves > shown_first and (finding.goal or moves <= SIMPLE_MOVES)
    safe_move = _SafeMove(app, slip, voice)
    return [_OtherSide(app, slip, voice), safe_move] if is_shot else [safe_move]


class _OnASlip(Solution):
    """An exercise on a slip. `invitation` labels the button that leads to it."""

    invitation = ""

    def __init__(
        self, app: App, slip: Slip, voice: Voice, start: Game, line: Sequence[Move]
    ) -> None:
        super().__init__(app, start, line[: len(line) - 1 + len(line) % 2], "")
        self.slip, self.voice = slip, voice
        self.goal = slip.finding.goal or self.goal

    def opening(self, answers: Sequence[Move]) -> Question:
        raise NotImplementedError

    def follow(self, game: Game) -> Work[Question | Move | Closing]:
        coming = yield from super().follow(game)
        if isinstance(coming, Question) and game.moves == self.start.moves:
            return self.opening(coming.answers)
        return coming

    def _as_played(self) -> str:
        return f"The arrow was {self.voice.whose(self.side)} move."

    def _aim(self) -> str:
        return aim(self.slip.game.position, self.slip.finding, self.voice)


class _MissedChance(_OnASlip):
    def __init__(self, app: App, slip: Slip, voice: Voice) -> None:
        super().__init__(app, slip, voice, slip.game, slip.finding.point)

    def opening(self, answers: Sequence[Move]) -> Question:
        played = self.slip.played
        chance = f"There was a way to {self._aim()}." if self.slip.finding.idea else ""
        headline = self._as_played() if played else "There was a chance here."
        return Question(answers, headline, f"{chance} Find it.".strip(), (), played, "bad")

    def objection(self, game: Game, move: Move, question: Question) -> Work[list[Step]]:
        if move == self.slip.played and game.moves == self.start.moves:
            why = "That was the move in the game, and there’s a stronger one."
            return self.refutation(game, move, Judgment(Fault.WEAKER), why)
        return (yield from super().objection(game, move, question))

    def answer(self, game: Game) -> list[Step]:
        return explain(self.slip.game, self.slip.finding, self.voice, self.slip.played)


class _OtherSide(_OnASlip):
    """Asks for the shot that was allowed. The board stays as the player saw it."""

    invitation = "Try it yourself"

    def __init__(self, app: App, slip: Slip, voice: Voice) -> None:
        error, *line = slip.finding.point
        super().__init__(app, slip, voice._replace(you=None), slip.game.after(error), line)

    def opening(self, answers: Sequence[Move]) -> Question:
        name = self.voice.names[self.side]
        task = f"Find how {name} can {self._aim()}."
        return Question(answers, f"First, play {name}’s side.", task)

    def answer(self, game: Game) -> list[Step]:
        return explain(self.slip.game, self.slip.finding, self.voice)[1:]


class _SafeMove(_OnASlip):
    """Asks for a better move. After a simple slip, any will do that loses nothing."""

    invitation = "Find a better move"

    def __init__(self, app: App, slip: Slip, voice: Voice) -> None:
        super().__init__(app, slip, voice, slip.game, slip.better[:1])
        self.goal = None
        finding = slip.finding
        checkable = finding.goal or finding.gives_away(slip.game.position)
        self._simple = bool(checkable and finding.moves and finding.moves <= SIMPLE_MOVES)

    def opening(self, answers: Sequence[Move]) -> Question:
        task = "Find a safer one." if self._simple else "Find a better one."
        return Question(answers, self._as_played(), task, (), self.slip.played, "bad")

    def objection(self, game: Game, move: Move, question: Question) -> Work[list[Step]]:
        finding = self.slip.finding if move == self.slip.played else None
        if not (finding or self._simple):
            return (yield from super().objection(game, move, question))
        if not (finding := finding or (yield from self._cost(game, move))):
            self.solution = game.after(move)
            return []
        first, *rest = explain(game, finding, self.voice)
        return [rest[0]._replace(tone="bad"), *rest[1:]] if finding.idea else [first]

    def closing(self, game: Game) -> Closing:
        if not self._simple:
            return super().closing(game)
        return Closing(self.answer(game)[0].sentence, "Yes!")

    def answer(self, game: Game) -> list[Step]:
        """Once the player has found a safe move, it is theirs that is explained."""
        better, found = self.slip.better, tuple(game.moves[len(self.start.moves) :][:1])
        if not self._simple:
            return [Step(self.start, "This move is better.", better[0], (), "good")]
        line = better if found in ((), better[:1]) else found
        return explain_remedy(self.start, line, self.slip.finding, self.voice)

    def _cost(self, game: Game, move: Move) -> Work[Finding | None]:
        """The slip's own cost, or a piece that the better move keeps."""
        goal, moves = self.slip.finding.goal, self.slip.finding.moves
        if goal and moves and (proof := (yield from prove(game, goal, move, moves=moves))):
            return proved(game.position, proof, Relation.ALLOWED)
        loss = yield from find_loss(game, move)
        return None if loss and (yield from find_loss(game, self.slip.better[0])) else loss
