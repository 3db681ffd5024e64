"""Opening a friend's daily link, and the table of friends' results."""

from collections.abc import Callable, Mapping
from datetime import date
from functools import partial

from checkers.app.core.app import App
from checkers.app.core.host import Waiting
from checkers.app.progress.days import read_day, read_friends
from checkers.app.routes.today import DailyOpening, DailyResult, DailyWatch, Today, TodaysThree
from checkers.app.saved.daily import DAILY_FRIENDS, FRIENDS_THREES
from checkers.app.today import words
from checkers.app.today.pictures import shot_marks
from checkers.app.ui.dates import long_date
from checkers.app.ui.dialogs import tell
from checkers.app.ui.layers import link
from checkers.app.ui.tree import Child, Node, h
from checkers.app.ui.widgets import icon_button, section
from checkers.daily.history import (
    MOST_FRIENDS_A_DAY,
    Day,
    Friend,
    Three,
    merged_threes,
    with_friend,
)
from checkers.daily.links import read_link
from checkers.links import LinkError


def open_daily_link(app: App, fields: Mapping[str, str]) -> Waiting[None]:
    day, friend, three = read_link(fields, app.clock.today)
    record = yield from read_day(app, day)
    if friend and is_own(app, record, friend):
        friend = three = None
    if friend:
        yield from _enter(app, day, friend)
    elif three == Three(app.settings.name, record.shots):
        # Many have the same three, so no former name passes for the player's own.
        three = None
    if three:
        threes = merged_threes((yield from read_threes(app, day)), (three,))
        app.database.put(FRIENDS_THREES, str(day), threes[:MOST_FRIENDS_A_DAY])
    if day > app.clock.today and not record.tries:
        kept = ""
        if friend and (yield from app.database.saved()):
            kept = f"{words.friend_name(friend)}’s result is kept until then. "
        app.navigator.go(DailyOpening())
        tell(
            app,
            "This one is still to come",
            f"The link is for {long_date(day)}, which has not begun where you are."
            f" {kept}Meanwhile, here is today’s challenge.",
        )
    elif "three" in fields and "moves" not in fields:
        past = DailyResult(day) if record.finished_try else TodaysThree(day)
        app.navigator.go(Today() if day == app.clock.today else past)
        if three:
            app.device.toast(f"{words.friend_name(three)} solved {sum(three.shots)} of three")
    elif record.finished_try:
        app.navigator.go(DailyResult(day))
    else:
        app.navigator.go(DailyOpening(day))
        if friend:
            app.device.toast(f"{words.friend_name(friend)} challenges you")


def _enter(app: App, day: date, friend: Friend) -> Waiting[None]:
    """Only the player can tell a friend's new name from a second friend with the same moves."""
    before = yield from read_friends(app, day)
    table = with_friend(before, friend)
    _store(app, day, table)
    for displaced in before:
        if displaced.name and displaced not in table:
            app.notices.show(
                f"same game {day} {displaced.name}",
                f"{friend.name} sent the same game as {displaced.name}. Are they two people?",
                "List both",
                partial(_list_again, app, day, displaced),
            )


def _list_again(app: App, day: date, friend: Friend) -> Waiting[None]:
    table = yield from read_friends(app, day)
    if friend not in table:
        _store(app, day, (*table, friend))
    route = app.navigator.route
    if isinstance(route, DailyResult):
        app.navigator.replace(route)


def _store(app: App, day: date, table: tuple[Friend, ...]) -> None:
    if len(table) > MOST_FRIENDS_A_DAY:
        raise LinkError(f"That day’s table is full: it holds {MOST_FRIENDS_A_DAY} friends.")
    app.database.put(DAILY_FRIENDS, str(day), table)


def is_own(app: App, record: Day, friend: Friend) -> bool:
    """A friend may play the very same game, so the name must be one that the player has used."""
    used = ("", app.settings.name, *app.settings.former_names)
    return record.holds(friend) and friend.name in used


def read_threes(app: App, day: date) -> Waiting[tuple[Three, ...]]:
    return (yield from app.database.get(FRIENDS_THREES, str(day))) or ()


def friends_threes(record: Day, threes: tuple[Three, ...]) -> Child:
    own = [Three("You", record.shots)] if record.shots_done else []
    best_first = sorted([*own, *threes], key=lambda each: -sum(each.shots))
    rows = (
        h("li", h("span", words.friend_name(each)), shot_marks(each.shots)) for each in best_first
    )
    return bool(threes) and section("The three, with friends", h("ul.threes", rows))


def friends_table(
    app: App, record: Day, friends: tuple[Friend, ...], remove: Callable[[Friend], object]
) -> Child:
    own, others = record.finished_try, [each for each in friends if not is_own(app, record, each)]
    if not (own and own.result and others):
        return None
    you = Friend("You", own.practice, own.code, own.result)
    entries = sorted([you, *others], key=_rank)
    ranks = [_rank(each) for each in entries]
    rows = (
        _row(app, own.day, each, ranks.index(_rank(each)) + 1, None if each is you else remove)
        for each in entries
    )
    headings = (h("th", text, scope="col") for text in ("Place", "Player", "Result", "Game"))
    table = h("table.figures.friends", h("thead.unseen", h("tr", headings)), h("tbody", rows))
    return section("You and your friends", table)


def _rank(entry: Friend) -> tuple[bool, tuple[int, int]]:
    """Practice never outranks a first try."""
    return entry.practice, entry.result.rank


def _row(
    app: App, day: date, entry: Friend, place: int, remove: Callable[[Friend], object] | None
) -> Node:
    name = words.friend_name(entry)
    title = f"{name}’s game" if remove else "Your game"
    tools = (
        remove and icon_button(f"Remove {name}", "trash", partial(remove, entry)),
        icon_button(f"Watch: {title}", "play", link(app, DailyWatch(day, entry.code))),
    )
    return h(
        "tr",
        h("td", str(place)),
        h("th", h("bdi", name), entry.practice and h("small", "Practice"), scope="row"),
        h("td", words.in_short(entry.result)),
        h("td", tools),
        class_=None if remove else "yours",
    )
