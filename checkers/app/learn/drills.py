"""Drills from the player's own games: what is due, the ideas missed most, and the practice."""

from datetime import date

from checkers.app.coaching.drills import drills_for_today, due_drills, missed_ideas_section
from checkers.app.coaching.reviewing import MatchReview, recent_games
from checkers.app.coaching.second_chance import SecondChance, Slip
from checkers.app.core.app import App
from checkers.app.core.errors import RefusalError
from checkers.app.core.host import Waiting
from checkers.app.core.routes import Route
from checkers.app.core.settings import LAST_VISIT
from checkers.app.core.tasks import REDRAW, Task
from checkers.app.exercises.stepper import onward_button, voice_for
from checkers.app.progress.dated_page import DatedPage
from checkers.app.progress.days import keep_streak
from checkers.app.routes import learn, play
from checkers.app.saved.drills import DRILLS, Drill
from checkers.app.ui.layers import BoardScreen, Layout, Page, link
from checkers.app.ui.speech import speech
from checkers.app.ui.tree import Child, Node, h
from checkers.app.ui.widgets import (
    card,
    control,
    diagram,
    glyph,
    menu_row,
    plural,
    progress_bar,
    totals,
)
from checkers.coach import spacing
from checkers.rules import Move, parse_fen

_TITLE = "Drills"
_HOW_IT_WORKS = (
    "The key moments of your latest games, and of any that you review, come back here. Solve"
    " one and it returns after a longer gap each time, until you have learned it. Miss it and it"
    " returns tomorrow. Only games of American checkers, with no house rules, make drills."
)


def _when(day: int, today: date) -> str:
    days = day - today.toordinal()
    return "tomorrow" if days == 1 else f"in {days} days"


def _first_intact(app: App, drills: dict[str, Drill], keys: list[str]) -> Waiting[Drill | None]:
    """A drill is checked only when read by its key. Damaged ones are dropped from `drills`."""
    for key in keys:
        if key in drills and (drill := (yield from app.database.get(DRILLS, key))):
            return drill
        drills.pop(key, None)
    return None


def _looking(work: MatchReview) -> Node:
    bar = progress_bar(round(work.progress, 2), 1, "Review")
    return speech("Looking through your latest games…", (work.delay, bar))


class DrillsScreen(DatedPage[learn.Drills]):
    """Lists what is due. It reviews the latest games, since most players never ask it to."""

    work: MatchReview | None = None

    def load(self) -> Waiting[None]:
        self.work, self.today = None, self.app.clock.today
        yield from self._read()
        self.start(self._catch_up())

    def _catch_up(self) -> Task:
        for match in (yield from recent_games(self.app)):
            work = MatchReview(self.app, match)
            yield from work.read()
            if not work.finished:
                self.work = work
                yield REDRAW
                yield from work.run()
            yield from self._read()
        self.work = None
        yield REDRAW

    def _read(self) -> Waiting[None]:
        self.drills = yield from self.app.database.all(DRILLS)
        self.first = yield from _first_intact(
            self.app, self.drills, due_drills(self.drills, self.today)
        )

    def page(self) -> Page:
        drills, due = self.drills.values(), due_drills(self.drills, self.today)
        cards = [drill.card for drill in drills if not drill.card.is_retired]
        learned = sum(each.learned for each in cards)
        figures = {"Due today": len(due), "Later": len(cards) - len(due) - learned}
        body = (
            bool(due or not self.work) and self._lead(len(due)),
            _looking(self.work) if self.work else None,
            bool(cards) and totals({**figures, "Learned": learned}),
            missed_ideas_section(self.app, drills),
            h("p.muted", _HOW_IT_WORKS),
        )
        return Page(_TITLE, body)

    def _lead(self, due: int) -> Node:
        app = self.app
        if self.first:
            position = parse_fen(self.first.fen)
            picture = diagram(position, "", bottom=position.turn)
            note, start = "Find the move that you missed.", link(app, learn.Drill())
            return card(f"{plural(due, 'drill')} for today", note, picture, start, "Start")
        title, note = "No drills yet", "Your mistakes will show up here after an American game."
        if self.drills:
            day = spacing.next_due({key: drill.card for key, drill in self.drills.items()})
            title = "All done for today"
            retired = any(drill.card.is_retired for drill in self.drills.values())
            none_left = "No drills are left." if retired else "All are learned."
            note = f"The next is due {_when(day, self.today)}." if day else none_left
        picture = glyph("check" if self.drills else "target")
        return card(title, note, picture, link(app, play.ComputerGame()), "Play a game")


