"""The Learn place: one path through the chapters, of which one is open, and ways to practice."""

from functools import partial
from itertools import cycle, pairwise
from typing import NamedTuple

from checkers.app.coaching.course import chapter_at, read_course
from checkers.app.coaching.drills import due_drills
from checkers.app.core.errors import RefusalError
from checkers.app.core.host import Waiting
from checkers.app.learn.pictures import picture_of
from checkers.app.progress.dated_page import DatedPage
from checkers.app.progress.learning import read_progress
from checkers.app.progress.level import ask_level_once
from checkers.app.routes import learn
from checkers.app.saved.drills import DRILLS
from checkers.app.ui.layers import Page, link, open_dialog
from checkers.app.ui.tree import Action, Child, Node, h
from checkers.app.ui.widgets import caption, glyph, menu_row, row
from checkers.coach.course import CHAPTERS, TEST_LENGTH
from checkers.coach.course.rules import RULES
from checkers.coach.lessons import Chapter, Lesson

# Where the stones lie, in percent of the path's width.
_WINDING = (18, 36, 64, 82, 64, 36)


class _Stone(NamedTuple):
    title: str
    note: str
    picture: Node
    action: Action
    done: bool
    next: bool


class LearnScreen(DatedPage[learn.Learn | learn.Chapter]):
    def load(self) -> Waiting[None]:
        app, self.today = self.app, self.app.clock.today
        if isinstance(self.route, learn.Chapter) and self.route.key not in CHAPTERS:
            raise RefusalError("The course has no such chapter.")
        self.course = yield from read_course(app)
        self.coming = next(iter(self.course.coming()), None)
        self.progress = yield from read_progress(app)
        self.due = len(due_drills((yield from app.database.all(DRILLS)), self.today))

    def page(self) -> Page:
        app, chapters = self.app, list(CHAPTERS.values())
        chapter = chapter_at(self.coming) if self.coming else chapters[-1]
        if isinstance(self.route, learn.Chapter):
            chapter = CHAPTERS[self.route.key]
        rules = h("div.rows", menu_row("How to play", "help", link(app, learn.HowToPlay())))
        path = _path(self._stones(chapter)), chapter is RULES and rules
        return Page("Learn", (self._practice(), h("section.chapter", self._banner(chapter), path)))

    def _practice(self) -> Node:
        app, rating = self.app, self.progress.shown_rating
        puzzles = partial(ask_level_once, app, link(app, learn.Puzzles()))
        tiles = (
            ("Puzzles", "target", puzzles, bool(rating) and f"Rated {rating}"),
            ("Drills", "replay", link(app, learn.Drills()), bool(self.due) and f"{self.due} due"),
        )
        buttons = (
            h(
                "button.card",
                glyph(icon),
                caption(h("strong", name), note),
                type="button",
                click=action,
                key=name,
            )
            for name, icon, action, note in tiles
        )
        return h("div.practice", buttons)

    def _banner(self, chapter: Chapter) -> Node:
        """The open chapter's name, which leads to the others."""
        number = list(CHAPTERS).index(chapter.key) + 1
        words = caption(f"Chapter {number} of {len(CHAPTERS)}", h("strong", chapter.title))
        choose = partial(open_dialog, self.app, self._chapters_dialog, chapter)
        named = {"type": "button", "aria_haspopup": "dialog", "key": "chapters"}
        return h("h2", h("button.chapter-name", words, glyph("list"), click=choose, **named))

    def _chapters_dialog(self, opened: Chapter) -> Page:
        rows = (self._chapter(n, each, opened) for n, each in enumerate(CHAPTERS.values(), 1))
        return Page("Chapters", h("div.rows.chapters", rows))

    def _chapter(self, number: int, chapter: Chapter, opened: Chapter) -> Node:
        """Its ring fills with the lessons, and holds a trophy once it is finished."""
        done, total = sum(map(self.course.is_done, chapter.lessons)), len(chapter.lessons)
        finished = self.course.is_done(chapter)
        face = h("span.cup", glyph("trophy")) if finished else h("span", data_number=number)
        return row(
            partial(self._open, chapter),
            h("span.dial", face, style=f"--share:{done / total:.0%}", aria_hidden=True),
            caption(h("strong", chapter.title), chapter.about),
            h("span.unseen", f"{done} of {total} lessons{', finished' * finished}"),
            aria_current="true" if chapter is opened else None,
            key=chapter.key,
        )

    def _open(self, chapter: Chapter) -> None:
        self.app.navigator.close_all()
        self.route = learn.Chapter(chapter.key)

    def _stones(self, chapter: Chapter) -> list[_Stone]:
        note, test = f"{TEST_LENGTH} puzzles", link(self.app, learn.ChapterTest(chapter.key))
        passed = self.course.is_done(chapter)
        return [
            *map(self._lesson, chapter.lessons),
            _Stone("Chapter test", note, glyph("trophy"), test, passed, chapter is self.coming),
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
        stone.next and (h("small", stone.note), h("span.button.primary", "Start")),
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
