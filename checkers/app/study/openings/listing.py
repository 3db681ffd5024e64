"""The one list of openings and ballots."""

import re
from collections.abc import Sequence
from functools import cache

from checkers.app.core.app import App
from checkers.app.core.host import Waiting
from checkers.app.core.tasks import REDRAW, Task
from checkers.app.progress.dated_page import DatedPage
from checkers.app.progress.openings import RECENT_LINES, due_lines, knowledge_words, review_of
from checkers.app.routes import study
from checkers.app.saved.studies import TRAINED, MissedLine, Trained
from checkers.app.study.openings.ballots import DECKS, BallotDialog
from checkers.app.study.openings.theory import value_for_black
from checkers.app.ui.layers import Page, link
from checkers.app.ui.paging import on_page, pager
from checkers.app.ui.scores import lead_text
from checkers.app.ui.speech import unbroken
from checkers.app.ui.tree import Child, Node, h
from checkers.app.ui.widgets import (
    button,
    caption,
    card,
    choice,
    diagram,
    plural,
    row,
    search_field,
)
from checkers.rules import START, Game
from checkers.rules.openings import BARRED_BY_NAME, every_line, named_lines, opening_name

Moves = tuple[str, ...]

BARRED = "Barred"
_LISTS: dict[str, Child] = {"named": "Named", "two-move": "2-move", "three-move": "3-move"}
_MOVE_NUMBER = re.compile(r"\d+\.+")
_MOVE = re.compile(r"(\d+)(?:\s*[-–—x×]\s*(\d*))?")


def review_card(app: App, due: list[MissedLine]) -> Node:
    picture = diagram(due[0].position, "", bottom=due[0].side)
    note = f"{plural(len(due), 'line')} to try again today"
    return card("Missed lines", note, picture, link(app, review_of(due[0])))


def pips(trained: Trained) -> Node:
    """One is filled for each recent line that had no miss."""
    dots = (h("i.on" if at < sum(trained.recent) else "i") for at in range(RECENT_LINES))
    return h("span.pips", dots, role="img", aria_label=knowledge_words(trained))


def value_words(app: App, opening: Game) -> str:
    """Nothing, past the book."""
    if tuple(map(str, opening.moves)) in BARRED_BY_NAME:
        return BARRED
    value = value_for_black(app.engine.book, opening.position)
    return "" if value is None else lead_text(value, app.settings.names)


def search(query: str) -> list[Moves]:
    """The openings that have every word in their name, and every move, in any order.

    The shortest come first.
    """
    query = _MOVE_NUMBER.sub(" ", query.casefold())
    wanted = [re.compile(f"{start}[-x]{end}") for start, end in _MOVE.findall(query)]
    words = _plain(_MOVE.sub(" ", query)).split()
    found = [
        moves
        for moves, name in _names().items()
        if all(word in _plain(name) for word in words)
        and all(any(map(move.match, moves)) for move in wanted)
    ]
    return sorted(found, key=len)


def _plain(text: str) -> str:
    return re.sub(r"\W", " ", re.sub("['’]", "", text.casefold()))


@cache
def _names() -> dict[Moves, str]:
    return {moves: opening_name(moves) or "" for moves in every_line()}


class OpeningsScreen(DatedPage[study.Openings]):
    def load(self) -> Waiting[None]:
        self.today = self.app.clock.today
        self.due = yield from due_lines(self.app)
        self.trained = yield from self.app.database.all(TRAINED)
        self.data_arrived()

    def data_arrived(self) -> None:
        self.start(self._read_book())

    def _read_book(self) -> Task:
        yield from self.app.engine.book.load()
        yield REDRAW

    def change(self, **fields: object) -> None:
        self.route = self.route.but(**{"page": 0, **fields})

    def page(self) -> Page:
        app, route = self.app, self.route
        field = search_field(
            "Search the openings",
            "Name or moves",
            route.words,
            lambda words: self.change(words=words),
        )
        searching = bool(route.words.strip())
        if searching:
            rows = self._openings(search(route.words))
        else:
            rows = self._openings(DECKS.get(route.deck) or list(named_lines().values()))
        lists = choice("Show", _LISTS, route.deck, lambda deck: self.change(deck=deck), "wrap")
        body = bool(self.due) and review_card(app, self.due), field, not searching and lists, rows
        draw = button("Draw a ballot", lambda: app.navigator.open(BallotDialog(app)), icon="dice")
        return Page("Openings", body, draw)

    def _openings(self, listed: Sequence[Moves]) -> Child:
        if not listed:
            return h("p.muted", "No opening has that name or those moves.", role="status")
        page = self.route.page
        rows = h("div.rows", map(self._opening, on_page(listed, page)), key=f"page {page}")
        return rows, pager(len(listed), page, lambda page: self.change(page=page))

    def _opening(self, moves: Moves) -> Node:
        key, app = ",".join(moves), self.app
        value = value_words(app, Game(START, moves))
        words = h("strong", _names()[moves]), h("small.notation", unbroken(" ".join(moves)))
        known = bool(value) and h("span.badge", value), pips(self.trained.get(key, Trained()))
        opening = link(app, study.Opening(key, app.settings.side))
        return row(opening, caption(*words), h("span.known", known), key=key)
