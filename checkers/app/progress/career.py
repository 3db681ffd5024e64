"""What the results add up to: crowns, records, a rating and the opponent to play next."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from checkers.app.core.app import App
from checkers.app.core.host import Waiting
from checkers.app.core.settings import HouseRules
from checkers.app.games.match import MOST_CROWNS, POINTS, Kind, Match, Result
from checkers.app.games.naming import opponent_in
from checkers.app.saved.results import RESULTS, Scorecard
from checkers.engine.opponents.roster import LADDER, OPPONENTS, Opponent
from checkers.rating import Rating, history

FIRST_RATING = OPPONENTS["easy"].rating


def counts(match: Match) -> bool:
    """Whether it goes on the record against an opponent."""
    return match.kind in (Kind.STANDARD, Kind.BALLOT) and opponent_in(match.opponent) is not None


def help_taken(match: Match, ending: Result | None) -> list[str]:
    """Each costs a crown. Going back over an ending that was reached unaided is no help to it."""
    if ending and ending == match.rated_as:
        return []
    kinds = {"Undo": match.undone, "a hint": match.hinted, "a head start": match.head_start > 0}
    return [name for name, taken in kinds.items() if taken]


def is_rated(match: Match, ending: Result) -> bool:
    return counts(match) and match.house_rules == HouseRules() and not help_taken(match, ending)


def scorecard_of(match: Match) -> Scorecard | None:
    opponent = opponent_in(match.opponent)
    if not (opponent and match.result and counts(match)):
        return None
    helped = help_taken(match, match.result)
    crowns = max(1, MOST_CROWNS - len(helped)) if match.result == "win" else 0
    rating = opponent.rating if is_rated(match, match.result) else None
    return Scorecard(
        opponent.id, match.result, match.updated, crowns, rating, (match.plies + 1) // 2
    )


class Tally(NamedTuple):
    won: int
    drawn: int
    lost: int

    def __str__(self) -> str:
        drawn = f"{self.drawn:,} drawn, " if self.drawn else ""
        return f"{self.won:,} won, {drawn}{self.lost:,} lost"


class Career:
    """`results` is by game, oldest first. `history` has the first rating, and each since."""

    def __init__(self, results: Mapping[str, Scorecard]) -> None:
        self.results = dict(sorted(results.items(), key=lambda item: (item[1].ended, item[0])))
        rated = {
            key: (each.rating, POINTS[each.result])
            for key, each in self.results.items()
            if each.rating is not None
        }
        self.history = history(FIRST_RATING, rated.values())
        self._rated = list(rated)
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
        return Tally(*(self._counts[opponent.id, result] for result in POINTS))

    @property
    def strongest_beaten(self) -> Opponent | None:
        return next((each for each in reversed(LADDER) if self.crowns[each.id]), None)

    def next_opponent(self, usual: str) -> Opponent:
        """The one above the strongest that was beaten. Before any win, it is the `usual` one."""
        beaten = self.strongest_beaten
        return (beaten.above or beaten) if beaten else OPPONENTS[usual]


def read_career(app: App) -> Waiting[Career]:
    return Career((yield from app.database.all(RESULTS)))
