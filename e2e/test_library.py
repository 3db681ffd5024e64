"""The library and the PDN reader, in the page."""

from pathlib import Path

from playwright.sync_api import expect

from checkers.rules import START, Game, pdn
from checkers.rules.pdn.errors import MAX_GAME_LENGTH, MAX_NESTING
from e2e.player import SMALL_PHONE, settings

GAMES = "".join(
    f'[Event "Match {n}"][Black "André <img src=x>"] 1.11x15 {reply} {{<b>Dyke</b>}} 1-0\r\n'
    for n, reply in enumerate(["22–17 (23-19) 2. 15-19"] * 59 + ["22-19"], 1)
)
DYKE = Game(START, ["11-15", "22-17", "15-19"]).position.fen()
KINGS, SHUFFLE = '[FEN "B:WK32:BK1"]', " 1-5 32-28 5-1 28-32"
# A record is freed in another order when its last node outlives it, so both orders are tried.
AT_THE_LIMITS = f"""
import gc
from checkers.rules import pdn

def plies(text):
    record = next(pdn.scan(text)).read()
    written, last = pdn.write(record), record.end()
    del record
    gc.collect()
    count = last.ply
    del last
    gc.collect()
    return count

longest = {KINGS!r} + {SHUFFLE!r} * ({MAX_GAME_LENGTH} // {len(SHUFFLE)})
nested = "1. 11-15 " + "(9-13 " * {MAX_NESTING} + ")" * {MAX_NESTING}
f"{{plies(longest)}} {{plies(nested)}}"
"""


def test_a_file_is_kept_searched_explored_and_exported(new_player):
    player = new_player(SMALL_PHONE, settings(speed="off")).visit("#/study/import")
    page = player.page
    player.reads("Or paste games here").check_accessibility()
    file = {"name": "club.pdn", "mimeType": "text/plain", "buffer": GAMES.encode("cp1252")}
    page.set_input_files("input[type=file]", file)
    player.reads("Show only games with errors (1)").check_accessibility()
    page.get_by_role("searchbox").fill("andre 60")
    player.reads("At move 1... 22-19 is not legal")
    page.get_by_role("searchbox").fill("#42")
    player.click("Filters")
    page.get_by_role("combobox", name="Opening").select_option("Dyke")
    player.check_accessibility().click("Search").reload()
    player.click("42 André <img src=x>").sees(DYKE).reads("<b>Dyke</b>")
    assert page.locator("main img").count() == 0

    player.click("Openings", "Previous").reads("List 59 games").check_accessibility()
    expect(page.locator(".explorer-move").first).to_contain_text("Dyke")
    player.click("List 59 games").reads("59 of 60 games").click("Export and more")
    with page.expect_download() as download:
        player.click("Export 59 games")
    assert len(list(pdn.scan(Path(download.value.path()).read_bytes()))) == 59

    dropped = page.evaluate_handle(
        """text => {
          const transfer = new DataTransfer();
          transfer.items.add(new File([text], "long.pdn"));
          return transfer;
        }""",
        KINGS + SHUFFLE * 400,
    )
    page.dispatch_event("body", "drop", {"dataTransfer": dropped})
    player.sees("B:WK32:BK1").click("End", "Previous").sees("W:WK28:BK1")
    assert player.python(AT_THE_LIMITS) == "40000 1"
