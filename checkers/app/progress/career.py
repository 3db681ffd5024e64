"""What the results add up to: crowns, records, a rating and the opponent to play next."""

from collections import Counter
from collections.abc import Mapping

from checkers.app.core.app import App
from checkers.app.core.host import Waiting
from checkers.app.core.settings import Experience
from checkers.app.games.match import POINTS, Tally
from checkers.app.saved.results import RESULTS, Scorecard
from checkers.engine.opponents.roster import LADDER, OPPONENTS, Opponent
from checkers.rating import Rating, history
from checkers.rules import Result

FIRST_RATING = OPPONENTS["easy"].rating
STARTING_OPPONENTS: dict[Experience, Opponent] = {
    "new": OPPONENTS["pip"],
    "knows-rules": OPPONENTS["easy"],
    "plays-well": OPPONENTS["bandit"],
}
"""By the level that the player states."""


class Career:
    """The player's record against the ladder.

    `results` is by game, oldest first. `history` has the first rating, and each since. `strength`
    is what the games say, starting from the level that the player `stated`; with none, it is None.
    """

    def __init__(self, results: Mapping[str, Scorecard], stated: Experience) -> None:
        self.results = dict(sorted(results.items(), key=lambda item: (item[1].ended, item[0])))
        rated = {
            key: (each.rating, POINTS[each.result])
            for key, each in self.results.items()
            if each.rating is not None
        }
        self.history = history(FIRST_RATING, rated.values())
        self._rated, self._stated = list(rated), stated
        # An unrated win may have had help, so it says no more than a draw.
        games = list(rated.values()) or [
            (OPPONENTS[each.opponent].rating, min(POINTS[each.result], 0.5))
            for each in self.results.values()
        ]
        first = STARTING_OPPONENTS[stated].rating if stated in STARTING_OPPONENTS else FIRST_RATING
        self.strength = history(first, games)[-1].points if games else None
        self._counts = Counter[tuple[str, str]](
            (each.opponent, each.result) for each in results.values()
        )
        self.crowns = dict.fromkeys(OPPONENTS, 0)
        for each in results.values():
            self.crowns[each.opponent] = max(self.crowns[each.opponent], each.crowns)

    @property
    def rating(self) -> Rating | None:
        return self.history[-1] if self._rated else None

    def rating_around(self, game: str) -> tuple[Rating, Rating] | None:
        """The rating before and after that game, if it was rated."""
        if game not in self._rated:
            return None
        index = self._rated.index(game)
        return self.history[index], self.history[index + 1]

    def tally(self, opponent: Opponent) -> Tally:
        return Tally(*(self._counts[opponent.id, result] for result in Result))

    @property
    def strongest_beaten(self) -> Opponent | None:
        return next((each for each in reversed(LADDER) if self.crowns[each.id]), None)

    def next_opponent(self) -> Opponent:
        """The one above the strongest that was beaten, or before any win, the one that suits.

        Rungs are skipped only on the player's own word, for as long as their games bear it out.
        """
        suited = opponent_for(self.strength or 0)
        if not (beaten := self.strongest_beaten):
            return suited
        above = beaten.above or beaten
        return max(above, suited, key=LADDER.index) if self._stated in STARTING_OPPONENTS else above


def opponent_for(rating: int) -> Opponent:
    """The strongest that is rated no higher."""
    return next((each for each in reversed(LADDER) if each.rating <= rating), LADDER[0])


def read_career(app: App) -> Waiting[Career]:
    return Career((yield from app.database.all(RESULTS)), app.settings.experience)
