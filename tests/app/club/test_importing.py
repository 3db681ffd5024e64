import pytest

from checkers.app.backup import write_backup
from checkers.rules import START, Game
from tests.app.driver import Driver, walk

GAMES = "".join(
    f'[Event "Match {1900 + n}"][Black "Ånna"][White "Player {n}"] 1. 11-15 {reply} 1-0\n'
    for n, reply in enumerate(["23-19"] * 119 + ["22-19"], 1)
)


@pytest.fixture
def importer():
    return Driver().click("Menu", "Import PDN")


def drop(driver, content, name="games.pdn", size=None):
    return driver.send("drop", content, file={"name": name, "size": size or len(content)})


def test_one_pasted_game_opens_at_once_with_its_notes_as_text(importer):
    importer.submit(pdn='[Black "<img src=x>"] 1.11x15 {<script>} 23-19! (22-17) 1-0')
    assert "<img src=x> 1–0" in importer.text
    assert "1. 11-15 <script> 23-19 ! 1… 22-17" in importer.text
    assert not {"img", "script"} & {tag for tag, _, _ in walk(importer.trees)}
    importer.click("1… 22-17", "Analyse")
    assert importer.app.scene.name == "analysis"
    assert importer.fen == Game(START, ["11-15", "22-17"]).position.fen()


def test_a_file_is_listed_in_steps_searched_and_checked(importer):
    importer.upload("Choose a file", GAMES.encode("utf-16"))
    assert "Reading…" in importer.text and importer.offers("1 Ånna – Player 1")
    assert "1–20 of 120" in importer.settle().text
    for query, number in (("ånna 1977", 77), ("#12", 12)):
        listed = [name for name, _ in importer.type("Search", query).controls("click")]
        assert listed[2:] == [f"{number} Ånna – Player {number} 1–0 · Match {1900 + number}"]
    importer.click("12 Ånna", "Back")
    assert importer.offers("12 Ånna") and not importer.offers("1 Ånna")
    assert "No game matches" in importer.type("Search", "nobody").text


def test_a_faulty_game_is_named_and_opens_up_to_its_fault():
    driver = drop(Driver(), GAMES.encode()).settle().choose("Show only games with errors (1)")
    assert "Game 120 (line 120): At move 1... 22-19 is not legal in W:W21" in driver.text
    assert driver.click("120", "Open up to the fault").fen == Game(START, ["11-15"]).position.fen()


def test_a_list_that_was_closed_early_goes_on_when_reopened():
    driver = drop(Driver(), GAMES.encode()).click("Close", "Menu", "Import PDN", "games.pdn")
    assert "120 games" in driver.settle().text


def test_a_game_that_passed_a_draw_can_be_stepped_through_and_analysed(importer):
    importer.submit(pdn='[FEN "B:WK32:BK1"]' + " 1-5 32-28 5-1 28-32" * 3)
    assert len(importer.app.scene.reviewable.game().moves) == 8
    assert "came up three times" in importer.click("End", "Analyse").settle(20).text


@pytest.mark.parametrize(
    ("content", "size", "cause"),
    [
        (b"", None, "No game was found"),
        (b"\x89PNG\0\0\0\rIHDR", None, "not a text file"),
        (b"1. 32-28 19-23", None, "10x10"),
        (b"", 40_000_000, "larger than 32 MB"),
    ],
)
def test_a_bad_file_is_explained_and_changes_nothing(content, size, cause):
    driver = Driver().move("11-15")
    before = dict(driver.storage)
    assert cause in drop(driver, content, size=size).text
    assert driver.storage == before


def test_a_dropped_backup_is_restored_with_the_analysis_and_games_by_link():
    first = Driver().click("Menu", "A friend by link", "Start a new game").move("9-13")
    first.click("Menu", "Analysis board").move("12-16")
    backup = write_backup(first.app).encode()
    second = drop(Driver(entropy=9), backup, "backup.txt")
    assert "analysis, games with friends" in second.text
    assert "Nothing to restore" in drop(second, backup).text
    assert second.click("Close", "Menu", "Analysis board").fen == first.fen
