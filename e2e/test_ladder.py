"""The ladder, its ending and the house rules, through the page."""

import re

from playwright.sync_api import expect

from checkers.app.games.match import Kind, Match, Player, Seat
from checkers.app.games.stores import COMPUTER_GAME
from checkers.rules import Game, Side
from checkers.tools import ladder
from e2e.player import PHONE, SMALL_PHONE, settings

_UNDER_THREE_MINUTES = re.compile(r"^[012]:")
_PORTRAITS_DRAWN = "[...document.querySelectorAll('.portrait')].every((each) => each.naturalWidth)"


def test_a_win_climbs_the_ladder_and_house_rules_hold_through_a_reload(new_player):
    ladder.play_out(game := Game(), ladder.player("normal"), ladder.player("pip"), 0)
    match = Match("won", Kind.STANDARD, Seat(), Seat(Player.COMPUTER, "pip"), Side.BLACK, 0)
    all_but_won = match.following(game.copy(len(game.moves) - 1), 0)
    player = new_player(SMALL_PHONE, {COMPUTER_GAME.key: COMPUTER_GAME.dumps(all_but_won)}).visit()
    page = player.page
    page.emulate_media(reduced_motion="reduce")

    player.move(game.moves[-1]).reads("Rating").reads("Peep peep!")
    expect(page.get_by_role("img", name="3 of 3 crowns")).to_be_in_viewport()
    expect(player.button("Next: ")).to_be_in_viewport(ratio=1)

    player.go_to("Me").reads("Your rating").reads("3 of 48 crowns")
    page.wait_for_function(f"() => {_PORTRAITS_DRAWN}")

    player.go_to("Play", "Next up", "Rules")
    player.press(page.get_by_role("switch", name="Must you jump?"))
    player.press(page.get_by_role("radio", name="3 min")).click("Done", "Start").move("11-15")
    clock = page.locator(".clock.running")
    expect(page.get_by_role("timer")).to_have_count(2)
    player.reads("Your move")
    expect(clock).to_have_text(_UNDER_THREE_MINUTES)
    player.reload().reads("Jumps optional")
    expect(clock).to_have_text(_UNDER_THREE_MINUTES)
    assert not player.saved_game().rules.must_jump

    asking = player.button("Resign").bounding_box()
    agreeing = player.click("Resign").button("Resign").bounding_box()
    assert agreeing["y"] + agreeing["height"] <= asking["y"], "a second tap would resign"


def test_a_short_screen_shows_long_terms_whole_and_the_clock_during_a_hint(afresh):
    player = afresh({**PHONE, "viewport": {"width": 360, "height": 640}}).click("New game", "Rules")
    page = player.page
    player.press(page.get_by_role("switch", name="Must you jump?"))
    player.press(page.get_by_role("radio", name="Biscuit"))
    player.press(page.get_by_role("radio", name="20 min")).click("Done", "Start").move("11-15")
    expect(page.locator(".rules-in-force")).to_be_in_viewport(ratio=1)

    player.click("Hint").reads("Try the ringed piece")
    for size in ("100", "200"):
        page.evaluate("size => { document.documentElement.dataset.textSize = size }", size)
        expect(page.locator(".clock.running")).to_be_in_viewport(ratio=1)
    page.evaluate("() => { document.documentElement.dataset.textSize = 100 }")


def test_a_face_in_the_corner_of_a_result_is_round(afresh):
    player = afresh(SMALL_PHONE, settings(remarks=False)).click("Resign", "Resign")
    face = player.page.locator(".result-card .portrait")
    assert face.evaluate("each => each.offsetWidth === each.offsetHeight")
