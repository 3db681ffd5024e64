"""Times the review of a 60-ply game, and Sharp's replies, through the built page in Chromium."""

from time import perf_counter

from playwright.sync_api import Page, sync_playwright

from checkers.app.play.scene import COMPUTER_GAME
from checkers.app.records import Record
from checkers.engine import Engine, Level
from checkers.rules import Game, Outcome, Reason, Side
from checkers.site.assembly import build_site
from checkers.site.browser import launch
from checkers.site.server import background_server
from checkers.site.toolchain import DIST

_PLIES = 60
_RUNS = 3
# Out of the book, and with no jump in sight, so that Sharp has to think.
_QUIET_FEN, _QUIET_MOVE = "B:W24,25,26,27,28,29,30,32:B1,2,3,5,6,7,8,12", (5, 9)


def _casual_game() -> Record:
    """Two Normal players make many errors, and each costs the review a second look."""
    engine, game, seed = Engine(), Game(), 0
    while len(game.moves) < _PLIES:
        game.play(engine.choose(game, Level.NORMAL, seed))
        if game.outcome():
            game, seed = Game(), seed + 1
    resigned = Outcome(Side.WHITE, Reason.RESIGNATION)
    return Record("timed", "normal", Side.BLACK, 0).following(game, 0, resigned)


def _review_seconds(page: Page) -> float:
    page.locator("#controls").get_by_role("button", name="Review").click()
    started = perf_counter()
    page.wait_for_selector("#panel progress")
    page.wait_for_selector("#panel progress", state="detached")
    return perf_counter() - started


def _sharp_seconds(page: Page) -> float:
    page.evaluate("link => { location.hash = link }", f"#fen={_QUIET_FEN}&mode=sharp")
    page.wait_for_selector(f'#board[data-fen="{_QUIET_FEN}"]')
    for square in _QUIET_MOVE:
        page.click(f'[data-square="{square}"]')
    started = perf_counter()
    page.wait_for_selector('#board[data-fen^="W"]')
    page.wait_for_selector('#board[data-fen^="B"]')
    return perf_counter() - started


def report() -> None:
    build_site(DIST)
    save = [COMPUTER_GAME.key, COMPUTER_GAME.dumps(_casual_game())]
    with sync_playwright() as playwright, background_server(DIST) as address:
        browser = launch(playwright)
        for _ in range(_RUNS):
            page = browser.new_context(service_workers="block", reduced_motion="reduce").new_page()
            page.goto(f"{address}licences.txt")
            page.evaluate("save => localStorage.setItem(...save)", save)
            page.goto(address)
            page.wait_for_selector("html[data-ready=engine]", state="attached")
            page.workers[-1].evaluate("() => self.lateData")
            review, sharp = _review_seconds(page), _sharp_seconds(page)
            print(f"review {review:.2f} s, Sharp {sharp:.2f} s a move, ratio {review / sharp:.1f}")
            page.context.close()
