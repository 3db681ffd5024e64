"""The result of a day's opening: how it went, and friends. Par and the field are a tap away."""

from datetime import date
from functools import partial

from checkers.app.core.app import App
from checkers.app.core.errors import RefusalError
from checkers.app.core.host import Waiting
from checkers.app.games.references import refer_to_match
from checkers.app.progress.days import read_day, read_friends, read_streak
from checkers.app.routes.today import (
    DailyOpening,
    DailyResult,
    DailyWatch,
    Shown,
    Today,
    TodaysThree,
)
from checkers.app.routes.viewer import COACH, View
from checkers.app.saved.daily import DAILY_FRIENDS
from checkers.app.today import words
from checkers.app.today.chart import field_chart
from checkers.app.today.friends import friends_table, friends_threes, read_threes
from checkers.app.today.games import dated_match
from checkers.app.today.pictures import medal, shot_marks
from checkers.app.today.sharing import share_text
from checkers.app.ui.dates import short_date
from checkers.app.ui.dialogs import confirm
from checkers.app.ui.layers import Page, PageScreen, link, open_dialog
from checkers.app.ui.portraits import DAILY_OPPONENT, Mood, portrait
from checkers.app.ui.sharing import share_button
from checkers.app.ui.signature import signature_field
from checkers.app.ui.tree import Child, Node, h
from checkers.app.ui.widgets import button, card, choice, glyph
from checkers.daily.benchmarks import benchmark_of
from checkers.daily.history import Friend, Try
from checkers.daily.replay import replay
from checkers.daily.schedule import challenge_on
from checkers.daily.scoring import TryResult
from checkers.rules import Result

_LABELS = {Shown.FIRST: "First try", Shown.BEST: "Best practice", Shown.PRACTICE: "Last practice"}


class ResultScreen(PageScreen[DailyResult]):
    def load(self) -> Waiting[None]:
        app, day = self.app, self.route.day
        self.record = record = yield from read_day(app, day)
        if not record.finished_try:
            raise RefusalError("That day’s opening has no result yet.")
        self.friends = yield from read_friends(app, day)
        self.threes = yield from read_threes(app, day)
        self.streak = yield from read_streak(app)
        self.saved = (yield from app.database.saved()) and not app.database.blocked
        self.benchmark, self.asks_name = benchmark_of(challenge_on(day)), not app.settings.name
        offered = {
            Shown.FIRST: record.first,
            Shown.BEST: record.best_practice,
            Shown.PRACTICE: None if record.practice == record.best_practice else record.practice,
        }
        self.tries = {
            shown: (each, each.result) for shown, each in offered.items() if each and each.result
        }

    def route_to_resume(self) -> Today:
        return Today()

    def choose(self, shown: str) -> None:
        self.route = self.route.but(shown=Shown(shown))

    def review(self, played: Try) -> Waiting[None]:
        game = replay(challenge_on(played.day), played.code)
        reference = refer_to_match(self.app, (yield from dated_match(self.app, played, game)))
        self.app.navigator.go(View(reference, panel=COACH))

    def ask_to_remove(self, friend: Friend) -> None:
        question = f"Remove {friend.name or 'your friend'}’s result?"
        remove = partial(self.remove, friend)
        confirm(self.app, question, "Opening their link brings it back.", "Remove", remove)

    def remove(self, friend: Friend) -> None:
        self.friends = tuple(each for each in self.friends if each != friend)
        self.app.database.put(DAILY_FRIENDS, str(self.route.day), self.friends or None)

    def page(self) -> Page:
        app, day = self.app, self.route.day
        # The last practice is listed as the best when it is both.
        fallback = list(self.tries)[0 if self.route.shown is Shown.FIRST else -1]
        shown = self.route.shown if self.route.shown in self.tries else fallback
        played, result = self.tries[shown]
        labels: dict[str, Child] = {each: _LABELS[each] for each in self.tries}
        unfinished = self.record.practice is not None and self.record.practice.result is None
        practice = link(app, DailyOpening(day, Shown.NEW))
        body = (
            self._headline(played, result),
            not self.saved and h("p.unsaved", "This browser could not save this to your history."),
            len(labels) > 1 and choice("Show", labels, shown, self.choose),
            h(
                "div.buttons",
                button("Review", partial(self.review, played)),
                button("Compare", partial(open_dialog, app, _comparison, app, day, result)),
                button("Finish practice" if unfinished else "Practice", practice),
            ),
            self._next(),
            friends_table(app, self.record, self.friends, self.ask_to_remove),
            friends_threes(self.record, self.threes),
            not self.asks_name and h("label.signed", "Sharing as", signature_field(app)),
        )
        share = share_button(app, "Share", share_text(app, day, self.record, played, self.streak))
        return Page("Daily result", body, (self.asks_name and signature_field(app), share))

    def _headline(self, played: Try, result: TryResult) -> Node:
        earned = self.benchmark.medal(result)
        about = short_date(played.day), words.opening_title(played.day)
        mood: Mood = "pleased" if result.ending is Result.LOSS else "calm"
        return h(
            "section.daily-result",
            medal(earned) if earned else portrait(DAILY_OPPONENT.id, mood),
            h("strong", words.headline(result)),
            h(
                "p",
                earned and f"{earned.title()} medal. ",
                words.comparison(result, self.benchmark),
            ),
            h("small", " · ".join([*about, words.kind_of_try(played.practice)])),
            class_="won" if earned else None,
        )

    def _next(self) -> Child:
        app, day = self.app, self.route.day
        if day == app.clock.today:
            return card("Today", "Back to the day’s plan", glyph("calendar"), link(app, Today()))
        title, three = words.shots_title(day, app.clock.today), link(app, TodaysThree(day))
        return card(title, shot_marks(self.record.shots), glyph("target"), three)


def _comparison(app: App, day: date, result: TryResult) -> Page:
    benchmark = benchmark_of(challenge_on(day))
    body = h("p", words.against_par(result, benchmark.par)), field_chart(benchmark, result)
    watch = button("Watch par", link(app, DailyWatch(day)), icon="play")
    return Page("Par and the field", body, watch)
