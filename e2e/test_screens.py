"""Every kind of screen fits every device, has big enough targets, and satisfies axe-core."""

import json
from pathlib import Path

from checkers.app.core.routes import parse_route
from e2e.crawler import ROUTES, crawl
from e2e.player import SMALL_PHONE

SIZES = [(1280, 800), (820, 1180), (568, 320), (375, 553), (320, 568)]
MISFITS = (Path(__file__).parent / "misfits.js").read_text()
# In place of the app, a worker that answers an event with the screen that the event brings.
ECHO = """
onmessage = ({ data: [event] }) => {
    const { serial, screen } = JSON.parse(event);
    const reply = { ack: serial, writes: [], motion: [], effects: [], working: false, screen };
    if (screen) postMessage(JSON.stringify(["reply", reply]));
};
postMessage('["loaded", ""]');
"""
SHOW = """screen => new Promise((resolve) => {
    worker.addEventListener("message", () => resolve(), { once: true });
    worker.postMessage([JSON.stringify({ serial: 1e6, screen: JSON.parse(screen) })]);
})"""
KEEP_WORKER = "Worker = class extends Worker { constructor(...a) { window.worker = super(...a) } }"
FOCUS_IS_LOST = "() => document.activeElement === document.body"
SET_TEXT_SIZE = "size => { document.documentElement.dataset.textSize = size }"
SET_OPACITY = "opacity => { document.documentElement.style.opacity = opacity }"


def resize(tools, width, height):
    metrics = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
    tools.send("Emulation.setDeviceMetricsOverride", metrics)


def misfits(page, tools):
    """Leaves the page at the smallest size."""
    # Only the layout matters here, and painting it at every size would take most of the time.
    page.evaluate(SET_OPACITY, 0)
    found = []
    page.evaluate(SET_TEXT_SIZE, 200)
    resize(tools, 390, 844)
    found += [f"Text size 200%: {fault}" for fault in page.evaluate(MISFITS, True)]
    page.evaluate(SET_TEXT_SIZE, 100)
    for width, height in SIZES:
        resize(tools, width, height)
        found += [f"{width}x{height}: {fault}" for fault in page.evaluate(MISFITS, False)]
    tools.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    found += [f"text at 200%: {fault}" for fault in page.evaluate(MISFITS, True)]
    tools.send("Page.setFontSizes", {"fontSizes": {"standard": 16}})
    page.evaluate(SET_OPACITY, 1)
    return found


def test_every_screen_fits_every_device_and_is_accessible(new_player):
    screens = crawl()
    assert {parse_route(each["root"]["data-route"]).path for each in screens.values()} == ROUTES

    player = new_player(SMALL_PHONE, reduced_motion="reduce")
    page = player.page
    page.add_init_script(KEEP_WORKER)
    page.route(
        "**/worker-loader-*", lambda route: route.fulfill(body=ECHO, content_type="text/javascript")
    )
    player.visit(until="board")
    tools, faults = page.context.new_cdp_session(page), []
    for name, screen in screens.items():
        page.evaluate(SHOW, json.dumps(screen))
        player.is_at(screen["root"]["data-route"])
        faults += [
            f"{name}: {each}" for each in misfits(page, tools) + player.accessibility_faults()
        ]
        if name != next(iter(screens)) and page.evaluate(FOCUS_IS_LOST):
            faults.append(f"{name}: the focus is lost")
    assert not faults, "\n".join(faults)
