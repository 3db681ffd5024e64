"""The coach's screens. Each journey is long, because a visit costs seconds."""

import re

from playwright.sync_api import expect

from checkers.coach.puzzles import shipped
from e2e.player import DESKTOP, SMALL_PHONE, settings
from tests.coach.known import SHOT

QUICK = settings(speed="off")


def hears(player, words):
    expect(player.page.locator("#announcements")).to_contain_text(words)


def test_a_missed_shot_is_hinted_reviewed_and_set_as_a_puzzle(new_player):
    player = new_player(SMALL_PHONE, QUICK).visit(f"#fen={SHOT}&mode=easy").sees(SHOT)
    player.click("Hint").reads("Try the marked piece").click("Hint").reads("a two-for-one")
    player.move("7-11").reads("Your turn").click("Resign", "Resign", "Review")
    player.reads("This misses a shot").sees(SHOT).check_accessibility()
    expect(player.button("Next error")).to_be_in_viewport(ratio=1)
    player.click("Better").reads("The better line").sees("W:W12,19,23,24,32:B3,6,7,8,13,26")
    player.click("Back to the game")
    graph = player.page.get_by_role("img", name="Graph of Black’s chances")
    graph.tap(position={"x": graph.bounding_box()["width"] - 2, "y": 10})
    expect(player.page.locator("#board")).to_have_attribute("data-fen", re.compile("B3,6,8,10,11"))
    player.page.wait_for_function("() => 'checkers.missed-shots' in localStorage")

    player.click("Menu", "Puzzles").reads("Find the shot that you missed").sees(SHOT)
    player.move("8-11").reads("Red answers").check_accessibility()
    player.click("Try again").sees(SHOT).move("14-17").move("10x17x26").reads("a two-for-one")
    player.click("Next puzzle").reads("Find the winning move")
    game = next(puzzle for puzzle in shipped() if puzzle.fen == player.fen).solved()
    for position, move in zip(game.positions[::2], game.moves[::2], strict=True):
        player.sees(position.fen()).move(move)
    player.reads("Solved!").click("Themes").reads("Breakthrough").check_accessibility()


def test_a_lesson_by_keyboard_and_ear_then_a_game_on_easy(new_player):
    player = new_player(DESKTOP, QUICK).visit()
    keys = player.page.keyboard
    player.click("Menu", "Lessons").reads("First steps").check_accessibility()
    player.click("6. How to win").reads("Take the last one")
    hears(player, "You win when Red has no pieces left")
    player.check_accessibility()
    for origin, destination, onward in ((14, 23, "Next"), (21, 25, "Play on Easy")):
        expect(player.square(origin)).to_have_attribute("aria-label", re.compile("can "))
        for square in (origin, destination):
            player.square(square).press("Enter")
        expect(player.button(onward)).to_be_focused()
        keys.press("Enter")
    player.reads("Your move")
    assert "winning" in player.stored()["checkers.lessons"]
