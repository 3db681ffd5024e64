"""Background work: generators that yield often, so that thinking never blocks the app."""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from checkers.app.core.clock import Clock
from checkers.app.core.host import Request


class Pause(NamedTuple):
    """A rest that a task yields. The screen is redrawn before its next step."""

    milliseconds: float


REDRAW = Pause(0)

Task: TypeAlias = Iterator[Pause | Request | None]
"""It yields None every 10 ms or so, and may be dropped at any yield."""


class Throttle:
    """For a task that shows its progress: `yield throttle.step()` redraws a few times a second."""

    def __init__(self, clock: Clock, milliseconds: int = 200) -> None:
        self._clock = clock
        self._interval = milliseconds
        self._drawn = clock.now

    def step(self) -> Pause | None:
        if 0 <= self._clock.now - self._drawn < self._interval:
            return None
        self._drawn = self._clock.now
        return REDRAW


class Running:
    """A task, and what it rests for: a time in milliseconds of the app's life, or an answer."""

    def __init__(self, task: Task) -> None:
        self.task = task
        self.due = 0.0
        self.request: Request | None = None

    @property
    def waiting(self) -> bool:
        return self.request is not None and not self.request.answered

    def step(self, elapsed: float) -> Pause | Request | None:
        """Raises `StopIteration` once the task is done."""
        yielded = next(self.task)
        self.request = yielded if isinstance(yielded, Request) else None
        if isinstance(yielded, Pause):
            self.due = elapsed + yielded.milliseconds
        return yielded


class TaskOwner:
    def __init__(self) -> None:
        self.tasks: dict[str, Running] = {}

    def start(self, task: Task, name: str = "main") -> None:
        """Run `task` in the background, in place of any other of that name."""
        self.tasks[name] = Running(task)

    def stop(self, name: str = "main") -> None:
        self.tasks.pop(name, None)

    def running(self, name: str = "main") -> bool:
        return name in self.tasks
