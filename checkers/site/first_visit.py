"""Plays the start of a first visit, with nothing stored.

It runs natively for the first paint. It also runs inside Pyodide, to find what start-up needs, so
it imports nothing that the app does not.
"""

import json
import sys
from importlib import import_module
from typing import Any

from checkers.app.protocol import Connection

_MOST_STEPS = 10_000


class Visit:
    def __init__(self) -> None:
        self._connection = Connection()
        self.screen: Any = None
        self._send("start", entropy=0, storage={}, blocked=False, address="", link="", pending=None)

    def move_and_wait(self) -> None:
        """Make a move, and let the computer answer it."""
        board = self.screen["board"]
        self._send("move", ticket=board["ticket"], path=board["moves"][0]["path"])
        for _ in range(_MOST_STEPS):
            if self.screen["board"]["fen"].startswith(board["fen"][0]):
                return
            self._take(self._connection.work(max(self._connection.wait(), 0)))
        raise RuntimeError("The computer did not answer the first move.")

    def _send(self, kind: str, **fields: object) -> None:
        event = {"type": kind, "serial": 0, "now": 0, "utc_offset": 0, **fields}
        self._take(self._connection.handle(json.dumps(event)))

    def _take(self, reply: str) -> None:
        if reply:
            self.screen = json.loads(reply)["screen"]
        for request in json.loads(self._connection.requests() or "[]"):
            nothing = [None] * len(request.get("keys", ()))
            self._take(self._connection.answer(json.dumps({"id": request["id"], "value": nothing})))


def main() -> None:
    """Note the files in use after the first reply, and again after each list of further imports."""
    opened = []
    sys.addaudithook(lambda event, about: opened.append(str(about[0])) if event == "open" else None)
    import_module("checkers.data.imports")
    Visit().move_and_wait()
    in_use = [_module_files() + opened]
    with open("/job/imports.json") as listing:
        for names in json.load(listing):
            for name in names:
                import_module(name)
            in_use.append(_module_files())
    with open("/job/in_use.json", "w") as result:
        json.dump(in_use, result)


def _module_files() -> list[str]:
    """A module that is built into the interpreter may name a file too, but never opens it."""
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    return [spec.origin for spec in specs if spec and spec.has_location]
