"""The player's puzzle rating, and the choice of the next puzzle."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Annotated, NamedTuple
from zlib import crc32

from checkers.rating import Rating, history

# The first screen reads the rating, and starts without the puzzles and the prover.
if TYPE_CHECKING:
    from checkers.coach.puzzles import Puzzle

FIRST_RATING = 700
_HIGHEST_RATING = 4000
# A puzzle rated this far below the player is solved two times in three.
_COMFORT = 120
_VARIETY = 120
_SAME_IDEA = 60
# An ending's one winning move shows no gain, so a newcomer starts with this many shots.
_SHOTS_FIRST = 5
_RETRY_AFTER = 12
_RETRY_EVERY = 5
# A streak climbs through this many equal parts of the set, and then stays in the hardest.
_STREAK_STEPS = 40


class Attempt(NamedTuple):
    """The first try at a puzzle of that `rating`. A failed one is `mended` once solved unaided."""

    when: int
    rating: Annotated[int, lambda rating: 0 <= rating <= _HIGHEST_RATING]
    solved: bool
    mended: bool = False


def in_order(attempts: Mapping[str, Attempt]) -> list[str]:
    return sorted(attempts, key=lambda each: (attempts[each].when, each))


def rating(attempts: Mapping[str, Attempt], first: int = FIRST_RATING) -> Rating:
    """From the first tries at rated puzzles, starting at `first`."""
    tries = (attempts[each] for each in in_order(attempts))
    return history(first, ((each.rating, each.solved) for each in tries if each.rating))[-1]


def is_done(attempt: Attempt | None) -> bool:
    return attempt is not None and (attempt.solved or attempt.mended)


def next_puzzle(
    puzzles: "Sequence[Puzzle]",
    attempts: Mapping[str, Attempt],
    turn: int = 0,
    after: str = "",
    level: int = FIRST_RATING,
) -> "Puzzle":
    """The puzzle to set, which is not the one with the id `after` if there is another.

    It is a new one near the player's rating, or now and then one that was failed a while ago.
    `turn` counts the puzzles of this sitting. Their `level` stands in until the tries say more.
    """
    by_id = {puzzle.id: puzzle for puzzle in puzzles}
    last = by_id.pop(after, None) if len(by_id) > 1 else None
    new = [puzzle for each, puzzle in by_id.items() if each not in attempts]
    tried = in_order(attempts)
    rested = tried[:-_RETRY_AFTER] if new else tried
    failed = [by_id[each] for each in rested if each in by_id and not is_done(attempts[each])]
    if failed and (not new or (turn + 1) % _RETRY_EVERY == 0):
        return failed[(turn + len(tried)) % len(failed)]
    target = rating(attempts, level).value - _COMFORT

    def distance(puzzle: "Puzzle") -> float:
        luck = crc32(f"{len(tried) + turn} {puzzle.fen}".encode()) % _VARIETY
        repeats = last is not None and last.idea is puzzle.idea
        too_soon = len(tried) < _SHOTS_FIRST and puzzle.aim == "win"
        shunned = (_SAME_IDEA if repeats else 0) + (_HIGHEST_RATING if too_soon else 0)
        return abs(puzzle.rating - target) + luck + shunned

    return min(new or by_id.values(), key=distance)


def streak_puzzle(puzzles: "Sequence[Puzzle]", seed: int, solved: int) -> "Puzzle":
    """The next of a streak, from `puzzles` in order of rating. A seed always gives the same run."""
    size = len(puzzles) // _STREAK_STEPS
    step = min(solved, _STREAK_STEPS - 1)
    place = crc32(f"{seed} {step}".encode()) + solved - step
    return puzzles[step * size + place % size]
