"""The real database: migration, backups, a browser that blocks it, and one that is killed."""

import os
import signal
import time
from contextlib import suppress

from playwright.sync_api import expect

from checkers.app.core.database import TRIES
from checkers.app.routes.study import Games
from checkers.rules import START, Game
from checkers.site.browser import chromium_path
from e2e.player import DESKTOP, Player
from tests.app.backups.files import as_storage, format_1_saves

LINE = ["11-15", "23-19", "8-11"]
RESULT = "#/today/result/2026-03-13"
FAIL_READS = """(count) => {
    self.getAll ??= IDBObjectStore.prototype.getAll;
    IDBObjectStore.prototype.getAll = function (...asked) {
        if (count-- > 0) throw new DOMException("Connection lost", "UnknownError");
        return getAll.apply(this, asked);
    };
}"""
FILL_UP = """() => {
    IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError") };
}"""
TYPE_IN_BOTH = """() => {
    for (const [name, text] of [["player", "Ann"], ["event", "Cup"]]) {
        const field = document.querySelector(`[name=${name}]`);
        field.value = text;
        field.dispatchEvent(new Event("input", { bubbles: true }));
    }
}"""


def test_released_saves_outlive_failed_reads_and_an_erased_database(new_player):
    player = new_player(DESKTOP, as_storage(format_1_saves())).visit(RESULT)
    page, worker = player.reads("took 1 piece").page, player.page.workers[-1]
    assert "checkers.daily" not in player.stored()
    player.follow("#/me/backup")
    worker.evaluate(FAIL_READS, TRIES)
    player.click("Back up").reads("No backup was made").click("OK")
    worker.evaluate(FAIL_READS, TRIES - 1)
    with page.expect_download() as download:
        player.click("Back up")

    page.evaluate("() => void indexedDB.deleteDatabase('checkers')")
    player.follow("#/me").reads("erased your history").click("Restore")
    deep = {"name": "deep.json", "mimeType": "text/plain", "buffer": b'{"a":[' * 50_000}
    page.get_by_label("Restore").set_input_files(deep)
    player.reads("not a Checkers backup").click("OK")
    page.get_by_label("Restore").set_input_files(download.value.path())
    player.reads("Backup restored").check_accessibility().click("Done")
    player.follow(RESULT).reads("took 1 piece")

    player.follow("#/study/games").click("Filters").page.evaluate(TYPE_IN_BOTH)
    player.click("Search").is_at(Games(player="Ann", event="Cup").address)


def test_unsaved_text_reaches_a_second_tab_and_a_backup_that_dies_is_reported(new_player):
    first = new_player(DESKTOP).visit("#/study/import")
    first.page.workers[-1].evaluate(FILL_UP)
    first.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error() } }")
    first.page.get_by_label("Or paste").fill("1. 9-14")
    first.reads("storage is full")
    second = new_player(context=first.page.context).visit(f"#analyse={START.fen()}")
    first.reads("Open in another tab")
    expect(second.follow("#/study/import").page.get_by_label("Or paste")).to_have_value("1. 9-14")

    second.follow("#/me/backup").page.workers[-1].evaluate(
        "() => { Blob = function () { close() } }"
    )
    second.click("Back up").reads("your last step may not have been done")


def test_play_goes_on_where_the_database_is_blocked(new_player):
    player = new_player()

    def block(route):
        refusal = "indexedDB.open = () => { throw new DOMException('', 'SecurityError') };"
        route.fulfill(response=(script := route.fetch()), body=refusal + script.text())

    player.page.context.route("**/worker-loader-*.js", block)
    player.visit("#/play/two").reads("blocks saving").move(LINE[0]).reads("Red to move")
    assert LINE[0] in player.stored()["checkers.game.two"]


def test_killing_the_browser_two_seconds_after_a_move_loses_nothing(playwright, address, tmp_path):
    def start():
        context = playwright.chromium.launch_persistent_context(
            tmp_path, executable_path=chromium_path(playwright), **DESKTOP, service_workers="block"
        )
        return Player(context.pages[0], address, touch=False).visit("#/play/two")

    player = start()
    for move, status in zip(LINE, ("Red", "Black", "Red"), strict=True):
        player.move(move).reads(f"{status} to move")
    tools = player.page.context.browser.new_browser_cdp_session()
    processes = tools.send("SystemInfo.getProcessInfo")["processInfo"]
    time.sleep(2)
    with player.page.context.expect_event("close"):
        for process in processes:
            with suppress(ProcessLookupError):
                os.kill(process["id"], signal.SIGKILL)

    player = start()
    try:
        player.sees(Game(START, LINE).position.fen())
    finally:
        player.page.context.close()
