"""Wires the view together, and carries it from the kept screen to a running app."""

import json

from view import device
from view.board import BoardView
from view.board_input import BoardInput
from view.browser import document, element, root, window
from view.channel import Channel
from view.controls import Controls
from view.offline import Offline
from view.page import Page
from view.sounds import Sounds
from view.store import KEPT_SCREEN, PENDING_MOVE, Store
from view.surface import Surface
from view.tabs import Tabs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

MOST_RESTARTS = 3
STILL_LOADING = "One moment: the game is loading"


class View:
    """`build` holds this version's name, its worker's address and the screen of a first visit."""

    def __init__(self, build: "Any") -> None:
        self.page = Page()
        self.sounds = Sounds()
        self._build = build
        self._store = Store()
        self._channel = Channel(build["worker"], self._hear)
        self._offline = Offline(self._report_device)
        self._running = False
        self._queued: list[Any] = []
        self._pending: Any = None
        self._move_serial = 0
        self._restarts = 0
        self._asked_to_keep = False
        surface = Surface(self.page, self.sounds, lambda: self.board.timeline.resume())
        self.board: BoardView = BoardView(surface, build["screen"], self._move, self._pick)
        BoardInput(self.board, surface)
        self._controls = Controls(self)
        document.addEventListener("visibilitychange", self._wake)
        window.addEventListener("online", self._wake)
        window.addEventListener("hashchange", self._follow_link)
        for name in ("beforeinstallprompt", "appinstalled"):
            window.addEventListener(name, self._report_device)
        self._tabs = Tabs(self._begin, self._stand_by)
        element("play-here").addEventListener("click", lambda _: self._tabs.claim(True))
        # Someone who follows a link means to play in this tab.
        self._tabs.claim(bool(window.location.hash))

    def send(self, event: "Any", file: "Any" = None) -> None:
        """Events from before the app is up wait for it."""
        root.setAttribute("data-busy", "")
        if self._running:
            self._channel.send(event, file)
        elif self._tabs.active and (event, file) not in self._queued:
            self._queued.append((event, file))

    def _begin(self) -> None:
        element("elsewhere").close()
        try:
            self._show_kept(self._store.recall(KEPT_SCREEN))
        except (LookupError, TypeError, ValueError, AttributeError):
            # A damaged screen may have been half drawn, so begin again without it.
            self._store.keep(KEPT_SCREEN, None)
            window.location.reload()
            return
        root.removeAttribute("data-resuming")
        root.setAttribute("data-ready", "board")
        self._load()

    def _show_kept(self, kept: "Any") -> None:
        if kept and kept.get("version") == self._build["version"]:
            screen, current = kept["screen"], kept["screen"]["live"]
        else:
            screen, current = self._build["screen"], not self._store.saves()
        screen = json.loads(json.dumps(screen))
        if not current or window.location.hash:
            screen["board"].update({"moves": [], "picking": False, "blocked": STILL_LOADING})
        self._pending = self._store.recall(PENDING_MOVE)
        self.board.waiting_text = STILL_LOADING
        self.board.timeline.finish()
        self.board.timeline.add(self._script({"screen": screen, "motion": [], "effects": []}))
        if self._pending and self._pending.get("ticket") == screen["board"]["ticket"]:
            self.board.show_unanswered(self._pending.get("path"))

    def _load(self) -> None:
        self._running = False
        element("progress").value = 0
        element("loading").hidden = False
        self._channel.open()

    def _stand_by(self) -> None:
        self._running, self._queued = False, []
        self._store.forget_unwritten()  # The other tab's saves will be newer.
        self._channel.close()
        self.board.timeline.finish()
        self.page.show_sheet([])
        element("loading").hidden = True
        if not element("elsewhere").open:
            element("elsewhere").showModal()

    def _hear(self, kind: str, detail: "Any") -> None:
        if kind == "reply":
            self._apply(detail)
        elif kind == "progress":
            element("progress").value = detail
            element("loading-text").textContent = (
                f"Loading the computer player… {int(100 * detail)}%" if detail < 1 else "Starting…"
            )
        elif kind == "loaded":
            self._start_app()
        elif kind == "died" and self._restarts < MOST_RESTARTS:
            self._restarts += 1
            self.board.waiting_text = STILL_LOADING
            self._load()
        else:
            self._running = False
            self._channel.close()
            window.checkersFailed(detail)

    def _start_app(self) -> None:
        self._running = True
        location = window.location
        start = {"type": "start", "storage": self._store.saves(), "blocked": self._store.blocked}
        start.update({"address": location.href.split("#")[0], "link": location.hash})
        start.update({"pending": self._pending, "entropy": int(window.Math.random() * 2**48)})
        self._channel.send(start)
        self._move_serial = self._channel.serial
        self._report_device()
        while self._queued:
            self._channel.send(*self._queued.pop(0))

    def _move(self, ticket: str, path: list[int]) -> None:
        self._pending = {"ticket": ticket, "path": path}
        self._store.keep(PENDING_MOVE, self._pending)
        if self._running:
            self._restarts = 0
            self._channel.send({"type": "move", "ticket": ticket, "path": path})
            self._move_serial = self._channel.serial

    def _pick(self, square: int) -> None:
        self.send({"type": "pick", "square": square})

    def _apply(self, reply: "Any") -> None:
        needs = self._store.write(reply["writes"])
        if needs is not None:
            self._channel.send({"type": "unwritten", "needs": needs})
        if reply["ack"] < self._move_serial:
            return  # It shows a board from before the move that the player has just made.
        if self._pending:
            self._pending = None
            self._store.keep(PENDING_MOVE, None)
            if not self._asked_to_keep:
                self._asked_to_keep = True
                device.ask_to_keep_storage()
        screen = dict(reply["screen"])
        screen["sheet"] = []
        self._store.keep(KEPT_SCREEN, {"version": self._build["version"], "screen": screen})
        self.board.waiting_text = "Not your turn"
        self.board.timeline.add(self._script(reply))
        if not element("loading").hidden:
            element("loading").hidden = True
            self._forget_link()
            self.board.timeline.add(self._mark_ready())

    def _mark_ready(self) -> "Iterator[float]":
        root.setAttribute("data-ready", "engine")
        self._offline.check()
        yield 0

    def _script(self, reply: "Any") -> "Iterator[float]":
        screen, effects = reply["screen"], reply["effects"]
        self.sounds.enabled = screen["preferences"]["sound"]
        if not screen["sheet"]:
            self.page.show_sheet([])
        replay = any(effect["do"] == "replay" for effect in effects)
        yield from self.board.script(screen, reply["motion"], replay)
        self.page.show(screen)
        all_answered = reply.get("ack") == self._channel.serial
        if all_answered:
            root.removeAttribute("data-busy")
        self._controls.drawn(all_answered)
        for effect in effects:
            self._perform(effect)

    def _perform(self, effect: "Any") -> None:
        if effect["do"] == "toast":
            self.page.toast(effect["text"])
        elif effect["do"] == "announce":
            self.page.announce(effect["text"])
        elif effect["do"] == "sound":
            self.sounds.play(effect["name"])
        elif effect["do"] == "download":
            device.download(effect["name"], effect["text"])
        elif effect["do"] == "wake":
            self.send({"type": "wake"})
        elif effect["do"] == "update":
            self._offline.apply_update()

    def _follow_link(self, _: object) -> None:
        if self._running and window.location.hash:
            self.board.timeline.finish()
            self._channel.send({"type": "link", "link": window.location.hash})
            self._forget_link()

    def _forget_link(self) -> None:
        """Or a reload would follow it again."""
        if window.location.hash:
            window.history.replaceState(None, "", window.location.href.split("#")[0])

    def _wake(self, _: object) -> None:
        if self._running and not document.hidden:
            self._channel.send({"type": "wake"})
            self._offline.check()

    def _report_device(self, *_: object) -> None:
        if self._running:
            state = {"install": device.way_to_install(), "update": self._offline.update_waiting}
            self._channel.send({"type": "device", "state": state})
