"""Plays a move in the site that an installed `checkers` serves: `python -m e2e.installed PATH`."""

import re
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from checkers.site.browser import launch
from e2e.player import PHONE, Player


def play(address):
    with sync_playwright() as playwright:
        player = Player(launch(playwright).new_context(**PHONE).new_page(), address, touch=True)
        player.visit().move("11-15")
        expect(player.page.locator("#board")).to_have_attribute("data-fen", re.compile("^B:"))
        # This needs every file, with the endgames that the wheel holds outside the site.
        expect(player.page.locator("html")).to_have_attribute("data-offline", "ready")
        assert len(player.saved_game().moves) == 2
        assert not player.faults, player.faults


def main(command):
    serve = [command, "serve", "--port", "0"]
    with subprocess.Popen(serve, cwd=command.parent, stdout=subprocess.PIPE, text=True) as server:
        try:
            play(re.search(r"http\S+", server.stdout.readline())[0])
        finally:
            server.terminate()
    print("The installed wheel serves the game.")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
