"""A seeded monkey that uses whatever the screen offers. `python -m tests.app.monkey` runs long."""

import sys
from collections import Counter
from random import Random

from checkers.app.backup import write_backup
from checkers.app.play.scene import PlayScene
from checkers.rules import parse_fen
from tests.app.driver import Driver, walk

HOUR = 3_600_000
POSITIONS = ["B:W6,7,14,15:B2", "B:W14,15,22,23:BK10", "W:WK27,20:BK1,9", "B:W29:B21,22", "W:W:B1"]
PDN = '[White "<i>Red</i>"]\n1. 11-15 {a note} (1. 9-14) 23-19 2. 8-11 22-17 *'
TEXTS = ["", " ", "<img src=x>", "Ünï 🙂", "x" * 3000, PDN, "1. 11-19", "B:W33:B1", *POSITIONS]


class Monkey:
    def __init__(self, seed):
        self.random = Random(seed)
        self.driver = Driver(entropy=seed * 10**6)
        self.seen = Counter()
        self.links = []

    def run(self, events):
        weights = {
            self.move: 30,
            self.click: 30,
            self.think: 18,
            self.fill_in: 8,
            self.pick: 2,
            self.escape: 2,
            self.reload: 2,
            self.follow_link: 1,
            self.let_time_pass: 1,
            self.repeat_click: 1,
        }
        for event in self.random.choices(list(weights), list(weights.values()), k=events):
            event()
            self.check()
        return self

    def check(self):
        driver, app = self.driver, self.driver.app
        self.seen.update(type(part).__name__ for part in app.parts)
        assert not [key for key in driver.storage if ".damaged." in key], "it damaged its own save"
        if driver.board["moves"]:
            legal = [list(move.path) for move in parse_fen(driver.fen).legal_moves()]
            assert [move["path"] for move in driver.board["moves"]] == legal
        if isinstance(app.scene, PlayScene):
            waiting = driver.connection.wait() >= 0
            assert driver.board["moves"] or app.scene.record.outcome or waiting, "a stuck turn"
        del driver.effects[:], driver.motion[:]

    def move(self):
        driver = self.driver
        if driver.screen["sheet"]:
            self.click()
        elif driver.board["moves"]:
            move, scene = self.random.choice(driver.board["moves"]), driver.app.scene
            driver.send("move", ticket=driver.board["ticket"], path=move["path"])
            if isinstance(scene, PlayScene):
                assert driver.fen == move["after"], "a lost move"
        else:
            self.think()

    def click(self):
        # Close is always there; a monkey that took it as often as the rest would see little.
        offered = [each for name, each in self.driver.controls("click") if name != "Close"]
        if not offered:
            self.escape()
            return
        attributes = self.random.choice(offered)
        self.last_click = {"id": attributes["data-click"]}
        if "data-do" in attributes:
            self.last_click["value"] = self.random.choice(
                ["copied", "shared", "failed", "cancelled"]
            )
            self.links += ["#" + part for part in attributes.get("data-text", "").split("#")[1:]]
        self.driver.send("act", **self.last_click)

    def repeat_click(self):
        """A double click, or one that was on its way while the screen changed."""
        if hasattr(self, "last_click"):
            self.driver.send("act", **self.last_click)

    def fill_in(self):
        driver, choose = self.driver, self.random.choice
        fields = [
            (handler, tree)
            for tree in walk(driver.trees)
            for handler in ("change", "input", "submit")
            if f"data-{handler}" in tree[1]
        ]
        if not fields:
            return
        handler, tree = choose(fields)
        action = tree[1][f"data-{handler}"]
        if handler == "submit":
            named = [each for each in walk(tree[2]) if "name" in each[1]]
            driver.send(
                "act", id=action, value={each[1]["name"]: self.value(each) for each in named}
            )
        elif tree[1].get("type") == "file":
            content = choose([write_backup(driver.app), *TEXTS]).encode()
            driver.send("act", content, id=action, file={"name": "file", "size": len(content)})
        else:
            driver.send("act", id=action, value=self.value(tree))

    def value(self, field):
        tag, attributes, children = field
        if tag == "select":
            return self.random.choice(
                [each[1]["value"] for each in walk(children) if "value" in each[1]]
            )
        if attributes.get("type") == "range":
            return str(self.random.randint(int(attributes.get("min", 0)), int(attributes["max"])))
        if attributes.get("type") == "checkbox":
            return "checked" not in attributes
        return (
            attributes["value"] if attributes.get("type") == "radio" else self.random.choice(TEXTS)
        )

    def think(self):
        self.driver.settle(self.random.choice([1, 3, 12]))

    def pick(self):
        self.driver.send("pick", square=self.random.randint(1, 32))

    def escape(self):
        self.driver.send("escape")

    def reload(self):
        driver = self.driver
        scene, fen = driver.app.scene, driver.fen
        if not isinstance(scene, PlayScene):
            driver.reload()
        elif driver.board["moves"] and scene.live_while_loading and self.random.random() < 0.5:
            move = self.random.choice(driver.board["moves"])
            driver.reload(pending={"ticket": driver.board["ticket"], "path": move["path"]})
            assert driver.fen == move["after"], "a move made while loading was lost"
        else:
            assert driver.reload().fen == fen, "the game did not resume"

    def follow_link(self):
        mode = self.random.choice(["two", "easy", "normal", "hard"])
        link = self.random.choice(
            [f"#fen={self.random.choice(POSITIONS)}&mode={mode}", *self.links[-3:]]
        )
        self.driver.open(link[:-2] if self.random.random() < 0.1 else link)

    def let_time_pass(self):
        self.driver.now += self.random.choice([-30, 1, 11, 24]) * HOUR
        self.driver.utc_offset = self.random.choice([-660, 0, 330, 840])
        self.driver.send("wake")


if __name__ == "__main__":
    total = int(sys.argv[1]) if sys.argv[1:] else 100_000
    seen = Counter()
    for seed in range(1000, 1000 + total // 5000):
        print(f"seed {seed}", flush=True)
        seen += Monkey(seed).run(5000).seen
    print(f"{total:,} events with no fault. Events on each screen:", dict(seen.most_common()))
