"""Making and restoring backups, as a player does."""

import json
from pathlib import Path

from tests.app.browser import Host
from tests.app.driver import Driver

SAMPLES = Path(__file__).parent.with_name("samples")


def played(entropy=1):
    """Someone with a win, a changed setting and a game under way."""
    driver = Driver(link="#fen=B:W29:B21,22&mode=easy", entropy=entropy).move("21-25")
    driver.click("New game", "Start").move("11-15").settle()
    return driver.open("#/me/settings").choose("Dark").back()


def backup_of(driver):
    driver.visit("#/me/backup").click("Back up").settle()
    return driver.files[-1][1].encode()


def restore(driver, content):
    return driver.visit("#/me/backup").upload("Restore", content).settle()


def format_1_saves():
    return json.loads((SAMPLES / "version-1.json").read_bytes())["saves"]


def as_storage(saves):
    return {key: json.dumps(value, separators=(",", ":")) for key, value in saves.items()}


def history(driver):
    """What the database holds, less the spare copies of the slots."""
    return {key: text for key, text in driver.host.records.items() if not key.startswith("slots/")}


def veteran(link="", entropy=7000, host=None):
    """A visit to what the second release stored in three days of use of every feature."""
    sample = json.loads((SAMPLES / "stored-2.json").read_bytes())
    host = host or Host()
    host.records |= sample["records"]
    return Driver(sample["localStorage"], link, sample["now"], entropy=entropy, host=host)
