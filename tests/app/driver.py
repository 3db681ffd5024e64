"""Plays the view's part, so that tests use the app as a person would, by its words."""

import json
from datetime import UTC, datetime

from checkers.app.protocol import Connection
from tests.app.browser import Host, LocalStorage
from view.store import Store

NOON = int(datetime(2026, 3, 14, 12, tzinfo=UTC).timestamp() * 1000)
ADDRESS = "https://example.test/checkers/"


def walk(trees):
    for tree in trees:
        if not isinstance(tree, str):
            yield tree
            yield from walk(tree[2])


def text_of(trees):
    words = (tree if isinstance(tree, str) else text_of(tree[2]) for tree in trees)
    return " ".join(" ".join(words).split())


class Driver:
    """`storage` is localStorage's content, `host` the database, and `now` a fake clock.

    Background work runs only in `settle`. `quota` limits the characters that localStorage holds.
    `files` collects what the app saved, as `(name, text)`.
    """

    def __init__(
        self, storage=None, link="", now=NOON, utc_offset=0, entropy=1, quota=None, host=None
    ):
        self.local = LocalStorage({} if storage is None else storage, quota)
        self.host = host or Host()
        self.now, self.utc_offset, self.entropy = now, utc_offset, entropy
        self.effects, self.motion, self.serial = [], [], 0
        self.visit(link)

    @property
    def storage(self):
        return self.local.items

    @property
    def files(self):
        return self.host.files

    def visit(self, link="", pending=None, history=(), another_tab_is_open=False):
        """Open the page afresh, as from the home screen or a link."""
        self.connection, self._store = Connection(), Store(self.local)
        self.entropy += 1
        visit = {"address": ADDRESS, "link": link, "pending": pending, "entropy": self.entropy}
        saves = {"storage": self._store.saves(), "blocked": self._store.blocked}
        remembered = another_tab_is_open or (self.local.works and self.local.quota is None)
        saves["unsaved"] = self.host.unsaved if remembered else {}
        return self.send("start", history=history, **saves, **visit)

    def reload(self, pending=None):
        return self.visit(self.route, pending, self.screen["history"])

    def copy(self):
        """Another visit, to a copy of what is stored."""
        host = Host(dict(self.host.records))
        return Driver(dict(self.storage), now=self.now, utc_offset=self.utc_offset, host=host)

    @property
    def app(self):
        return self.connection.app

    @property
    def route(self):
        return self.screen["root"]["data-route"]

    def send(self, kind, content=None, **fields):
        self.serial += 1
        stamp = {"serial": self.serial, "now": self.now, "utc_offset": self.utc_offset}
        self._take(self.connection.handle(json.dumps({"type": kind, **stamp, **fields}), content))
        return self

    def _take(self, message):
        failed = None
        if message:
            reply = json.loads(message)
            self.screen = reply["screen"]
            self.effects += reply["effects"]
            self.motion += reply["motion"]
            failed = self._store.write(reply["writes"])
        self.host.requests += json.loads(self.connection.requests() or "[]")
        if failed is not None:
            self.send("unwritten", keys=failed)
        if not self._answering:
            self._answer()

    _answering = False

    def _answer(self):
        self._answering = True
        try:
            while self.host.requests:
                self._take(self.connection.answer(json.dumps(self.host.answer_next())))
        finally:
            self._answering = False

    def run(self, waiting):
        """The result of a read such as `app.database.all(FINISHED)`."""
        try:
            while True:
                next(waiting)
                self._take("")
        except StopIteration as end:
            self.app.database.flush()
            self._take("")
            return end.value

    def stored(self, table):
        return self.run(self.app.database.scan(table))

    def settle(self, steps=100_000, longest_pause=10_000):
        """Run background work until it ends, rests for long, or has had `steps` steps."""
        for _ in range(steps):
            wait = self.connection.wait()
            if not 0 <= wait <= longest_pause:
                break
            self.now += round(wait + 1)
            self._take(self.connection.work(wait + 1))
        return self

    @property
    def board(self):
        return self.screen["board"]

    @property
    def fen(self):
        return self.board["fen"]

    @property
    def trees(self):
        """What can be used now: the top dialog, or else the screen."""
        regions = self.screen["regions"].values()
        return self.screen["dialog"] or [tree for region in regions for tree in region]

    @property
    def text(self):
        return text_of(self.trees)

    def said(self, kind="toast"):
        return [effect["text"] for effect in self.effects if effect["do"] == kind]

    def controls(self, handler):
        """The name and attributes of each element with that handler. A label names its field."""
        for tag, attributes, children in walk(self.trees):
            if f"data-{handler}" in attributes:
                yield attributes.get("aria-label") or text_of(children), attributes
            elif tag == "label":
                for _, inner, _ in walk(children):
                    if f"data-{handler}" in inner:
                        yield text_of(children), inner

    def _find(self, handler, name):
        found = list(self.controls(handler))
        exact = [attributes for label, attributes in found if label == name]
        matches = exact or [attributes for label, attributes in found if label.startswith(name)]
        assert matches, f"no {name!r} among {[label for label, _ in found]}"
        return matches[0]

    def field(self, name):
        return self._find("input", name)

    def offers(self, name):
        return any(label.startswith(name) for label, _ in self.controls("click"))

    def click(self, *names, result="copied"):
        """`result` is what the device reports, for a button that shares or copies."""
        for name in names:
            attributes = self._find("click", name)
            value = {"value": result} if "data-do" in attributes else {}
            self.send("act", id=attributes["data-click"], **value)
        return self

    def choose(self, name, value=None):
        """Pick a radio button, flip a switch, or give another field a value."""
        attributes = self._find("change", name)
        if value is None:
            flipped = "checked" not in attributes
            value = flipped if attributes.get("type") == "checkbox" else attributes["value"]
        return self.send("act", id=attributes["data-change"], value=value)

    def type(self, name, text):
        return self.send("act", id=self.field(name)["data-input"], value=text)

    def submit(self, **fields):
        return self.send("act", id=self._find("submit", "")["data-submit"], value=fields)

    def upload(self, name, content, filename="file"):
        file = {"name": filename, "size": len(content)}
        return self.send("act", content, id=self._find("change", name)["data-change"], file=file)

    def move(self, *moves):
        """Enter moves such as "11-15", without letting the computer think."""
        for move in moves:
            path = [int(square) for square in str(move).replace("x", "-").split("-")]
            assert path in [each["path"] for each in self.board["moves"]], f"{move} is not offered"
            self.send("move", ticket=self.board["ticket"], path=path)
        return self

    def open(self, link):
        return self.send("link", link=link)

    def back(self, steps=1):
        """The browser's Back, or Escape."""
        return self.send("back", steps=steps)
