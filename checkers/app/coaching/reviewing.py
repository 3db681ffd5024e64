"""A match's review: the stored one, or a new one whose errors become the player's drills."""

from heapq import nlargest
from math import ceil

from checkers.app.core.app import App
from checkers.app.core.errors import RefusalError
from checkers.app.core.host import Waiting
from checkers.app.core.tasks import REDRAW, Pause, Task
from checkers.app.games.match import Match, Player
from checkers.app.games.stores import FINISHED
from checkers.app.saved.drills import DRILLS, Drill
from checkers.app.saved.reviews import (
    REVIEWS,
    StoredFinding,
    StoredReview,
    review_key,
    write_line,
)
from checkers.coach.chances import Grade
from checkers.coach.review import Review
from checkers.coach.reviewing import NoDatabasesError, Reviewer, why_no_review
from checkers.coach.spacing import Card
from checkers.rules import Side

# By progress and not by time, so that a slow device does not spend still longer on drawing.
_REDRAWS = 10
_WAIT_FOR_DATABASES = Pause(2000)
_RECENT_GAMES = 3


def names_in(app: App, match: Match) -> dict[Side, str]:
    """What the coach's sentences call the sides: people by their names, and otherwise by color."""
    seats = {side: match.seat(side) for side in Side}
    people = {side: seat.name for side, seat in seats.items() if seat.player is Player.PERSON}
    return {side: people.get(side) or app.settings.names[side] for side in Side}


def recent_games(app: App) -> Waiting[list[Match]]:
    """The player's own last few finished games that can be reviewed, newest first."""
    games = yield from app.database.all(FINISHED)
    own = (key for key, match in games.items() if match.you and match.plies > match.preset)
    newest = nlargest(_RECENT_GAMES, own, key=lambda key: games[key].updated)
    sound = yield from app.database.get_many(FINISHED, newest)
    return [sound[key] for key in newest if key in sound and not why_no_review(sound[key].game())]


class MatchReview:
    """`review` fills in, and `progress` goes from 0 to 1, while the task `run` goes on.

    `delay` says why it stands still, if it does. Raises `RefusalError` if there can be no review.
    """

    def __init__(self, app: App, match: Match) -> None:
        game = match.game()
        if reason := why_no_review(game):
            raise RefusalError(reason)
        self.app, self.match = app, match
        self.review = Review(game)
        self.progress = 0.0
        self.delay = ""

    @property
    def finished(self) -> bool:
        return self.progress == 1

    def read(self) -> Waiting[None]:
        """Take the stored review, if there is one."""
        match = self.match
        key = review_key(match.start, match.moves, match.preset)
        stored = yield from self.app.database.get(REVIEWS, key)
        if stored and (stored.start, stored.moves) == (match.start, match.moves):
            self.review, self.progress = stored.read(), 1
            yield from self._keep_drills()

    def run(self) -> Task:
        """Read the review, or else make it and store it. It has the engine until it ends."""
        if not self.finished:
            yield from self.read()
        while not self.finished:
            try:
                yield from self._make()
            except NoDatabasesError as error:
                self.delay = str(error)
                yield _WAIT_FOR_DATABASES

    def moments(self) -> list[int]:
        return self.review.moments(self.match.you, self.match.outcome)

    def drills(self) -> list[Drill]:
        """Of the player's own mistakes and blunders, and any lesser slip among the moments."""
        review, game, drills = self.review, self.review.game, []
        card, moments = Card(self.app.clock.today.toordinal()), self.moments()
        # A draw by the rules needs the game's history, which a drill lacks.
        drawn = (outcome := game.outcome()) is not None and outcome.winner is None
        for ply in review.errors(self.match.you) if self.match.you else ():
            note = review.notes[ply]
            assert note.finding
            slight = note.grade is Grade.INACCURACY and not (note.finding.idea and ply in moments)
            if not slight and not (drawn and ply + 1 == len(game.moves)):
                moves = str(game.moves[ply]), write_line(note.better)
                finding = StoredFinding.of(note.finding)
                drills.append(
                    Drill(game.positions[ply].fen(), *moves, finding, self.match.updated, card)
                )
        return drills

    def _make(self) -> Task:
        reviewer = Reviewer(self.app.engine, self.review.game, self.match.preset)
        drawn = 0
        for _ in reviewer.run():
            if reviewer.progress:
                self.review, self.progress, self.delay = reviewer.review, reviewer.progress, ""
            due = ceil(reviewer.progress * _REDRAWS)
            yield REDRAW if due > drawn else None
            drawn = due
        self.review = reviewer.review
        stored = StoredReview.of(self.review, self.match.preset)
        self.app.database.put(REVIEWS, stored.key, stored)
        yield from self._keep_drills()
        self.progress = 1

    def _keep_drills(self) -> Waiting[None]:
        """An error made again in a later game is due again at once."""
        drills = {drill.key: drill for drill in self.drills()}
        kept = yield from self.app.database.get_many(DRILLS, drills)
        for key, drill in drills.items():
            if key not in kept:
                self.app.database.put(DRILLS, key, drill)
            elif drill.found > kept[key].found:
                today = drill.card.due
                card = Card(today, 0, kept[key].card.misses + 1, today)
                self.app.database.put(DRILLS, key, drill._replace(card=card))
