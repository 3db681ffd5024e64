"""A seeded monkey that uses whatever the screen offers.

`python -m tests.app.monkey [EVENTS [FIRST SEED]]` runs long. With `outages` for EVENTS, a short run
is made again for each of its requests to the database, which fails at every try.
"""

import sys
from collections import Counter
from random import Random

from checkers.app.core.database import TRIES
from checkers.app.play.game import GameScreen
from checkers.rules import RULE_SETS, START, start_position
from tests.app import facts
from tests.app.backups.files import backup_of, veteran
from tests.app.driver import Driver, walk
from tests.app.play.endings import win

WAYS_OUT = ("Close", "Back", "Play", "Today", "Learn", "Study", "Me")
HOUR = 3_600_000
POSITIONS = ["B:W6,7,14,15:B2", "B:W14,15,22,23:BK10", "W:WK27,20:BK1,9", "B:W29:B21,22", "W:W:B1"]
PDN = '[White "<i>Red</i>"]\n1. 11-15 {a note} (1. 9-14) 23-19 2. 8-11 22-17 *'
TEXTS = ["", " ", "<img src=x>", "Ünï 🙂", "x" * 3000, PDN, "1. 11-19", "B:W33:B1", *POSITIONS]
FILES = [
    f'{PDN}\n\n[Event "Cup"] 1. 9-13 22-18 0-1\n\n1. 11-15 22-19',
    '[FEN "B:WK4:BK15"] 15-11 4-8 11x4 1-0\n\n[FEN "B:W25:BK14"] *',
    f'[GameType "25"][White "Иван"] 1. c3-d4 f6-e5 2. d4:f6 g7:e5 1-0\n\n{PDN}',
    '[GameType "22"][Study "Apertura"] 1. 22-18 11-15 *',
]
RULES = [*RULE_SETS.values(), RULE_SETS["american"].with_house_rules(kings_fly=True)]


