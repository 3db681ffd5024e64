"""Installing, playing offline and updating, on a plain static host under a sub-path."""

import re
import shutil
from contextlib import suppress
from http.server import SimpleHTTPRequestHandler
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from checkers.site.assembly import build_site
from checkers.site.browser import chromium_path
from checkers.site.server import background_server
from checkers.site.toolchain import DIST, ROOT, WEB
from e2e.test_worker import VERDICT

WORKERS_POLICY = re.search(r"Policy: (.*)", (ROOT / "docs" / "hosting.md").read_text())[1]
SIX_PIECES = "Six-piece endgames"
FOUR_KINGS, THREE_MEN = "B:WK1,K5:BK18,K19,K23,K27", "B:W30,31,32:B1,2,3"
STORED = """async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map((request) => request.url);
}"""
CLEAR_SOME = f"""async () => {{
    const cache = await caches.open((await caches.keys())[0]);
    const some = (await ({STORED})()).filter((url) => /index|view-|features-/.test(url));
    await Promise.all(some.map((url) => cache.delete(url)));
    delete document.documentElement.dataset.offline;
    return some;
}}"""
FLYING_KING = "W:WKa1,c1:Bb8,d8"
THINKS_IN_POOL = """
from checkers.engine import Engine
from checkers.rules import RULE_SETS, Game, start_position
game = Game(start_position(RULE_SETS["pool"]))
Engine().choose(game, "sharp", 1, 10) in game.legal_moves()
"""
DECODED = """
from checkers.rules import pdn
files = '[Black "José"] 1. 11-15 *'.encode("cp1252"), '[Black "Губа"] 1. cd4 *'.encode("cp1251")
" ".join(next(pdn.scan(file)).tags["Black"] for file in files)
"""


@pytest.fixture
def host(address, tmp_path):
    """Notes each file that it sends, and drops the connection for names that hold `broken`."""
    host = SimpleNamespace(folder=tmp_path / "host" / "my games", sent=[], broken=None)
    shutil.copytree(DIST, host.folder)

    class Plain(SimpleHTTPRequestHandler):
        def do_GET(self):
            if host.broken is None or host.broken not in self.path:
                with suppress(ConnectionError):
                    super().do_GET()

        def end_headers(self):
            if "worker" in self.path:
                self.send_header("Content-Security-Policy", WORKERS_POLICY)
            super().end_headers()

        def guess_type(self, path):
            unknown = str(path).endswith(".wasm")
            return "application/octet-stream" if unknown else super().guess_type(path)

        def log_request(self, code="-", size="-"):
            if code == 200:
                host.sent.append(self.path.rsplit("/", 1)[1])

    with background_server(host.folder.parent, Plain) as served:
        host.address = served + "my%20games/"
        yield host


def stored_for_offline(player):
    player.page.wait_for_selector("html[data-offline=ready]", state="attached")
    # MicroPython logs that it had to compile a file of unknown type the slower way.
    player.faults[:] = [fault for fault in player.faults if "wasm streaming" not in fault]
    player.faults[:] = [fault for fault in player.faults if "ArrayBuffer instant" not in fault]
    return player


def come_back(player):
    player.page.evaluate("() => document.dispatchEvent(new Event('visibilitychange'))")


