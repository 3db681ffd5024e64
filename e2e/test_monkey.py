"""A seeded monkey at the real page. MONKEY_EVENTS and MONKEY_SEEDS make longer and more runs."""

import json
import os
from random import Random

import pytest
from playwright.sync_api import expect

from checkers.app.records import decode_record
from checkers.rules import START, Game, parse_fen
from e2e.player import settings

# These go by what is there at the instant, since the page changes under the monkey's hands.
SQUARES = """label => [...document.querySelectorAll(`[data-square][aria-label*="${label}"]`)]
    .map((square) => Number(square.dataset.square))"""
CLICK = """([chance, selector]) => {
    const layer = document.querySelector("dialog[open]") ?? document.querySelector("main");
    const offered = [...layer.querySelectorAll(selector)].filter((each) => each.checkVisibility());
    // SVG elements have no `click` method.
    const click = new MouseEvent("click", { bubbles: true, cancelable: true });
    offered[Math.floor(chance * offered.length)]?.dispatchEvent(click);
}"""


@pytest.mark.parametrize("seed", range(int(os.environ.get("MONKEY_SEEDS", 1))))
def test_a_monkey_cannot_break_the_page(new_player, seed):
    player = new_player(storage=settings(speed="fast")).visit()
    page, chance = player.page, Random(seed)

    def square(label):
        return chance.choice(page.evaluate(SQUARES, label) or range(1, 33))

    def move():
        player.tap(square(", can "))
        player.tap(square("move here"))

    def drag():
        player.drag(square(", can "), square("empty"))

    def tap():
        player.tap(square("Square"))

    def click():
        page.evaluate(CLICK, [chance.random(), "[data-click], [type=radio], [type=checkbox]"])

    def undo():
        page.evaluate(CLICK, [0, "[data-click]:has([href='#i-undo'])"])

    def escape():
        page.keyboard.press("Escape")

    def turn_the_phone():
        width, height = page.viewport_size.values()
        page.set_viewport_size({"width": height, "height": width})

    weights = {move: 30, drag: 10, tap: 10, click: 25, undo: 5, escape: 8, turn_the_phone: 2}
    total = int(os.environ.get("MONKEY_EVENTS", 240))
    for count, event in enumerate(chance.choices(list(weights), list(weights.values()), k=total)):
        event()
        if page.get_attribute("html", "data-scene") in ("computer", "two", "daily"):
            assert parse_fen(fen := player.fen).fen() == fen
        if count % 80 == 40:
            player.reload(until="board")
        elif count % 80 == 45:
            player.wait()

    assert not [key for key in player.reload().stored() if ".damaged." in key]
    player.click("Menu", "Play the computer").reads("Computer")
    expect(page.get_by_text("The computer is thinking")).to_have_count(0)
    record = json.loads(player.stored().get("checkers.game.computer", "{}")).get("data")
    player.sees((decode_record(record).game() if record else Game(START)).position.fen())
