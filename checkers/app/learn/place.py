"""The Learn place: one path through the chapters, of which one is open, and ways to practice."""

from functools import partial
from itertools import cycle, pairwise
from typing import NamedTuple

from checkers.app.coaching.course import chapter_at, read_course
from checkers.app.coaching.drills import due_drills
from checkers.app.core.errors import RefusalError
from checkers.app.core.host import Waiting
from checkers.app.game_screen.starting import challenge
from checkers.app.learn.pictures import picture_of
from checkers.app.progress.career import read_career
from checkers.app.progress.learning import read_progress
from checkers.app.progress.level import ask_level_once
from checkers.app.routes import learn
from checkers.app.saved.drills import DRILLS
from checkers.app.ui.layers import Page, PageScreen, link
from checkers.app.ui.portraits import portrait
from checkers.app.ui.tree import Action, Child, Node, h
from checkers.app.ui.widgets import glyph, menu_row
from checkers.coach.course import CHAPTERS, TEST_LENGTH
from checkers.coach.lessons import Chapter, Lesson
from checkers.engine.opponents.roster import OPPONENTS

# Where the stones lie, in percent of the path's width.
_WINDING = (18, 36, 64, 82, 64, 36)


class _Stone(NamedTuple):
    title: str
    note: str
    picture: Node
    action: Action
    done: bool
    next: bool = False


class LearnScreen(PageScreen[learn.Learn | learn.Chapter]):
    def load(self) -> Waiting[None]:
        app = self.app
        if isinstance(self.route, learn.Chapter) and self.route.key not in CHAPTERS:
            raise RefusalError("The course has no such chapter.")
        self.course = yield from read_course(app)
        self.coming = next(iter(self.course.coming()), None)
        self.progress = yield from read_progress(app)
        self.crowns = (yield from read_career(app)).crowns
        self.due = len(due_drills((yield from app.database.all(DRILLS)), app.clock.today))

    def page(self) -> Page:
        app, chapters = self.app, list(CHAPTERS.values())
        chapter = chapter_at(self.coming) if self.coming else chapters[-1]
        if isinstance(self.route, learn.Chapter):
            chapter = CHAPTERS[self.route.key]
        heading = h("header", h("h2", chapter.title, data_say=True), h("p", chapter.about))
        more = h("div.rows", menu_row("How to play", "help", link(app, learn.HowToPlay())))
        dials = (self._dial(number, each, chapter) for number, each in enumerate(chapters, 1))
        body = (
            self._practice(),
            h("div.dials", dials, role="group", aria_label="Chapters"),
            h("section.chapter", heading, _path(self._stones(chapter)), more, key=chapter.key),
        )
        return Page("Learn", body)

    def _practice(self) -> Node:
        app, rating, best = self.app, self.progress.shown_rating, self.progress.streak.best
        puzzles = partial(ask_level_once, app, link(app, learn.Puzzles()))
        tiles = (
            ("Puzzles", "target", puzzles, bool(rating) and f"Rated {rating}"),
            ("Streak", "flame", link(app, learn.Streak()), bool(best) and f"Best {best}"),
            ("Drills", "replay", link(app, learn.Drills()), bool(self.due) and f"{self.due} due"),
        )
        buttons = (
            h(
                "button.card",
                glyph(icon),
                h("strong", name),
                note and h("small", note),
                type="button",
                click=action,
                key=name,
            )
            for name, icon, action, note in tiles
        )
        return h("div.practice", buttons)

    def _dial(self, number: int, chapter: Chapter, opened: Chapter) -> Node:
        """A ring that fills with the chapter's lessons, and a trophy once it is finished."""
        done, total = sum(map(self.course.is_done, chapter.lessons)), len(chapter.lessons)
        finished = self.course.is_done(chapter)
        return h(
            "button.dial",
            h("span.cup", glyph("trophy")) if finished else h("span", data_number=number),
            type="button",
            click=partial(self._open, chapter),
            style=f"--share:{done / total:.0%}",
            title=chapter.title,
            aria_label=f"{chapter.title}: {done} of {total} lessons{', finished' * finished}",
            aria_pressed=chapter is opened,
            key=chapter.key,
        )

    def _open(self, chapter: Chapter) -> None:
        self.route = learn.Chapter(chapter.key)

    def _stones(self, chapter: Chapter) -> list[_Stone]:
        app, opponent = self.app, OPPONENTS[chapter.opponent]
        note = f"{TEST_LENGTH} puzzles"
        test = link(app, learn.ChapterTest(chapter.key))
        play = partial(challenge, app, opponent.id)
        passed, beaten = self.course.is_done(chapter), bool(self.crowns[opponent.id])
        face = portrait(opponent.id, "dismayed" if beaten else "calm")
        return [
            *map(self._lesson, chapter.lessons),
            _Stone("Chapter test", note, glyph("trophy"), test, passed, chapter is self.coming),
            _Stone(f"Beat {opponent.name}", "", face, play, beaten),
        ]

    def _lesson(self, lesson: Lesson) -> _Stone:
        app, coming = self.app, lesson is self.coming
        start = link(app, learn.Lesson(lesson.key))
        if coming and self.course.level.needs_asking:
            # The answer decides which lesson it is.
            start = partial(ask_level_once, app, link(app, learn.Lesson()))
        done = self.course.is_done(lesson)
        return _Stone(lesson.title, lesson.about, picture_of(lesson), start, done, coming)


def _path(stones: list[_Stone]) -> Node:
    """Each stone draws the stretch of road that leads to it."""
    places = pairwise([None, *(at for at, _ in zip(cycle(_WINDING), stones, strict=False))])
    rows, travelled = [], False
    for stone, (before, at) in zip(stones, places, strict=True):
        road = before and h(
            "svg.road",
            h("path", d=f"M{before} 0C{before} 60 {at} 40 {at} 100"),
            viewBox="0 0 100 100",
            preserveAspectRatio="none",
            aria_hidden=True,
            class_="travelled" if travelled and (stone.done or stone.next) else None,
        )
        rows.append(h("li", road or None, _stone(stone, at or 0), key=stone.title))
        travelled = stone.done
    return h("ol.path", rows)


def _stone(stone: _Stone, at: int) -> Node:
    badge: Child = stone.done and h("span.badge", glyph("check"))
    words = h(
        "span.words",
        h("strong", stone.title),
        stone.next
        and (
            h("small", stone.note, data_say=f"Next: {stone.title}. Tap Start."),
            h("span.button.primary", "Start"),
        ),
        stone.done and h("span.unseen", "Done"),
    )
    return h(
        "button.stone",
        h("span.face", stone.picture, badge, aria_hidden=True),
        words,
        type="button",
        click=stone.action,
        class_=f"{'right' if at > 50 else 'left'} {'done' if stone.done else ''}",
        style=f"--at:{min(at, 100 - at)}%",
        aria_current="step" if stone.next else None,
    )
