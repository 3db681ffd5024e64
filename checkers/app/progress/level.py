"""How well the player plays: by their results once there are any, and until then by their word."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from checkers.app.core.app import App
from checkers.app.core.host import Waiting
from checkers.app.core.settings import SETTINGS, Experience
from checkers.app.games.stores import FINISHED
from checkers.app.progress.career import FIRST_RATING, STARTING_OPPONENTS, opponent_for, read_career
from checkers.app.progress.learning import read_progress
from checkers.app.saved.daily import DAYS
from checkers.app.ui.layers import Page, open_dialog
from checkers.app.ui.portraits import portrait
from checkers.app.ui.tree import h
from checkers.app.ui.widgets import card
from checkers.engine.opponents.roster import Opponent

_ANSWERS: dict[Experience, tuple[str, str]] = {
    "new": ("I’m new to checkers", "Start from the very beginning"),
    "knows-rules": ("I know the rules", "I play now and then"),
    "plays-well": ("I play well", "Give me a challenge"),
}
_ALOUD = (
    "How well do you play? If you’re new to checkers, tap the first picture."
    " If you know the rules, tap the second. If you play well, tap the third."
)
BEGINNER = STARTING_OPPONENTS["new"].rating
_SEASONED_AFTER = 10


class PlayerLevel(NamedTuple):
    """How well the player plays.

    `rating` is the one to teach at, on the ladder's scale. It is not the rating that Me shows.
    `stated` is what the player answered. `needs_asking` until they have been asked, or have a
    history that says it for them.
    """

    rating: int
    stated: Experience
    needs_asking: bool
    next_opponent: Opponent
    seasoned: bool

    @property
    def knows_rules(self) -> bool:
        """Whether lessons on how the pieces move would waste their time."""
        by_word = self.stated in ("knows-rules", "plays-well")
        return by_word or self.rating >= FIRST_RATING or (self.seasoned and self.stated != "new")


def is_seasoned(app: App) -> Waiting[bool]:
    """Whether the player has been at it for a while, in games of any kind or in the dailies."""
    games = yield from app.database.scan_texts(FINISHED.prefix, limit=_SEASONED_AFTER)
    days = yield from app.database.scan_texts(DAYS.prefix, limit=_SEASONED_AFTER)
    return _SEASONED_AFTER in (len(games), len(days))


def read_level(app: App) -> Waiting[PlayerLevel]:
    stated, career = app.settings.experience, (yield from read_career(app))
    seasoned = yield from is_seasoned(app)
    if career.strength is not None:
        return PlayerLevel(career.strength, stated, False, career.next_opponent(), seasoned)
    progress = yield from read_progress(app)
    by_word, by_puzzles = STARTING_OPPONENTS.get(stated), progress.rating
    rating = by_word.rating if by_word else FIRST_RATING if seasoned else BEGINNER
    # Everybody's puzzle rating starts alike, so it overrules a player's word only once it settles.
    if by_puzzles and not (by_word and by_puzzles.provisional):
        rating = by_puzzles.points
    unknown = stated == "unasked" and not (seasoned or by_puzzles or progress.lessons)
    return PlayerLevel(rating, stated, unknown, opponent_for(rating), seasoned)


def ask_level_once(app: App, then: Callable[[], object]) -> Waiting[None]:
    """Run the action `then`, but first ask the player's level if that is still needed.

    Closing the question runs nothing, and it is not asked again.
    """
    if (yield from read_level(app)).needs_asking:
        app.saves[SETTINGS] = app.settings._replace(experience="unsaid")
        open_dialog(app, _level_dialog, app, then)
    elif isinstance(waiting := then(), Iterator):
        yield from waiting


def state_level(app: App, stated: Experience) -> None:
    opponent = STARTING_OPPONENTS[stated].id
    app.saves[SETTINGS] = app.settings._replace(experience=stated, level=opponent)


def _level_dialog(app: App, then: Callable[[], object]) -> Page:
    def answer(stated: Experience) -> object:
        state_level(app, stated)
        app.navigator.close()
        return then()

    answers = (
        card(*words, portrait(STARTING_OPPONENTS[each].id), partial(answer, each))
        for each, words in _ANSWERS.items()
    )
    return Page("How well do you play?", h("div.stack.levels", answers, data_say=_ALOUD))
