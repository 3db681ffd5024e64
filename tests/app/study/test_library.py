import pytest

from checkers.app.games.match import Kind, Match, Seat
from checkers.app.games.stores import FINISHED
from checkers.app.routes.study import Games
from checkers.app.routes.viewer import View
from checkers.app.saved.library import COLLECTIONS
from checkers.app.saved.studies import STUDIES
from checkers.rules import START, Game, Outcome, Reason, Side, parse_rules, pdn, start_position
from tests.app.backups.files import veteran
from tests.app.browser import Host
from tests.app.driver import NOON, Driver
from tests.app.study.shelf import OLD_FOURTEENTH, collection, drop, listed, until, with_library


@pytest.fixture(scope="module")
def stocked():
    return with_library()


@pytest.fixture
def driver(stocked):
    return stocked.copy().open("#/study/library").settle()


def finish(driver, key, moves):
    outcome = Outcome(Side.WHITE, Reason.RESIGNATION)
    match = Match(
        key, Kind.STANDARD, Seat(), Seat(), Side.BLACK, NOON, moves=moves, outcome=outcome
    )
    driver.run(driver.app.database.write([FINISHED.change(key, match)]))


@pytest.mark.parametrize(
    ("search", "numbers"),
    [
        ({"words": "anna 1917"}, [17]),
        ({"words": "#12"}, [12]),
        ({"words": "Anna vs. 1917"}, [17]),
        ({"player": "anna v player 30"}, [30]),
        ({"words": "anna-player 1917"}, [17]),
        ({"words": f'[FEN "{OLD_FOURTEENTH}"]', "year": "1901-05"}, [1, 2, 4, 5]),
        ({"player": "player 30"}, [30]),
        ({"event": "match 191", "result": "0-1"}, [12, 15, 18]),
        ({"year": "1901-03"}, [1, 2, 3]),
        ({"opening": "Edinburgh", "year": "1900s"}, [3, 6, 9]),
        ({"opening": "Old Fourteenth", "year": "1901-05"}, [1, 2, 4, 5]),
        ({"position": OLD_FOURTEENTH, "result": "1/2-1/2", "year": "1901-05"}, [2, 5]),
        ({"position": OLD_FOURTEENTH, "opening": "Edinburgh"}, []),
        ({"opening": "No such name"}, []),
    ],
)
def test_search(driver, search, numbers):
    assert listed(driver.open(Games(**search).address)) == numbers
    assert ("No game matches" in driver.text) == (not numbers)


def test_a_lone_name_beside_a_result_shows_which_side_it_played():
    games = (
        '[White "Solo"] 1. 11-15 1-0',
        '[Black "Solo"] 1. 9-14 1-0',
        '[White "Solo"] 1. 9-13 *',
    )
    driver = drop(Driver(), "\n\n".join(games)).settle()
    assert "1 ? – Solo Old Faithful 1–0 2 Solo – ? Double Corner 1–0 3 Solo" in driver.text
    assert "? – Solo" in driver.click("1 ? – Solo").text


def test_other_rules_are_searched_apart_and_come_through_a_backup():
    russian = '[GameType "25"][White "Ivan"][Black "Oleg"] 1. c3-d4 f6-e5 1-0\n\n'
    driver = drop(Driver(), russian + collection(3)).settle()
    driver = drop(Driver(entropy=50), backup_of(driver), "backup.json").settle()
    assert driver.visit("#/study/games").settle().offers("1 Ivan – Oleg")
    assert listed(driver.open(Games(position=START.fen()).address)) == [2, 3, 4]
    fen = start_position(parse_rules("russian")).fen()
    assert listed(driver.open(Games(position=f"russian:{fen}").address)) == [1]
    assert listed(driver.open(Games(words=f'[FEN "{fen}"]').address)) == [1]
    assert driver.app.navigator.screen.sought[0][0].rules.name == "russian"
    assert listed(driver.open(Games(rules="russian", result="0-1").address)) == [1]
    assert listed(driver.click("Remove the filter Russian").settle()) == [1, 4]
    until(driver.click("1 Ivan").click("Openings"), "List 1 game")
    assert listed(driver.click("List 1 game")) == [1]


def test_a_study_is_found_by_its_name():
    driver = drop(veteran(), collection(2) + '[Study "Old traps"][Event "x"] 1. 9-14 *').settle()
    driver.open(Games(words="old ideas").address).settle()
    assert driver.click("Old Fourteenth ideas").route.startswith("#/study/view/study-")
    assert "Old traps" in driver.open(Games(words="traps").address).settle().text


def test_a_result_opens_at_the_position_and_back_keeps_the_search(driver):
    driver.type("Search", OLD_FOURTEENTH.lower()).click("Filters")
    driver.type("Year", "soon").click("Search")
    assert "Give a year such as 1946" in driver.text
    driver.type("Year", "1902").click("Search").settle()
    assert driver.click("2 Ånna").fen == OLD_FOURTEENTH
    assert listed(driver.back().reload()) == [2]
    assert "20 of 30 games" in driver.click("Remove the filter 1902").settle().text


def test_rename_export_and_delete(driver):
    driver.click("club", "Export and more", "Rename").submit(name=" Club / 1946 ")
    driver.click("Export and more", "Export 30 games").settle()
    ((name, text),) = driver.files
    assert name == "club-1946.pdn"
    assert text == "\n".join(pdn.write(entry.read()) for entry in pdn.scan(collection()))
    driver.click("Export and more", "Delete", "Delete").settle()
    assert driver.route == "#/study/games"
    assert not [key for key in driver.host.records if key.startswith("library")]


