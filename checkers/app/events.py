"""What each of the view's events does."""

import json
from collections.abc import Generator
from functools import partial
from typing import Any, TypeAlias

from checkers.app import features
from checkers.app.backups import format1
from checkers.app.core import saves
from checkers.app.core.app import App
from checkers.app.core.database import ERASED, UnreadableError
from checkers.app.core.device import Upload
from checkers.app.core.host import Waiting
from checkers.app.core.routes import Route, parse_route
from checkers.app.core.settings import LAST_VISIT
from checkers.app.core.tasks import Task
from checkers.app.routes import me
from checkers.app.ui.board import ticket
from checkers.app.ui.dialogs import Message, confirm, tell
from checkers.app.ui.frame import Frame, compose
from checkers.app.ui.layers import BoardScreen
from checkers.app.ui.sharing import report_file
from checkers.links import LinkError

Event: TypeAlias = dict[str, Any]


class Events:
    """Carries out events. It obeys only what `frame`, the last that the player saw, offers."""

    frame: Frame

    def __init__(self, app: App) -> None:
        self.app = app
        self.started = False

    def handle(self, event: Event) -> object:
        """Returns a generator if there is more to do, such as waiting for the database."""
        return getattr(self, f"_on_{event['type']}")(event)

    def _on_start(self, event: Event) -> Task:
        app, link = self.app, event["link"].removeprefix("#")
        app.device.has_relays = event.get("relays", False)
        app.database.on_erased = self._say_erased
        for key, text in event.get("unsaved", {}).items():
            app.database.put_text(key, text)
        yield from self._recover()
        if event["blocked"] and not app.database.blocked:
            app.notices.warn("saves", saves.BLOCKED)
        history = _routes(event.get("history") or [])
        reloaded = bool(history) and link in ("", history[-1].address[1:])
        last_visit = _routes([app.saves[LAST_VISIT].address])
        named = _routes([link] if link.startswith("/") else [])
        app.navigator.restore(history if reloaded else named or history or last_visit)
        self.started = True
        refusal = yield from app.navigator.settle()
        if refusal and named:
            tell(app, "This page can’t be opened", refusal)
        if event["pending"]:
            self.frame = compose(app)
            if isinstance(outcome := self._on_move(event["pending"]), Generator):
                yield from outcome
        if link and not (named or reloaded):
            yield from app.follow_link("#" + link)

    def _recover(self) -> Waiting[None]:
        """A game can be played from localStorage alone, so a failure here does not stop the app."""
        app = self.app
        try:
            if format1.needs_migration(app.saves.stored):
                from checkers.app.backups.format1 import migration

                migration.reshape_slots(app)
                yield from app.saves.recover()
                yield from migration.migrate(app)
            else:
                yield from app.saves.recover()
        except UnreadableError as error:
            app.notices.show("unrecovered", str(error), "Try again", self._recover)

    def _say_erased(self) -> None:
        text = "This browser erased your history. A backup can bring it back."
        self.app.notices.show(ERASED, text, "Restore", partial(self.app.navigator.go, me.Backup()))

    def _on_move(self, event: Event) -> object:
        board, screen = self.frame.board, self.app.navigator.screen
        if not (board and board.playable and isinstance(screen, BoardScreen)):
            return None
        if event.get("ticket") == ticket(screen.route.path, board.game):
            for move in board.game.position.legal_moves():
                if list(move.path) == event.get("path"):
                    return screen.play(move)
        return None

    def _on_pick(self, event: Event) -> object:
        board, screen = self.frame.board, self.app.navigator.screen
        if board and board.picking and isinstance(screen, BoardScreen):
            return screen.pick(event["square"])
        return None

    def _on_refused(self, event: Event) -> object:
        screen = self.app.navigator.screen
        return screen.refused(event["rule"]) if isinstance(screen, BoardScreen) else None

    def _on_act(self, event: Event) -> object:
        action = self.frame.offered.get(event["id"])
        if action and isinstance(upload := event.get("value"), Upload):
            return features.open_file(self.app, upload, action)
        return action and action(*([event["value"]] if "value" in event else []))

    def _on_back(self, event: Event) -> None:
        self.app.navigator.back(event.get("steps", 1))

    def _on_link(self, event: Event) -> object:
        return self.app.follow_link(event["link"]) if event["link"].strip("#") else None

    def _on_wake(self, _: Event) -> None:
        self.app.database.flush(again=True)
        if screen := self.app.navigator.screen:
            screen.wake()

    def _on_hidden(self, _: Event) -> None:
        self.app.database.flush(again=True)
        if screen := self.app.navigator.screen:
            screen.hide()

    def _on_relay(self, event: Event) -> None:
        if screen := self.app.navigator.screen:
            screen.hear(json.loads(event["news"]))

    def _on_drop(self, event: Event) -> object:
        return features.open_file(self.app, event["value"])

    def _on_file_saved(self, event: Event) -> None:
        report_file(self.app, event["result"])

    def _on_device(self, event: Event) -> None:
        device, state = self.app.device, event["state"]
        device.install = state["install"]
        device.keep_prompts = state.get("keep_prompts", False)
        device.has_voice = state.get("voice", False)
        device.first_weekday = state.get("first_weekday", device.first_weekday)
        if state["update"] and not device.update_ready:
            device.update_ready = True
            ready = "A new version is ready. Your game is kept."
            self.app.notices.show("update", ready, "Update", device.update)

    def _on_outdated(self, _: Event) -> None:
        """A file that was needed has gone from the site. The offer takes the refusal's place."""
        app = self.app
        if any(isinstance(dialog, Message) for dialog in app.navigator.dialogs[-1:]):
            app.navigator.close()
        why = "This part of the game needs it. Your game is kept."
        confirm(app, "A new version is ready", why, "Update", app.device.update)

    def _on_unwritten(self, event: Event) -> None:
        was_full = self.app.saves.full
        self.app.saves.note_unwritten(event["keys"])
        if not event["keys"]:
            self.app.notices.withdraw("saves")
        elif not was_full:
            self.app.notices.warn("saves", saves.FULL)


def _routes(addresses: list[object]) -> list[Route]:
    """Leaves out dialogs, and addresses that this release does not know."""
    routes = []
    for address in addresses:
        try:
            routes.append(parse_route(str(address)))
        except LinkError:
            continue
    return routes
