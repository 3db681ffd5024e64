import pytest

from checkers.app.games import references
from checkers.app.saved.library import COLLECTIONS, SUMMARIES
from checkers.app.saved.studies import STUDIES
from checkers.rules import RULE_SETS, START, Game, start_position
from tests.app.browser import Host
from tests.app.driver import Driver, walk
from tests.app.study.shelf import collection, drop, listed, with_library


@pytest.fixture
def importer():
    return Driver(link="#/study").click("Import PDN")


def test_one_pasted_game_opens_at_once_with_its_notes_as_text_and_is_kept_once(importer):
    game = '[Black "<img src=x>"] 1.11x15 {<script>} 23-19! (22-17) 1-0'
    importer.submit(pdn=game).settle()
    assert "<img src=x>" in importer.text
    assert "1. 11-15 <script> 1… 23-19 ! 1… 22-17" in importer.text
    assert not {"img", "script"} & {tag for tag, _, _ in walk(importer.trees)}
    importer.back().submit(pdn=game).settle()
    assert importer.visit("#/study/library").offers("Pasted games 1 game")


def test_a_file_is_still_there_on_the_next_visit(importer):
    importer.upload("Choose a file", collection().encode("utf-16"), "Club  games.pdn").settle()
    assert "1–20 of 30" in importer.text and importer.offers("1 Ånna – Player 1")
    assert importer.back().route == "#/study"
    importer.visit("#/study/library").click("Club games 30 games").click("Next page").settle()
    assert listed(importer.reload()) == list(range(21, 31))


def test_a_faulty_game_is_named_and_opens_up_to_its_fault():
    driver = drop(Driver(), collection(3) + "1. 11-15 22-19").settle()
    driver.choose("Show only games with errors (1)").settle()
    assert listed(driver) == [4]
    assert "At move 1... 22-19 is not legal." in driver.text
    assert driver.click("4", "Open up to the error").fen == Game(START, ["11-15"]).position.fen()


@pytest.mark.parametrize(
    ("content", "size", "cause"),
    [
        (b"", None, "No game was found"),
        (b"\x89PNG\0\0\0\rIHDR", None, "not a text file"),
        (b"1. 32-28 19-23", None, "10x10"),
        (b"1. 32-28 19-23 *\n" * 30, None, "10x10"),
        (b"", 40_000_000, "larger than 32 MB"),
    ],
)
def test_a_bad_file_is_explained_and_changes_nothing(content, size, cause):
    driver = Driver().move("11-15")
    before = dict(driver.storage), dict(driver.host.records), driver.route
    assert cause in drop(driver, content, size=size).text
    assert (driver.storage, driver.host.records, driver.route) == before


@pytest.mark.parametrize("room", [100, 12_000])
def test_a_full_store_refuses_and_keeps_what_it_had(room):
    driver = with_library()
    before = {key: text for key, text in driver.host.records.items() if key.startswith("library")}
    driver.host.quota = sum(map(len, driver.host.records.values())) + room
    drop(driver, collection(200, first=100), "big.pdn").settle()
    assert "“big” could not be kept. This browser’s storage is full" in driver.text
    assert {key: driver.host.records[key] for key in before} == before
    assert sum(key.startswith("library") for key in driver.host.records) == len(before)


def test_where_saving_is_blocked_a_file_can_still_be_read():
    driver = drop(Driver(host=Host(blocked=True)), collection()).settle()
    assert "blocks saving" in driver.text
    assert driver.click("3 Ånna", "End").fen == Game(START, ["9-13", "22-18"]).position.fen()


def test_indexing_shows_progress_waits_during_a_game_and_resumes_after_a_reload():
    driver = drop(Driver(), collection(240))
    while not driver.stored(SUMMARIES):
        driver.settle(1)
    assert "Getting ready to search" in driver.text
    written = dict(driver.host.records)
    driver.click("Play").settle()
    assert not [key for key in driver.host.records.keys() - written.keys() if "library" in key]
    driver.visit("#/study/games")
    assert "220 games to go" in driver.text and len(listed(driver)) == 20
    assert "1–20 of 240" in driver.settle().text and "to go" not in driver.text


def test_the_library_adds_nothing_to_start_up():
    driver = with_library().open("#/play/computer")
    others = {key: text for key, text in driver.host.records.items() if "library" not in key}
    without = Driver(dict(driver.storage), host=Host(others)).settle()
    assert driver.copy().settle().host.characters_read == without.host.characters_read


def pasted(driver):
    return driver.field("Or paste games here").get("value", "")


