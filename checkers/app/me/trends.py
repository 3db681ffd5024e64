"""The player's progress over the weeks, and the ideas that they used to miss and now find."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from checkers.app.coaching.reviewing import MatchReview
from checkers.app.core.host import Waiting
from checkers.app.core.tasks import REDRAW, Task
from checkers.app.games.match import Kind
from checkers.app.games.stores import FINISHED
from checkers.app.routes import me
from checkers.app.saved.drills import DRILLS
from checkers.app.saved.learning import ATTEMPTS
from checkers.app.ui.layers import Page, PageScreen
from checkers.app.ui.speech import speech
from checkers.app.ui.tree import Child, Node, h
from checkers.app.ui.widgets import caption, glyph, plural, progress_bar, section
from checkers.coach import training
from checkers.coach.ideas import Idea
from checkers.coach.moments import pieces_given
from checkers.coach.reviewing import MOST_PLIES
from checkers.coach.spacing import GAPS
from checkers.rules import AMERICAN

WEEKS = 8
GAMES_A_WEEK = 4
# A game that is given up sooner than this says little.
_FEWEST_PLIES = 10
# A drill rests this long once it has been solved twice running.
_KNOWN_GAP = GAPS[1]
_HOW_TO_BEGIN = (
    f"This shows the last {WEEKS} weeks. Play a whole game of American checkers, with no house"
    " rules, or solve more puzzles."
)


class TrendsScreen(PageScreen[me.Trends]):
    """Charts the last few weeks.

    It reviews any of the games that have no review, or else it would count mostly losses. The
    figures are kept by week, where 0 is the last seven days.
    """

    def load(self) -> Waiting[None]:
        self.drills = yield from self.app.database.all(DRILLS)
        attempts = yield from self.app.database.all(ATTEMPTS)
        rated = {key: each for key, each in attempts.items() if each.rating}
        weeks = {key: self._week(each.when) for key, each in rated.items()}
        ratings = {
            week: training.rating({key: rated[key] for key in rated if weeks[key] >= week})
            for week in set(weeks.values()) & set(range(WEEKS))
        }
        self.puzzles = {w: [each.points] for w, each in ratings.items() if not each.provisional}
        self.given: dict[int, list[int]] = defaultdict(list)
        self.accuracy: dict[int, list[int]] = defaultdict(list)
        self.last_found: dict[Idea | None, int] = {}
        self.waiting = yield from self._games()
        self.total = len(self.waiting)
        self.start(self._count())

    def _week(self, moment: int) -> int:
        return max((self.app.clock.today - self.app.clock.local_time(moment).date()).days, 0) // 7

    def _games(self) -> Waiting[list[str]]:
        """The last few of each week, newest first. A second try holds the moves of its first."""
        games = yield from self.app.database.all(FINISHED)
        by_week: dict[int, list[str]] = defaultdict(list)
        for key, match in sorted(games.items(), key=lambda each: -each[1].updated):
            played = _FEWEST_PLIES + match.preset <= match.plies <= MOST_PLIES
            if match.you and played and match.rules == AMERICAN and match.kind is not Kind.RETRY:
                by_week[self._week(match.updated)].append(key)
        return [key for week in range(WEEKS) for key in by_week[week][:GAMES_A_WEEK]]

    def _count(self) -> Task:
        while self.waiting:
            match = yield from self.app.database.get(FINISHED, self.waiting[0])
            if match and match.you:
                work = MatchReview(self.app, match, drills=False)
                yield from work.run()
                review, week = work.review, self._week(match.updated)
                self.given[week].append(pieces_given(review, match.you))
                if (accuracy := review.accuracy(match.you)) is not None:
                    self.accuracy[week].append(accuracy)
                for ply in review.praised(match.you):
                    finding = review.notes[ply].finding
                    self.last_found.setdefault(finding and finding.idea, match.updated)
            del self.waiting[0]
            yield REDRAW

    def page(self) -> Page:
        bar = progress_bar(self.total - len(self.waiting), self.total, "Games looked at")
        charts = (
            _weeks("Pieces given away in a game", "Fewer is better.", self.given, "{:.1f}"),
            _weeks("Accuracy", "How near your moves were to the best.", self.accuracy, "{:.0f}%"),
            _weeks("Puzzle rating", "At the end of each week.", self.puzzles, "{:.0f}"),
        )
        found = self._now_found()
        empty = not (any(charts) or found or self.waiting)
        body = (
            bool(self.waiting) and speech("Looking through your games…", bar),
            empty and speech("Nothing to show yet.", _HOW_TO_BEGIN),
            charts,
            found,
            bool(self.given)
            and h("p.muted", f"The last {GAMES_A_WEEK} American games of each week are counted."),
        )
        return Page("Your progress", body)

    def _now_found(self) -> Child:
        rows = []
        for idea in Idea:
            drills = [each for each in self.drills.values() if each.finding.idea is idea]
            cards, since = [each.card for each in drills if not each.card.is_retired], ""
            if cards and all(card.due - card.tried >= _KNOWN_GAP and card.streak for card in cards):
                since = "Your drills on it are going well."
            if drills and self.last_found.get(idea, 0) > max(each.found for each in drills):
                since = "You have since found it in a game."
            if since:
                note = f"Missed in {plural(len(drills), 'position')}. {since}"
                rows.append(h("div.row", glyph("check"), caption(idea.label, note)))
        return bool(rows) and section("Ideas you now find", h("div.rows", rows))


def _weeks(title: str, note: str, values: Mapping[int, Sequence[int]], form: str) -> Node | None:
    """A bar for the mean of each week, the oldest first."""
    means = {week: sum(each) / len(each) for week, each in values.items() if each}
    if not means:
        return None
    top = max(means.values()) or 1
    bars = []
    for week in reversed(range(WEEKS)):
        share = round(100 * means.get(week, 0) / top)
        when = f"{plural(week, 'week')} ago: " if week else "This week: "
        figure = form.format(means[week]) if week in means else h("span.unseen", "none")
        bar = h("svg", h("rect", y=f"{100 - share}%", height=f"{share}%", width="100%", rx=3))
        bars.append(h("li", h("span.unseen", when), h("span", figure), bar))
    ends = h(
        "p.ends.muted",
        h("span", f"{WEEKS - 1} weeks ago"),
        h("span", "This week"),
        aria_hidden=True,
    )
    return h(
        "section.card.trend", h("h2", title), h("p.muted", note), h("ol", bars), ends, key=title
    )
