"""The player's days: what they did in each day's challenges, and the streak."""

from datetime import date

from checkers.app.core.app import App
from checkers.app.core.host import Waiting
from checkers.app.saved.daily import ACTIVE_DAYS, DAILY_FRIENDS, DAYS, LAST_DAY, LastDay
from checkers.daily.history import Day, Friend, streak


def read_day(app: App, day: date) -> Waiting[Day]:
    stored = (yield from app.database.get(DAYS, day.isoformat())) or Day()
    last = app.saves[LAST_DAY]
    return stored.merged(last.record) if last and last.day == day else stored


def read_days(app: App, after: date | None = None) -> Waiting[dict[date, Day]]:
    database = app.database
    stored = yield from (database.scan(DAYS, after=str(after)) if after else database.all(DAYS))
    days = {date.fromisoformat(key): record for key, record in stored.items()}
    if (last := app.saves[LAST_DAY]) and last.day > (after or date.min):
        days[last.day] = days.get(last.day, Day()).merged(last.record)
    return days


def read_friends(app: App, day: date) -> Waiting[tuple[Friend, ...]]:
    return (yield from app.database.get(DAILY_FRIENDS, day.isoformat())) or ()


def keep_day(app: App, day: date, record: Day) -> None:
    app.saves[LAST_DAY] = LastDay(day, record)
    app.database.put(DAYS, day.isoformat(), record)


def keep_streak(app: App) -> None:
    """The player has just finished a game or an exercise."""
    app.database.put(ACTIVE_DAYS, app.clock.today.isoformat(), True)


def read_kept_days(app: App, after: date | None = None) -> Waiting[set[date]]:
    """Those that keep the streak."""
    database, days = app.database, (yield from read_days(app, after))
    active = yield from (
        database.scan(ACTIVE_DAYS, after=str(after)) if after else database.all(ACTIVE_DAYS)
    )
    kept = {day for day, record in days.items() if record.keeps_streak}
    return kept | set(map(date.fromisoformat, active))


def read_streak(app: App) -> Waiting[int]:
    return streak((yield from read_kept_days(app)), app.clock.today)
