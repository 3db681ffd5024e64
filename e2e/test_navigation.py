"""Back, reloads, double taps, and where things stand on the screen."""

import zlib

from playwright.sync_api import expect

from checkers.rules import START
from e2e.player import DESKTOP, PHONE, middle, settings
from e2e.test_screens import MISFITS

GAME = "#/play/computer"
SHORT_PHONE = {**PHONE, "viewport": {"width": 375, "height": 553}}


def test_every_kind_of_back_returns_to_the_same_spot_even_after_a_reload(afresh):
    player = afresh(SHORT_PHONE)
    page, dialog = player.page, player.page.locator("#dialog")

    for back in (player.back, lambda: page.keyboard.press("Escape"), lambda: player.tap_at(9, 9)):
        player.click("New game")
        expect(dialog).to_be_visible()
        back()
        expect(dialog).to_be_hidden()
        expect(player.idle().button("New game")).to_be_focused()
    player.tap(11).page.keyboard.press("Escape")
    expect(page.locator("#board .picked")).to_have_count(0)

    # Android closes a dialog at the second Back, whatever the page says.
    player.click("More").page.evaluate(
        "() => { dialog.dispatchEvent(new Event('cancel')); dialog.close() }"
    )
    player.idle().tap(1).reads("That piece is blocked")

    player.go_to("Me", "Settings").is_at("#/me/settings")
    page.locator("#page").evaluate("list => { list.scrollTop = 120 }")
    player.go_to("Learn").reload().is_at("#/learn").back().is_at("#/me/settings")
    page.locator("#page").evaluate("list => { list.scrollTop = 150 }")
    player.go_to("Study").click("Back").is_at("#/me/settings")
    expect(page.locator("#page")).to_have_js_property("scrollTop", 150)
    page.go_forward()
    player.is_at("#/study").idle()
    assert page.url.endswith("#/study")
    page.evaluate("() => history.go(-4)")
    player.is_at(GAME).sees(START.fen())


def test_a_double_tap_confirms_nothing_and_quick_repeats_all_count(afresh):
    player = afresh(storage=settings(speed="off")).set_up(START.fen())
    for move in ("9-13", "24-20", "5-9", "28-24"):
        player.move(move)
    fen = player.fen
    for pause in (0, 0.12, 0.3):
        player.double_tap("Resign", pause).reads("Resign for Black?")
        player.double_tap("Cancel", pause).reads("Black to move").sees(fen)
    player.double_tap("More").reads("How to play").double_tap("Close")
    expect(player.page.locator("#dialog")).to_be_hidden()
    player.double_tap("Undo", 0).double_tap("Undo").sees(START.fen())


def test_nothing_covers_the_board_or_a_button(afresh):
    player = afresh(SHORT_PHONE)
    page = player.page
    lessons = player.button("New to checkers?")
    expect(lessons).to_be_in_viewport(ratio=1)
    assert lessons.evaluate(
        "(link, [x, y]) => link.contains(document.elementFromPoint(x, y))", list(middle(lessons))
    )
    player.tap(22).reads("It’s Black’s turn")
    toast = page.evaluate(
        "() => { toast.hidden = false; return toast.firstChild.getBoundingClientRect().toJSON() }"
    )
    board = page.locator("#frame").bounding_box()
    assert board["y"] + board["height"] <= toast["y"]
    assert toast["y"] + toast["height"] <= player.button("Resign").bounding_box()["y"]

    page.evaluate(
        """() => new MutationObserver(() => (window.thrown ||= confetti.childElementCount))
            .observe(confetti, { childList: true })"""
    )
    player.set_up("B:W15:B10").tap(10, 19).reads("Black wins")
    page.wait_for_function("() => window.thrown")
    page.emulate_media(reduced_motion="reduce")
    assert page.evaluate(MISFITS, False) == []

    tools = page.context.new_cdp_session(page)
    insets = {"left": 47, "right": 47, "bottom": 21}
    tools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    page.set_viewport_size({"width": 844, "height": 390})
    for part in ("#frame", "#controls"):
        box = page.locator(part).bounding_box()
        assert 47 <= box["x"] <= 844 - 47 - box["width"] and box["y"] + box["height"] <= 390 - 21
    tools.send("Emulation.setSafeAreaInsetsOverride", {"insets": {}})

    page.set_viewport_size(DESKTOP["viewport"])
    expect(page.get_by_role("navigation", name="Places")).to_be_visible()
    player.click("See the board")
    expect(page.locator(".moves-panel")).to_contain_text("10x19")
    expect(page.locator(".moves-panel")).to_be_visible()


def test_forced_dark_mode_leaves_the_pieces_their_colors(new_player):
    player = new_player(java_script_enabled=False).visit(until=None)
    page, (x, y) = player.page, middle(player.page.locator("#below .disc"))
    tools = page.context.new_cdp_session(page)

    def is_black(theme):
        page.evaluate("theme => { document.documentElement.dataset.theme = theme }", theme)
        picture = page.screenshot(clip={"x": x - 1, "y": y - 1, "width": 1, "height": 1})
        head, _, rest = picture.partition(b"IDAT")
        _, *color = zlib.decompressobj().decompress(rest[: int.from_bytes(head[-4:])])
        return max(color) < 100

    tools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    for device in ("dark", "light"):
        page.emulate_media(color_scheme=device)
        assert [is_black(theme) for theme in ("system", "light", "dark")] == [True] * 3
    page.evaluate(
        "() => document.querySelector('#below .disc use').style.setProperty('--face', '#222')"
    )
    assert not is_black("light"), "the browser forced nothing"


def test_a_piece_in_hand_is_put_back_if_the_board_gives_way_to_a_page(afresh):
    player = afresh(DESKTOP).follow("#/play/two")
    mouse, before, destination = player.page.mouse, player.fen, player.centre(15)
    mouse.move(*player.centre(11))
    mouse.down()
    player.follow("#/me").is_at("#/me")
    mouse.move(*destination, steps=2)
    mouse.up()
    player.back().is_at("#/play/two").sees(before).move("9-13").reads("Red to move")
