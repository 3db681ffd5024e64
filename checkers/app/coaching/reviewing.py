"""A match's review: the stored one, or a new one whose errors become the player's drills."""

from heapq import nlargest
from math import ceil

from checkers.app.core.app import App
from checkers.app.core.errors import RefusalError
from checkers.app.core.host import Waiting
from checkers.app.core.tasks import REDRAW, Pause, Task
from checkers.app.games.match import Kind, Match, Player
from checkers.app.games.stores import FINISHED
from checkers.app.progress.level import BEGINNER, read_level
from checkers.app.saved.drills import DRILLS, Drill
from checkers.app.saved.reviews import REVIEWS, StoredFinding, StoredReview, review_key, write_line
from checkers.coach.moments import key_moments
from checkers.coach.review import Review
from checkers.coach.reviewing import NoDatabasesError, Reviewer, add_lost_pieces, why_no_review
from checkers.coach.spacing import Card
from checkers.data import DownloadError
from checkers.rules import AMERICAN, Side

# By progress and not by time, so that a slow device does not spend still longer on drawing.
_REDRAWS = 10
_WAIT_FOR_DATA = Pause(2000)
_RECENT_GAMES = 3


def names_in(app: App, match: Match) -> dict[Side, str]:
    """What the coach's sentences call the sides: people by their names, and otherwise by color."""
    seats = {side: match.seat(side) for side in Side}
    people = {side: seat.name for side, seat in seats.items() if seat.player is Player.PERSON}
    return {side: people.get(side) or app.settings.names[side] for side in Side}


def recent_games(app: App) -> Waiting[list[Match]]:
    """The player's own last few finished games that can make drills, newest first."""
    games = yield from app.database.all(FINISHED)
    own = (
        key
        for key, match in games.items()
        if match.you and match.plies > match.preset and match.rules == AMERICAN
    )
    newest = nlargest(_RECENT_GAMES, own, key=lambda key: games[key].updated)
    intact = yield from app.database.get_many(FINISHED, newest)
    return [
        intact[key] for key in newest if key in intact and not why_no_review(intact[key].game())
    ]


class MatchReview:
    """Reads or makes a match's `review`, for a player of the `rating` that it finds on the way.

    The review fills in, and `progress` goes from 0 to 1, while the task `run` goes on. `delay` says
    why it stands still, if it does. Raises `RefusalError` if there can be no review.
    """

    def __init__(self, app: App, match: Match, *, drills: bool = True) -> None:
        game = match.game()
        if reason := why_no_review(game):
            raise RefusalError(reason)
        self.app, self.match = app, match
        self.review = Review(game)
        self.rating, self._makes_drills = BEGINNER, drills and game.rules == AMERICAN
        self.progress = 0.0
        self.delay = ""
        self._incomplete: Review | None = None

    @property
    def finished(self) -> bool:
        return self.progress == 1

    def read(self) -> Waiting[None]:
        """Take the stored review, if there is one."""
        self.rating = (yield from read_level(self.app)).rating
        game = self.review.game
        stored = yield from self.app.database.get(REVIEWS, review_key(game, self.match.preset))
        review = stored.read() if stored else None
        if not (stored and review and review.game.positions == game.positions):
            return
        if stored.complete:
            self.review, self.progress = review, 1
            yield from self.keep_drills(self.match.you)
        else:
            self._incomplete = review

    def run(self) -> Task:
        """Read the review, or else make it and store it. It has the engine until it ends."""
        if not self.finished:
            yield from self.read()
        while not self.finished:
            try:
                yield from self._make()
            except (NoDatabasesError, DownloadError) as error:
                self.delay = str(error)
                yield _WAIT_FOR_DATA

    def keep_drills(self, side: Side | None) -> Waiting[None]:
        """The key moments of the player's `side` become drills, which carry no rules but American.

        An error made again in a later game is due again at once, unless its drill was retired.
        """
        review, game, today = self.review, self.review.game, self.app.clock.today.toordinal()
        drills = {}
        for ply in key_moments(review, side, self.rating) if side and self._makes_drills else ():
            note = review.notes[ply]
            assert note.fault
            moves = str(game.moves[ply]), write_line(note.better)
            facts = game.positions[ply].fen(), *moves, StoredFinding.of(note.fault)
            drill = Drill(*facts, self.match.updated, Card(today), self.match.id)
            drills[drill.key] = drill
        kept = yield from self.app.database.get_many(DRILLS, drills)
        for key, drill in drills.items():
            if key not in kept:
                self.app.database.put(DRILLS, key, drill)
            elif self._repeats(kept[key]):
                old = kept[key].card
                card = old if old.is_retired else Card(today, 0, old.misses + 1, today)
                self.app.database.put(DRILLS, key, drill._replace(card=card))

    def _repeats(self, drill: Drill) -> bool:
        """Whether this match makes the drill's error anew.

        An imported game is dated by when it was last opened, and a second try holds the moves of
        the first.
        """
        match = self.match
        later = match.updated > drill.found and match.id != drill.game
        return later and match.kind not in (Kind.IMPORTED, Kind.RETRY)

    def _make(self) -> Task:
        if self._incomplete:
            self.review = yield from add_lost_pieces(self._incomplete)
        else:
            yield from self._search()
        stored = StoredReview.of(self.review, self.match.preset)
        self.app.database.put(REVIEWS, stored.key, stored)
        yield from self.keep_drills(self.match.you)
        self.progress = 1

    def _search(self) -> Task:
        reviewer = Reviewer(self.app.engine, self.review.game, self.match.preset)
        drawn = 0
        for _ in reviewer.run():
            if reviewer.progress:
                self.review, self.progress, self.delay = reviewer.review, reviewer.progress, ""
            due = ceil(reviewer.progress * _REDRAWS)
            yield REDRAW if due > drawn else None
            drawn = due
        self.review = reviewer.review
