import json
import tracemalloc
from random import Random

import pytest

from checkers.app.backups import reading, writing
from checkers.app.backups.reading import MOST_BYTES
from checkers.app.games.stores import COMPUTER_GAME, FINISHED, TWO_PLAYER_GAME, UNFINISHED
from checkers.app.saved.library import VOLUMES
from checkers.app.saved.studies import STUDIES
from checkers.library.volumes import pack
from checkers.rules import START, Game, parse_rules, start_position
from tests.app.backups.files import SAMPLES, backup_of, history, played, restore, veteran
from tests.app.browser import Host
from tests.app.driver import Driver
from tests.app.facts import contents
from tests.app.monkey import Monkey

TWO = "#/play/two"
LINE = ["11-15", "23-19", "8-11", "22-17", "4-8", "17-13", "15-18", "24-20"]


def fen_after(moves):
    return Game(START, moves).position.fen()


def with_games(count, name):
    driver = played()
    game = next(iter(driver.stored(FINISHED).values()))
    ids = (f"{name}{number}" for number in range(count - 1))
    driver.host.records |= dict(FINISHED.change(each, game._replace(id=each)) for each in ids)
    return driver


def test_a_backup_restores_everything_on_a_new_device():
    old = played()
    fen, new = old.fen, restore(Driver(entropy=50), backup_of(old))
    assert "Backup restored" in new.text
    new.click("Your game against the computer")
    assert (new.fen, new.screen["root"]["data-theme"]) == (fen, "dark")
    assert backup_of(new) == backup_of(old)


@pytest.mark.parametrize("name", ["russian", "italian-flying", "american-optional-backward"])
def test_games_and_studies_keep_their_rules_through_a_reload_and_a_backup(name):
    def move(driver):
        return driver.send(
            "move", ticket=driver.board["ticket"], path=driver.board["moves"][0]["path"]
        )

    rules = parse_rules(name)
    start = f"{start_position(rules).fen()}&rules={name}"
    old = move(Driver(link=f"#fen={start}&mode=two")).click("Resign", "Resign")
    fen = move(old.visit(f"#fen={start}&mode=two")).fen
    move(old.visit(f"#analyse={start}"))
    new = restore(Driver(entropy=50), backup_of(old))
    (game,), (study,) = new.stored(FINISHED).values(), new.stored(STUDIES).values()
    assert game.game().rules == study.record().root.position.rules == rules
    assert new.visit(TWO).fen == fen and contents(backup_of(new)) == contents(backup_of(old))


def test_past_games_have_no_cap():
    driver = restore(with_games(200, "here"), backup_of(with_games(151, "there")))
    assert "Past games: 150 new" in driver.text and len(driver.stored(FINISHED)) == 350


def test_after_one_move_on_a_new_device_the_backups_game_and_settings_still_come():
    old = played()
    fen, new = old.fen, Driver(entropy=50).move("9-13").settle()
    restore(new.open("#/me/settings").choose("Slate"), backup_of(old))
    assert "Which game" in new.text
    assert (new.app.settings.theme, new.app.settings.board) == ("dark", "slate")
    assert new.click("The one in the backup", "Your game against").fen == fen
    assert [each.moves[:4] for each in new.stored(UNFINISHED).values()] == ["9-13"]


def test_a_setting_that_stays_as_it_is_here_is_mentioned():
    here = Driver(link="#/me/settings").choose("Light")
    assert "1 setting" in restore(here, backup_of(played())).text
    assert here.app.settings.theme == "light"


@pytest.mark.parametrize(("theirs", "put_aside"), [(LINE[:2], 0), (["11-15", "22-18"], 1)])
def test_a_later_dated_shorter_game_replaces_nothing(theirs, put_aside):
    here = Driver(link=TWO).move(LINE[0])
    there = here.copy()
    there.now += 60_000
    backup = backup_of(there.move(*theirs[1:]))
    restore(restore(here.move(*LINE[1:]), backup), backup)
    assert here.visit(TWO).fen == fen_after(LINE) and len(here.stored(UNFINISHED)) == put_aside


def test_a_game_taken_further_elsewhere_carries_on_here():
    here = Driver(link=TWO).move(LINE[0])
    restore(here, backup_of(here.copy().move(*LINE[1:])))
    assert here.click("Your two-player game").fen == fen_after(LINE)


def test_two_endings_of_one_game_are_both_kept():
    here = Driver(link=TWO).move(LINE[0])
    backup = backup_of(here.copy().move(LINE[1]).click("Resign", "Resign"))
    assert "both versions" in restore(here.click("Resign", "Resign"), backup).text
    assert "Nothing to restore" in restore(here, backup).text and len(here.stored(FINISHED)) == 2


@pytest.mark.parametrize("mode", ["easy", "two"])
def test_an_old_backup_does_not_bring_back_a_game_that_has_ended(mode):
    driver = Driver(link=f"#fen={START.fen()}&mode={mode}").move("11-15").settle()
    route, backup = driver.route, backup_of(driver)
    driver.visit(route).click("Resign", "Resign", "New game", "Start")
    assert "Nothing to restore" in restore(driver, backup).text
    assert driver.visit(route).fen == START.fen()