def test_own_games_follow_the_past_games(driver):
    finish(driver, "a", "11-15 22-17 8-11 23-19 4-8")
    finish(driver, "b", "9-14")
    mine = Games("mine", OLD_FOURTEENTH).address
    assert "1 of 2 games" in driver.visit(mine).settle().text
    assert driver.click(str(listed(driver)[0])).fen == OLD_FOURTEENTH
    finish(driver, "a", "11-15")
    assert "No game matches" in driver.visit(mine).settle().text
    driver.visit(Games("mine").address).settle().click("Export and more", "Export 2").settle()
    assert len(list(pdn.scan(driver.files[0][1]))) == 2


@pytest.mark.parametrize("table", ["library-positions", "library-rows", "library-summaries"])
def test_a_damaged_index_is_made_again(driver, table):
    for key in driver.host.records:
        if key.startswith(table):
            driver.host.records[key] = "{"
    assert "20 of 30 games" in driver.visit(Games(position=OLD_FOURTEENTH).address).settle().text
    assert len(listed(driver)) == 20


def backup_of(driver):
    driver.open("#/me/backup").click("Back up").settle()
    return driver.files[-1][1]


def test_a_backup_brings_the_library_and_joins_it_to_what_is_there(driver):
    other = drop(Driver(entropy=50), collection(10, first=26), "other.pdn").settle()
    drop(other, backup_of(driver), "backup.json").settle()
    assert len(other.stored(COLLECTIONS)) == 2
    assert "35 games" in other.visit("#/study/games").settle().text


def test_damaged_games_are_reported_and_a_backup_repairs_them(driver):
    backup = backup_of(driver)
    records = {key: text for key, text in driver.host.records.items() if "summaries" not in key}
    records[min(key for key in records if key.startswith("library-games"))] = "{"
    damaged = Driver(link="#/study/games", host=Host(records)).settle()
    assert "Some of the library’s games are damaged" in damaged.text
    drop(damaged, backup, "backup.json").settle()
    assert "1–20 of 30" in damaged.visit("#/study/games").settle().text


def test_the_explorer_counts_transposed_games_by_their_next_move(driver):
    until(driver.open(View(OLD_FOURTEENTH).address).click("Openings"), "List 20")
    moves = [name for name, _ in driver.controls("click") if name.startswith(("17-13", "25-22"))]
    assert sorted((name.split()[0], *name.split()[-2:]) for name in moves[-2:]) == [
        ("17-13", "100%", "10"),
        ("25-22", "drawn", "10"),
    ]
    assert "20 of 30 games" in driver.click("List 20 games").text


def test_the_explorer_names_openings_with_an_empty_library():
    start = Game(START, ["11-15", "23-19", "8-11", "22-17"]).position.fen()
    driver = until(Driver(link=View(start).address).click("Openings"), "Import games")
    for name in ("Old Fourteenth", "Glasgow", "Laird and Lady", "Import games"):
        assert name in driver.text
    rows = dict(driver.controls("click"))
    assert driver.click(next(row for row in rows if "Old Fourteenth" in row)).fen == OLD_FOURTEENTH


def test_a_typed_name_is_kept_when_its_dialog_is_dismissed(driver):
    driver.click("club", "Export and more", "Rename").type("Name", " Club  night ").back()
    assert driver.visit("#/study/library").offers("Club night 30 games")


def test_a_filter_that_is_not_valid_is_not_dropped_silently(driver):
    driver.click("club", "Filters").type("Year", "soon").back()
    assert driver.said() == ["Left out the year: not valid"]


def test_a_backup_without_the_library_says_so_and_keeps_the_studies(driver):
    driver.open("#/study/analysis").move("11-15").open("#/me/backup")
    assert "Your imported games are left out" in driver.choose("Include the library").text
    backup = driver.click("Back up").settle().files[-1][1]
    other = drop(Driver(entropy=50), backup, "backup.json").settle()
    assert "This backup has no library" in other.text
    assert other.stored(COLLECTIONS) == {} and len(other.stored(STUDIES)) == 1
    drop(driver, backup, "backup.json").settle()
    assert "30 games" in driver.visit("#/study/games").settle().text


def test_with_no_games_the_explorer_lists_the_books_values_best_first(scored_book):
    start = Game(START, ["11-15"]).position.fen()
    text = until(Driver(link=View(start).address).click("Openings"), "Import games").text
    assert "23-18 −0.07 good Cross 22-18 −0.12 Single Corner 21-17 −0.40 Switcher" in text
    assert text.index("23-19 −0.03 good") < text.index("23-18 −0.07")


def test_a_reload_keeps_the_explorer_open():
    driver = with_library(6).open("#/study/analysis").click("Openings")
    assert until(driver.reload(), "List 6 games")


def test_games_with_a_head_start_and_your_own_set_ups_are_not_called_problems():
    driver = drop(Driver(), '[FEN "B:W22-32:B1-12"] 1. 11-15 * [FEN "B:W21-32:B1-11"] 1. 9-13 *')
    assert "2 games" in driver.settle().text and not driver.offers("Solve as puzzles")
    driver = Driver(link="#fen=B:W29:B21,22&mode=easy").move("21-25").open("#/study/games/mine")
    assert "No games" not in driver.text and "1 game" in driver.settle().text
