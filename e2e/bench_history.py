"""Years of play beside nothing stored, in one run: `python -m e2e.bench_history [RUNS]`."""

import json
import sys
from datetime import date, timedelta
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from checkers.app.games.match import Kind, Match, Player, Seat
from checkers.app.games.stores import FINISHED
from checkers.app.progress.career import scorecard_of
from checkers.app.routes.today import DailyOpening, Shown
from checkers.app.saved.daily import DAILY_FRIENDS, DAYS
from checkers.app.saved.results import RESULTS
from checkers.daily.benchmarks import benchmark_of
from checkers.daily.history import Day, Friend, Try
from checkers.daily.schedule import challenge_on
from checkers.daily.scoring import TryResult
from checkers.rules import Game, Result, Side
from checkers.site.assembly import build_site
from checkers.site.browser import chromium_path
from checkers.site.server import background_server
from checkers.site.toolchain import DIST
from e2e import player as people

DAYS_PLAYED, FRIENDS, GAMES = 1826, 30, 10_000
MOVES_TIMED = 3
PLACES = ("#/play", "#/today", "#/me", "#/me/games")

STOPWATCH = """new MutationObserver(() => {
    if (document.documentElement.dataset.ready === "engine") window.readyAt ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-ready"] });"""
STORE = """text => new Promise((resolve) => {
    indexedDB.open("checkers").onsuccess = ({ target: { result: database } }) => {
        const writing = database.transaction("records", "readwrite");
        for (const [key, value] of JSON.parse(text)) writing.objectStore("records").put(value, key);
        writing.oncomplete = () => resolve(database.close());
    };
})"""
# From the tap that completes a move until the app has it stored.
MOVE = """async (key) => {
    const find = (label) => document.querySelector(`[data-square][aria-label*="${label}"]`);
    const write = Storage.prototype.setItem;
    let stored, tapped;
    Storage.prototype.setItem = function (name, text) {
        write.call(this, name, text);
        if (name === key && tapped) stored ??= performance.now();
    };
    const pause = () => new Promise((resolve) => setTimeout(resolve, 200));
    for (let tries = 0; !stored; tries++) {
        if (tries > 100) throw new Error("No move could be made.");
        const square = find("move here") ?? find(", can ");
        if (square) {
            tapped = performance.now();
            square.dispatchEvent(new MouseEvent("click", { bubbles: true }));
        }
        for (let rests = 0; rests < 3 && !stored; rests++) await pause();
    }
    Storage.prototype.setItem = write;
    return stored - tapped;
}"""
OPEN = """route => new Promise((resolve) => {
    const began = performance.now(), root = document.documentElement;
    new MutationObserver(() => root.dataset.route === route && resolve(performance.now() - began))
        .observe(root, { attributes: true });
    location.hash = route;
})"""


def random_games(count):
    random = Random(1)
    for _ in range(count):
        game = Game()
        while not game.outcome():
            game.play(random.choice(game.position.legal_moves()))
        yield game


def years_of_play():
    for back in range(1, DAYS_PLAYED + 1):
        day = date.today() - timedelta(back)
        code = benchmark_of(challenge_on(day)).par_code
        won = TryResult(Result.WIN, len(code))
        yield DAYS.change(str(day), Day(Try(day, False, 0, code, won), shots=(True,) * 3))
        friends = tuple(Friend(f"Friend {each}", False, code, won) for each in range(FRIENDS))
        yield DAILY_FRIENDS.change(str(day), friends)
    blank = Match("", Kind.STANDARD, Seat(), Seat(Player.COMPUTER, "normal"), Side.BLACK, 0)
    played = [blank.following(game, 0) for game in random_games(50)]
    for number in range(GAMES):
        ended = 1_780_000_000_000 + number * 15_000_000
        match = played[number % len(played)]._replace(id=f"{number:012x}", updated=ended)
        yield FINISHED.change(match.id, match)
        yield RESULTS.change(match.id, scorecard_of(match))


def open_profile(playwright, folder, address):
    profile = playwright.chromium.launch_persistent_context(
        folder, executable_path=chromium_path(playwright), **people.PHONE
    )
    profile.add_init_script(STOPWATCH)
    return people.Player(profile.pages[0], address, touch=True)


def start_up(player, route):
    player.page.goto("about:blank")
    return player.visit(route).page.evaluate("() => readyAt")


def a_move(player, key):
    return median(player.page.evaluate(MOVE, key) for _ in range(MOVES_TIMED))


def measure(player):
    times = {"Start-up, on the board": start_up(player, "#/play/computer")}
    times["A move against the computer"] = a_move(
        player.set_up(Game().position.fen(), "easy"), "checkers.game.computer"
    )
    for route in PLACES:
        times[f"Opening `{route}`"] = player.page.evaluate(OPEN, route)
    times["Start-up, on Today"] = start_up(player, "#/today")
    times["A move in the daily"] = a_move(
        player.follow(DailyOpening(date.today(), Shown.NEW).address), "checkers.attempt"
    )
    player.click("Restart", "Restart")
    return times


def main(runs):
    build_site(DIST)
    with (
        TemporaryDirectory() as scratch,
        sync_playwright() as playwright,
        background_server(DIST) as address,
    ):
        players = [open_profile(playwright, Path(scratch, name), address) for name in "ab"]
        for player in players:
            player.visit().page.wait_for_selector("[data-offline]", state="attached")
        players[1].page.evaluate(STORE, json.dumps(list(years_of_play())))
        players[1].visit("#/me/games").reads("Normal")
        rounds = [[measure(player) for player in players] for _ in range(runs)]
        print("| | Nothing stored | Years of play | Ratio |")
        for name in rounds[0][0]:
            empty, full = (median(each[side][name] for each in rounds) for side in (0, 1))
            print(f"| {name} | {empty:,.0f} ms | {full:,.0f} ms | {full / empty:.2f} |")
        for player in players:
            assert player.faults == []
            player.page.context.close()


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 7)
