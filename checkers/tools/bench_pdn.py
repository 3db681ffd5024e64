"""Times the page's list of a PDN file's games in Chromium, at several sizes.

    python -m checkers.tools.bench_pdn FILE [--games 724 7240 25000]

The file's games are repeated to make each size. A time runs from choosing the file to the drawing
of the finished list, and is the median of the runs.
"""

import argparse
import statistics
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, sync_playwright

from checkers.rules import pdn
from checkers.rules.pdn.decoding import decode
from checkers.site.assembly import build_site
from checkers.site.browser import launch
from checkers.site.server import background_server
from checkers.site.toolchain import DIST

_WATCH = """() => {
  window.listing = new Promise((resolve) => {
    let chosen, first;
    const once = { capture: true, once: true };
    addEventListener("change", () => { chosen = performance.now(); }, once);
    new MutationObserver((_, observer) => {
      if (document.querySelector(".games .row")) first ??= performance.now() - chosen;
      if (!document.querySelector("[data-listed]")) return;
      observer.disconnect();
      resolve([first, performance.now() - chosen]);
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
  });
}"""


def _games_as_written(source: bytes) -> list[str]:
    lines = decode(source).split("\n")
    starts = [entry.line - 1 for entry in pdn.scan(source)]
    spans = zip(starts, [*starts[1:], len(lines)], strict=True)
    return ["\n".join(lines[start:end]) + "\n" for start, end in spans]


def _time_listing(page: Page, file: Path, count: int) -> list[float]:
    for name in ("Menu", "Import PDN"):
        page.get_by_role("button", name=name).click()
    page.wait_for_selector("dialog textarea")
    page.evaluate(_WATCH)
    page.set_input_files("dialog input[type=file]", file)
    times: list[float] = page.evaluate("() => listing")
    if not page.inner_text("[data-listed]").startswith(f"{count:,} games"):
        raise SystemExit(f"The page did not list {count:,} games.")
    page.get_by_role("button", name="Close").click()
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--games", type=int, nargs="+", default=[724, 7240, 25000])
    parser.add_argument("--runs", type=int, default=3)
    arguments = parser.parse_args()
    games = _games_as_written(arguments.file.read_bytes())
    build_site(DIST)
    with (
        sync_playwright() as playwright,
        background_server(DIST) as address,
        TemporaryDirectory() as folder,
    ):
        page = launch(playwright).new_page(service_workers="block")
        page.set_default_timeout(120_000)
        page.goto(address)
        page.wait_for_selector("html[data-ready=engine]", state="attached")
        file, smallest = Path(folder) / "games.pdn", 0.0
        for count in arguments.games:
            file.write_text("".join(islice(cycle(games), count)), encoding="utf-8")
            runs = [_time_listing(page, file, count) for _ in range(arguments.runs)]
            first, whole = (statistics.median(times) / 1000 for times in zip(*runs, strict=True))
            smallest = smallest or whole
            print(
                f"{count:>7,} games, {file.stat().st_size / 1e6:4.1f} MB: first page {first:.2f} s,"
                f" all {whole:.2f} s ({whole / smallest:.1f}x),"
                f" slowest run {max(run[1] for run in runs) / 1000:.2f} s"
            )


if __name__ == "__main__":
    main()
