"""The Today place: the week, the day's plan, and one button that goes on with it."""

from datetime import date
from functools import partial

from checkers.app.core.app import App
from checkers.app.core.host import Waiting
from checkers.app.core.settings import LAST_VISIT
from checkers.app.core.tasks import REDRAW, Pause, Task
from checkers.app.games.clocks import MINUTE
from checkers.app.progress.days import read_days, read_kept_days
from checkers.app.progress.level import ask_level_once
from checkers.app.routes.today import DailyOpening, Today, TodaysThree
from checkers.app.today import words
from checkers.app.today.calendar import week
from checkers.app.today.friends import friends_threes, read_threes
from checkers.app.today.pictures import streak_badge
from checkers.app.today.sharing import share_text
from checkers.app.today.steps import PlanStep, opening_step, three_step
from checkers.app.ui.dates import long_date, short_date
from checkers.app.ui.layers import Page, PageScreen, link
from checkers.app.ui.portraits import COACH, portrait
from checkers.app.ui.sharing import share_button
from checkers.app.ui.signature import signature_field
from checkers.app.ui.tree import Child, Node, h
from checkers.app.ui.widgets import button, glyph, menu_row, row
from checkers.daily.history import ONE_DAY, Day, longest_streak, streak

READ_AT_ONCE = 31 * ONE_DAY


class TodayScreen(PageScreen[Today]):
    """Shows the day's plan. A visit may start here, so that is read after the first drawing."""

    def __init__(self, app: App, route: Today) -> None:
        super().__init__(app, route)
        self.steps: list[PlanStep] = []
        self.streak = self.longest = 0

    def load(self) -> Waiting[None]:
        app = self.app
        self.today = today = app.clock.today
        self.days = yield from read_days(app, after=today - READ_AT_ONCE)
        self.record = self.days.get(today, Day())
        self.kept = yield from read_kept_days(app, after=today - READ_AT_ONCE)
        self.threes = yield from read_threes(app, today)
        self.asks_name = not app.settings.name
        if self.steps:
            yield from self._read_plan()
        else:
            self.start(self._read_plan_later(), "plan")
        self.start(self._read_streak(), "streak")
        self.start(self._count_down())

    def _read_plan(self) -> Waiting[None]:
        from checkers.app.today.plan import read_plan  # The coach loads on first use.

        app = self.app
        self.steps = yield from read_plan(app, self.today, self.record)
        if self.finished and app.saves[LAST_VISIT].plan_finished != self.today:
            app.saves[LAST_VISIT] = app.saves[LAST_VISIT]._replace(plan_finished=self.today)
            app.device.sound("win")

    def _read_plan_later(self) -> Task:
        yield from self._read_plan()
        yield REDRAW

    def _read_streak(self) -> Task:
        kept = yield from read_kept_days(self.app)
        self.streak, self.longest = streak(kept, self.today), longest_streak(kept)

    def _count_down(self) -> Task:
        while self.app.clock.today == self.today:
            yield Pause(self.app.clock.until_midnight % MINUTE or MINUTE)
        self.wake()

    def wake(self) -> None:
        if self.app.clock.today != self.today:
            self.app.navigator.replace(Today())

    @property
    def finished(self) -> bool:
        return bool(self.steps) and all(step.done for step in self.steps)

    def go_on(self, title: str = "") -> Waiting[None]:
        """To the step with that title, or else the next.

        The plan is read again, since the player may just have said how well they play.
        """
        yield from self._read_plan()
        left = (each for each in self.steps if not each.done and title in ("", each.title))
        if step := next(left, None):
            self.app.navigator.go(step.route)

    def page(self) -> Page:
        app, record, finished = self.app, self.record, self.finished
        steps = self.steps or [three_step(record), opening_step(self.today, record)]
        coming = next((step for step in steps if not step.done), None)
        text = share_text(app, self.today, record, record.finished_try, self.streak)
        share = (record.shots_done or record.finished_try is not None) and (
            self.asks_name and signature_field(app),
            share_button(app, "Share today", text, "primary" if finished else ""),
        )
        head = h("p.today-head", h("span", short_date(self.today)), streak_badge(self.streak))
        friends = friends_threes(record, self.threes)
        body = (
            self._cheer() if finished else (head, week(app, self.kept)),
            finished and friends,
            h("ol.rows.plan", (h("li", self._row(step, step is coming)) for step in steps)),
            self._overtaken(),
            not finished and friends,
            not finished and share and h("div.inline", share),
        )
        label = "Continue" if record.shots or any(step.done for step in steps) else "Start"
        go_on = partial(ask_level_once, app, self.go_on)
        onward = button(label, go_on, kind="primary", key="on", data_once=True)
        return Page("Today", body, share if finished else onward)

    def _row(self, step: PlanStep, coming: bool) -> Node:
        ask = partial(ask_level_once, self.app, partial(self.go_on, step.title))
        return row(
            ask if step.needs_level else link(self.app, step.route),
            h("span.step-mark", step.picture, step.done and h("i", glyph("check"))),
            h("span.words", h("span", step.title), h("small", step.note)),
            step.done and h("span.unseen", "Done"),
            class_="done" if step.done else "coming" if coming else None,
            key=step.title,
        )

    def _cheer(self) -> Node:
        left = words.time_left(self.app.clock.until_midnight)
        return h(
            "section.daily-result.all-done",
            h("span.rays", portrait(COACH.id, "pleased")),
            h("strong", "All done for today!", data_say=True),
            streak_badge(self.streak),
            self.streak == self.longest > 1 and h("p", "Your longest yet."),
            week(self.app, self.kept),
            h("small", "A new plan comes in ", h("span", left)),
        )

    def _overtaken(self) -> Child:
        """What midnight cut short. Finishing yesterday's three still keeps that day's streak."""
        yesterday = self.today - ONE_DAY
        firsts = (record.first for day, record in self.days.items() if day != self.today)
        day = max((each.day for each in firsts if each and not each.result), default=None)
        before = self.days.get(yesterday, Day())
        rows: list[Child] = [
            day is not None and self._unfinished("Finish your first try", day, DailyOpening(day)),
            before.shots_on_time
            and not before.shots_done
            and self._unfinished("Finish yesterday’s three", yesterday, TodaysThree(yesterday)),
        ]
        return any(rows) and h("div.rows", rows)

    def _unfinished(self, label: str, day: date, route: DailyOpening | TodaysThree) -> Node:
        return menu_row(label, "replay", link(self.app, route), long_date(day))
