"""The player's puzzle rating, and the choice of the next puzzle."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple
from zlib import crc32

from checkers.coach.puzzles import Puzzle

FIRST_RATING = 700
_LEAST_RATING = 400
# The rating moves in long strides at first, to find the player's level soon.
_FIRST_STRIDE, _LAST_STRIDE, _SETTLING = 160, 40, 12
# A puzzle rated this far below the player is solved two times in three.
_COMFORT = 120
_VARIETY = 120
_SAME_THEME = 60
_RETRY_AFTER = 12


class Attempt(NamedTuple):
    """The first try at a puzzle of that `rating`. A failed one is `mended` once solved unaided."""

    when: int
    rating: int
    solved: bool
    mended: bool = False


def in_order(attempts: Mapping[str, Attempt]) -> list[str]:
    return sorted(attempts, key=lambda each: (attempts[each].when, each))


def rating(attempts: Mapping[str, Attempt]) -> int:
    """An Elo rating. It is worked out afresh from the attempts, so that two devices' can merge."""
    value = float(FIRST_RATING)
    rated = (attempts[each] for each in in_order(attempts) if attempts[each].rating)
    for count, attempt in enumerate(rated):
        stride = _LAST_STRIDE + (_FIRST_STRIDE - _LAST_STRIDE) / (1 + (count / _SETTLING) ** 2)
        expected = 1 / (1 + 10 ** ((attempt.rating - value) / 400))
        value = max(_LEAST_RATING, value + stride * (attempt.solved - expected))
    return round(value)


def is_done(attempt: Attempt | None) -> bool:
    return attempt is not None and (attempt.solved or attempt.mended)


def next_puzzle(
    puzzles: Sequence[Puzzle], attempts: Mapping[str, Attempt], turn: int = 0, after: str = ""
) -> Puzzle:
    """The puzzle to set, which is not the one with the id `after` if there is another.

    The player's own missed shots come first, and now and then a puzzle failed a while ago. The rest
    are new ones near the player's rating. `turn` counts the puzzles of this sitting.
    """
    by_id = {puzzle.id: puzzle for puzzle in puzzles}
    last = by_id.pop(after, None) if len(by_id) > 1 else None
    new = [puzzle for each, puzzle in by_id.items() if each not in attempts]
    if own := [puzzle for puzzle in new if not puzzle.rating]:
        return own[0]
    tried = in_order(attempts)
    rested = tried[:-_RETRY_AFTER] if new else tried
    failed = [by_id[each] for each in rested if each in by_id and not is_done(attempts[each])]
    if failed and (not new or turn % 5 == 4):
        return failed[(turn + len(tried)) % len(failed)]
    target = rating(attempts) - _COMFORT

    def distance(puzzle: Puzzle) -> int:
        luck = crc32(f"{len(tried) + turn} {puzzle.fen}".encode()) % _VARIETY
        repeats = last is not None and last.theme is puzzle.theme
        return abs(puzzle.rating - target) + luck + _SAME_THEME * repeats

    return min(new or by_id.values(), key=distance)
