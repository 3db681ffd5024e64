"""How well the player plays: by their results once there are any, and until then by their word."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from checkers.app.core.app import App
from checkers.app.core.host import Waiting
from checkers.app.core.settings import SETTINGS, Experience
from checkers.app.games.match import POINTS
from checkers.app.progress.career import FIRST_RATING, Career, read_career
from checkers.app.saved.learning import read_progress
from checkers.app.ui.layers import Dialog, Page
from checkers.app.ui.portraits import portrait
from checkers.app.ui.tree import h
from checkers.app.ui.widgets import card
from checkers.engine.opponents.roster import OPPONENTS
from checkers.rating import history


class _Answer(NamedTuple):
    """`opponent` is the one to start with, and gives the answer its picture and its rating."""

    words: str
    note: str
    opponent: str


_ANSWERS: dict[Experience, _Answer] = {
    "new": _Answer("I’m new to checkers", "Start from the very beginning", "pip"),
    "knows-rules": _Answer("I know the rules", "I play now and then", "easy"),
    "plays-well": _Answer("I play well", "Give me a challenge", "bandit"),
}
BEGINNER = OPPONENTS[_ANSWERS["new"].opponent].rating


class PlayerLevel(NamedTuple):
    """`rating` is the one to teach at, on the ladder's scale. It is not the rating that Me shows.

    `stated` is what the player answered. `needs_asking` until they have been asked, or have a
    history that says it for them.
    """

    rating: int
    stated: Experience
    needs_asking: bool

    @property
    def knows_rules(self) -> bool:
        """Whether lessons on how the pieces move would waste their time."""
        return self.stated in ("knows-rules", "plays-well") or self.rating >= FIRST_RATING


def read_level(app: App) -> Waiting[PlayerLevel]:
    stated = app.settings.experience
    answer = _ANSWERS.get(stated)
    by_word = OPPONENTS[answer.opponent].rating if answer else None
    if games := _games_played((yield from read_career(app))):
        return PlayerLevel(history(by_word or FIRST_RATING, games)[-1].points, stated, False)
    progress = yield from read_progress(app)
    # Everybody's puzzle rating starts low, so it overrules a player's word only once it settles.
    if progress.rating and not (by_word and progress.rating.provisional):
        return PlayerLevel(progress.rating.points, stated, False)
    return PlayerLevel(by_word or BEGINNER, stated, stated == "unasked" and not progress.lessons)


def _games_played(career: Career) -> list[tuple[int, float]]:
    """The opponent's rating and the score of each rated game, or failing those of the others."""
    cards = career.results.values()
    rated = [(each.rating, POINTS[each.result]) for each in cards if each.rating is not None]
    # An unrated win may have had help, so it says no more than a draw.
    return rated or [
        (OPPONENTS[each.opponent].rating, min(POINTS[each.result], 0.5)) for each in cards
    ]


def ask_level_once(app: App, then: Callable[[], object]) -> Waiting[None]:
    """Run the action `then`, but first ask the player's level if that is still needed.

    Closing the question runs nothing, and it is not asked again.
    """
    if (yield from read_level(app)).needs_asking:
        app.navigator.open(_LevelDialog(app, then))
    elif isinstance(waiting := then(), Iterator):
        yield from waiting


class _LevelDialog(Dialog):
    def __init__(self, app: App, then: Callable[[], object]) -> None:
        super().__init__(app)
        self._then = then
        self._store("unsaid")

    def page(self) -> Page:
        answers = (
            card(each.words, each.note, portrait(each.opponent), partial(self._answer, stated))
            for stated, each in _ANSWERS.items()
        )
        return Page("How well do you play?", h("div.stack.levels", answers))

    def _answer(self, stated: Experience) -> object:
        self._store(stated)
        self.close()
        return self._then()

    def _store(self, stated: Experience) -> None:
        self.app.saves[SETTINGS] = self.app.settings._replace(experience=stated)
