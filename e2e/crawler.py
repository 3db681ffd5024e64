"""Finds every kind of screen and dialog, by pressing what each offers. It needs no browser."""

from collections import Counter, deque

from checkers.app.core.routes import Route
from checkers.app.routes import friends, learn, me, play, study, today, viewer
from checkers.app.saved.results import RESULTS, Scorecard
from checkers.site.toolchain import ROOT
from tests.app.backups.files import restore
from tests.app.browser import Host
from tests.app.coaching.reviews import warned
from tests.app.driver import NOON, Driver, walk
from tests.app.friends.network import Table
from tests.app.study.shelf import collection, drop
from tests.app.today.playing import at_daily, finish_the_lesson, follow_par, give_up_the_three
from tests.coach.known import SHOT

ROUTES = {
    each.path
    for module in (friends, learn, me, play, study, today, viewer)
    for each in vars(module).values()
    if each in Route.__subclasses__() and each.current is Route.current and each is not play.Ladder
}
PLACES = ("#/play", "#/today", "#/learn", "#/study", "#/me")
MOST_STEPS_WITHIN_A_SCREEN = 3
# In a list of like rows, so many may lead to nothing new.
MOST_MISSES = 2
# Enough for a reply or the first lines of an analysis, which would go on for much longer.
WORK_STEPS = 12
WAYS_OUT = ("Menu", "Back", "Close", "Cancel")
PROBLEM = '[Event "A problem"] [Result "1-0"] [FEN "B:WK4:BK15"] 15-11 4-8 11x4 *\n'
ANNOTATED = """[Black "Wilhelmina Featherstonehaugh"] [White "Bartholomew Montgomery"]
1. 11-15 {The oldest and best of the seven first moves, and the one that most books begin with.}
23-19 (22-17 {The Dyke may follow.} 2. 15-19 (2. 8-11 17-13)) 2. 8-11! 22-17?! 3. 4-8 *"""


def _restored():
    return restore(Driver(), (ROOT / "tests/app/samples/version-2.json").read_bytes())


def _regular():
    """Someone who has a record of every kind, a rating and a library."""
    driver = _restored().open("#/me/settings").choose("System")
    for number in range(12):
        result = Scorecard("easy", ("win", "win", "loss")[number % 3], NOON + number, 2, 800, 30)
        driver.app.database.put(RESULTS, f"game-{number}", result)
    drop(driver, collection(), "The club’s matches.pdn").settle()
    return driver


def _starts():
    """The situations that pressing alone would not soon reach."""
    yield "a first visit", Driver()
    for place in PLACES:
        yield f"{place} at first", Driver(link=place)
    yield "a restore", _restored()
    regular = _regular()
    for place in PLACES:
        yield f"{place} later", _twin(regular).open(place)
    yield "a win", Driver(link="#fen=B:W15:B10&mode=easy").move("10x19")
    installable = Driver().send("device", state={"install": "ios", "update": False})
    yield "a loss, with a notice", installable.move("11-15").settle().click("Resign", "Resign")
    yield (
        "a chapter finished",
        Driver(link="#/learn/test/rules/1/111").move("12-16").click("Finish"),
    )
    yield "a daily won", follow_par(at_daily())
    shared = Driver(link="#daily=2026-03-14&three=110&name=Margaret").click("Start", "I know")
    finish_the_lesson(give_up_the_three(shared).click("Continue")).click("Continue")
    yield "a plan finished", follow_par(shared.settle()).click("Continue")
    missed = Driver(link=f"#fen={SHOT}&mode=easy").move("7-11").settle()
    yield "a review", missed.click("Resign", "Resign", "Review").settle()
    yield "a warning", warned()
    yield "drills", _twin(missed).open("#/learn/drills")
    yield "an annotated game", drop(Driver(), ANNOTATED).settle().click("Next")
    yield "a game on paper", drop(Driver(), ANNOTATED).settle().click("More", "Print")
    yield "problems", drop(Driver(), PROBLEM * 2).settle()
    table = Table().play("11-15")
    yield "an invitation", table.network.device(table.invitation)
    yield "a live game", table.ann.click("Undo", "Ask")
    table.network.settle()
    yield "a friend’s question", table.ben
    blitz = Driver().click("New game", "Rules").choose("3").choose("Must you jump?")
    yield "house rules", blitz.click("Done", "Start")


def _twin(driver):
    """Another visit to the same route, with a copy of what is stored."""
    host = Host(dict(driver.host.records))
    return Driver(dict(driver.storage), driver.route, driver.now, host=host)


def _kind_of(dialog):
    """The name of its class, or of the function that `open_dialog` was given."""
    draw = getattr(dialog, "draw", None)
    return getattr(draw, "func", type(dialog)).__qualname__


def _looks(driver):
    """What makes a screen new: its route, its kind of dialog, or a style not seen before."""
    navigator = driver.app.navigator
    dialog = _kind_of(navigator.dialogs[-1]) if navigator.dialogs else ""
    # One dialog holds each screen's own rows under More.
    kind = dialog if dialog and dialog != "_more_dialog" else (navigator.route.path, dialog)
    classes = " ".join(named.get("class", "") for _, named, _ in walk(driver.trees))
    return {(kind,), *classes.split()}


def _steps(driver):
    """Each thing to try: its name, the list that it is in, and its event."""
    for move in (driver.board or {}).get("moves", [])[:2] if not driver.screen["dialog"] else []:
        yield "a move", None, {"ticket": driver.board["ticket"], "path": move["path"]}
    for name, named in driver.controls("click"):
        style = named.get("class", "")
        if name not in WAYS_OUT and "data-do" not in named and style != "place":
            yield name, _siblings(driver, named), {"id": named["data-click"]}


def _siblings(driver, named):
    for index, (_, _, children) in enumerate(walk(driver.trees)):
        if len(children) > 9 and any(child[1:2] == [named] for child in children):
            return index
    return None


def _take(driver, event):
    return driver.send("act" if "id" in event else "move", **event).settle(WORK_STEPS)


def crawl():
    """Returns a screen of each kind, as the app sends it to the view, by the way to it."""
    found, seen, ways = {}, set(), deque()

    def note(name, driver, start, events):
        looks = _looks(driver)
        if new := not looks <= seen:
            seen.update(looks)
            if not (name.endswith("More") and any(each.endswith("More") for each in found)):
                found[name] = driver.screen
            if driver.app.navigator.route.path != start.app.navigator.route.path:
                start, events = (start, events) if driver.screen["dialog"] else (driver, [])
            if len(events) < MOST_STEPS_WITHIN_A_SCREEN:
                ways.append((name, start, events))
        return new

    def replay(start, events):
        driver = _twin(start).settle(WORK_STEPS)
        for event in events:
            _take(driver, event)
        return driver

    for name, driver in _starts():
        if not note(name, driver.settle(WORK_STEPS), driver, []):
            ways.append((name, driver, []))
    tried = set()
    while ways:
        name, start, events = ways.popleft()
        misses, here = Counter(), replay(start, events)
        for label, siblings, event in _steps(here):
            attempt = here.app.navigator.route.path, label, event.get("id", name)
            if attempt not in tried and (siblings is None or misses[siblings] < MOST_MISSES):
                tried.add(attempt)
                way = [*events, event]
                misses[siblings] += not note(
                    f"{name} > {label[:24]}", replay(start, way), start, way
                )
    return found
