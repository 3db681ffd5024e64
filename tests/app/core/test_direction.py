import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from checkers.app.core.direction import isolated
from checkers.app.ui.tree import h, to_plain

DAVID, OMAR = "דוד כהן", "عمر"


def bracketed(text):
    """Right-to-left isolates as <>, and left-to-right ones as [>."""
    return text.translate({0x2067: "<", 0x2066: "[", 0x2069: ">"})


@pytest.mark.parametrize("between", [" 1–0 ", " 0-1 ", " ½–½ ", " – ", " - ", " · ", " beat "])
def test_each_name_keeps_its_side(between):
    [[_, _, [text]]] = to_plain(h("p", DAVID + between + OMAR), {}, "")
    assert bracketed(text) == f"<{DAVID}>{between}<{OMAR}>"


def test_a_move_in_a_phrase_or_a_note_reads_as_it_was_written():
    assert bracketed(isolated(f"{OMAR} 11-15! {OMAR}")) == f"<{OMAR} [11-15!> {OMAR}>"
    [[_, _, [text]]] = to_plain(h("bdi", f"{OMAR} Sharp {OMAR} 22x15."), {}, "")
    assert bracketed(text) == f"{OMAR} Sharp {OMAR} [22x15>."


def test_a_name_cannot_turn_round_what_follows_it():
    assert isolated("Ann\u202e 1–0 Bo") == "Ann 1–0 Bo"


@given(st.text("aé ’–-x1.ד\u0639"), st.booleans())
def test_only_invisible_marks_are_added_and_only_beside_such_writing(text, whole):
    shown = isolated(text, whole)
    assert re.sub("[\u2066-\u2069]", "", shown) == text
    assert shown == text or {"ד", "\u0639"} & set(text)
