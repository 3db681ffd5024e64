"""Every screen that the menu leads to fits, has big enough targets, and satisfies axe-core."""

from playwright.sync_api import expect

from e2e.player import SMALL_PHONE

SIZES = [(320, 568), (360, 640), (390, 844), (568, 320), (844, 390), (820, 1180), (1280, 800)]

OVERFLOW = """() => {
    const page = document.documentElement;
    const boxes = [...document.querySelectorAll("#board, #controls button, dialog[open]")]
        .map((each) => each.getBoundingClientRect());
    const wide = [...document.querySelectorAll("#panel, .sheet-body")]
        .some((each) => each.scrollWidth > each.clientWidth);
    const icons = [...document.querySelectorAll("#controls svg")]
        .map((each) => Math.round(each.getBoundingClientRect().top));
    const past = (edge, limit) => boxes.some((box) => box[edge] > limit + 1);
    return {
        across: wide || page.scrollWidth > innerWidth || past("right", innerWidth),
        down: page.scrollHeight > innerHeight || past("bottom", innerHeight),
        uneven: new Set(icons).size > 1,
    };
}"""
SMALL_TARGETS = """() =>
    [...document.querySelectorAll("button, summary, a, select, label:has(input)")]
    .filter((each) => each.checkVisibility())
    .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
    .map((each) => each.outerHTML.slice(0, 160))"""


def each_screen(player):
    """Visits the board, the menu, and all that the menu leads to. Yields each one's name."""
    page = player.page

    def back_to_the_game():
        while page.locator("dialog[open]").count():
            player.click("Close")
            expect(page.locator("dialog[open]")).to_have_count(0)
        player.click("Menu", "Play the computer").reads("Computer")

    yield "the game"
    player.click("New game").reads("Opponent")
    yield "New game"
    player.click("Close", "Menu").reads("Settings")
    yield "Menu"
    names = page.locator("dialog .row:enabled .words > span").all_inner_texts()
    back_to_the_game()
    for name in names:
        player.click("Menu", name)
        expect(page.get_by_role("heading", name="Menu")).to_have_count(0)
        yield name
        back_to_the_game()


def test_every_screen_fits_every_device_and_is_accessible(new_player):
    player = new_player(SMALL_PHONE, reduced_motion="reduce").visit()
    page = player.page
    assert page.locator("#frame").bounding_box()["width"] == 320
    misfits = []
    for name in each_screen(player):
        player.check_accessibility().page.emulate_media(reduced_motion="reduce")
        misfits += [(name, target) for target in page.evaluate(SMALL_TARGETS)]
        for width, height in reversed(SIZES):
            page.set_viewport_size({"width": width, "height": height})
            if any((overflow := page.evaluate(OVERFLOW)).values()):
                misfits.append((name, width, overflow))
        page.evaluate("() => { document.documentElement.style.fontSize = '200%' }")
        if page.evaluate(OVERFLOW)["across"]:
            misfits.append((name, "text at 200%"))
        page.evaluate("() => { document.documentElement.style.fontSize = '' }")
    assert misfits == []
