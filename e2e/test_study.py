"""Studies, diagrams, the trainer and ballots. It is one journey, because a visit costs seconds."""

import struct
from pathlib import Path
from xml.etree import ElementTree

from playwright.sync_api import expect

from checkers.rules import START, Game, pdn
from e2e.player import DESKTOP, SMALL_PHONE, settings

ANNOTATED = """[Black "דוד"][White "علي"][Result "1-0"]
1. 11-15 {המהלך 11-15 הוא הטוב ביותר} 23-19 (1... 22-18 {One line}) 2. 8-11 22-17
{A note that is long enough to take three lines of the list, or even more of them on a small phone.}
3. 4-8 17-13 4. 15-18 24-20 {النقلة 9-14 أفضل} 5. 11-15 28-24 6. 8-11 26-23 7. 9-14 31-26 1-0"""
# The text of the move list that its edges cut through, and its current move if that is hidden.
CUT_TEXT = """() => {
    const list = document.querySelector(".moves > .whole-rows");
    const edges = list.getBoundingClientRect(), cut = [], range = new Range();
    const across = (line) =>
        [edges.top, edges.bottom].some((y) => line.top + 2 < y && y < line.bottom - 2);
    const walker = document.createTreeWalker(list, NodeFilter.SHOW_TEXT);
    for (let text; (text = walker.nextNode()); ) {
        range.selectNodeContents(text);
        if ([...range.getClientRects()].some(across)) cut.push(text.data);
    }
    const current = list.querySelector("[aria-current]").getBoundingClientRect();
    return current.top < edges.top - 1 || current.bottom > edges.bottom + 1 ? ["current"] : cut;
}"""
LEFT_OF = """(element, word) => {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT), range = new Range();
    const text = walker.nextNode();
    range.setStart(text, text.data.indexOf(word));
    range.setEnd(text, range.startOffset + word.length);
    return range.getBoundingClientRect().left;
}"""


def after(*moves):
    return Game(START, moves).position.fen()


def downloaded(player, label):
    with player.page.expect_download() as download:
        player.click(label)
    return Path(download.value.path()).read_bytes()


def more(player, *names):
    return player.press(player.page.get_by_role("button", name="More", exact=True)).click(*names)


def test_a_study_from_its_first_move_to_paper_and_the_trainer(afresh):
    player = afresh(DESKTOP, storage=settings(speed="off")).follow("#/study")
    page = player.page
    player.click("Analysis board")
    expect(page.locator("button.engine-line")).to_have_count(3)
    player.click("Engine settings").press(page.get_by_role("switch", name="Engine")).click("Done")

    player.move("11-15").move("23-19").click("Previous").move("22-17").click("Write a note")
    page.get_by_role("textbox").fill("<b>Dyke</b>\nnext")
    page.keyboard.press("Escape")
    player.reads("<b>Dyke</b>").click("Draw arrows").tap(15, 19).idle().click("Done")
    page.keyboard.press("v")
    player.sees(after("11-15", "23-19"))
    page.keyboard.press("v")
    # Start is disabled by its own click, and the arrow keys must go on stepping.
    player.sees(after("11-15", "22-17")).click("Start")
    for key in ("ArrowRight", "ArrowRight", "v"):
        page.keyboard.press(key)
        player.idle()
    player.sees(after("11-15", "22-17"))
    more(player, "Save as a study")
    page.get_by_role("textbox").fill("My Dyke")
    exported = downloaded(more(player.click("Save"), "Export PDN"), "Download")
    written = pdn.write(next(pdn.scan(exported)).read())
    assert "(1... 22-17 {[%cal G1519] <b>Dyke</b>\nnext})" in written and "My Dyke" in written

    player.click("Back", "Share this position")
    png = downloaded(player, "Save PNG")
    assert png.startswith(b"\x89PNG") and struct.unpack(">II", png[16:24]) == (1224, 1320)
    assert "Black to move" in ElementTree.fromstring(downloaded(player, "Save SVG")).itertext()

    page.evaluate("() => { window.print = () => { window.printed = true } }")
    player.click("Back", "Print").reads("After 1… 22-17").click("Print")
    assert page.evaluate("window.printed")
    page.emulate_media(media="print")
    expect(page.get_by_role("button").locator("visible=true")).to_have_count(0)
    expect(page.get_by_role("img", name="Diagram")).to_have_count(2)
    page.emulate_media(media="screen")

    more(player.go_to("Study", "My Dyke"), "Train this study", "Black")
    player.move("11-15").reads("You found 1 of 1")

    player.go_to("Study", "Import PDN")
    page.get_by_role("textbox").fill("1. 32-28 19-23")
    player.click("Open pasted games").reads("international draughts (10x10)").click("OK")
    expect(page.get_by_role("textbox")).to_have_value("1. 32-28 19-23")

    ballot = after("11-15", "23-19", "8-11")
    player.go_to("Study", "Openings").page.get_by_role("searchbox").fill("11-15 23-19 8-11")
    player.click("Old Faithful").reads("Commonest trap").check_accessibility()
    player.press(page.locator(".page-foot").get_by_role("button", name="Play"))
    player.click("Start", "Resign", "Resign")
    player.click("Play the other side").sees(ballot).move("22-17")


def test_notes_in_any_script_keep_their_order_and_the_list_ends_between_lines(afresh):
    player = afresh(DESKTOP, storage=settings(speed="off")).follow("#/study/import")
    page = player.page
    page.get_by_role("textbox").fill(ANNOTATED)
    player.click("Open pasted games").reads("One line")
    heading, note = page.locator(".heading strong"), page.locator(".comment bdi").first
    assert heading.evaluate(LEFT_OF, "דוד") < heading.evaluate(LEFT_OF, "علي")
    places = [note.evaluate(LEFT_OF, word) for word in ("הוא", "11", "15", "המהלך")]
    assert places == sorted(places)
    for device in DESKTOP, SMALL_PHONE:
        page.set_viewport_size(device["viewport"])
        for key in ["ArrowRight"] * 10 + ["End"] + ["ArrowLeft"] * 12:
            before = player.fen
            page.keyboard.press(key)
            expect(page.locator("#board")).not_to_have_attribute("data-fen", before)
            page.wait_for_function(f"() => !({CUT_TEXT})().length")


def test_a_first_note_comes_into_view_on_a_phone(afresh):
    player = afresh(SMALL_PHONE, storage=settings(speed="off")).follow("#/study/import")
    page = player.page
    page.set_viewport_size({"width": 360, "height": 640})
    page.get_by_role("textbox").fill("1. 11-15 23-19 2. 8-11 22-17 3. 4-8 17-13 4. 15-18")
    player.click("Open pasted games", "End", "Write a note")
    page.get_by_role("textbox").fill("Solid")
    player.click("Done")
    expect(page.locator(".moves .comment bdi")).to_be_in_viewport(ratio=0.9)


def test_what_was_just_typed_is_sent_as_a_reload_begins(afresh):
    player = afresh().follow("#/study/import")
    player.page.get_by_role("textbox").fill("1. 11-15 23-19")
    player.click("Open pasted games", "End", "Write a note")
    sent = player.page.get_by_role("textbox").evaluate(
        """field => {
            field.value = "Solid";
            field.dispatchEvent(new Event("input", { bubbles: true }));
            dispatchEvent(new Event("beforeunload"));
            return document.documentElement.hasAttribute("data-busy");
        }"""
    )
    assert sent
    player.idle().click("Done").reads("Solid")