class DrillScreen(BoardScreen[learn.Drill]):
    """Sets the drills that are due, one after another. Skipping one costs nothing."""

    exercise: SecondChance | None = None
    skipped: frozenset[str] = frozenset()

    def load(self) -> Waiting[None]:
        self.drills = yield from self.app.database.all(DRILLS)
        if not (
            self.exercise or (yield from self._set_first_of([self.route.key, *self._waiting()]))
        ):
            raise RefusalError("No drills are due today.")
        if self.exercise:
            self.exercise.resume()

    def _waiting(self) -> list[str]:
        choose = drills_for_today if self.route.visiting else due_drills
        due = choose(self.drills, self.app.clock.today)
        return [key for key in due if key not in self.skipped]

    def _set_first_of(self, keys: list[str]) -> Waiting[bool]:
        if drill := (yield from _first_intact(self.app, self.drills, keys)):
            self._set(drill)
        return drill is not None

    def _set(self, drill: Drill) -> None:
        slip = Slip.of(drill)
        self.drill, self.side = drill, slip.side
        self.route = self.route.but(key=drill.key)
        voice = voice_for(self.app, slip.side)
        self.exercise = SecondChance(self.app, self, slip, voice, on_result=self._answered)

    def _answered(self, right: bool) -> None:
        today = self.app.clock.today.toordinal()
        self._keep(self.drill.card.answered(right, today))
        keep_streak(self.app)

    def _keep(self, card: spacing.Card) -> None:
        self.drill = self.drills[self.drill.key] = self.drill._replace(card=card)
        self.app.database.put(DRILLS, self.drill.key, self.drill)

    def route_to_resume(self) -> Route | None:
        """The way back from a visit would be lost, so the next starts where this one came from."""
        return None if self.route.visiting else self.route

    def play(self, move: Move) -> None:
        if self.exercise:
            self.exercise.play(move)

    def go_on(self) -> Waiting[None]:
        self.skipped |= {self.drill.key}
        if (yield from self._set_first_of(self._waiting())):
            return
        app = self.app
        app.saves[LAST_VISIT] = app.saves[LAST_VISIT]._replace(drills_seen=app.clock.today)
        if self.route.visiting:
            app.navigator.back()
        else:
            app.navigator.replace(learn.Drills())

    def retire(self) -> Waiting[None]:
        self.app.navigator.close_all()
        self._keep(self.drill.card.retired(self.app.clock.today.toordinal()))
        yield from self.go_on()

    def menu(self) -> Child:
        return menu_row("Don’t ask this one again", "check", self.retire)

    def layout(self) -> Layout:
        assert self.exercise
        others = len(set(self._waiting()) - {self.drill.key})
        status = f"You play {self.app.settings.names[self.exercise.side or self.side]}"
        left = f"{others} more today" if others else "Last one today"
        card = self.drill.card
        # A second line here would push the board down, so the verdict stands alone.
        if self.exercise.done and card.learned and not card.is_retired:
            status, left = "Learned!", ""
        elif self.exercise.done and card.due > self.app.clock.today.toordinal():
            status, left = f"Comes back {_when(card.due, self.app.clock.today)}", ""
        onward = "Next drill" if others else "Finish"
        skip = control("Skip", "next", self.go_on, data_once=True)
        return Layout(
            _TITLE,
            self.exercise.board(self.side),
            above=h("p.drill-standing", h("strong", status), h("span", left)),
            panel=h("div.review-panel", self.exercise.card(onward_button(onward, self.go_on))),
            controls=[*self.exercise.controls(), skip],
            study=True,
        )
