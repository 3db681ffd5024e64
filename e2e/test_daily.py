"""The Daily Opening: play, reload, finish, share, and a friend who opens the link."""

from datetime import UTC, date, datetime

from playwright.sync_api import expect

from e2e.player import DESKTOP, SMALL_PHONE, settings
from tests.app.today.playing import par_game

# Leap day in Samoa, when it is already 1 March at Greenwich.
NOW = datetime(2028, 3, 1, 9, 30, tzinfo=UTC)
DAY = date(2028, 2, 29)
NAME = "<img src=x> Zoë"


def test_a_daily_is_played_shared_and_answered(new_player):
    game, quick = par_game(DAY), settings(speed="off")
    par = len(game.moves[2::2])
    clipboard = ["clipboard-read", "clipboard-write"]
    ann = new_player(SMALL_PHONE, quick, timezone_id="Pacific/Pago_Pago", permissions=clipboard)
    ann.page.clock.set_fixed_time(NOW)
    ann.visit().click("Daily challenges", "Daily Opening").sees(game.positions[2].fen()).reads(
        "first try counts"
    )
    ann.move(game.moves[2]).reload().sees(game.positions[4].fen()).reads("1 move")
    for ply in range(4, len(game.moves), 2):
        ann.sees(game.positions[ply].fen()).move(game.moves[ply])
    ann.reads("Gold medal").check_accessibility().click("See result")
    ann.reads("100 computer players")

    ann.page.get_by_label("Your name").fill(NAME)
    ann.click("Share").reads("Copied to the clipboard")
    text = ann.page.evaluate("() => navigator.clipboard.readText()")
    assert f"First try: won in {par} moves" in text
    link = text.split(ann.address)[1]

    ann.click("Compare").reads("You matched par").click("Watch par").reads("Par’s line").click(
        "Pause", "Next", "Start", "Next"
    )
    ann.sees(game.positions[1].fen()).back().reads("Daily result").back().reads("You won in")
    ann.page.clock.set_fixed_time(NOW.replace(hour=12))
    ann.page.evaluate("() => document.dispatchEvent(new Event('visibilitychange'))")
    ann.reads("A new Daily Opening is ready").click("Open")
    ann.sees(par_game(date(2028, 3, 1)).positions[2].fen())

    ben = new_player(DESKTOP, quick, timezone_id="Europe/London")
    ben.page.clock.set_fixed_time(NOW.replace(month=2, day=29))
    ben.visit(link[:-2]).reads("cut short").click("OK").follow(link)
    ben.sees(game.positions[2].fen()).move(game.moves[2]).sees(game.positions[4].fen())
    ben.click("Resign").reads("recorded as a loss").click("Resign", "See result")
    table = ben.page.locator(".friends tbody th")
    expect(table).to_have_text([NAME, "You"])
    ben.page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject(Error()) }")
    ben.click("Share").reads("Select the text and copy it")
    assert "#daily=2028-02-29" in ben.page.get_by_label("Text to copy").input_value()


def test_the_opening_is_played_in_view_even_after_a_game_under_other_rules(afresh):
    player = afresh().follow("#fen=W:Wc3:Bf6&mode=two&rules=russian").click("Daily challenges")
    player.page.evaluate(
        """() => {
            window.inView = [];
            new MutationObserver(() => inView.push(board.getClientRects().length > 0))
                .observe(board, { attributeFilter: ["data-fen"] });
        }"""
    )
    player.click("Daily Opening").reads("first try counts")
    in_view = player.page.evaluate("() => inView")
    assert len(in_view) >= 3 and all(in_view)


def test_the_opening_is_played_under_its_own_header_after_another_board(afresh):
    player = afresh().set_up("B:W32:B1")
    player.page.evaluate(
        """() => {
            window.titles = [];
            new MutationObserver(() => titles.push(document.querySelector("h1").textContent))
                .observe(board, { attributeFilter: ["data-fen"] });
        }"""
    )
    player.follow("#/today/opening").reads("first try counts")
    titles = player.page.evaluate("() => titles")
    assert len(titles) >= 3 and set(titles) == {"Daily Opening"}


def test_the_line_under_the_status_is_whole_under_a_notice(afresh):
    player = afresh({"viewport": {"width": 360, "height": 640}}).follow("#/today/opening")
    player.page.evaluate("() => { notice.innerHTML = '<div class=notice><p>News</p></div>' }")
    hidden = player.page.evaluate("() => panel.scrollHeight - panel.clientHeight")
    player.page.evaluate("() => notice.replaceChildren()")
    assert hidden == 0
