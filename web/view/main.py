"""Wires the view together, and carries it from the kept screen to a running app."""

import json

from view.board import BoardView, untouched_layers
from view.board_input import BoardInput
from view.browser import SessionHistory, Timer, document, element, root, window
from view.channel import Channel
from view.controls import Controls
from view.device import Device
from view.flourishes import Flourishes
from view.history import History
from view.loading import Loading
from view.messages import Messages
from view.offline import Offline
from view.outbox import Outbox, at_address
from view.page import Page
from view.relays import Relays
from view.sounds import Sounds
from view.store import KEPT_SCREEN, PENDING_MOVE, Store
from view.surface import Surface
from view.tabs import Tabs
from view.voice import Voice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

MOST_RESTARTS = 3
STILL_LOADING = "One moment: the game is loading"
_ON_ITS_WAY = "The game is on its way"
_ROUTE_PREFIX = "#/"
_TRAVEL_MILLISECONDS = 2000


class View:
    """The whole page. `build` holds this version's name and the screen of a first visit."""

    def __init__(self, build: "Any") -> None:
        self._voice = Voice(self._report_device)
        self._page = Page(Messages(self._voice.say), build["screen"]["regions"])
        self._sounds = Sounds()
        self._device = Device(self._report_device)
        self._build = build
        self._store = Store(window.checkersStorage)
        self._channel = Channel(self._hear)
        self._offline = Offline(self._report_device)
        self._loading = Loading()
        self._outbox = Outbox(self._channel, self._loading, lambda: self._tabs.active)
        self._relays = Relays(self._outbox.tell)
        self._flourishes = Flourishes()
        self._history = History(SessionHistory(), self._travel)
        self._travel_timer = Timer(self._stayed)
        self._screen: Any = build["screen"]
        self._pending: Any = None
        self._move_serial = 0
        self._restarts = 0
        self._working = False
        self._starting = False
        surface = Surface(
            self._page.messages,
            self._sounds,
            self._flourishes,
            lambda: self._board.timeline.resume(),
            untouched_layers(build["screen"]),
        )
        self._board: BoardView = BoardView(
            surface, build["screen"], self._move, self._pick, self._refused
        )
        BoardInput(self._board, surface)
        self._controls = Controls(
            self._outbox, self._page, self._board, self._device, self._mark_idle
        )
        document.addEventListener("visibilitychange", self._report_presence)
        window.addEventListener("online", self._report_presence)
        window.addEventListener("popstate", self._arrived)
        element("restarted-ok").addEventListener("click", lambda _: element("restarted").close())
        self._tabs: Tabs = Tabs(self._begin, self._stand_by)
        element("play-here").addEventListener("click", lambda _: self._tabs.claim(True))
        # Someone who follows a shared link means to play in this tab.
        fragment = window.location.hash
        self._tabs.claim(bool(fragment) and not fragment.startswith(_ROUTE_PREFIX))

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
            screen, live = kept["screen"], kept["screen"]["live"]
        else:
            screen, live = self._build["screen"], self._store.empty
        self._screen = screen = dict(screen)
        board = screen["board"] = screen["board"] and dict(screen["board"])
        if not (live and at_address(screen["root"]["data-route"])):
            self._loading.keep_waiting(_ON_ITS_WAY)
            if board:
                board.update({"moves": [], "due": [], "picking": False, "blocked": STILL_LOADING})
        self._pending = self._store.recall(PENDING_MOVE)
        self._board.waiting_text = STILL_LOADING
        self._board.timeline.finish()
        self._board.timeline.add(self._lead_up(screen, [], False))
        self._draw(screen)
        if board and self._pending and self._pending.get("ticket") == board["ticket"]:
            self._board.show_unanswered(self._pending.get("path"))
            self._await_answer()

    def _await_answer(self) -> None:
        self._loading.keep_waiting(self._screen.get("awaiting") or _ON_ITS_WAY)

    def _load(self) -> None:
        self._outbox.running, self._starting = False, True
        self._relays.tune([])
        self._loading.begin()
        self._channel.open()

    def _stand_by(self) -> None:
        self._outbox.running = False
        self._outbox.discard()
        self._relays.tune([])
        self._store.forget_unwritten()  # The other tab's saves will be newer.
        self._channel.close()
        self._board.timeline.finish()
        self._page.show_dialog([])
        self._loading.end()
        if not element("elsewhere").open:
            element("elsewhere").showModal()

    def _hear(self, kind: str, detail: "Any") -> None:
        if kind == "reply":
            self._apply(detail)
        elif kind == "file":
            self._device.save(detail, self._report_file)
        elif kind == "progress":
            self._loading.progress(detail)
        elif kind == "used":
            self._offline.keep(detail)
        elif kind == "outdated":
            self._outbox.tell({"type": "outdated"})
        elif kind == "loaded":
            self._start_app()
        elif kind == "died" and self._restarts < MOST_RESTARTS:
            self._restart()
        else:
            self._outbox.running = False
            self._channel.close()
            window.checkersFailed(detail)

    def _restart(self) -> None:
        self._restarts += 1
        self._board.timeline.finish()
        self._board.waiting_text = STILL_LOADING
        self._loading.keep_waiting("The game is starting again")
        # A move is sent again. An action is not, since it may be what stopped the worker.
        cut_off = self._working or self._page.dialog.open or not self._outbox.answered
        if self._outbox.running and cut_off:
            self._page.show_dialog([])
            if not element("restarted").open:
                element("restarted").showModal()
        self._load()

    def _start_app(self) -> None:
        self._outbox.running = True
        location = window.location
        start = {
            "type": "start",
            "blocked": self._store.blocked,
            "history": SessionHistory().stack(),
            "relays": bool(window.checkersRelays),
        }
        start.update({"address": location.href.split("#")[0], "link": location.hash})
        start.update({"pending": self._pending, "entropy": int(window.Math.random() * 2**48)})
        self._channel.send(start, saves=self._store.saves())
        self._move_serial = self._channel.serial
        self._report_device()
        self._outbox.flush()
        if document.hidden:
            self._outbox.tell({"type": "hidden"})

    def _move(self, ticket: str, path: list[int]) -> None:
        if not self._tabs.active:
            return
        self._pending = {"ticket": ticket, "path": path}
        self._store.keep(PENDING_MOVE, self._pending)
        if self._outbox.running:
            self._restarts = 0
            self._channel.send({"type": "move", "ticket": ticket, "path": path})
            self._move_serial = self._channel.serial
        else:
            self._await_answer()

    def _pick(self, square: int) -> None:
        self._outbox.send({"type": "pick", "square": square})

    def _refused(self, rule: str) -> None:
        self._outbox.tell({"type": "refused", "rule": rule})

    def _apply(self, reply: "Any") -> None:
        if not self._tabs.active:
            return
        self._working = reply["working"]
        failed = self._store.write(reply["writes"])
        if failed is not None:
            self._channel.send({"type": "unwritten", "keys": failed})
        self._relays.tune(reply.get("channels", []))
        if reply["ack"] < self._move_serial:
            # It shows a board from before the move that the player has just made.
            self._perform(reply["effects"])
            return
        if self._pending:
            self._pending = None
            self._store.keep(PENDING_MOVE, None)
            self._device.keep_storage_quietly()
        screen = dict(reply["screen"])
        screen["dialog"] = []
        self._store.keep(KEPT_SCREEN, {"version": self._build["version"], "screen": screen})
        self._board.waiting_text = "Not your turn"
        if reply["ack"] == self._channel.serial:
            self._mirror(reply["screen"]["history"])
        self._board.timeline.add(self._script(reply))
        if self._controls.repeating:
            self._board.timeline.finish()
        self._controls.carry_on()

    def _lead_up(self, screen: "Any", motion: "list[Any]", replay: bool) -> "Iterator[float]":
        self._screen = screen
        self._sounds.enabled = screen["preferences"]["sound"]
        self._page.leave(screen, replay)
        if screen["dialog"] or not screen["board"]:
            self._flourishes.clear()
        yield from self._board.lead_up(screen, motion, replay)

    def _draw(self, screen: "Any") -> None:
        self._board.show(screen["board"])
        self._page.show(screen)
        self._voice.follow(screen["preferences"]["read_aloud"], self._page.layer)

    def _script(self, reply: "Any") -> "Iterator[float]":
        replay = any(effect["do"] == "replay" for effect in reply["effects"])
        try:
            yield from self._lead_up(reply["screen"], reply["motion"], replay)
        finally:
            # The app will not send this screen again, so a fault in an animation must not lose it.
            self._conclude(reply)

    def _conclude(self, reply: "Any") -> None:
        self._draw(reply["screen"])
        if reply["ack"] == self._channel.serial:
            self._outbox.answered = True
            self._mark_idle()
        if self._outbox.running and self._starting:
            self._starting = False
            self._loading.end()
            root.setAttribute("data-ready", "engine")
            self._offline.check()
            self._voice.begin()
        self._perform(reply["effects"])

    def _perform(self, effects: "list[Any]") -> None:
        for effect in effects:
            if effect["do"] == "toast":
                self._page.messages.toast(effect["text"])
            elif effect["do"] == "announce":
                self._page.messages.announce(effect["text"])
            elif effect["do"] == "sound":
                self._sounds.play(effect["name"])
                if effect["name"] == "win":
                    self._flourishes.confetti()
            elif effect["do"] == "keep-storage":
                self._device.keep_storage()
            elif effect["do"] == "wake":
                self._outbox.tell({"type": "wake"})
            elif effect["do"] == "print":
                window.print()
            elif effect["do"] == "update":
                self._loading.begin(1)
                self._loading.keep_waiting("Getting the new version")
                self._offline.apply_update()

    def _mark_idle(self) -> None:
        if self._outbox.answered and self._history.in_step and not self._controls.repeating:
            root.removeAttribute("data-busy")

    def _mirror(self, stack: list[str]) -> None:
        self._history.mirror(stack)
        self._watch_history()

    def _watch_history(self) -> None:
        if not self._history.in_step:
            self._travel_timer.set(_TRAVEL_MILLISECONDS)
        self._mark_idle()

    def _arrived(self, _: object) -> None:
        self._history.arrived()
        self._watch_history()

    def _stayed(self) -> None:
        self._history.stayed()
        self._watch_history()

    def _travel(self, event: "Any") -> None:
        """Before the app is up there is nothing to tell: it will start from the address."""
        self._board.timeline.finish()
        if self._outbox.running:
            self._controls.send_typed()
            self._outbox.send(event)
        elif not at_address(self._screen["root"]["data-route"]):
            self._outbox.discard()
            self._board.block(STILL_LOADING)
            self._loading.keep_waiting(_ON_ITS_WAY)

    def _report_file(self, result: str) -> None:
        self._outbox.tell({"type": "file_saved", "result": result})

    def _report_presence(self, _: object) -> None:
        self._controls.send_typed()
        self._outbox.tell({"type": "hidden" if document.hidden else "wake"})
        if self._outbox.running and not document.hidden:
            self._offline.check()

    def _report_device(self) -> None:
        state = self._device.state()
        state["voice"] = self._voice.available
        state["update"] = self._offline.update_waiting
        self._outbox.tell({"type": "device", "state": state})


def start() -> View:
    with open("view/build.json") as build:
        return View(json.loads(build.read()))
