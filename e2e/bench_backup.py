"""The memory that a restore and a backup take: `python -m e2e.bench_backup 32 250`, in megabytes.

It adds up the memory of all the browser's processes twenty times a second, on Linux. The file is
10,000 past games, which are small, and then volumes of the library, which are large.
"""

import json
import re
import sys
import tempfile
import threading
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from random import Random

from playwright.sync_api import sync_playwright

from checkers.app.games.stores import FINISHED
from checkers.app.saved.library import VOLUMES
from checkers.library.volumes import pack
from checkers.site.browser import chromium_path
from checkers.site.server import background_server
from checkers.site.toolchain import DIST
from e2e.player import DESKTOP, Player
from tests.app.backups.files import veteran

MOST_GAMES = 10_000
LONG = 3_600_000


def write_backup(path, size):
    match, chance = next(iter(veteran().stored(FINISHED).values())), Random(1)
    with path.open("w") as file:
        file.write('{"format": "checkers-backup", "version": 2, "library": true, "records": [\n')
        for number in range(sys.maxsize):
            if number < MOST_GAMES:
                store, key, value = FINISHED, str(number), match._replace(id=str(number))
            else:
                store, key, value = VOLUMES, f"a/{number}", pack([chance.randbytes(250_000).hex()])
            line = f"[{json.dumps(store.name)},{json.dumps(key)},{store.dumps(value)}]"
            if file.tell() + len(line) > size:
                break
            file.write(",\n" * bool(number) + line)
        file.write("\n]}\n")


def megabytes(processes):
    """What they hold in memory, less mapped files."""
    total = 0
    for process in processes:
        with suppress(OSError):
            status = Path(f"/proc/{process}/status").read_text()
            total += sum(map(int, re.findall(r"Rss(?:Anon|Shmem):\s*(\d+)", status)))
    return total * 1024 / 1e6


@contextmanager
def watching(player, label):
    tools = player.page.context.browser.new_browser_cdp_session()
    processes = [each["id"] for each in tools.send("SystemInfo.getProcessInfo")["processInfo"]]
    seen, done = [megabytes(processes)], threading.Event()

    def watch():
        while not done.wait(0.05):
            seen.append(megabytes(processes))

    threading.Thread(target=watch, daemon=True).start()
    yield
    done.set()
    idle = min(seen)  # Just after start-up there is still garbage to be collected.
    print(f"{label}: {max(seen) - idle:.0f} MB above the {idle:.0f} MB of idle", flush=True)


@contextmanager
def at_the_backup_page(playwright, profile, address):
    """A profile on the disk, since a private window keeps its database in memory."""
    with playwright.chromium.launch_persistent_context(
        profile, executable_path=chromium_path(playwright), **DESKTOP, service_workers="block"
    ) as context:
        player = Player(context.pages[0], address, touch=False).visit("#/me/backup")
        player.page.workers[-1].evaluate("() => lateData")
        yield player


def measure(playwright, address, size):
    with tempfile.TemporaryDirectory() as folder:
        path, profile = Path(folder) / "backup.json", Path(folder) / "profile"
        write_backup(path, size * 10**6)
        visit = partial(at_the_backup_page, playwright, profile, address)
        with visit() as player, watching(player, f"Restoring {size} MB"):
            player.page.get_by_label("Restore").set_input_files(path)
            player.button("Done").wait_for(timeout=LONG)
            player.reads("Backup restored")
        with visit() as player, watching(player, f"Backing up {size} MB"):
            with player.page.expect_download(timeout=LONG) as download:
                player.click("Back up")
            assert download.value.path().stat().st_size >= path.stat().st_size


if __name__ == "__main__":
    with sync_playwright() as started, background_server(DIST) as served:
        for argument in sys.argv[1:] or [32]:
            measure(started, served, int(argument))
