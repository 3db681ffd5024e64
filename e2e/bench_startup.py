"""Start-up beside a stock PyScript page, in one run: `python -m e2e.bench_startup [RUNS]`."""

import json
import shutil
import sys
import threading
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from checkers.site import vendor
from checkers.site.assembly import build_site
from checkers.site.browser import chromium_path
from checkers.site.server import Handler, background_server
from e2e.player import PHONE

STOCK_PAGE = """<!doctype html><title>Stock</title>
<script type="module" src="pyscript/core.js"></script>
<button data-square="11">Tap</button>
<script type="py" config='{config}'>
from pyscript import document, when
@when("click", "button")
def tap(event):
    event.target.className = "picked"
document.documentElement.setAttribute("data-ready", "engine")
</script>"""

# Taps as soon as the page says that it can, and notes when the tap has had its effect.
STOPWATCH = """
window.marks = {};
new MutationObserver(() => {
    const ready = document.documentElement.dataset.ready;
    if (ready && !marks.tap) {
        const click = new MouseEvent("click", { bubbles: true });
        document.querySelector('[data-square="11"]').dispatchEvent(click);
        if (document.querySelector(".picked")) marks.tap = performance.now();
    }
    if (ready === "engine") marks.engine ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-ready"] });
"""
READINGS = """() => ({
    ...marks,
    began: performance.timeOrigin,
    paint: performance.getEntriesByName("first-contentful-paint")[0].startTime,
})"""


class Line(Handler):
    """One line that all requests share. Chromium's own throttle would not hold the worker."""

    bits_a_second = None
    free_at = 0.0
    sent = None
    lock = threading.Lock()

    def copyfile(self, source, outputfile):
        while chunk := source.read(16_384):
            with Line.lock:
                Line.sent.append((time.time() * 1000, len(chunk)))
                if Line.bits_a_second:
                    began = max(Line.free_at, time.time() - 0.02)
                    Line.free_at = began + 8 * len(chunk) / Line.bits_a_second
                due = Line.free_at
            time.sleep(max(0, due - time.time()))
            outputfile.write(chunk)


def write_stock_page(folder):
    shutil.copytree(vendor.PYSCRIPT, folder / "pyscript")
    shutil.copytree(vendor.PYODIDE, folder / "pyodide")
    config = json.dumps({"interpreter": "./pyodide/pyodide.mjs"})
    (folder / "index.html").write_text(STOCK_PAGE.format(config=config))


def visit(profile, address):
    Line.sent = []
    page = profile.new_page()
    page.goto(address, wait_until="commit")
    page.wait_for_function("() => window.marks?.engine", polling=250)
    seen = page.evaluate(READINGS)
    for mark in ("tap", "engine"):
        sizes = (size for moment, size in Line.sent if moment <= seen["began"] + seen[mark])
        seen[f"{mark} bytes"] = sum(sizes)
    if "game" in address:
        page.wait_for_selector("[data-offline]", state="attached")
    page.close()
    return seen


def cold_and_warm(playwright, address):
    with TemporaryDirectory() as folder:
        path = chromium_path(playwright)
        profile = playwright.chromium.launch_persistent_context(
            folder, executable_path=path, **PHONE
        )
        profile.set_default_timeout(120_000)
        profile.add_init_script(STOPWATCH)
        time.sleep(2)  # A new browser is busy with itself at first.
        readings = {"cold": visit(profile, address), "warm": visit(profile, address)}
        profile.close()
    return readings


def report(name, game, stock):
    def middle(runs, figure):
        return median(run[figure] for run in runs)

    tap, ready, theirs = middle(game, "tap"), middle(game, "engine"), middle(stock, "tap")
    print(
        f"| {name} | {theirs / 1000:.2f} s | {middle(game, 'paint') / 1000:.2f} s"
        f" | {tap / 1000:.2f} s ({tap / theirs:.2f}) | {ready / 1000:.2f} s ({ready / theirs:.2f})"
        f" | {middle(game, 'tap bytes') / 1000:,.0f} KB"
        f" | {middle(game, 'engine bytes') / 1e6:.2f} MB |",
        flush=True,
    )


def main(runs):
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        build_site(Path(scratch, "game"))
        write_stock_page(Path(scratch, "stock"))
        print("| | Stock page | Painted | First tap | Computer ready | To first tap | To ready |")
        with background_server(Path(scratch), Line) as address:
            for page in ("game/", "stock/"):
                cold_and_warm(playwright, address + page)  # So the server has compressed it all.
            for line, Line.bits_a_second in (("unthrottled", None), ("9 Mbit/s", 9e6)):
                pairs = [
                    [cold_and_warm(playwright, address + page) for page in ("game/", "stock/")]
                    for _ in range(runs)
                ]
                for cache in ("cold", "warm"):
                    game, stock = ([pair[side][cache] for pair in pairs] for side in (0, 1))
                    report(f"{cache.title()}, {line}", game, stock)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 3)