def test_an_interrupted_first_download_recovers_and_then_all_works_offline(new_player, host):
    host.broken = "endgame"
    player = new_player(address=host.address, service_workers="allow").visit()
    player.page.wait_for_function(
        """async () => {
            const names = await caches.keys();
            return names.length && !(await navigator.serviceWorker.getRegistration())?.installing;
        }"""
    )
    host.broken = None
    player.page.wait_for_function(
        """() => document.documentElement.dataset.offline
            || !document.dispatchEvent(new Event("visibilitychange"))""",
        polling=500,
    )

    # What is fetched on first use is kept from then on. `python` needs such a file.
    assert not [name for name in host.sent if name.startswith(("console", "network"))]
    assert player.python("1 + 1") == 2
    player.follow(f"#fen={FLYING_KING}&mode=sharp&rules=russian")
    player.move("a1-d4").reads("Your move")
    assert len([name for name in host.sent if name.startswith("network")]) == 1

    # The browser clears some of the cache, and leaves the service worker.
    cleared = player.page.evaluate(CLEAR_SOME)
    assert len(cleared) > 2
    come_back(player)
    player.page.wait_for_selector("html[data-offline=ready]", state="attached")
    assert set(cleared) <= set(player.page.evaluate(STORED))

    host.broken = ""
    player.page.context.set_offline(True)
    player.page.goto("about:blank")
    player.visit("?from=home#/learn/puzzles").reads("to move.")
    player.set_up("B:W32,27:B1,6", "sharp").move("6-10").reads("Your move")
    player.page.workers[-1].evaluate("() => lateData")
    assert "win" in player.python(VERDICT.format("B:WK4:BK9,K10"))
    assert player.python(THINKS_IN_POOL)
    for place in ("#/today", "#/study", "#/me"):
        player.follow(place).is_at(place)
    assert player.python(DECODED) == "José Губа"
    assert not [name for name in host.sent if name.startswith(("endgame-3v3", "endgame-4v2"))]
    stored_for_offline(player)


def test_the_optional_download_and_the_game_outlive_an_update(new_player, host, tmp_path):
    def known():
        return ["Verdict" in player.python(VERDICT.format(fen)) for fen in (FOUR_KINGS, THREE_MEN)]

    *_, largest = sorted((host.folder / "optional").iterdir(), key=lambda each: each.stat().st_size)
    good = largest.read_bytes()
    largest.write_bytes(good[:-1] + bytes([good[-1] ^ 1]))
    player = new_player(address=host.address, service_workers="allow").visit("#/me/settings")
    stored_for_offline(player).click(SIX_PIECES, "Download").reads("The download stopped")
    player.check_accessibility()

    largest.write_bytes(good)
    host.sent.clear()
    player.reload().reads("On this device")
    assert [name for name in host.sent if name.startswith("endgame")] == [largest.name]

    assert known() == [True, True]
    player.set_up("B:W32:B1").move("1-6")
    web = shutil.copytree(WEB, tmp_path / "web", ignore=shutil.ignore_patterns("node_modules"))
    (web / "styles" / "9-next.css").write_text("h1 { font-style: italic }")
    build_site(host.folder, web)
    host.sent.clear()
    come_back(player)
    player.reads("A new version is ready").move("32-27")
    title = player.page.locator("h1")
    expect(title).to_have_css("font-style", "normal")

    # A new service worker takes over only once the old one has no request left to answer.
    player.reload().page.workers[-1].evaluate("() => lateData")
    player.reads("A new version is ready")
    expect(title).to_have_css("font-style", "normal")
    assert {name.split("-")[0] for name in host.sent} == {"", "service", "styles"}

    host.broken = ""
    player.page.context.set_offline(True)
    player.click("Update")
    expect(title).to_have_css("font-style", "italic")
    stored_for_offline(player.wait()).sees("B:W27:B6")
    player.follow(f"#analyse={FOUR_KINGS}").reads("Database: Black wins")
    assert known() == [True, True]
    player.follow("#/me/settings").reads("On this device").click(SIX_PIECES, "Remove")
    player.reads("MB download")
    assert known() == [False, False]
    assert len(player.page.evaluate("() => caches.keys()")) == 1
    stored_for_offline(player)


def test_chromium_finds_the_game_installable(playwright, address, tmp_path):
    # Nothing can be installed from a private window, which is what other tests use.
    path = chromium_path(playwright)
    with playwright.chromium.launch_persistent_context(tmp_path, executable_path=path) as profile:
        page = profile.new_page()
        page.goto(address)
        tools = profile.new_cdp_session(page)
        assert tools.send("Page.getAppManifest")["errors"] == []
        assert tools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
