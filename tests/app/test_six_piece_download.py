"""The optional download is offered where it matters, and says how it stands."""

import pytest

from checkers.engine import endgames
from checkers.engine.endgames import SHIPPED, FullDatabases
from checkers.work import finish
from tests.app.browser import Host
from tests.app.driver import Driver

ROW = "Six-piece endgames"
FOUR_KINGS = "B:WK1,K5:BK18,K19,K23,K27"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """Where the worker puts the files, and empty as on a new device."""
    monkeypatch.setattr(endgames, "FULL", FullDatabases(SHIPPED, tmp_path))
    return tmp_path


def glance(driver, **download):
    driver.host.download |= download
    return driver.settle(steps=4)


def test_settings_shows_the_size_the_progress_and_a_way_to_remove_it():
    driver = glance(Driver(link="#/me/settings"))
    assert "20.0 MB download" in driver.text
    glance(driver.click(ROW, "Download"))
    assert "5.0 of 20.0 MB. It keeps going" in glance(driver, arrived=5_000_000).text
    assert "Downloading · 5.0 of 20.0 MB" in driver.click("Done").text
    assert "Paused" in glance(driver.click(ROW, "Pause")).text
    glance(driver.click("Resume"))
    assert "on this device" in glance(driver, arrived=20_000_000, running=False).text
    assert driver.said("announce")[-1] == f"{ROW} ready"
    assert driver.connection.wait() == -1
    assert "A 20.0 MB download" in glance(driver.click("Remove")).text


@pytest.mark.parametrize(
    ("trouble", "words"),
    [("network", "Check your connection"), ("full", "out of space"), ("blocked", "won’t let")],
)
def test_a_download_that_stops_says_why_and_can_be_resumed(trouble, words):
    driver = glance(glance(Driver(link="#/me/settings")).click(ROW, "Download"))
    assert words in glance(driver, running=False, trouble=trouble).text
    assert words not in glance(driver.click("Resume")).text
    assert driver.host.download["running"]


def test_a_new_game_offers_it_for_sharp_alone_until_it_is_there():
    driver = glance(Driver().click("New game"))
    assert not driver.offers(ROW)
    assert driver.choose("Sharp").offers(ROW)
    driver.host.download["arrived"] = 20_000_000
    assert not glance(driver.back().click("New game")).choose("Sharp").offers(ROW)


def test_analysis_offers_it_where_it_would_give_the_result(folder):
    assert not glance(Driver(link="#analyse=B:W21,22,23,24:B1,2,3")).offers(ROW)
    driver = glance(Driver(link=f"#analyse={FOUR_KINGS}"))
    glance(driver.click(ROW, "Download"))
    (folder / "endgame-4v2.bin").symlink_to(endgames.OPTIONAL_FOLDER / "endgame-4v2.bin")
    driver.host.download |= {"arrived": 20_000_000, "running": False}
    finish(driver.app.engine.load())
    glance(driver.click("Done", ROW)).click("Done").settle(steps=300)
    assert "Database: Black wins" in driver.text
    assert not driver.offers(ROW)

    (folder / "endgame-4v2.bin").unlink()
    glance(driver.click("Engine settings", ROW, "Remove")).back(2)
    assert "Database" not in driver.text
    assert driver.offers(ROW)


def test_settings_opens_where_storage_is_blocked():
    assert glance(Driver(link="#/me/settings", host=Host(blocked=True))).offers(ROW)
