"""The Learn place, in what only a browser can show: double taps, the focus and what is in view."""

import re

from playwright.sync_api import expect

from checkers.coach.puzzles import Puzzle
from e2e.player import DESKTOP, SMALL_PHONE, settings

QUICK = settings(speed="off")
SHOT = Puzzle("B:W13,17,19,21:B1,6,7,14", "7-11 17x10 6x15x24")


def test_a_failed_puzzle_is_explained_on_a_small_phone(afresh):
    player = afresh(SMALL_PHONE, storage=QUICK).follow(f"#/learn/puzzles/two-for-one/{SHOT.id}")
    player.sees(SHOT.fen).move("1-5").reads("Not that one")
    for name in ("Try again", "Show why"):
        expect(player.button(name)).to_be_in_viewport(ratio=1)
    # The second tap lands on Next puzzle, which must not take it.
    player.click("Answer", "Next", "Next").double_tap("Next").sees(SHOT.solved().position.fen())
    player.click("Next puzzle")
    assert SHOT.id not in player.route


def test_a_lesson_by_keyboard_and_ear(afresh):
    player = afresh(DESKTOP, storage=QUICK).follow("#/learn")
    player.click("Chapter 1 of 6", "Safe moves and trades", "Under attack")
    for name in ("Next", "Next", "Next", "Your turn"):
        expect(player.button(name)).to_be_focused()
        player.page.keyboard.press("Enter")
        player.idle()
    expect(player.page.locator("#announcements")).to_contain_text("Move it away. Marked: 9.")
    for origin, destination in ((9, 14), (16, 19), (17, 21)):
        expect(player.square(origin)).to_have_attribute("aria-label", re.compile("can "))
        for square in (origin, destination):
            player.square(square).press("Enter")
        expect(player.button("Next")).to_be_focused()
        player.page.keyboard.press("Enter")
    player.is_at("#/learn/lesson/backing-up").back()
    expect(player.button("Back it up")).to_have_attribute("aria-current", "step")
