"""The opening explorer: each move here with its name, the book's value, and how its games went."""

from functools import cache, partial

from checkers.app.core.positions import position_text
from checkers.app.core.tasks import Task
from checkers.app.library.book import good_in_book
from checkers.app.library.indexer import Indexer, open_library
from checkers.app.routes.study import Games, Import
from checkers.app.saved.library import ALL_GAMES, OWN_GAMES
from checkers.app.ui.layers import link
from checkers.app.ui.scores import score_text
from checkers.app.ui.tree import Child, Node, h
from checkers.app.ui.widgets import button, plural, select
from checkers.app.viewer.panel import Panel
from checkers.app.viewer.viewer import Viewer
from checkers.library.positions import ResultCounts, move_code, scores_by_move, without_games
from checkers.rules import START, Game, Move, Position, Side
from checkers.rules.openings import name_of, named_lines

_TASK = "explorer"
_MOST_NAMES = 3
# A narrower part of the bar has no room for its percentage.
_LABELLED_SHARE = 30
_WORDED_SHARE = 75


class Explorer(Panel):
    label = "Openings"

    def __init__(self, viewer: Viewer) -> None:
        super().__init__(viewer)
        self.collection = ALL_GAMES
        self.position = START
        self.indexer: Indexer | None = None
        self.scores: dict[int, ResultCounts] = {}
        self.games = 0

    def load(self) -> None:
        if self.viewer.node.position != self.position:
            self.position, self.scores, self.games = self.viewer.node.position, {}, 0
        self.viewer.start(self._look(), _TASK)

    stepped = data_arrived = load

    def choose(self, collection: str) -> None:
        self.collection, self.scores, self.games = collection, {}, 0
        self.load()

    def _look(self) -> Task:
        yield from self.app.engine.book.load()
        if self.indexer is None:
            self.indexer = yield from open_library(self.app)
        yield from self.indexer.follow(self._count)

    def _count(self) -> Task:
        assert self.indexer
        shelves = self.indexer.shelves
        if not shelves.name(self.collection):
            self.collection = ALL_GAMES
        found = yield from shelves.postings(self.collection, self.position)
        self.games = sum(map(len, found.values()))
        # A second try is listed, but holds the moves of its first, which would count twice.
        self.scores = scores_by_move(
            without_games(visits, shelves.summaries[volume].second_tries)
            for volume, visits in found.items()
        )

    def body(self) -> Child:
        position = self.position
        book = self.app.engine.book
        values, good = book.values(position), good_in_book(book, position)

        def rank(move: Move) -> tuple[int, bool, int]:
            return -self._score(move).games, move not in good, -values.get(move, 0)

        # The list snaps to these boxes, which stay put when the counts come and sort the moves.
        rows = [
            h("div.slot", self._row(move, _value(values.get(move), move in good)))
            for move in sorted(position.legal_moves(), key=rank)
        ]
        return h("div.whole-rows", rows, self._source())

    def _score(self, move: Move) -> ResultCounts:
        return self.scores.get(move_code(move), ResultCounts())

    def _row(self, move: Move, value: Child) -> Node:
        score, names = self._score(move), _names_after(self.position.play(move))
        return h(
            "button.explorer-move",
            h("strong", str(move)),
            h("span.value", value),
            h(
                "span.about",
                bool(names) and h("small.names", names),
                bool(score.games) and self._results(score),
            ),
            bool(self.scores) and h("span.played", f"{score.games:,}" if score.games else ""),
            type="button",
            click=partial(self.play, move),
            key=str(move),
        )

    def _results(self, score: ResultCounts) -> Child:
        names, decided = self.app.settings.names, score.games - score.unknown
        spoken = (
            f"{names[Side.BLACK]} won {score.black:,}, {plural(score.draws, 'draw')},"
            f" {names[Side.WHITE]} won {score.white:,}. Games:"
        )
        bar, left = [], 0.0
        for name, count in ("first", score.black), ("drawn", score.draws), ("second", score.white):
            if share := count and 100 * count / decided:
                middle = f"{left + share / 2:.1f}%"
                word = " drawn" if name == "drawn" and share >= _WORDED_SHARE else ""
                text = h("text", f"{share:.0f}%{word}", x=middle, y="50%")
                label = share >= _LABELLED_SHARE and text
                part = h("rect", x=f"{left:.1f}%", width=f"{share:.1f}%", height="100%")
                bar.append(h("g", part, label, class_=name))
                left += share
        return bool(bar) and h("svg.results", bar, role="img", aria_label=spoken)

    def _source(self) -> Child:
        if not self.indexer:
            return None
        shelves = self.indexer.shelves
        if not shelves.total(ALL_GAMES).games:
            offer = button(
                "Import games to see their results", link(self.app, Import()), kind="quiet"
            )
            return h("div.explorer-foot", offer, key="source")
        choices = {key: shelves.name(key) for key in (ALL_GAMES, OWN_GAMES, *shelves.collections)}
        games = self.games
        listing = link(self.app, Games(self.collection, position_text(self.position)))
        return (
            h(
                "div.explorer-foot",
                select("Collection", choices, self.collection, self.choose),
                button(f"List {plural(games, 'game')}", listing, disabled=not games, key="list"),
                key="source",
            ),
            self.indexer.progress(),
        )


def _value(score: int | None, good: bool) -> Child:
    if score is None:
        return None
    spoken = good and h("span.unseen", "good")
    return h("span.badge", score_text(score), spoken, class_="win" if good else None)


def _names_after(position: Position) -> str:
    """The position's name, or else the nearest names that it can lead to."""
    if name := name_of(position):
        return name
    ahead = _names_ahead().get(position, [])
    more = "…" if len(ahead) > _MOST_NAMES else ""
    return f"Toward {', '.join(ahead[:_MOST_NAMES])}{more}" if ahead else ""


@cache
def _names_ahead() -> dict[Position, list[str]]:
    ahead: dict[Position, list[str]] = {}
    for name, moves in sorted(named_lines().items(), key=lambda each: len(each[1])):
        for position in Game(START, moves).positions[:-1]:
            ahead.setdefault(position, []).append(name)
    return ahead
