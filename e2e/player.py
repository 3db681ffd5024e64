"""A person at the page, for the browser tests."""

import json
import os
import re
import time

from playwright.sync_api import expect

from checkers.app.games.stores import COMPUTER_GAME
from checkers.rules import Game, parse_fen
from checkers.site.vendor import MODULES

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
SMALL_PHONE = {**PHONE, "viewport": {"width": 320, "height": 568}}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PATIENCE = int(os.environ.get("PATIENCE", 60_000))
# The page ignores a tap this near to the last, and this soon, if the screen changed between.
DOUBLE_TAP_PIXELS, DOUBLE_TAP_SECONDS = 34, 0.42

_NETWORK_FAILURES = ("Failed to load resource", "WebSocket connection to 'ws://127.0.0.1:")
_BRING_INTO_VIEW = """element => {
    for (const each of element.closest("dialog")?.getAnimations() ?? []) each.finish();
    element.scrollIntoView({ block: "nearest" });
    const box = element.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
}"""
_FORGET = """async (storage) => {
    document.getElementById("announcements").replaceChildren();
    localStorage.clear();
    Object.assign(localStorage, storage);
    const opening = indexedDB.open("checkers");
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const names = [...opening.result.objectStoreNames];
    const erasing = opening.result.transaction(names, "readwrite");
    for (const name of names) erasing.objectStore(name).clear();
    await new Promise((resolve) => (erasing.oncomplete = resolve));
    opening.result.close();
    history.replaceState(null, "", location.pathname);
    document.documentElement.setAttribute("data-busy", "");
}"""
_AXE = """async (rules) => {
    const found = await axe.run({ ...rules, resultTypes: ["violations"], preload: false });
    return found.violations.map((each) => `${each.id}: ${each.nodes[0].html.slice(0, 160)}`);
}"""

expect.set_options(timeout=PATIENCE)


