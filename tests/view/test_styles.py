"""Every phone downloads the styles and the icons, so none is kept that nothing uses."""

import re
from pathlib import Path

import pytest

from checkers.app.core.settings import BOARDS

ROOT = Path(__file__).parents[2]
SOURCES = ("checkers/**/*.py", "web/view/*.py", "web/index.html", "web/art/*.svg")
# These end in a value, as in f"side-{side}".
COMPUTED = re.compile(r"(side|mark|depth|tab)-\w+|(moves|engine|openings)-pane")


def read(*patterns):
    return "\n".join(path.read_text() for pattern in patterns for path in ROOT.glob(pattern))


@pytest.fixture(scope="module")
def words():
    return set(re.findall(r"[\w-]+", read(*SOURCES).replace("data_", "data-").lower()))


def test_every_class_and_attribute_in_the_styles_is_used(words):
    styles = re.sub(r"/\*.*?\*/", "", read("web/styles/*.css"), flags=re.DOTALL)
    selectors = " ".join(re.findall(r"([^{};]+)\{", styles))
    names = set(re.findall(r"(?:[.#]|\[(?=data-))([a-z][\w-]*)", selectors))
    assert {"button", "board", "data-theme"} <= names
    assert {name for name in names - words if not COMPUTED.fullmatch(name)} == set()


def test_no_text_outside_the_board_is_set_under_14_px():
    """The sweep of screens in e2e/ measures what these come to."""
    sizes = [
        (path.name, float(size) * (16 if unit == "rem" else 1))
        for path in ROOT.glob("web/styles/*.css")
        if "print" not in path.name
        for size, unit in re.findall(r"font(?:-size)?:[ \w(]*?([\d.]+)(rem|px)", path.read_text())
    ]
    assert sizes and [each for each in sizes if each[1] < 14] == []


def luminance(color):
    parts = [int(color[at : at + 2], 16) / 255 for at in (0, 2, 4)]
    red, green, blue = (c / 12.92 if c < 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def test_blacks_pieces_and_the_numbers_stand_out_on_every_board():
    styles = read("web/styles/*.css")
    squares = [luminance(each) for each in re.findall(r"--dark: #(\w{6})", styles)]
    black = luminance(re.search(r"\.side-B[^{]*\{\s*--face: #(\w{6})", styles)[1])
    assert len(squares) == len(BOARDS)
    assert (min(squares) + 0.05) / (black + 0.05) >= 3
    assert 1.05 / (max(squares) + 0.05) >= 4.5


def test_every_icon_is_used(words):
    icons = set(re.findall(r'id="i-([\w-]+)"', read("web/art/icons.svg")))
    assert "back" in icons
    assert icons - words == set()
