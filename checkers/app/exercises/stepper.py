"""Shows an explanation a step at a time, with Back and Next."""

from collections.abc import Sequence

from checkers.app.core.app import App
from checkers.app.ui.board import Arrow, Board, Mark
from checkers.app.ui.speech import in_words, speech
from checkers.app.ui.tree import Action, Child, Node
from checkers.app.ui.widgets import button
from checkers.coach.explaining import Step
from checkers.coach.voice import Voice
from checkers.rules import Side

USE_THE_BUTTONS = "Use the buttons to go on"


def voice_for(app: App, you: Side | None) -> Voice:
    """Moves are written out only in Study, or for a player who has turned the numbers on."""
    notation = app.settings.numbers or app.navigator.place == "study"
    return Voice(app.settings.names, you, notation)


def onward_button(label: str, action: Action, icon: str = "", key: str = "") -> Node:
    """The button that goes on. It takes the focus, and a double tap presses it once."""
    return button(
        label, action, icon=icon, kind="primary", key=key or label, autofocus=True, data_once=True
    )


class Stepper:
    """Shows an explanation a step at a time.

    A screen keeps one, and lays out its `board` and `card`. The `headline` opens the first step. It
    runs no task, so a screen that is covered or dropped has nothing to tell it.
    """

    def __init__(self, app: App, steps: Sequence[Step], headline: str = "") -> None:
        self._app, self.steps, self.headline = app, steps, headline
        self.turn_to(0)

    @property
    def step(self) -> Step:
        return self.steps[self.at]

    @property
    def at_the_end(self) -> bool:
        return self.at == len(self.steps) - 1

    def turn_to(self, at: int) -> None:
        self.at = at
        step = self.step
        drawn = in_words(step.game.rules, step.arrow, step.rings)
        self._app.device.announce(" ".join(filter(None, (self._headline, step.sentence, drawn))))

    def board(self, bottom: Side) -> Board:
        step = self.step
        marks = [Mark(square) for square in step.rings]
        arrows = [Arrow(step.arrow.path, step.tone)] if step.arrow else []
        return Board(step.game, bottom, False, USE_THE_BUTTONS, marks, arrows)

    def card(self, onward: Child = None, skip: Child = None, first: str = "Next") -> Node:
        """`onward` takes Next's place at the last step.

        At the first step `skip` takes Back's place, and Next is labeled `first`.
        """
        at = self.at
        back = button("Back", lambda: self.turn_to(at - 1), icon="back", aria_label="Back a step")
        if not self.at_the_end:
            label, forward = "Next" if at else first, lambda: self.turn_to(at + 1)
            onward = onward_button(label, forward, "next", key="step")
        buttons = [each for each in (back if at else self.steps[1:] and skip, onward) if each]
        tone = self.step.tone if self._headline else ""
        return speech(self._headline, self.step.sentence, buttons, tone)

    @property
    def _headline(self) -> str:
        return "" if self.at else self.headline
