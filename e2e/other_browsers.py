"""Plays the same games in three browsers: `python -m e2e.other_browsers [NAME ...]`.

Each plays a whole game against Normal with a reload in the middle, and has it reviewed. Then it
plays today's recorded daily, and a live game against another browser, through a relay on loopback.
"""

import json
import sys
import time
from datetime import date
from random import Random

from checkers.app.games.match import Kind, Match, Player, Seat
from checkers.app.games.stores import COMPUTER_GAME
from checkers.daily.benchmarks import describe
from checkers.rules import START, Game, Side
from e2e import remotes
from e2e.player import settings
from e2e.relay import live_site


class Visitor:
    def __init__(self, command):
        self.command = command

    def value(self, expression):
        return self.command("execute/sync", script=f"return {expression}", args=[])

    def wait_until(self, condition):
        deadline = time.monotonic() + 120
        while not self.value(f"!!{condition}"):
            assert time.monotonic() < deadline, (condition, self.value("document.body.innerText"))
            time.sleep(0.05)

    def wait_for(self, selector):
        self.wait_until(f"document.querySelector({json.dumps(selector)})")

    def click(self, selector):
        self.wait_for(selector)
        box = self.value(
            f"document.querySelector({json.dumps(selector)}).getBoundingClientRect().toJSON()"
        )
        x, y = round(box["x"] + box["width"] / 2), round(box["y"] + box["height"] / 2)
        steps = [{"type": "pointerMove", "x": x, "y": y}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self.command("actions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])

    def press(self, name):
        """Click the button of that name, on the dialog if there is one."""
        mark = f"""[...(document.querySelector("dialog[open]") ?? document)
            .querySelectorAll("button:enabled")]
            .find((each) => each.checkVisibility() && each.textContent.startsWith({name!r}))
            ?.toggleAttribute("data-wanted", true)"""
        self.wait_until(mark)
        time.sleep(0.5)  # Past a dialog's slide, and the guard against double taps.
        self.click("[data-wanted]")
        self.value("document.querySelector('[data-wanted]')?.removeAttribute('data-wanted')")

    def reads(self, text):
        self.wait_until(f"document.body.innerText.includes({text!r})")

    def move(self, game, move):
        self.wait_for(f'[data-square="{move.origin}"][aria-label*=", can "]')
        for square in move.path:
            self.click(f'[data-square="{square}"]')
        game.play(move)

    def reload(self):
        self.command("refresh")
        self.wait_for("[data-ready=engine]")

    def play(self, game, move):
        """Make a move, and add it and the reply that the board then shows to `game`."""
        self.move(game, move)
        replies = {game.position.play(each).fen(): each for each in game.legal_moves()}
        shown = replies or [game.position.fen()]
        self.wait_for(",".join(f'#board[data-fen="{fen}"]' for fen in shown))
        if replies:
            game.play(replies[self.value("document.getElementById('board').dataset.fen")])


def play_in(visitor, address):
    command = visitor.command
    command("url", url=address + "licences.txt")
    # The game's id seeds the computer, so that each browser should see the same replies.
    normal = Seat(Player.COMPUTER, "normal")
    match = Match("same-everywhere", Kind.STANDARD, Seat(), normal, Side.BLACK, 0)
    for key, text in {
        **settings(speed="fast"),
        COMPUTER_GAME.key: COMPUTER_GAME.dumps(match),
    }.items():
        visitor.value(f"localStorage.setItem({json.dumps(key)}, {json.dumps(text)})")
    command("url", url=address)
    visitor.wait_for("[data-ready=engine]")
    game, chance = Game(), Random(1)
    while not game.outcome():
        visitor.play(game, chance.choice(game.legal_moves()))
        if len(game.moves) == 10:
            visitor.reload()
    visitor.wait_for(".result-card")
    visitor.press("Review")
    visitor.press("Show me")

    recorded = describe(date.today())
    whole = Game(START, [*recorded["opening"], *recorded["line"]])
    daily = whole.copy(2)
    visitor.value("location.hash = '#daily='")
    visitor.wait_for(f'[data-route^="#/today/opening"] #board[data-fen="{daily.position.fen()}"]')
    for move in whole.moves[2::2]:
        visitor.play(daily, move)
        assert daily.moves == whole.moves[: len(daily.moves)], "the daily's opponent strayed"
    offline = visitor.value("document.documentElement.dataset.offline ?? 'not ready'")
    return game.moves, f"{len(game.moves)} plies, a daily of {len(daily.moves)}; offline: {offline}"


def play_live(host, guest, address):
    guest.command("url", url=address + "#/play/friends")
    host.value("location.hash = '#/play/friends'")
    host.press("Invite a friend")
    host.wait_for("dialog [data-text]")
    invitation = host.value("document.querySelector('dialog [data-text]').dataset.text")
    guest.value(f"location.hash = {invitation.partition('#')[2]!r}")
    guest.press("Join")
    host.reads("Here now")
    host.wait_for("body:not(:has(dialog[open]))")
    game, chance, players = Game(), Random(1), [host, guest]
    while not game.outcome():
        players[0].move(game, chance.choice(game.legal_moves()))
        players.reverse()
        players[0].wait_for(f'#board[data-fen="{game.position.fen()}"]')
    for player in players:
        player.wait_for(".result-card")
    return len(game.moves)


def main(names):
    games = []
    with live_site() as (address, _):
        for name in names:
            with getattr(remotes, name)() as (command, version):
                moves, summary = play_in(Visitor(command), address)
                guest = remotes.firefox if name == "chromium" else remotes.chromium
                with guest() as (other, _):
                    plies = play_live(Visitor(command), Visitor(other), address)
            games.append(moves)
            print(f"{name} {version}: {summary}; a live game of {plies}", flush=True)
    assert all(moves == games[0] for moves in games), games
    print("The replies were the same in each.")


if __name__ == "__main__":
    main(sys.argv[1:] or ["chromium", "firefox", "webkit"])
