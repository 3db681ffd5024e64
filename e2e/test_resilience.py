"""Slow starts, failed downloads, dying workers, bad storage and second tabs lose nothing."""

import platform
import re

import pytest
from playwright.sync_api import expect

from checkers.rules import START, Game
from checkers.site.browser import launch
from checkers.site.toolchain import DIST
from e2e.player import Player

OPENED = Game(START, ["11-15"]).position.fen()
TRANSITION = "name => dispatchEvent(new PageTransitionEvent(name, { persisted: true }))"
ENGINE = "**/pyodide.asm.wasm"
WORKER = "**/worker-loader-*"
LOGIN = {"body": "<h1>Please log in to this network</h1>", "content_type": "text/html"}


def answered(player):
    """Wait until the computer has answered 11-15."""
    expect(player.page.get_by_role("log")).to_contain_text("Red ")
    answer = re.compile("^B:.*9,10,12,15$")
    expect(player.page.locator("#board")).to_have_attribute("data-fen", answer)
    return player.reads("Your move")


def test_the_board_is_painted_with_no_script_at_all(new_player):
    player = new_player(java_script_enabled=False).visit(until=None).sees(START.fen())
    expect(player.page.locator("#board .piece")).to_have_count(24)


def test_the_page_may_arrive_after_its_scripts(new_player):
    player, held = new_player(), []
    page = player.page
    # The parser waits at this script, as it would for a slow network.
    stalled = (DIST / "index.html").read_text().replace("<main", '<script src="x"></script><main')
    page.route(player.address, lambda route: route.fulfill(body=stalled, content_type="text/html"))
    page.route("**/x", lambda route: held.append(route))
    page.route(WORKER, lambda route: route.fulfill(body="", content_type="text/javascript"))
    page.goto(player.address, wait_until="commit")
    page.wait_for_function(
        """() => [...document.querySelectorAll("link[rel$=preload]")]
            .map((link) => performance.getEntriesByName(link.href).length).every(Boolean)
            && document.body""",
        polling=100,
    )
    while not held:
        page.evaluate("0")
    held[0].fulfill(body="", content_type="text/javascript")
    player.wait("board").tap(11, 15).sees(OPENED)


def test_a_move_made_while_loading_outlives_a_failure_and_a_reload(new_player):
    player = new_player()
    held = []
    player.page.context.route(ENGINE, lambda route: held.append(route))
    player.visit(until="board").tap(11, 15).sees(OPENED).reads("The computer is on its way")
    expect(player.page.get_by_text("Your move")).to_be_hidden()
    player.reload(until="board").sees(OPENED).reads("The computer is on its way")

    player.page.context.unroute(ENGINE)
    player.page.context.route(ENGINE, lambda route: route.fulfill(status=503))
    player.reload(until="board").reads("the server answered 503")
    player.faults.clear()  # Pyodide logs the failure too.
    player.page.context.unroute(ENGINE)
    answered(player.click("Retry").wait())

    fen = player.fen
    player.page.context.route(ENGINE, lambda route: held.append(route))
    player.reload(until="board").sees(fen)
    expect(player.page.locator('[aria-label*=", can "]').first).to_be_attached()
    player.button("Menu").click()
    player.reads("That opens when the game has loaded").page.context.unroute(ENGINE)
    player.is_at("#/play")


def test_whatever_fails_to_arrive_ends_in_retry(new_player):
    player = new_player(reduced_motion="reduce")
    page = player.page
    for name in ("page-loader-*", "styles-*", "view-*", "micropython.wasm", "core-*", "worker-*"):
        for answer in (lambda route: route.abort(), lambda route: route.fulfill(**LOGIN)):
            page.route(f"**/{name}", answer)
            expect(player.visit(until=None).button("Retry")).to_be_visible()
            page.unroute_all()
    player.check_accessibility()

    held = []
    page.clock.install()
    page.route("**/view-*", lambda route: held.append(route))
    page.route(WORKER, lambda route: route.fulfill(body="", content_type="text/javascript"))
    with page.expect_event("load"):
        player.button("Retry").click()
    page.clock.fast_forward(60_000)
    player.reads("seems to have stopped")
    held[0].continue_()
    expect(page.locator("#failure")).to_be_hidden()
    player.faults.clear()


