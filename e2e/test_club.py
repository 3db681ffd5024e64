"""The club player's screens. Each journey is long, because a visit costs seconds."""

from datetime import date
from pathlib import Path

from playwright.sync_api import expect

from checkers.rules import START, Game, pdn
from e2e.player import DESKTOP, SMALL_PHONE, settings

QUICK = settings(speed="off")
GAMES = "".join(
    f'[Event "Match {n}"][Black "André <img src=x>"] 1.11x15 {reply} {{<b>Dyke</b>}} 1-0\r\n'
    for n, reply in enumerate(["22–17 (23-19) 2. 15-19"] * 59 + ["22-19"], 1)
)


def after(*moves):
    return Game(START, moves).position.fen()


def fits(player):
    overflow = "each => each.scrollHeight - each.clientHeight + each.scrollWidth - each.clientWidth"
    for selector in ("html", "#panel"):
        assert player.page.locator(selector).evaluate(overflow) <= 1, selector
    return player


def downloaded(player, label):
    with player.page.expect_download() as download:
        player.click(label)
    return next(pdn.scan(Path(download.value.path()).read_bytes())).read()


def test_from_a_file_to_the_analysis_board_and_out_again(new_player):
    player = new_player(DESKTOP, QUICK).visit()
    page = player.page
    player.click("Menu", "Import PDN").reads("Or paste games here").check_accessibility()
    file = {"name": "club.pdn", "mimeType": "text/plain", "buffer": GAMES.encode("cp1252")}
    page.set_input_files("dialog input[type=file]", file)
    player.reads("Show only games with errors (1)").check_accessibility()
    page.get_by_role("searchbox").fill("andré 60")
    player.reads("At move 1... 22-19 is not legal")
    page.get_by_role("searchbox").fill("#42")
    player.click("42 André <img src=x>").reads("<b>Dyke</b>")
    assert page.locator("main img").count() == 0

    page.keyboard.press("End")
    player.sees(after("11-15", "22-17", "15-19"))
    page.keyboard.press("ArrowLeft")
    player.sees(after("11-15", "22-17")).check_accessibility()
    player.click("1… 23-19").sees(after("11-15", "23-19")).click("Analyse")
    expect(page.locator("button.engine-line")).to_have_count(3)
    player.click("Engine").move("8-11").click("Tools", "Add a note")
    page.get_by_role("textbox").fill("Old Fourteenth?")
    player.click("Save").reads("Old Fourteenth?").click("Tools", "Export PDN").reads("Download")
    player.check_accessibility()
    assert "(1... 23-19 2. 8-11 {Old Fourteenth?})" in pdn.write(downloaded(player, "Download"))

    player.click("Close", "Tools", "Set up a position", "Clear").reads("at least one piece")
    page.get_by_role("radio", name="Black king").check()
    player.tap(2).sees("W:W:BK2")
    page.get_by_role("radio", name="Red man").check()
    player.tap(18).sees("W:W18:BK2").check_accessibility()
    page.workers[-1].evaluate("() => self.lateData")
    player.click("Analyse", "Replace").reads("Red to move").click("Engine")
    player.reads("Database: Black wins").check_accessibility()

    dropped = page.evaluate_handle(
        """() => {
          const transfer = new DataTransfer();
          transfer.items.add(new File(['[FEN "B:W21:B1."] *'], "problem.pdn"));
          return transfer;
        }"""
    )
    page.dispatch_event("body", "drop", {"dataTransfer": dropped})
    player.sees("B:W21:B1").click("Menu", "Import PDN")
    page.get_by_role("textbox").fill("1. 32-28 19-23")
    player.click("Open pasted games").reads("international draughts (10x10)")


def test_a_ballot_and_a_game_by_link_on_small_phones(new_player):
    ann, bob = (new_player(SMALL_PHONE, QUICK) for _ in range(2))
    ann.visit().click("Menu", "Ballots").reads("Three-move").check_accessibility()
    ann.click("11-15 23-19 8-11").reads("Red to move").check_accessibility()
    ann.click("Start", "Resign").reads("will win").click("Resign", "Play the other side")
    ann.sees(after("11-15", "23-19", "8-11")).move("22-17")
    ann.click("Menu", "Past games").reads("Lost").check_accessibility()
    fits(ann.click("Computer (Easy)").reads("You – Computer")).click("Export")
    tags = downloaded(ann, "Download").tags
    assert tags["Result"] == "0-1"
    assert abs(date.fromisoformat(tags["Date"].replace(".", "-")) - date.today()).days <= 1
    ann.click("Close", "Analyse")
    expect(ann.page.locator("button.engine-line").first).to_be_visible()
    fits(ann)

    def link(player):
        return "#" + player.button("Send link").get_attribute("data-text").partition("#")[2]

    ann.click("Menu", "A friend by link").reads("Got a link?").check_accessibility()
    fits(ann.click("Start a new game").reads("Your move").move("11-15").reads("Send your move"))
    ann.check_accessibility()
    bob.visit(link(ann)).reads("Your friend played 11-15").move("23-19").reads("Send your move")
    answer = link(bob)
    ann.follow(answer).sees(after("11-15", "23-19")).move("8-11").reads("Send your move")
    ann.follow(answer).reads("older than your game").click("OK")
    bob.click("Undo", "Take it back").sees(after("11-15")).move("22-17").reads("Send your move")
    ann.follow(link(bob)).reads("it has 22-17, but your game has 23-19").click("OK")
    ann.sees(after("11-15", "23-19", "8-11"))
