"""How long a friend's move takes to appear, through a relay on loopback."""

import time
from random import Random
from statistics import median

from playwright.sync_api import sync_playwright

from checkers.rules import Game
from checkers.site.browser import launch
from e2e.player import DESKTOP, Player, settings
from e2e.relay import live_site
from e2e.test_friends import CLIPBOARD, copied

PLIES = 30
# Both pages read the same clock: at the last tap on one board, and at a change on the other.
WATCH = """() => {
    addEventListener("pointerup", () => (window.tapped = Date.now()), true);
    const note = () => (window.changed = Date.now());
    const board = document.querySelector("#board");
    new MutationObserver(note).observe(board, { attributeFilter: ["data-fen"] });
}"""


def player_at(browser, address):
    context = browser.new_context(**DESKTOP, permissions=CLIPBOARD)
    for key, text in settings(speed="off").items():
        context.add_init_script(f"localStorage[{key!r}] ??= {text!r}")
    return Player(context.new_page(), address, touch=False)


def main():
    with live_site() as (address, _), sync_playwright() as playwright:
        browser = launch(playwright)
        mover = player_at(browser, address).visit("#/play/friends")
        mover.click("Invite a friend", "Copy invitation").reads("Copied")
        waiter = player_at(browser, address).visit(copied(mover)).click("Join").reads("Here now")
        for player in (mover, waiter):
            player.page.wait_for_selector("html[data-offline=ready]", state="attached")
            player.page.evaluate(WATCH)
        game, chance, delays = Game(), Random(1), []
        while len(delays) < PLIES and (moves := game.legal_moves()):
            game.play(chance.choice(moves))
            mover.move(game.moves[-1])
            waiter.sees(game.position.fen())
            delays.append(waiter.page.evaluate("changed") - mover.page.evaluate("tapped"))
            mover, waiter = waiter, mover
            time.sleep(0.3)
    print(f"{len(delays)} moves: median {median(delays):.0f} ms, slowest {max(delays)} ms")


if __name__ == "__main__":
    main()