@pytest.mark.parametrize("seed", [1, 2])
def test_any_two_histories_merge_once_and_for_all(seed):
    here, there = (Monkey(each).run(150).driver for each in (seed, seed + 100))
    backup = backup_of(there)
    once = history(restore(here, backup))
    assert "Nothing to restore" in restore(here, backup).text and history(here) == once != {}


def test_a_good_backup_repairs_a_past_game_with_an_illegal_move():
    driver = played()
    good, backup = driver.stored(FINISHED), backup_of(driver)
    key = FINISHED.prefix + next(iter(good))
    driver.host.records[key] = driver.host.records[key].replace("21-25", "21-26")
    assert "Past games: 1 repaired" in restore(driver, backup).text
    assert driver.stored(FINISHED) == good


@pytest.mark.parametrize("fault", [b'"21-26"', b'"21-25', b"[" * 100_000, b"\xff\n"])
def test_a_fault_in_a_backup_costs_only_its_own_record(fault):
    backup = backup_of(with_games(5, "g")).replace(b'"21-25"', fault, 1)
    driver = restore(Driver(), backup)
    assert "Partly restored" in driver.text and "damaged in the file" in driver.text
    assert len(driver.stored(FINISHED)) == 4


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize("spoiled", ['"format"', '"size"', '"21-25"'])
def test_a_fault_costs_no_more_in_the_head_of_a_backup_or_in_one_laid_out_anew(spoiled, indent):
    backup = json.dumps(json.loads(backup_of(with_games(5, "g"))), indent=indent)
    driver = restore(Driver(), backup.replace(spoiled, spoiled[:-1], 1).encode())
    assert "Partly restored" in driver.text and "1 damaged in the file" in driver.text
    assert len(driver.stored(FINISHED)) == (4 if spoiled == '"21-25"' else 5)


def test_a_backup_cut_short_gives_what_it_has_and_says_so():
    lines = backup_of(with_games(9, "g")).splitlines(keepends=True)
    assert "cut short, and lacks 3 records" in restore(Driver(), b"".join(lines[:-4])).text


@pytest.mark.parametrize("host", [Host(quota=100), Host(blocked=True)], ids=["full", "blocked"])
def test_a_restore_that_could_not_be_saved_says_so(host):
    text = restore(Driver(host=host), backup_of(played())).text
    assert "Not restored" in text and "Brought in" not in text


def test_a_restore_that_is_stopped_says_so_until_it_is_done_again():
    backup = backup_of(played())
    driver = Driver(link="#/me/backup").upload("Restore", backup)
    assert "stopped part way" in driver.back().text
    assert "stopped part way" not in driver.upload("Restore", backup).settle().click("Done").text


def test_a_restore_counts_only_the_settings_that_were_chosen():
    def named(*typed):
        driver = Driver(link="#/play/friends")
        for name in typed:
            driver.type("Your name", name)
        return driver

    assert "Kept 1 setting that" in restore(named("A", "Ann"), backup_of(named("B", "Bob"))).text


def test_a_backup_can_be_dropped_on_the_page():
    backup = backup_of(played())
    driver = Driver().send("drop", backup, file={"name": "b.json", "size": len(backup)})
    assert "Backup restored" in driver.settle().text


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda text: b"", "empty"),
        (lambda text: b"\x89PNG\r\n", "not a Checkers backup"),
        (lambda text: b'{"name": "other"}', "not a Checkers backup"),
        (lambda text: b"[" * 100_000, "not a Checkers backup"),
        (lambda text: text[:40], "cut short"),
        (lambda text: text.replace(b'"version": 2', b'"version": 3', 1), "newer version"),
    ],
)
def test_a_wrong_file_is_refused_by_cause(change, cause):
    driver = restore(Driver(), change(backup_of(played())))
    assert cause in driver.text and history(driver) == {}


def test_a_file_over_the_limit_is_refused_unread():
    file = {"name": "huge", "size": MOST_BYTES + 1}
    driver = Driver(link="#/me/backup")
    chooser = dict(driver.controls("change"))["Restore"]["data-change"]
    assert "over 256 MB" in driver.send("act", b"", id=chooser, file=file).text


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_backup_that_an_editor_saved_again_restores_the_same(encoding, indent):
    backup = backup_of(played())
    text = json.dumps(json.loads(backup), indent=indent).replace("\n", "\r\n")
    assert backup_of(restore(Driver(), text.encode(encoding))) == backup


@pytest.mark.parametrize("sample", ["version-1.json", "version-2.json"])
@pytest.mark.parametrize(
    "change",
    [
        lambda text: f"My backup:\n```json\n{text}```\n",
        lambda text: json.dumps(json.loads(text, parse_int=float)),
        lambda text: json.dumps(json.loads(text), sort_keys=True, ensure_ascii=False),
    ],
    ids=["in a message", "numbers with a point", "keys sorted"],
)
def test_a_backup_that_went_through_another_program_restores_the_same(sample, change):
    text = (SAMPLES / sample).read_text()
    clean, changed = (restore(Driver(), each.encode()) for each in (text, change(text)))
    assert "Backup restored" in changed.text
    assert contents(backup_of(changed)) == contents(backup_of(clean))


