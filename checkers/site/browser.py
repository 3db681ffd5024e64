"""Finds a Chromium for tests and benchmarks. Run as a program, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Error, Playwright, sync_playwright

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
_LOOPBACK_ONLY = (
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
)


def chromium_path(playwright: Playwright) -> str:
    """The one on PATH, else Playwright's own."""
    return next(filter(None, map(shutil.which, _NAMES)), playwright.chromium.executable_path)


def launch(playwright: Playwright, *arguments: str) -> Browser:
    """It can reach nothing but this machine."""
    path = chromium_path(playwright)
    return playwright.chromium.launch(executable_path=path, args=[*_LOOPBACK_ONLY, *arguments])


def _works() -> bool:
    with sync_playwright() as playwright:
        try:
            if Path(chromium_path(playwright)).exists():
                launch(playwright).close()
                return True
        except Error as error:
            print(error.message.splitlines()[0], file=sys.stderr)
    return False


def _succeeds(*command: str, seconds: int = 600) -> bool:
    quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    try:
        done = subprocess.run(command, env=quiet, capture_output=True, timeout=seconds, check=False)
    except (OSError, subprocess.TimeoutExpired):
        return False
    return done.returncode == 0


def _install() -> bool:
    print("Installing Playwright's Chromium", flush=True)
    own = (sys.executable, "-m", "playwright", "install", "--no-shell", "chromium")
    if _succeeds(*own, seconds=150) and _works():
        return True
    if not shutil.which("apt-get"):
        return False
    print("Installing the system's Chromium", flush=True)
    apt = ("apt-get",) if os.geteuid() == 0 else ("sudo", "--non-interactive", "apt-get")
    _succeeds(*apt, "update")
    return _succeeds(*apt, "install", "--yes", "--no-install-recommends", "chromium") and _works()


if __name__ == "__main__" and not (_works() or _install()):
    sys.exit("The browser tests need Chromium, and none could be installed. Put one on PATH.")
