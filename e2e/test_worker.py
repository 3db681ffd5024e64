"""The worker's guards around Pyodide, and the code and data that it fetches late."""

import gzip
import marshal
import re
import tarfile

from playwright.sync_api import expect

from checkers.data.imports import BUNDLE
from checkers.site.toolchain import DIST
from e2e.test_resilience import ENGINE, LOGIN, answered

AS_AN_IPAD = 'Object.defineProperty(navigator, "platform", { value: "MacIntel" });'
# Pyodide's one use of wasm-gc is a function whose address it keeps here.
USES_WASM_GC = "() => pyodide._module._PyEM_CountArgsPtr !== 0"
IS_LINKED = "() => pyodide.pyimport('sys').modules.has('checkers.engine.search')"
VERDICT = "from checkers import engine, rules; str(engine.probe(rules.parse_fen({!r})))"


def test_an_ipad_is_kept_from_wasm_gc_and_starts_with_nothing_late_and_no_search(new_player):
    player = new_player()
    context = player.page.context
    loader = AS_AN_IPAD + next(DIST.glob("worker-loader-*")).read_text(encoding="utf-8")
    context.route(
        "**/worker-loader-*",
        lambda route: route.fulfill(body=loader, content_type="text/javascript"),
    )
    context.route("**/late/*", lambda route: route.abort())
    worker = player.visit().page.workers[-1]
    assert worker.evaluate(IS_LINKED) is False
    answered(player.tap(11, 15))
    assert worker.evaluate(IS_LINKED) is True
    assert not worker.evaluate(USES_WASM_GC)

    # The site moves on to a version that has other files.
    context.route("**/late/*", lambda route: route.fulfill(status=404))
    context.route("**/service-worker.js?*", lambda route: route.fulfill(body="worker-loader-2.js"))
    player.follow("#/learn").reads("A new version is ready")
    with player.page.expect_event("load"):
        player.button("Update").click()


def test_what_failed_to_arrive_is_explained_and_taken_up_when_the_connection_returns(new_player):
    player = new_player()
    context = player.page.context

    def reconnect(still_missing):
        context.unroute_all()
        context.route(re.compile(f"late/({still_missing})"), lambda route: route.abort())
        player.page.evaluate("() => dispatchEvent(new Event('online'))")

    context.route("**/late/*", lambda route: route.fulfill(**LOGIN))
    worker = player.visit().page.workers[-1]
    assert worker.evaluate(USES_WASM_GC)
    worker.evaluate("() => lateData")
    player.follow("#/learn").reads("hasn’t been downloaded yet").click("OK")
    player.is_at("#/play/computer")

    with context.expect_event("request", lambda request: "opening-book" in request.url):
        reconnect("endgame|opening-book")
    worker.evaluate("() => lateData")
    player.follow("#analyse=B:W21-32:B1-12").click("Openings")
    book_move = player.page.locator("#panel .badge.win").first
    expect(book_move).to_have_count(0)
    reconnect("endgame")
    expect(book_move).to_be_visible()

    player.follow("#analyse=B:WK1,K5:BK18,K19,K23").reads("depth")
    worker.evaluate("() => lateData")
    assert not player.page.get_by_text("Database: Black wins").count()
    reconnect("nothing")
    player.reads("Database: Black wins")

    worker.evaluate("() => lateData")
    player.python("0")  # Only tests run Python so, and what that needs comes on first use.
    context.set_offline(True)
    player.follow("#/learn/puzzles").reads("to move.")
    assert "win" in player.python(VERDICT.format("B:WK1,K5:BK18,K19,K23"))


def test_a_failed_instantiation_is_reported(new_player):
    player = new_player()
    cut_short = next(DIST.glob("vendor/*/pyodide.asm.wasm")).read_bytes()[:1000]
    player.page.context.route(
        ENGINE, lambda route: route.fulfill(body=cut_short, content_type="application/wasm")
    )
    player.visit(until="board").reads("The browser could not start it")
    player.faults.clear()  # Pyodide logs the failure too.


def test_start_up_carries_no_feature_and_little_of_the_standard_library(address):
    names = set()
    for path in set(DIST.glob("*.bin")) - set(DIST.glob("view-*")):
        with tarfile.open(path) as archive:
            names |= {name.removesuffix(".pyc") for name in archive.getnames()}
            for bundle in (each for each in archive if each.name.endswith(BUNDLE.name)):
                names |= marshal.load(archive.extractfile(bundle)).keys()
    assert {"checkers/app/play/game", "random"} <= names
    assert not names & {"ipaddress", "locale", "threading", "calendar", "dis", "ast"}
    features = (f"checkers/app/{name}/" for name in ("today", "learn", "study", "friends", "me"))
    late = (*features, "checkers/rules/pdn/", "checkers/coach/pro", "charset_normalizer/")
    assert [name for name in names if name.startswith(late)] == []


def test_a_first_visit_keeps_within_its_bytes(address):
    sent = {}
    for path in DIST.rglob("*.*"):
        name = path.relative_to(DIST).as_posix()
        if not re.match(r"optional/|on_use/|icons/.*512", name):
            content = path.read_bytes()
            sent[name] = len(content if path.suffix == ".bin" else gzip.compress(content, 6))
    later = ("late/", "icons/", "portraits/", "licences", "service-worker")
    assert sum(size for name, size in sent.items() if not name.startswith(later)) <= 4_100_000
    assert sum(sent.values()) <= 7_000_000