@pytest.mark.parametrize("text", ["1. 32-28 19-23", "1. 11-15 22-19"])
def test_pasted_text_outlasts_an_error_and_a_reload(importer, text):
    assert pasted(importer.submit(pdn=text).back()) == text
    assert pasted(importer.reload()) == text


def test_pasted_text_is_kept_until_it_is_in_the_library(importer):
    importer.type("Or paste", "1. 11-15").back().click("Import PDN")
    assert pasted(importer) == "1. 11-15"
    assert pasted(importer.submit(pdn="1. 11-15 23-19").settle().back()) == ""


def test_a_paste_too_long_to_keep_says_so(importer):
    assert "isn’t kept if you leave" in importer.type("Or paste", " " * 100_001).text


def test_a_game_that_outgrows_the_limit_when_it_is_numbered_is_refused(monkeypatch):
    game = "11-15 23-19 8-11 22-17 4-8"
    monkeypatch.setattr(references, "MAX_GAME_LENGTH", len(game))
    assert "With its tags and move numbers" in drop(Driver(), game).text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1. 11-15 22-18 2. 9-13", "9-13 is not legal. A jump must be taken: 15x22."),
        ("1. 11-18", "11-18 is not legal."),
        ('[FEN "B:W6,7,14,15:B2"] 1. 2x18', "2x18 could be 2x9x18 or 2x11x18. Write"),
    ],
)
def test_a_fault_is_told_without_a_fen(importer, text, message):
    assert message in importer.submit(pdn=text).text


def games_kept(driver):
    collections = driver.settle().stored(COLLECTIONS).values()
    return sum(volume.games for each in collections for volume in each.volumes.values())


@pytest.mark.parametrize("text", ["1. 11-15 23-19 2. 8-1l", "1. 11-18 23-19"])
@pytest.mark.parametrize("answer", ["Open up to the error", "Cancel"])
def test_a_file_of_one_game_with_a_mistyped_move_is_kept(text, answer):
    driver = drop(Driver(), text, "typo.pdn").click(answer)
    assert games_kept(driver.reload()) == 1


@pytest.mark.parametrize("others", ["", "\n\n" + collection(2)])
def test_what_was_set_aside_is_shown_before_anything_is_kept(importer, others):
    text = "1. 11-15 23-19 2. 8-11\nBetter was 9-14." + others
    importer.submit(pdn=text).settle()
    assert "1. 11-15 23-19 2. 8-11" in importer.text and "9-14 on line 2" in importer.text
    assert games_kept(importer.click("Cancel")) == 0 and pasted(importer) == text
    importer.submit(pdn=text).settle().click("Keep as read")
    assert games_kept(importer) == (3 if others else 1)


ITALIAN = "1. 21-17 9-13 2. 25-21 5-9 3. 23-19 1-5 4. 19-15 12x19 5. 22x15 *\n"


def test_a_game_that_names_no_rules_is_offered_those_that_fit(importer):
    importer.submit(pdn=ITALIAN)
    assert importer.offers("Italian draughts") and not importer.offers("Russian draughts")
    assert importer.click("Italian draughts").fen == start_position(RULE_SETS["italian"]).fen()


def test_the_rules_chosen_for_a_file_outlast_the_visit():
    driver = drop(Driver(), ITALIAN + ITALIAN.replace(" 5. 22x15", ""), "roma.pdn")
    driver.click("Italian draughts").settle().reload().settle()
    assert listed(driver) == [1, 2] and "not legal" not in driver.text


def test_a_mistyped_american_game_that_fits_other_rules_can_stay_american():
    driver = drop(Driver(), '[FEN "B:W6,32:B10"] 1. 10x1 *').click("American checkers")
    assert "10x1 is not legal" in driver.text and games_kept(driver) == 1


STUDY = '[Event "{0}"][Study "{0}"] 1. 11-15 {{Mine.}} 23-19 (22-17) *\n'


def test_an_exported_study_is_a_study_again_under_its_name():
    driver = drop(Driver(), STUDY.format("Old 14th"))
    (study,) = driver.stored(STUDIES).values()
    assert study.name == "Old 14th" and "Event" not in study.text and "Mine." in driver.text
    drop(driver, STUDY.format("Old 14th") + STUDY.format("Glasgow")).settle()
    assert sorted(each.name for each in driver.stored(STUDIES).values()) == ["Glasgow", "Old 14th"]
    assert driver.offers("Glasgow") and games_kept(driver) == 0
    drop(driver, collection(2) + STUDY.format("Cross")).settle()
    assert (len(driver.stored(STUDIES)), games_kept(driver)) == (3, 2)