class Monkey:
    """An odd seed starts from what the last release stored, and an even one from nothing."""

    def __init__(self, seed, host_class=facts.WatchedHost):
        self.random = Random(seed)
        self.driver = (veteran if seed % 2 else Driver)(entropy=seed * 10**6, host=host_class())
        self.seen = Counter()
        self.links = []

    def run(self, events):
        weights = {
            self.move: 30,
            self.click: 30,
            self.think: 18,
            self.fill_in: 8,
            self.pick: 2,
            self.back: 4,
            self.reload: 2,
            self.follow_link: 1,
            self.drop_a_file: 0.4,
            self.go_somewhere: 1,
            self.win_a_game: 0.3,
            self.let_time_pass: 1,
            self.repeat_click: 2,
            self.edit_address: 1,
        }
        for event in self.random.choices(list(weights), list(weights.values()), k=events):
            event()
            self.check()
            self.driver.host.control = ""
        return self

    def audit(self):
        """The checks that are too slow to follow every event."""
        facts.check_the_screens_agree(self.driver.copy())
        facts.check_a_backup_restores_the_same(self.driver.copy())
        return self

    @property
    def moves(self):
        return self.driver.board["moves"] if self.driver.board else []

    @property
    def game(self):
        screen = self.driver.app.navigator.screen
        return screen if isinstance(screen, GameScreen) else None

    def check(self):
        driver, app = self.driver, self.driver.app
        self.seen.update(type(layer).__name__ for layer in app.navigator.layers)
        keys = [*driver.storage, *driver.host.records]
        assert not [key for key in keys if "damaged" in key], "it damaged its own save"
        if self.moves:
            legal = driver.connection._events.frame.board.game.position.legal_moves()
            assert [move["path"] for move in self.moves] == [list(move.path) for move in legal]
        if game := self.game:
            waiting = driver.connection.wait() >= 0
            assert self.moves or game.match.outcome or waiting, "a stuck turn"
        del driver.effects[:], driver.motion[:]

    def move(self):
        driver = self.driver
        if driver.screen["dialog"] or not driver.board:
            self.click()
        elif self.moves:
            move, game = self.random.choice(self.moves), self.game
            driver.send("move", ticket=driver.board["ticket"], path=move["path"])
            if game and not game.match.declared:
                assert driver.fen == move["after"], "a lost move"
        else:
            self.think()

    def click(self):
        # The ways out are always there; a monkey that took them as often would see little.
        controls = list(self.driver.controls("click"))
        inner = [each for name, each in controls if name not in WAYS_OUT]
        offered = inner if inner and self.random.random() < 0.8 else [each for _, each in controls]
        attributes = self.random.choice(offered)
        self.last_click = {"id": attributes["data-click"]}
        if "data-do" in attributes:
            self.last_click["value"] = self.random.choice(
                ["copied", "shared", "failed", "cancelled"]
            )
            self.links += ["#" + part for part in attributes.get("data-text", "").split("#")[1:]]
        self.repeat_click()

    def repeat_click(self):
        """A double click, or one that was on its way while the screen changed."""
        if hasattr(self, "last_click"):
            self.driver.host.control = self.last_click["id"]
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
            content = choose([backup_of(driver.copy()), *map(str.encode, FILES + TEXTS)])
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

    def back(self):
        self.driver.back(self.random.choice([1, 1, 1, 2]))

    def edit_address(self):
        """A route whose last field is wrong, or one too many."""
        head, _, _ = self.driver.route.rpartition("/")
        field = self.random.choice(["-1", "999999", "x", "0001-01-01", "9999-12-31", "%00", ""])
        self.driver.open(f"{self.random.choice([head, self.driver.route])}/{field}")

    def reload(self):
        driver = self.driver
        if not self.game:
            path = driver.app.navigator.route.path
            assert driver.reload().app.navigator.route.path == path or driver.screen["dialog"], path
            return
        fen = driver.fen
        if self.moves and driver.screen["live"] and self.random.random() < 0.5:
            move = self.random.choice(driver.board["moves"])
            driver.reload(pending={"ticket": driver.board["ticket"], "path": move["path"]})
            assert driver.fen == move["after"], "a move made while loading was lost"
        else:
            assert driver.reload().fen == fen, "the game did not resume"

    def follow_link(self):
        mode = self.random.choice(["two", "easy", "normal", "hard"])
        rules = self.random.choice(RULES)
        ending = f"#fen={self.random.choice(POSITIONS)}&mode={mode}"
        beginning = f"#fen={start_position(rules).fen()}&mode={mode}&rules={rules}"
        link = self.random.choice([ending, ending, beginning, *self.links[-3:]])
        self.driver.open(link[:-2] if self.random.random() < 0.1 else link)

    def go_somewhere(self):
        """Clicks alone would stay for long on one board."""
        self.driver.open(self.random.choice(facts.SCREENS))

    def win_a_game(self):
        """Random moves never would."""
        mode = self.random.choice(["pip", "easy", "hard"])
        driver = self.driver.open(f"#fen={START.fen()}&mode={mode}")
        if driver.offers("Start new game"):
            driver.click("Start new game")
        if self.game and self.moves and not (driver.screen["dialog"] or self.game.match.plies):
            win(driver)

    def drop_a_file(self):
        content = self.random.choice(FILES).encode()
        self.driver.send("drop", content, file={"name": "games.pdn", "size": len(content)})

    def let_time_pass(self):
        self.driver.now += self.random.choice([-30, 1, 11, 24]) * HOUR
        self.driver.utc_offset = self.random.choice([-660, 0, 330, 840])
        self.driver.send("wake")


def fail_each_request_in_turn(seed, events):
    requests = Monkey(seed).run(events).driver.host.uses
    for number in range(1, requests):
        monkey = Monkey(seed)
        monkey.driver.host.failing = range(number, number + TRIES)
        monkey.run(events).driver.host.failing = ()
        monkey.driver.send("wake")
        monkey.audit()
    print(f"Each of {requests} requests failed in turn, and nothing was lost.")


def run_long(first_seed, events):
    seen = Counter()
    for seed in range(first_seed, first_seed + events // 2000):
        print(f"seed {seed}", flush=True)
        monkey = Monkey(seed)
        for _ in range(5):
            monkey.run(400).audit()
        seen += monkey.seen
    print(f"{events:,} events with no fault. Events on each screen:", dict(seen.most_common()))


if __name__ == "__main__":
    amount, seed = [*sys.argv[1:], *["100000", "1001"][len(sys.argv) - 1 :]]
    if amount == "outages":
        fail_each_request_in_turn(int(seed), 150)
    else:
        run_long(int(seed), int(amount))
