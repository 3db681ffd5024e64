from hypothesis import given
from hypothesis import strategies as st

from checkers.coach.spacing import Card, due, merged, next_due

cards = st.builds(Card, *[st.integers(0, 6)] * 4)


def test_right_answers_come_back_ever_later_until_learned():
    card, days = Card(100), []
    while not card.learned:
        days.append(card.due)
        card = card.answered(True, card.due)
    assert days == [100, 101, 104, 111, 127, 162]
    assert not card.is_due(10_000)


def test_a_miss_starts_again_tomorrow_and_cramming_earns_nothing():
    missed = Card(100, streak=3).answered(False, 105)
    assert missed == Card(106, 0, 1, 105)
    assert missed.answered(True, 105) == missed


def test_the_longest_overdue_comes_first():
    deck = {"later": Card(9), "today": Card(5), "old": Card(2), "learned": Card(1, streak=6)}
    assert due(deck, 5) == ["old", "today"]
    assert next_due(deck) == 2
    assert next_due({"learned": deck["learned"]}) is None


@given(cards, cards)
def test_merging_keeps_a_retired_card_or_else_the_last_try_in_either_order(one, other):
    assert merged(one, other) == merged(other, one)
    contenders = [card for card in (one, other) if card.is_retired] or (one, other)
    assert merged(one, other).tried == max(card.tried for card in contenders)
