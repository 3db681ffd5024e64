"""The move that lost a game, which the coach looks for while the ending is shown."""

from checkers.app.core.app import App
from checkers.app.core.errors import RefusalError
from checkers.app.core.tasks import Task
from checkers.app.games.match import Match
from checkers.data import DownloadError
from checkers.rules import AMERICAN, Reason, Side

# A game that is given up sooner than this was not lost on the board.
_FEWEST_PLIES = 6


class TurningPoint:
    """`ply` moves were made before it. It is None while `searching`, and if there was none."""

    def __init__(self, app: App, match: Match) -> None:
        self._app, self._match = app, match
        self.searching = True
        self.ply: int | None = None

    @staticmethod
    def is_sought(match: Match) -> bool:
        if not (match.you and match.outcome and match.result == "loss") or match.rules != AMERICAN:
            return False
        played = match.plies - match.preset
        return played >= _FEWEST_PLIES and match.outcome.reason is not Reason.TIME

    def find(self) -> Task:
        """The review is stored, so it opens at once afterwards."""
        try:
            from checkers.app.coaching.reviewing import MatchReview  # The coach loads on first use.

            work = MatchReview(self._app, self._match)
        except (DownloadError, RefusalError):
            self.searching = False
            return
        yield from work.run()
        self.ply, self.searching = work.review.decisive(self._match.outcome), False

    @property
    def move_number(self) -> int | None:
        """As the list of moves counts, where White's first move is number 1 too."""
        if self.ply is None:
            return None
        return (self.ply + self._match.start.startswith(Side.WHITE)) // 2 + 1

    def words(self) -> str:
        if self.searching:
            return "Looking for the turning point…"
        if self.move_number is None:
            return "No clear turning point was found."
        return f"The game turned at move {self.move_number}."
