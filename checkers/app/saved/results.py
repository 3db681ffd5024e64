"""The results against the ladder's opponents: a small record for each game that counts."""

from typing import Annotated, NamedTuple

from checkers.app.core.database import Table
from checkers.app.core.schema import Count, Moment
from checkers.app.games.match import Crowns
from checkers.engine.opponents.roster import OPPONENTS
from checkers.rules import Result

_HIGHEST_RATING = 5000


class Scorecard(NamedTuple):
    """What the record keeps of a game. The oldest have only the first two fields.

    `moves` are the player's own. A rated game has the opponent's `rating` of that day, so that a
    new fit rewrites no history.
    """

    opponent: Annotated[str, OPPONENTS.__contains__]
    result: Result
    ended: Moment = 0
    crowns: Crowns = 0
    rating: Annotated[int, range(_HIGHEST_RATING).__contains__] | None = None
    moves: Count = 0


def merged(here: Scorecard, other: Scorecard) -> Scorecard:
    """Of one game finished on two devices, the first rated result stands, or else the later."""
    if rated := [each for each in (here, other) if each.rating is not None]:
        stands = min(rated, key=lambda each: each.ended)
    else:
        stands = other if other.ended > here.ended else here
    return stands._replace(crowns=max(here.crowns, other.crowns))


RESULTS = Table("results", "results", Scorecard, merge=merged)
"""By the game's id. An old result may have no game."""
