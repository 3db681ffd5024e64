"""A person at the page, for the browser tests."""

import json
import re

from playwright.sync_api import expect

from checkers.rules import parse_fen
from checkers.site.vendor import MODULES

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
SMALL_PHONE = {**PHONE, "viewport": {"width": 320, "height": 568}}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PATIENCE = 60_000

expect.set_options(timeout=PATIENCE)


def settings(**chosen):
    """Storage that holds these settings."""
    return {"checkers.settings": json.dumps({"version": 1, "data": chosen})}


class Player:
    """`faults` collects page errors, policy violations and requests to other origins."""

    def __init__(self, page, address, touch):
        self.page, self.address, self.touch = page, address, touch
        self.faults = []
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", self._note_console)
        page.on("request", self._note_request)

    def _note_console(self, message):
        if message.type == "error" and "Failed to load resource" not in message.text:
            self.faults.append(message.text)

    def _note_request(self, request):
        origin = "/".join(self.address.split("/")[:3])
        if not request.url.removeprefix("blob:").startswith(origin):
            self.faults.append(f"asked for {request.url}")

    def visit(self, link="", until="engine"):
        self.page.goto(self.address + link)
        return self.wait(until)

    def reload(self, until="engine"):
        self.page.reload()
        return self.wait(until)

    def wait(self, until="engine"):
        """`until` is "engine", "board" or None."""
        if until:
            ready = "[data-ready=engine]" if until == "engine" else "[data-ready]"
            self.page.wait_for_selector(f"html{ready}", state="attached")
        return self

    def follow(self, link):
        """Follow a link in the running page, which is much quicker than a visit."""
        self.page.evaluate("link => { location.hash = link }", link)
        self.page.wait_for_function("() => !location.hash")
        return self

    def set_up(self, fen, mode="two"):
        """Start a game from a position, replacing whatever is being played."""
        self.follow(f"#fen={fen}&mode={mode}")
        shown = self.page.locator(f'#board[data-fen="{parse_fen(fen).fen()}"]')
        question = self.button("Start new game")
        expect(question.or_(shown).first).to_be_visible()
        if question.is_visible():
            question.click()
        return self.sees(fen)

    @property
    def fen(self):
        return self.page.get_attribute("#board", "data-fen")

    def sees(self, fen):
        expect(self.page.locator("#board")).to_have_attribute("data-fen", parse_fen(fen).fen())
        return self

    def reads(self, text):
        shown = self.page.get_by_text(text).locator("visible=true")
        expect(shown.and_(self.page.locator(":not(#announcements *)")).first).to_be_visible()
        return self

    def square(self, number):
        return self.page.locator(f'[data-square="{number}"]')

    def centre(self, number):
        box = self.square(number).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def tap(self, *squares):
        for square in squares:
            (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(
                *self.centre(square)
            )
        return self

    def drag(self, origin, destination):
        self.page.mouse.move(*self.centre(origin))
        self.page.mouse.down()
        self.page.mouse.move(*self.centre(destination), steps=4)
        self.page.mouse.up()
        return self

    def move(self, move):
        """Wait for the turn, then tap out a move such as "22x15x6"."""
        path = [int(square) for square in re.split("[-x]", str(move))]
        origin = self.square(path[0])
        expect(origin).to_have_attribute("aria-label", re.compile("can (move|jump)|picked up"))
        before = self.fen
        # The last tap of a chain that played itself out may have picked the piece up again.
        self.tap(*path["picked up" in origin.get_attribute("aria-label") :])
        expect(self.page.locator("#board")).not_to_have_attribute("data-fen", before)
        return self

    def button(self, name):
        """The button of that name on the top sheet, or else on the page."""
        reachable = self.page.locator("dialog[open], body:not(:has(dialog[open])) main")
        return reachable.get_by_role("button", name=re.compile(f"^{re.escape(name)}")).first

    def click(self, *names):
        for name in names:
            self.button(name).click()
            self.page.wait_for_selector("html:not([data-busy])", state="attached")
        return self

    def stored(self):
        return self.page.evaluate("() => ({ ...localStorage })")

    def python(self, code):
        """The value of some Python, run inside the worker."""
        return self.page.workers[-1].evaluate("code => pyodide.runPython(code)", code)

    def check_accessibility(self):
        """axe-core must find nothing on the present screen, in either theme."""
        if not self.page.evaluate("() => 'axe' in window"):
            self.page.evaluate((MODULES / "axe-core" / "axe.min.js").read_text() + "; 0")
        for scheme in ("dark", "light"):
            self.page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
            found = self.page.evaluate(
                "() => axe.run({ resultTypes: ['violations'], preload: false })"
            )
            violations = [
                (each["id"], [node["html"][:160] for node in each["nodes"][:3]])
                for each in found["violations"]
            ]
            assert violations == [], scheme
        self.page.emulate_media(reduced_motion="no-preference")
        return self
