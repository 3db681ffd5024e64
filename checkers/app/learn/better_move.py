"""The exercise "find the better move", which a review's moments and the drills share."""

import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from checkers.app.exercises.exercise import Solution
from checkers.app.exercises.runner import Runner
from checkers.app.learn import demonstration
from checkers.app.learn.demonstration import Demonstration
from checkers.app.learn.idea_links import lesson_link
from checkers.app.ui.board import Arrow, Board
from checkers.app.ui.layers import BoardScreen
from checkers.app.ui.speech import speech, unbroken
from checkers.app.ui.tree import Action, Child, Node
from checkers.app.ui.widgets import button, control
from checkers.coach.findings import Finding
from checkers.coach.sentences import named
from checkers.rules import Game, Move, Side

_YOU = "You"


class Problem(NamedTuple):
    """After `game`, `played` was worse than the line `better`, for the reason in `finding`."""

    game: Game
    played: Move | None
    better: tuple[Move, ...]
    finding: Finding


class BetterMove:
    """A puzzle of one move, which any move solves that the review would not mark.

    `player` is who made the error, such as "You". `on_result` is the `Runner`'s.
    """

    def __init__(
        self,
        screen: BoardScreen[Any],
        problem: Problem,
        names: Mapping[Side, str],
        player: str = _YOU,
        on_result: Callable[[bool], object] = lambda _: None,
    ) -> None:
        self._screen, self._problem, self._names, self._player = screen, problem, names, player
        self._shown: Demonstration | None = None
        screen.stop(demonstration.TASK)
        task = (
            "There was a chance here. Find it." if problem.finding.missed else "Find a better move."
        )
        prompt = f"{player} played the red arrow. {task}" if problem.played else task
        exercise = Solution(screen.app, Game(problem.game.position), problem.better[:1], prompt)
        self._solver = Runner(screen, exercise, on_result=on_result, on_done=self._explain)

    @property
    def done(self) -> bool:
        return self._solver.done

    def play(self, move: Move) -> None:
        self._solver.play(move)

    def resume(self) -> None:
        self._solver.resume()

    def show_why(self, made: int = 0) -> None:
        finding, game = self._problem.finding, self._solver.exercise.start.copy()
        self._shown = Demonstration(game, finding, good=finding.missed, made=made)
        self._shown.start_on(self._screen)

    def board(self, bottom: Side) -> Board:
        board = self._solver.board()._replace(bottom=bottom, numbers=True)
        if self._shown:
            marks, arrows = self._shown.drawing()
            return board._replace(game=self._shown.game(), marks=marks, arrows=arrows)
        if board.playable and (played := self._problem.played):
            return board._replace(arrows=[Arrow(played.path, "bad"), *board.arrows])
        return board

    def card(self, onward: Action, label: str) -> Node:
        """`onward` is offered under that `label` once the exercise is done."""
        if not self.done:
            return self._solver.card()
        idea = self._problem.finding.idea
        text = unbroken(self._explanation()), " ", idea and lesson_link(self._screen.app, idea)
        buttons = (
            button("Show why", self.show_why),
            button(label, onward, kind="primary", key="onward", autofocus=True, data_once=True),
        )
        return speech(self._headline(), text, buttons, "good" if self._solved else "")

    def controls(self, skip: Action) -> list[Child]:
        solver = self._solver
        return [
            solver.hint_control(),
            control("Answer", "check", solver.show_answer, disabled=self.done),
            control("Skip", "next", skip, disabled=self.done, data_once=True),
        ]

    @property
    def _solved(self) -> bool:
        return self._solver.closing is not None

    def _headline(self) -> str:
        answer = self._problem.better[0]
        if not self._solved:
            return "Here’s the better move."
        return "That’s it!" if self._solver.right.moves == [answer] else "That works too!"

    def _explanation(self) -> str:
        played, sentence = self._problem.played, named(self._problem.finding.sentence, self._names)
        if played is None:
            return sentence
        whose = "your" if self._player == _YOU else f"{self._player}’s"
        about = re.sub(r"\b[Tt]his\b", lambda _: f"{whose} {played}", sentence, count=1)
        return about[0].upper() + about[1:]

    def _explain(self) -> None:
        """A chance that was missed is played out at once."""
        finding, tried = self._problem.finding, self._solver.right.moves
        self._screen.app.device.announce(self._explanation())
        if finding.missed and not (self._solved and tried != [finding.line[0]]):
            self.show_why(made=int(self._solved))
