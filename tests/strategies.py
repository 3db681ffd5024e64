"""Hypothesis strategies for positions and games."""

from itertools import product

from hypothesis import strategies as st

from checkers.rules import AMERICAN, RULE_SETS, START, Game, Piece, Side
from checkers.rules.notation import set_up

# Each named set with each mix of house rules.
EVERY_RULES = [
    named.with_house_rules(must_jump=must, men_jump_backward=backward, kings_fly=flying)
    for named in RULE_SETS.values()
    for must, backward, flying in product((True, False), repeat=3)
]
any_rules = st.sampled_from(EVERY_RULES)


@st.composite
def positions(draw, most=12, rules=None):
    squares = draw(st.permutations(range(1, 33)))
    black, white = draw(st.integers(1, most)), draw(st.integers(1, most))
    pieces = {}
    for index, square in enumerate(squares[: black + white]):
        side = Side.BLACK if index < black else Side.WHITE
        crowned = square > 28 if side is Side.BLACK else square < 5
        pieces[square] = Piece(side, crowned or draw(st.booleans()))
    return set_up(pieces, draw(st.sampled_from(Side)), AMERICAN if rules is None else draw(rules))


@st.composite
def games(draw, starts=None, longest=120):
    game = Game(START if starts is None else draw(starts))
    chooser = draw(st.randoms(use_true_random=True))
    for _ in range(draw(st.integers(0, longest))):
        if not (moves := game.legal_moves()):
            break
        game.play(chooser.choice(moves))
    return game


@st.composite
def mutations(draw, texts, pieces):
    """One of `texts`, with a few stretches cut out or replaced by some of `pieces`."""
    text = draw(texts)
    for _ in range(draw(st.integers(1, 5))):
        start = draw(st.integers(0, len(text)))
        inserted = "".join(draw(st.lists(st.sampled_from(pieces), max_size=3)))
        text = text[:start] + inserted + text[start + draw(st.integers(0, 4)) :]
    return text