@pytest.mark.parametrize("piece", [1, 97])
def test_where_a_file_is_cut_into_pieces_makes_no_difference(piece, monkeypatch):
    backup = backup_of(veteran())
    monkeypatch.setattr(reading, "PIECE", piece)
    driver = restore(Driver(), backup.decode().replace("\\u00eb", "ë").encode("utf-16"))
    assert "Backup restored" in driver.text and contents(backup_of(driver)) == contents(backup)


def test_a_backup_and_a_restore_hold_little_of_the_file_at_a_time():
    driver, volume = Driver(link="#/me/backup"), pack([Random(1).randbytes(100_000).hex()])
    driver.host.records |= dict(VOLUMES.change(f"a/{number}", volume) for number in range(60))
    backup = backup_of(driver)
    driver.host.piece = driver.host.file = lambda **_: None
    for work in (lambda: driver.click("Back up"), lambda: driver.upload("Restore", backup)):
        tracemalloc.start()
        work().settle()
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        assert peak < len(backup) / 2
    assert "Nothing to restore" in driver.text


def test_a_backup_over_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(writing, "MOST_BYTES", 5000)
    driver = veteran("#/me/backup").click("Back up").settle()
    assert "No backup was made" in driver.text and not driver.files


def test_a_backup_that_is_left_half_way_says_so():
    driver = veteran("#/me/backup").click("Back up").settle(3).back().settle()
    assert "no backup was made" in driver.text and not driver.files


def test_a_backup_chosen_as_a_file_of_games_is_offered_for_restoring():
    driver = Driver(link="#/study/import").upload("Choose a file", backup_of(played()))
    assert history(driver) == {} and "Backup restored" in driver.click("Restore").settle().text


@pytest.mark.parametrize("later_moves", [[], ["9-13"]])
def test_a_game_that_was_taken_back_after_its_end_goes_on_as_the_same_game(later_moves):
    old = Driver().move("11-15").settle().click("Resign", "Resign").settle()
    old.now += 1000
    old.click("Undo", "Undo").move(*later_moves).settle()
    game, backup = old.app.saves[COMPUTER_GAME], backup_of(old)
    new = restore(Driver(entropy=9), backup)
    assert new.app.saves[COMPUTER_GAME] == game
    assert "Nothing to restore" in restore(new, backup).text


def test_so_does_one_that_was_played_on_after_the_clock_was_set_back():
    old = Driver(link=TWO).move(LINE[0]).click("Resign", "Resign").reload()
    old.now -= 3_600_000
    backup = backup_of(old.click("Undo").move(LINE[1]))
    assert contents(backup_of(restore(Driver(entropy=9), backup))) == contents(backup)


def with_a_game_put_aside():
    """Someone playing `LINE`, and another device's backup in which it waits under Play."""
    here = Driver(link=TWO).move(*LINE[:2])
    there = restore(Driver(link=TWO, entropy=50).move("9-13"), backup_of(here))
    return here.visit(TWO), there


def waiting_games(driver):
    return [each.moves.split() for each in driver.stored(UNFINISHED).values()]


@pytest.mark.parametrize("ended", [False, True])
def test_a_game_put_aside_elsewhere_is_not_listed_beside_its_later_self(ended):
    here, there = with_a_game_put_aside()
    here.move(*LINE[2:])
    if ended:
        here.click("Resign", "Resign", "Rematch").move("12-16")
    assert waiting_games(restore(here, backup_of(there))) == [["9-13"]]


def test_a_game_that_was_taken_further_and_put_aside_elsewhere_carries_on_here():
    here, there = with_a_game_put_aside()
    there.visit("#/play").click("Two players, move 2").move(*LINE[2:])
    there.visit("#/play").click("Two players, move 1")
    assert waiting_games(restore(here, backup_of(there))) == [["9-13"]]
    assert here.visit(TWO).fen == fen_after(LINE)


def test_a_game_that_comes_back_further_on_no_longer_waits_under_play():
    here, there = with_a_game_put_aside()
    there.visit(TWO).click("Resign", "Resign")
    assert waiting_games(restore(there, backup_of(here.move(*LINE[2:])))) == []
    assert there.visit(TWO).fen == fen_after(LINE)


def test_taking_up_an_earlier_state_of_the_game_in_progress_loses_no_move():
    driver = Driver(link=TWO).move(*LINE[:2])
    earlier = driver.app.saves[TWO_PLAYER_GAME]
    driver.app.database.put(UNFINISHED, earlier.id, earlier)
    driver.move(*LINE[2:]).visit("#/play").click("Two players, move 2")
    assert waiting_games(driver) == [LINE]


def test_a_game_that_was_finished_elsewhere_no_longer_waits_under_play():
    here, there = with_a_game_put_aside()
    restore(there, backup_of(here.move(*LINE[2:]).click("Resign", "Resign")))
    assert "Unfinished games" not in there.visit("#/play").text and waiting_games(there) == []
