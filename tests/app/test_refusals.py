import pytest
from hypothesis import given

from checkers.app.ui.refusals import describe_refusals
from checkers.rules import Side, parse_fen, parse_rules
from checkers.rules.notation import find_square
from tests.strategies import any_rules, positions

NAMES = {Side.BLACK: "Black", Side.WHITE: "Red"}


def refusal(position, origin, square):
    """The words, and the house rule that they offer, as the view would look them up."""
    found = describe_refusals(position, position.legal_moves(), NAMES)
    text, _ = found["reasons"][int(found["rows"][origin][square], 16)]
    return text, found["house_rules"].get(text)


@pytest.mark.parametrize(
    ("rules", "fen", "origin", "square", "words", "offer"),
    [
        (
            "american",
            "B:W10:B14",
            "14",
            "7",
            "American checkers does not allow a man",
            "men_jump_backward",
        ),
        ("american", "B:W24,32:B28,1", "", "28", "to jump backward", "men_jump_backward"),
        (
            "american",
            "B:W32:BK4",
            "4",
            "15",
            "American checkers does not allow a king",
            "kings_fly",
        ),
        (
            "american",
            "B:W15:BK4",
            "4",
            "18",
            "American checkers does not allow a king",
            "kings_fly",
        ),
        ("american", "B:W32:B14", "14", "10", "Only kings", None),
        ("american", "B:W32:B4", "4", "11", "one square", None),
        ("russian-short", "W:WKa1:Bh6", "a1", "d4", "This game does not", "kings_fly"),
        ("russian", "W:Wd4:Bh8", "d4", "c3", "only to jump", None),
        ("russian", "W:WKa1,c3:Bh6", "a1", "e5", "in the way", None),
        ("russian", "W:WKa1:Bh6", "a1", "c1", "along a diagonal", None),
        ("russian", "W:WKa1:Bc3,f4", "a1", "d4", "jump goes on", None),
        ("brazilian", "W:Wa1,h2:Bb2,d4,g3", "", "h2", "the most pieces", None),
        ("brazilian", "W:We3:Bd4,d6,f4", "e3", "g5", "the most pieces", None),
        ("spanish", "W:W1,4:B5,K7", "", "1", "the most kings", None),
        ("italian", "W:W21,K24:B18,20", "", "21", "with a king", None),
        ("italian", "W:WK29,K32:BK26,18,28,K20", "", "32", "a king soonest", None),
        ("italian", "W:W22:BK18", "22", "13", "cannot jump a king", None),
    ],
)
def test_the_reason_is_the_rule_in_force(rules, fen, origin, square, words, offer):
    position = parse_fen(fen, parse_rules(rules))
    origin, square = (find_square(name, position.rules) or 0 for name in (origin, square))
    text, offered = refusal(position, origin, square)
    assert words in text
    assert offered == offer


@given(positions(rules=any_rules))
def test_each_square_has_one_digit_and_an_offered_rule_allows_the_move(position):
    found = describe_refusals(position, position.legal_moves(), NAMES)
    for origin, row in found["rows"].items():
        assert len(row) == 33
        for square, digit in enumerate(row):
            if origin and (field := found["house_rules"].get(found["reasons"][int(digit, 16)][0])):
                rules = position.rules._replace(priority=0, must_jump=False, **{field: True})
                moves = position.with_rules(rules).legal_moves()
                assert any(move.origin == origin and square in move.path[1:] for move in moves)