@pytest.mark.skipif(platform.machine() != "x86_64", reason="SIMD is turned off by an x86 flag")
def test_a_device_without_simd_is_told_that_it_is_too_old(playwright, address):
    with launch(playwright, "--js-flags=--no-enable-sse4-1") as browser:
        Player(browser.new_page(), address, touch=False).visit(until=None).reads("too old")


def test_a_worker_that_dies_is_restarted_with_the_game(afresh):
    player = afresh()
    with player.page.expect_worker():
        player.page.workers[-1].evaluate("() => { onmessage = () => close() }")
        player.tap(11, 15)
    answered(player).click("Resign")

    fen = player.fen
    player.page.workers[-1].evaluate("() => { onmessage = () => close() }")
    player.click("Resign").reads("your last step may not have been done").click("OK")
    player.sees(fen).reads("Your move")


def test_blocked_storage_still_plays(new_player):
    player = new_player()
    player.page.add_init_script(
        """for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
            const get = () => { throw new DOMException("Denied", "SecurityError") };
            Object.defineProperty(window, name, { get, configurable: true });
        }"""
    )
    answered(player.visit().reads("blocks saving").check_accessibility().tap(11, 15))


def test_a_second_tab_takes_over_only_when_asked(afresh):
    first = answered(afresh().tap(11, 15))
    second = Player(first.page.context.new_page(), first.address, touch=True).visit(until=None)
    second.reads("Open in another tab").check_accessibility().click("Play here").wait()
    second.sees(first.fen).click("Undo").sees(START.fen())
    # Safari lets Escape close the alert.
    first.reads("Open in another tab").page.evaluate("() => elsewhere.close()")
    first.reads("Open in another tab").click("Play here").sees(START.fen())
    second.reads("Open in another tab").page.close()
    assert second.faults == []

    # A page in the back-forward cache gives up its turn, and asks again when it returns.
    first.page.evaluate(TRANSITION, "pagehide")
    first.page.evaluate(TRANSITION, "pageshow")
    first.move("9-13").page.wait_for_function("() => board.dataset.fen.startsWith('B')")
    expect(first.page.locator("#elsewhere")).to_be_hidden()


def test_firefox_on_a_phone_keeps_the_saves_shares_a_file_and_plays_on_when_full(new_player):
    agent = "Mozilla/5.0 (Android 15) Gecko/140.0 Firefox/140.0"
    player = new_player(storage={"checkers-view.screen": '{"screen": 1}'}, user_agent=agent)
    player.page.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    # The browser is asked only after the player has been told why.
    player.visit().set_up("B:W15:B10").tap(10, 19).reads("erasing your games")
    assert not player.page.evaluate("() => window.asked")
    player.click("Yes").page.wait_for_function("() => window.asked")

    # A share that comes too long after the tap asks for another.
    player.page.evaluate(
        """() => {
            Object.defineProperty(navigator, "userActivation", { value: { isActive: false } });
            navigator.canShare = () => true;
            navigator.share = async ({ files: [file] }) => {
                if (window.event?.type !== "click") throw new DOMException("", "NotAllowedError");
                window.shared = await file.text();
            };
        }"""
    )
    player.follow("#/me/backup").click("Back up").press(player.page.locator("[data-do=save]"))
    player.page.wait_for_function("() => window.shared?.includes('checkers-backup')")

    player.follow("#/play/computer").page.evaluate(
        """() => {
            localStorage.clear();
            for (let size = 1 << 22, key = 0; size; ) {
                try { localStorage[key++] = "x".repeat(size) } catch { size >>= 1 }
            }
        }"""
    )
    answered(player.tap(11, 15)).reads("storage is full")


def test_a_fault_in_an_animation_does_not_stop_the_game(afresh):
    player = afresh().set_up("B:W6:B20,21", "normal")
    player.page.evaluate(
        """() => {
            board.querySelector = (selector) => {
                const found = Element.prototype.querySelector.call(board, selector);
                if (!found?.matches(".moving.side-W")) return found;
                delete board.querySelector;
                return null;
            };
        }"""
    )
    player.move("20-24").reads("made a king").move("21-25")
    assert len(player.faults) == 1 and "AttributeError" in player.faults.pop()
