from checkers.app.ui.layers import Page
from checkers.app.ui.tree import h
from tests.app.driver import Driver


def with_voice(driver, voice=True):
    return driver.send("device", state={"install": "", "update": False, "voice": voice})


def reading(driver):
    return driver.screen["preferences"]["read_aloud"]


def at_spoken_page(voice=True):
    driver = with_voice(Driver(link="#/learn"), voice)
    driver.app.navigator.screen.page = lambda: Page("Lesson", h("p", "Jump.", data_say=True))
    return driver.send("wake")


def test_text_size_is_kept():
    driver = Driver(link="#/me/settings").choose("200%").reload()
    assert driver.screen["root"]["data-text-size"] == "200"


def test_read_aloud_is_absent_without_a_voice():
    assert not at_spoken_page(voice=False).offers("Read aloud")
    driver = Driver(link="#/me/settings")
    assert "Read aloud" not in driver.text
    assert reading(with_voice(driver).choose("Read aloud").reload())


def test_a_learner_is_asked_once_and_hears_nothing_unasked():
    declining, accepting = at_spoken_page(), at_spoken_page()
    assert declining.screen["regions"]["notice"] and not reading(declining)
    assert not reading(declining.click("Dismiss")) and reading(accepting.click("Read aloud"))
    assert declining.screen["regions"]["notice"] == accepting.screen["regions"]["notice"] == []
    assert reading(declining.click("Read aloud")) and not reading(accepting.click("Read aloud"))


def test_the_first_screen_offers_nothing():
    assert not with_voice(Driver()).offers("Read aloud")
