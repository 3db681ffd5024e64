import pytest

from checkers.coach.annotating import annotate
from checkers.coach.review import Review
from checkers.rules import Side, pdn
from tests.coach.known import GIFT, NAMES, reviewed

OWN_NOTES = GIFT.replace("21-17", "21-17 {Oh dear} (25-22 {Mine})").replace("8-11", "8-11!")


def exported(text, review, names=NAMES):
    record = next(pdn.scan(text)).read()
    annotate(record, review, names)
    return pdn.write(record)


def tidy(text):
    return pdn.write(next(pdn.scan(text)).read())


@pytest.fixture
def review(engine):
    return reviewed(engine, GIFT)


def test_an_error_gets_its_mark_note_and_line_beside_the_authors(review):
    text = exported(GIFT.replace("21-17", "21-17 {Oh dear}"), review)
    node = list(next(pdn.scan(text)).read().root.main_line())[5]
    assert node.mark == "??"
    assert node.comment.startswith("Oh dear [Coach: Blunder. This lets Black jump a man for free.")
    assert node.parent.children[1].move == review.notes[5].better[0]


@pytest.mark.parametrize("name", ["Red", "M. [F.] Tinsley {W} 100%."])
def test_exporting_again_changes_nothing(review, name):
    names = {Side.BLACK: name, Side.WHITE: "Long"}
    once = exported(OWN_NOTES, review, names)
    assert exported(once, review, names) == once and "[Coach: Blunder." in once


def test_another_review_replaces_the_notes_and_leaves_the_authors(review):
    assert exported(exported(OWN_NOTES, review), Review(review.game)) == tidy(OWN_NOTES)


def test_the_first_releases_notes_are_replaced_too(review):
    old = "{Accuracy: Black 90%, Red 41%.} " + GIFT.replace(
        "21-17",
        "21-17?? {Oh dear Blunder. This loses a man: Black takes it with 14x21. Better was 25-22.}"
        " (25-22 4-8)",
    ).replace("8-11", "8-11? {Mistake. This misses a shot: 14-17 starts a two-for-one.} (14-17)")
    assert exported(old, Review(review.game)) == tidy(GIFT.replace("21-17", "21-17 {Oh dear}"))


def test_a_coachs_line_that_the_author_wrote_in_is_kept(review):
    record = next(pdn.scan(exported(GIFT, review))).read()
    list(record.root.main_line())[4].children[1].comment = "I like this"
    assert "I like this" in exported(pdn.write(record), Review(review.game))
