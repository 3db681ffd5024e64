"""Times 60-ply reviews against Sharp's reply in the page: `python -m e2e.bench_review [GAMES]`.

Each review is also compared with the one that the compiled engine makes of the same game.
"""

import sys
from itertools import islice
from time import perf_counter

from playwright.sync_api import sync_playwright

from checkers.engine import Engine
from checkers.site.assembly import build_site
from checkers.site.browser import launch
from checkers.site.server import background_server
from checkers.site.toolchain import DIST
from checkers.tools.reviews.ladder_games import ladder_games
from e2e.player import PHONE, Player
from e2e.reviews import native_review, resigned, review_in_page

PLIES = 60
# Out of the book, and with no jump in sight, so that Sharp has to think.
QUIET_FEN, QUIET_MOVE = "B:W24,25,26,27,28,29,30,32:B1,2,3,5,6,7,8,12", "5-9"


def page_seconds(tools):
    """Processor time, which other programs on the machine do not stretch."""
    processes = tools.send("SystemInfo.getProcessInfo")["processInfo"]
    return sum(each["cpuTime"] for each in processes if each["type"] == "renderer")


def time_review(player, tools):
    began, used = perf_counter(), page_seconds(tools)
    player.click("Review").page.wait_for_selector(".story-contents", state="attached")
    return perf_counter() - began, page_seconds(tools) - used


def time_reply(player):
    player.set_up(QUIET_FEN, "sharp").move(QUIET_MOVE)
    began = perf_counter()
    player.page.wait_for_selector('#board[data-fen^="B"]')
    return perf_counter() - began


def main(count):
    build_site(DIST)
    # Every other opponent in turn, so that a few games cover the lower and middle rungs.
    games = (game for *_, game in islice(ladder_games(Engine(), seed=1), 1, None, 2))
    with sync_playwright() as playwright, background_server(DIST) as address:
        browser = launch(playwright)
        tools = browser.new_browser_cdp_session()
        for whole in islice((game for game in games if len(game.moves) > PLIES), count):
            game = whole.copy(PLIES)
            context = browser.new_context(**PHONE, service_workers="block", reduced_motion="reduce")
            player = Player(context.new_page(), address, touch=True)
            player.page.goto(f"{address}licences.txt")
            player.page.evaluate("saves => Object.assign(localStorage, saves)", resigned(game))
            player.visit("#/play/computer").page.workers[-1].evaluate("() => self.lateData")
            waited, used = time_review(player, tools)
            expected = native_review(game)
            same = review_in_page(player, expected.key) == expected
            reply = time_reply(player)
            print(
                f"review {waited:.1f} s ({used:.1f} s of processor time), Sharp {reply:.2f} s,",
                f"ratio {waited / reply:.1f} ({used / reply:.1f}),",
                "the same as here" if same else "NOT the same as here",
                flush=True,
            )
            context.close()


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 2)
