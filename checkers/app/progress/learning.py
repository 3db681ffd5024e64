"""What the player has done in Learn, in sum."""

from typing import NamedTuple

from checkers.app.core.app import App
from checkers.app.core.host import Waiting
from checkers.app.saved.learning import ATTEMPTS, LESSONS_DONE, STREAK, STREAK_KEY, Streak
from checkers.coach import training
from checkers.rating import Rating


class Progress(NamedTuple):
    """The totals of Learn. `rating` is None until a rated puzzle has been tried."""

    lessons: frozenset[str]
    puzzles_solved: int
    rating: Rating | None
    streak: Streak

    @property
    def shown_rating(self) -> int | None:
        """Until it has settled, one puzzle moves it by hundreds."""
        return None if not self.rating or self.rating.provisional else self.rating.points


def read_progress(app: App) -> Waiting[Progress]:
    attempts = yield from app.database.all(ATTEMPTS)
    rated = any(attempt.rating for attempt in attempts.values())
    return Progress(
        frozenset((yield from app.database.all(LESSONS_DONE))),
        sum(map(training.is_done, attempts.values())),
        training.rating(attempts) if rated else None,
        (yield from app.database.get(STREAK, STREAK_KEY)) or Streak(),
    )
