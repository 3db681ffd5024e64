"""Starts in which one side gives up men, so that unequal players have an even game."""

from checkers.rules.position import Position, start_position
from checkers.rules.rulesets import AMERICAN, Rules
from checkers.rules.sides import Side
from checkers.rules.squares import to_bits

MAX_HEAD_START = 3

# Men go from the front row first, which leaves the giver's king row guarded.
_GIVEN_UP = {Side.BLACK: (12, 9, 11), Side.WHITE: (21, 24, 22)}


def head_start(giver: Side, men: int, rules: Rules = AMERICAN) -> Position:
    """The usual start without `men` of the `giver`'s men."""
    if not 0 <= men <= MAX_HEAD_START:
        raise ValueError(f"A head start is 0 to {MAX_HEAD_START} men, not {men}.")
    kept = ~to_bits(_GIVEN_UP[giver][:men])
    start = start_position(rules)
    return start._replace(black=start.black & kept, white=start.white & kept)
