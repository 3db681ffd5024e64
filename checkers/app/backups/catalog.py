"""Everything that a backup holds. A test checks that nothing is left out."""

from typing import Any

from checkers.app.core.schema import Format
from checkers.app.core.settings import SETTINGS
from checkers.app.games import stores
from checkers.app.saved import daily, drills, friends, learning, library, results, reviews, studies

GAMES_IN_PROGRESS = (stores.COMPUTER_GAME, stores.TWO_PLAYER_GAME)
"""They have no `merge`, since a restore may have to ask which of two games to go on with."""

STORES: tuple[Format[Any], ...] = (
    SETTINGS,
    *GAMES_IN_PROGRESS,
    stores.FINISHED,
    stores.UNFINISHED,
    results.RESULTS,
    daily.DAYS,
    daily.DAILY_FRIENDS,
    daily.FRIENDS_THREES,
    daily.ACTIVE_DAYS,
    friends.LINK_GAMES,
    library.VOLUMES,
    library.COLLECTIONS,
    learning.LESSONS_DONE,
    learning.CHAPTER_TESTS,
    learning.ATTEMPTS,
    learning.STREAK,
    reviews.REVIEWS,
    drills.DRILLS,
    studies.STUDIES,
    studies.ENGINE_SETTINGS,
    studies.MISSED_LINES,
    studies.TRAINED,
    studies.PROBLEM_PROGRESS,
)
