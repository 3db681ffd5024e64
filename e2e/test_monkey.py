"""A seeded monkey at the real page. MONKEY_EVENTS and MONKEY_SEEDS make longer and more runs."""

import os
from random import Random

import pytest
from playwright.sync_api import Error, expect

from checkers.rules import parse_fen
from e2e.player import settings

# This goes by what is there at the instant, since the page changes under the monkey's hands.
OFFERED = """([chance, selector]) => {
    const layer = document.querySelector("dialog[open]") ?? document.querySelector("main");
    const offered = [...layer.querySelectorAll(selector)].filter((each) => each.checkVisibility());
    const chosen = offered[Math.floor(chance * offered.length)];
    chosen?.scrollIntoView({ block: "nearest" });
    const box = chosen?.getBoundingClientRect();
    return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""
CONTROLS = "[data-click], [type=radio], [type=checkbox]"
GAME_ROUTES = ("#/play/computer", "#/play/two")


@pytest.mark.parametrize("seed", range(int(os.environ.get("MONKEY_SEEDS", 1))))
def test_a_monkey_cannot_break_the_page(new_player, seed):
    player = new_player(storage=settings(speed="fast")).visit()
    page, chance = player.page, Random(seed)

    def touch(selector, times=1):
        if point := page.evaluate(OFFERED, [chance.random(), selector]):
            for _ in range(times):
                player.tap_at(*point)

    def move():
        touch('[data-square][aria-label*=", can "]')
        touch('[data-square][aria-label*="move here"]')

    def drag():
        ends = [page.evaluate(OFFERED, [chance.random(), "[data-square]"]) for _ in range(2)]
        if all(ends):
            player.drag_between(*ends)

    def tap():
        touch("[data-square]")

    def click():
        touch(CONTROLS)

    def double_tap():
        touch(CONTROLS, times=2)

    def escape():
        page.keyboard.press("Escape")

    def back():
        # With another Back still on its way, this one could leave the site.
        if player.idle().page.evaluate("() => history.state?.length > 1"):
            player.back()

    def forward():
        page.evaluate("() => history.forward()")

    def return_to_the_game():
        page.evaluate("link => { location.hash = link }", GAME_ROUTES[0])

    def reload():
        try:
            player.reload(until="board")
        except Error as error:
            # A step through the history that is still on its way cancels a reload.
            assert "ERR_ABORTED" in error.message
            player.idle().reload(until="board")

    def turn_the_phone():
        width, height = page.viewport_size.values()
        page.set_viewport_size({"width": height, "height": width})

    weights = {move: 25, drag: 6, tap: 6, click: 30, double_tap: 8, escape: 5, back: 6, forward: 2}
    weights |= {return_to_the_game: 3, turn_the_phone: 2}
    total = int(os.environ.get("MONKEY_EVENTS", 130))
    for count, event in enumerate(chance.choices(list(weights), list(weights.values()), k=total)):
        event()
        if player.route in GAME_ROUTES:
            assert parse_fen(fen := player.fen).fen() == fen
        if count % 80 == 40:
            reload()
        elif count % 80 == 45:
            player.wait()

    player.idle()
    assert page.url == player.address + player.route
    expect(page.locator("#restarted")).to_be_hidden()
    assert not [key for key in player.reload().stored() if ".damaged." in key]
    player.follow(GAME_ROUTES[0]).is_at(GAME_ROUTES[0])
    expect(page.locator('[data-square][aria-label*=", can "], .result-card').first).to_be_attached()
    player.sees(player.saved_game().position.fen())
