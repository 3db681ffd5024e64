"""The player's days: this week as a row, and the calendar with its totals."""

from collections.abc import Callable, Container, Mapping
from datetime import date, timedelta
from functools import partial

from checkers.app.core.app import App
from checkers.app.core.host import Waiting
from checkers.app.progress.days import read_days, read_kept_days
from checkers.app.routes.today import Calendar, DailyOpening, DailyResult, Today
from checkers.app.today import words
from checkers.app.today.games import medal_for
from checkers.app.ui.dates import MONTHS, WEEKDAYS, full_date, long_date
from checkers.app.ui.layers import Page, PageScreen, link
from checkers.app.ui.tree import Node, h
from checkers.app.ui.widgets import glyph, icon_button, menu_row, plural, section, totals
from checkers.daily.history import ONE_DAY, Day, longest_streak, streak
from checkers.rules import Result

# Less than the cycle of challenges, so that no missed day gives away one that is about to come.
MISSED_DAYS_OFFERED = timedelta(days=335)
_MARKS = {Result.DRAW: "½", Result.LOSS: "–"}
_WEEK = 7
_BEST_SHOWN = 3


def week(app: App, kept: Container[date]) -> Node:
    today = app.clock.today
    first = today - (today.weekday() - app.device.first_weekday) % _WEEK * ONE_DAY
    days = [first + count * ONE_DAY for count in range(_WEEK)]
    marks = (
        h(
            "span",
            h("small", data_mark=WEEKDAYS[day.weekday()][:2]),
            h("i", day in kept and glyph("flame"), class_="kept" if day in kept else None),
            class_="today" if day == today else None,
        )
        for day in days
    )
    label = f"Calendar: {plural(sum(day in kept for day in days), 'day')} played this week"
    return h("button.week", marks, type="button", click=link(app, Calendar()), aria_label=label)


class CalendarScreen(PageScreen[Calendar]):
    def load(self) -> Waiting[None]:
        self.days = yield from read_days(self.app)
        self.kept = yield from read_kept_days(self.app)
        firsts = (record.first for record in self.days.values())
        self.wins = sorted(
            (each.result.rank, each.day, each.result)
            for each in firsts
            if each and each.result and each.result.ending is Result.WIN
        )

    def turn_to(self, day: date) -> None:
        self.route = Calendar(day)

    def route_to_resume(self) -> Today:
        return Today()

    def page(self) -> Page:
        app, kept = self.app, self.kept
        figures = {
            "Streak": streak(kept, app.clock.today),
            "Longest": longest_streak(kept),
            "Days": len(kept),
            "Medals": len(self.wins),
        }
        best = [
            menu_row(
                str(result),
                "trophy",
                link(app, DailyResult(day)),
                f"{full_date(day)} · {words.opening_title(day)}",
            )
            for _, day, result in self.wins[:_BEST_SHOWN]
        ]
        body = (
            totals(figures) if kept else h("p.muted", "Finish anything to start a streak."),
            _month(app, self.days, kept, self.route.month or app.clock.today, self.turn_to),
            bool(best) and section("Best first tries", h("div.rows", best)),
        )
        return Page("Calendar", body)


def _month(
    app: App,
    days: Mapping[date, Day],
    kept: Container[date],
    shown: date,
    turn_to: Callable[[date], object],
) -> Node:
    today, first_weekday = app.clock.today, app.device.first_weekday
    known = [today, today - MISSED_DAYS_OFFERED, *days]
    month = min(max(shown, min(known)), max(known)).replace(day=1)
    following = (month + 31 * ONE_DAY).replace(day=1)
    earlier, later = partial(turn_to, month - ONE_DAY), partial(turn_to, following)
    weekdays = (WEEKDAYS[(first_weekday + column) % _WEEK] for column in range(_WEEK))
    dates = (month + count * ONE_DAY for count in range((following - month).days))
    return h(
        "section.calendar",
        h(
            "div.month",
            icon_button("Earlier month", "back", earlier, disabled=month <= min(known)),
            h("strong", f"{MONTHS[month.month - 1]} {month.year}", aria_live="polite"),
            icon_button("Later month", "next", later, disabled=following > max(known)),
        ),
        h(
            "div.days",
            (h("small", name[:2], aria_hidden=True) for name in weekdays),
            (h("span") for _ in range((month.weekday() - first_weekday) % _WEEK)),
            (_cell(app, day, days.get(day, Day()), day in kept) for day in dates),
        ),
        h("p.muted", "A win shows its moves and medal. Choose a missed day to practice it."),
    )


def _cell(app: App, day: date, record: Day, kept: bool) -> Node:
    today, played = app.clock.today, next(iter(record.tries), None)
    mark, kind = "", "played" if kept else ""
    said = ["today" if day == today else "missed" if day < today else "still to come"]
    said = ["played"] if kept else said
    if played:
        result, earned = played.result, medal_for(day, played.result)
        mark = "…" if result is None else str(result.score) if earned else _MARKS[result.ending]
        kind = f"{kind} practice".strip() if played.practice else earned or kind
        said = [f"{words.kind_of_try(played.practice)}, {result or 'unfinished'}".lower()]
        said += [f"{earned} medal"] if earned else []
    if record.shots_done:
        mark = mark or f"{sum(record.shots)}/{len(record.shots)}"
        said = [*(said if played else []), f"{sum(record.shots)} of three shots"]
    return h(
        "button.day",
        h("span", str(day.day)),
        bool(mark) and h("b", data_mark=mark),  # The label says it in full.
        type="button",
        click=link(app, DailyResult(day) if record.finished_try else DailyOpening(day)),
        disabled=day > today and not played,
        aria_label=f"{long_date(day)}: {', '.join(said)}",
        class_=f"{kind} today".strip() if day == today else kind,
        key=str(day),
    )
