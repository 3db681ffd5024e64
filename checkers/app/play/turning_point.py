"""The move that lost a game, which the coach looks for while the result is shown."""

from checkers.app.core.app import App
from checkers.app.core.errors import RefusalError
from checkers.app.core.tasks import Task
from checkers.app.games.match import Match
from checkers.data import DownloadError
from checkers.rules import Reason

# A game that is given up sooner than this was not lost on the board.
_FEWEST_PLIES = 6


class TurningPoint:
    """Looks for the move that lost. The review opens on its `move_number`, if there is one."""

    def __init__(self, app: App, match: Match) -> None:
        self._app, self._match = app, match
        self.move_number: int | None = None

    @staticmethod
    def is_sought(match: Match) -> bool:
        if not (match.you and match.outcome and match.result == "loss"):
            return False
        played = match.plies - match.preset
        return played >= _FEWEST_PLIES and match.outcome.reason is not Reason.TIME

    def find(self) -> Task:
        """The review is stored, so it opens at once afterwards."""
        match = self._match
        try:
            # The coach loads on first use.
            from checkers.app.coaching.reviewing import MatchReview
            from checkers.coach.story import turning_point

            work = MatchReview(self._app, match)
        except (DownloadError, RefusalError):
            return
        yield from work.run()
        ply, _ = turning_point(work.review, match.bottom, work.rating, match.outcome)
        self.move_number = None if ply is None else work.review.move_number(ply)

    def words(self) -> str:
        return f"The game turned at move {self.move_number}." if self.move_number else ""
