"""The conversation with the view and the host: events come in and replies go out, as JSON."""

import json
from collections.abc import Generator
from datetime import datetime
from typing import Any

from checkers.app import features
from checkers.app.core.app import App
from checkers.app.core.database import UnreadableError
from checkers.app.core.device import Upload
from checkers.app.core.errors import SHOWN_ERRORS, reason_of
from checkers.app.core.settings import LAST_VISIT
from checkers.app.core.tasks import Pause, Running, Task, TaskOwner
from checkers.app.events import Event, Events
from checkers.app.ui.board import describe_motion
from checkers.app.ui.dialogs import tell
from checkers.app.ui.frame import compose
from checkers.app.ui.unreadable import UnreadableScreen, report_unreadable
from checkers.rules import Game


class Connection:
    """One run of the app, from a `start` event on. The events are listed in docs/architecture.md.

    `handle`, `answer`, `data_arrived` and `work` each return a reply for the view, or "" if there
    is none yet. After each, carry out `requests`, and call `work` when `wait` says that it is due.
    `elapsed` is the milliseconds since the last of those calls.

    Events are handled one at a time. While one waits for the database, later events and background
    tasks wait too, so an action never sees a half-made change.
    """

    app: App
    _events: Events

    def __init__(self) -> None:
        self._queue: list[Event] = []
        self._handling: Running | None = None
        self._shown: tuple[str, Game] | None = None
        self._acknowledged = 0
        self._elapsed = 0.0
        self._changed = False

    def handle(self, message: str, content: Any = None, elapsed: float = 0) -> str:
        """`content` is the event's file, as an `Upload` takes it."""
        event: Event = json.loads(message)
        self._elapsed += elapsed
        if event["type"] == "start":
            self.app = App(
                event["storage"],
                event["address"],
                event["entropy"],
                home=features.HOME,
                open_screen=features.open_screen,
                stand_in=UnreadableScreen,
                follow_link=features.follow_link,
            )
            self._events = Events(self.app)
        clock = self.app.clock
        clock.now, clock.utc_offset = int(event["now"]), int(event["utc_offset"])
        if "midnight" in event:
            clock.midnight = int(datetime.fromisoformat(event["midnight"]).timestamp()) * 1000
        if "file" in event:
            event["value"] = Upload(event["file"]["name"], event["file"]["size"], content)
        self._queue.append(event)
        return self._advance()

    def requests(self) -> bytes | None:
        """A JSON list of what the host is to do, if anything.

        It may be long, and Pyodide takes thirty times a string's size to hand it to JavaScript.
        """
        unsent = self.app.host.take_unsent()
        return _to_json(unsent).encode() if unsent else None

    def answer(self, message: str, elapsed: float = 0) -> str:
        """`message` has a request's `id`, and its `value` or an `error`."""
        self._pass_time(elapsed)
        answer, notices = json.loads(message), dict(self.app.notices.waiting)
        self.app.host.answer(answer["id"], answer.get("value"), answer.get("error", ""))
        self._changed |= notices != self.app.notices.waiting
        return self._advance()

    def data_arrived(self, elapsed: float = 0) -> str:
        """The host has stored a file of `checkers/data/late`, or the optional ones."""
        self._pass_time(elapsed)
        if screen := self.app.navigator.screen:
            screen.data_arrived()
        return self._advance()

    def wait(self) -> float:
        """Milliseconds until `work` is due, or -1 if there is nothing to do."""
        tasks = [task for owner in self._owners() for task in owner.tasks.values()]
        due = [task.due for task in tasks if not task.waiting]
        return max(0, min(due) - self._elapsed) if due and not self._handling else -1

    def work(self, elapsed: float = 0) -> str:
        """Run one step of each task that is due."""
        self._pass_time(elapsed)
        for owner in [] if self._handling else self._owners():
            for name, task in list(owner.tasks.items()):
                # An earlier task of this round may have ended this one, or left its screen.
                alive = owner in self._owners() and owner.tasks.get(name) is task
                if alive and task.due <= self._elapsed and not task.waiting:
                    self._step(owner, name, task)
        return self._advance()

    def _pass_time(self, elapsed: float) -> None:
        self.app.clock.now += round(self._elapsed + elapsed) - round(self._elapsed)
        self._elapsed += elapsed

    def _owners(self) -> list[TaskOwner]:
        return [self.app.background, *self.app.navigator.layers]

    def _step(self, owner: TaskOwner, name: str, task: Running) -> None:
        try:
            self._changed |= isinstance(task.step(self._elapsed), Pause)
            return
        except StopIteration:
            pass
        except UnreadableError:
            report_unreadable(self.app)
        except SHOWN_ERRORS as error:
            self._refuse(reason_of(error))
        self._changed = True
        if owner.tasks.get(name) is task:
            owner.stop(name)

    def _refuse(self, reason: str) -> None:
        tell(self.app, "That didn’t work", reason)

    def _advance(self) -> str:
        if self._handling is None and (self._queue or self.app.navigator.screen is None):
            self._handling = Running(self._handle_queue())
        while self._handling and not self._handling.waiting:
            try:
                self._handling.step(self._elapsed)
            except StopIteration:
                self._handling, self._changed = None, True
        reply = self._reply() if self._changed and not self._handling else ""
        self.app.database.flush()
        return reply

    def _handle_queue(self) -> Task:
        if self._events.started:
            yield from self._settle()
        while self._queue:
            event = self._queue.pop(0)
            try:
                outcome = self._events.handle(event)
                if isinstance(outcome, Generator):
                    yield from outcome
            except UnreadableError as error:
                self._refuse(f"{error} Nothing has been deleted. Please try again.")
            except SHOWN_ERRORS as error:
                self._refuse(reason_of(error))
            yield from self._settle()
            self._acknowledged = event["serial"]
            if self._queue:
                self._events.frame = compose(self.app)

    def _settle(self) -> Task:
        if refusal := (yield from self.app.navigator.settle()):
            self._refuse(refusal)

    def _reply(self) -> str:
        app, self._changed = self.app, False
        if app.navigator.screen and (route := app.navigator.screen.route_to_resume()):
            address = "" if route == features.HOME else route.address
            app.saves[LAST_VISIT] = app.saves[LAST_VISIT]._replace(address=address)
        frame = self._events.frame = compose(app)
        effects, app.device.effects = app.device.effects, []
        return _to_json(
            {
                "ack": self._acknowledged,
                "writes": app.saves.take_writes(),
                "working": self._working(),
                "screen": frame.screen,
                "motion": self._motion(frame.board and frame.board.game.copy(), effects),
                "effects": effects,
                "channels": app.navigator.screen.channels() if app.navigator.screen else [],
            }
        )

    def _working(self) -> bool:
        """Whether the player would miss something if the worker were stopped now."""
        tasks = (task for owner in self._owners() for task in owner.tasks.values())
        return any(task.due <= self._elapsed for task in tasks)

    def _motion(self, game: Game | None, effects: list[dict[str, Any]]) -> object:
        """The moves made or taken back since the last reply."""
        path, before = self.app.navigator.route.path, self._shown
        self._shown = (path, game) if game else None
        if not game:
            return []
        for effect in effects:
            if effect["do"] == "replay":
                before = path, game.copy(max(0, len(game.moves) - effect["plies"]))
        if not before or before[0] != path:
            return []
        return describe_motion(before[1], game, self.app.settings.names)


def _to_json(value: object) -> str:
    # Half of a surrogate pair, which only bad input holds, cannot cross to JavaScript.
    text = json.dumps(value, separators=(",", ":"), ensure_ascii=False)
    return text.encode(errors="replace").decode()