def settings(**chosen):
    """Storage that holds these settings."""
    return {"checkers.settings": json.dumps({"version": 1, "data": chosen})}


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Player:
    """`faults` collects page errors, policy violations and requests to other origins."""

    def __init__(self, page, address, touch):
        self.page, self.address, self.touch = page, address, touch
        self.faults = []
        self._last_tap = None
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", self._note_console)
        page.on("request", self._note_request)

    def _note_console(self, message):
        if message.type == "error" and not message.text.startswith(_NETWORK_FAILURES):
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

    def start_afresh(self, device=PHONE, storage=None):
        """A first visit, in the running page. Only the size of `device` counts."""
        self.page.set_viewport_size(device["viewport"])
        self.page.emulate_media(color_scheme="light", reduced_motion="no-preference")
        self.follow("#/play").page.evaluate(_FORGET, storage or {})
        # The view answers this with a `start` event, which makes a new app.
        self.page.workers[-1].evaluate("""() => postMessage('["loaded", ""]')""")
        return self.is_at("#/play/computer").idle()

    def wait(self, until="engine"):
        """`until` is "engine", "board" or None."""
        if until:
            ready = "[data-ready=engine]" if until == "engine" else "[data-ready]"
            self.page.wait_for_selector(f"html{ready}", state="attached")
        return self

    def follow(self, link):
        """Follow a link in the running page, which is much quicker than a visit."""
        self.page.evaluate("link => { location.hash = link }", link)
        self.page.wait_for_function("() => history.state")
        return self.idle()

    def idle(self):
        """Wait until the app's answer is drawn, and the browser's history has caught up."""
        self.page.wait_for_selector("html:not([data-busy])", state="attached")
        return self

    def back(self):
        """The browser's own Back."""
        self.page.evaluate(
            """() => new Promise((resolve) => {
                addEventListener("popstate", () => resolve(), { once: true });
                history.back();
            })"""
        )
        return self.idle()

    @property
    def route(self):
        return self.page.get_attribute("html", "data-route")

    def is_at(self, route):
        expect(self.page.locator("html")).to_have_attribute("data-route", route)
        return self

    def set_up(self, fen, mode="two"):
        """Start a game from a position, replacing whatever is being played."""
        self.follow(f"#fen={fen}&mode={mode}")
        shown = self.page.locator(f'#board[data-fen="{parse_fen(fen).fen()}"]')
        question = self.button("Start new game")
        expect(question.or_(shown).first).to_be_visible()
        if question.is_visible():
            self.press(question)
        return self.sees(fen)

    @property
    def fen(self):
        return self.page.get_attribute("#board", "data-fen")

    def sees(self, fen):
        expect(self.page.locator("#board")).to_have_attribute("data-fen", parse_fen(fen).fen())
        return self

    def reads(self, text):
        """The latest toast counts too, since on a busy machine it may go before it is seen."""
        found = self.page.get_by_text(text)
        readable = self.page.locator(":not(#announcements *):visible, #toast span")
        expect(found.and_(readable).first).to_be_attached()
        return self

    def square(self, number):
        return self.page.locator(f'[data-square="{number}"]')

    def centre(self, number):
        return middle(self.square(number))

    def tap(self, *squares):
        for square in squares:
            self.tap_at(*self._aim(self.centre(square), "board"))
        return self

    def tap_at(self, x, y):
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(x, y)
        self._last_tap = self._last_tap and (*self._last_tap[:2], time.monotonic())
        return self

    def _aim(self, point, target):
        """Pause as a person does, where a tap would pass for the second half of a double tap."""
        if self._last_tap:
            last_point, last_target, when = self._last_tap
            distance = max(abs(new - old) for new, old in zip(point, last_point, strict=True))
            if distance <= DOUBLE_TAP_PIXELS and not target == last_target == "board":
                time.sleep(max(0, when + DOUBLE_TAP_SECONDS - time.monotonic()))
        self._last_tap = point, target, time.monotonic()
        return point

    def double_tap(self, name, pause=0.15):
        """Two taps where that button is. They carry their times, so a busy machine is no matter."""
        x, y = self._aim(middle(self.button(name)), "control")
        tools, began = self.page.context.new_cdp_session(self.page), time.time()
        for moment in (began, began + pause):
            time.sleep(max(0, moment - time.time()))
            for kind in ("mousePressed", "mouseReleased"):
                event = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1}
                tools.send("Input.dispatchMouseEvent", {**event, "timestamp": moment})
        tools.detach()
        self._last_tap = (x, y), "control", time.monotonic()
        return self.idle()

    def drag(self, origin, destination):
        return self.drag_between(self._aim(self.centre(origin), "board"), self.centre(destination))

    def drag_between(self, start, end):
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=4)
        self.page.mouse.up()
        return self

    def move(self, move):
        """Wait for the turn, then tap out a move such as "22x15x6"."""
        path = re.split("[-x:]", str(move))
        origin = self.square(path[0])
        expect(origin).to_have_attribute("aria-label", re.compile("can (move|jump)|picked up"))
        before = self.fen
        # The last tap of a chain that played itself out may have picked the piece up again.
        self.tap(*path["picked up" in origin.get_attribute("aria-label") :])
        expect(self.page.locator("#board")).not_to_have_attribute("data-fen", before)
        return self

    def button(self, name):
        """The button of that name on the top dialog, or else on the page."""
        reachable = self.page.locator("dialog[open], body:not(:has(dialog[open])) main")
        return reachable.get_by_role("button", name=re.compile(f"^{re.escape(name)}")).first

    def click(self, *names):
        for name in names:
            self.press(self.button(name))
        return self

    def press(self, locator):
        """Click any element, and wait for the answer."""
        self._aim(locator.evaluate(_BRING_INTO_VIEW), "control")
        locator.click()
        self._last_tap = *self._last_tap[:2], time.monotonic()
        return self.idle()

    def go_to(self, place, *names):
        """Go to one of the five places, by way of Menu on a phone, and click on from there."""
        places = self.page.get_by_role("navigation", name="Places")
        if not places.is_visible():
            self.click("Menu")
        return self.press(places.get_by_role("button", name=place)).click(*names)

    def saved_game(self, slot=COMPUTER_GAME):
        text = self.stored().get(slot.key)
        return slot.loads(text).game() if text else Game()

    def stored(self):
        return self.page.evaluate("() => ({ ...localStorage })")

    def python(self, code):
        """The value of some Python, run inside the worker."""
        return self.page.workers[-1].evaluate("code => pyodide.runPython(code)", code)

    def accessibility_faults(self):
        """What axe-core finds on the present screen. The dark theme changes only the contrast."""
        if not self.page.evaluate("() => 'axe' in window"):
            self.page.evaluate((MODULES / "axe-core" / "axe.min.js").read_text() + "; 0")
        faults = []
        for scheme, rules in (("dark", {"runOnly": ["color-contrast"]}), ("light", {})):
            self.page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
            faults += self.page.evaluate(_AXE, rules)
        return faults

    def check_accessibility(self):
        assert self.accessibility_faults() == []
        self.page.emulate_media(reduced_motion="no-preference")
        return self
