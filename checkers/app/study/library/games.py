"""The games of a collection, or of the whole library, and the search through them."""

import re
from functools import partial

from checkers.app.core.app import App
from checkers.app.core.errors import RefusalError
from checkers.app.core.host import Request, Waiting
from checkers.app.core.tasks import Task
from checkers.app.library.indexer import Indexer, open_library
from checkers.app.library.shelves import collection_of
from checkers.app.library.sources import recent_studies
from checkers.app.routes.study import Games, Problems
from checkers.app.routes.viewer import View
from checkers.app.saved.library import ALL_GAMES
from checkers.app.study.library.forms import (
    CollectionDialog,
    FilterDialog,
    result_names,
    rules_searched,
)
from checkers.app.study.library.home import contents, mostly_problems
from checkers.app.study.library.importing import show_record
from checkers.app.study.library.search import Found, Hit, export, find, hits, record_of
from checkers.app.ui.game_tags import RESULTS, describe
from checkers.app.ui.layers import Page, PageScreen, link
from checkers.app.ui.paging import on_page, pager
from checkers.app.ui.tree import Child, Node, h
from checkers.app.ui.widgets import (
    button,
    diagram,
    glyph,
    icon_button,
    menu_row,
    search_field,
    switch,
)
from checkers.library.positions import first_visit
from checkers.library.rows import Filter, folded, words_in
from checkers.rules import FenError, Position, parse_fen, parse_rules
from checkers.rules.openings import positions_named

_MOST_STUDIES = 5
_LIKE_A_FEN = re.compile(r"(?i)\s*(\[\s*FEN\b|\"?[BW]\s*:\s*[BW])")


class GamesScreen(PageScreen[Games]):
    indexer: Indexer

    def __init__(self, app: App, route: Games) -> None:
        super().__init__(app, route)
        self.found: Found = {}
        self.count = 0
        self.searched = route
        self.shown: list[Hit] = []
        self.studies: dict[str, str] = {}
        self.sought: list[list[Position]] = []
        self.fault = ""

    def load(self) -> Waiting[None]:
        self.indexer = yield from open_library(self.app)
        if not self.indexer.shelves.name(self.route.collection):
            raise RefusalError("That collection is not on this device.")
        yield from (each for each in self._search() if isinstance(each, Request))
        self.start(self.indexer.follow(self._search, current=True))

    def _search(self) -> Task:
        route, shelves = self.route, self.indexer.shelves
        rules = rules_searched(route.rules, shelves.rule_sets(route.collection))
        # The first of these says where a result opens.
        sought = [[parse_fen(route.position, rules)]] if route.position else []
        words, fault = route.words, ""
        if _LIKE_A_FEN.match(words):
            try:
                sought.append([parse_fen(words, rules)])
                words = ""
            except FenError as error:
                fault = str(error)
        if route.opening:
            sought.append(positions_named(route.opening))
        filters = route.player, route.event, route.year, route.result, route.faults
        wanted = Filter(words, *filters, route.rules and rules.name)
        found = yield from find(shelves, route.collection, wanted, sought)
        count = sum(map(len, found.values()))
        places = on_page(range(count), route.page)
        assert isinstance(places, range)
        shown = yield from hits(shelves, route.collection, found, places)
        self.studies = yield from self._studies_named(words_in(words))
        self.found, self.count, self.shown, self.searched = found, count, shown, route
        self.sought, self.fault = sought, fault

    def _studies_named(self, words: list[str]) -> Waiting[dict[str, str]]:
        if not words or self.route.collection != ALL_GAMES:
            return {}
        names = {key: each.name for key, each in (yield from recent_studies(self.app)).items()}
        return {key: name for key, name in names.items() if all(w in folded(name) for w in words)}

    def change(self, **fields: object) -> None:
        if fields.get("rules", self.route.rules) != self.route.rules:
            fields.setdefault("position", "")  # It is written in the notation of its rules.
        self.route = self.route.but(**{"page": 0, **fields})
        self.start(self.indexer.follow(self._search))

    def page(self) -> Page:
        route, shelves = self.route, self.indexer.shelves
        total = shelves.total(route.collection)
        field = search_field(
            "Search the games",
            "Names or FEN",
            route.words,
            lambda words: self.change(words=words),
        )
        filters = FilterDialog(self.app, route, shelves.rule_sets(route.collection), self.change)
        only_faults = switch(
            f"Show only games with errors ({total.faults:,})",
            route.faults,
            lambda only: self.change(faults=only),
        )
        body = (
            h(
                "div.search-bar",
                field,
                button("Filters", partial(self.app.navigator.open, filters)),
                key="search",
            ),
            self._chips(),
            self._position(),
            self._studies(),
            self.indexer.progress(),
            self._heading(),
            bool(total.faults or route.faults) and h("div.rows", only_faults, key="faults"),
            h("div.rows.games", map(self._row, self.shown), key=f"page {route.page}"),
        )
        turn = pager(self.count, route.page, lambda page: self.change(page=page))
        return Page(shelves.name(route.collection), (self._solving(), body), turn)

    def _solving(self) -> Child:
        key, shelves = self.route.collection, self.indexer.shelves
        if key not in shelves.collections or not mostly_problems(shelves.total(key)):
            return None
        solve = link(self.app, Problems(key))
        return h("div.buttons", button("Solve as puzzles", solve, icon="target"), key="solve")

    def _heading(self) -> Node:
        route, shelves = self.searched, self.indexer.shelves
        total = shelves.total(route.collection)
        if route.but(page=0) == Games(route.collection):
            words = contents(total) if total.games else "No games yet"
        elif self.fault:
            words = self.fault
        elif self.count:
            words = f"{self.count:,} of {contents(total)}"
        else:
            words = "No game matches" + (" so far" if shelves.unindexed(route.collection) else "")
        manage = CollectionDialog(self.app, self.indexer, route.collection, self.count, self.export)
        done = route == self.route and not shelves.unindexed(route.collection)
        return h(
            "div.list-head",
            h(
                "p.count",
                "Exporting…" if self.running("export") else words,
                data_listed=done,
                role="status",
            ),
            bool(total.games)
            and icon_button("Export and more", "more", partial(self.app.navigator.open, manage)),
            key="count",
        )

    def _chips(self) -> Child:
        route = self.route
        labels = {
            "player": route.player,
            "event": route.event,
            "year": route.year,
            "result": result_names(self.app).get(route.result, route.result)
            if route.result
            else "",
            "opening": route.opening,
            "rules": route.rules and parse_rules(route.rules).title,
        }
        chips = [
            h(
                "button.chip",
                h("span", label),
                glyph("close"),
                type="button",
                click=partial(self.change, **{name: ""}),
                aria_label=f"Remove the filter {label}",
                key=name,
            )
            for name, label in labels.items()
            if label
        ]
        return bool(chips) and h("div.chips", chips, key="chips")

    def _position(self) -> Child:
        if not (self.sought and (self.searched.position or _LIKE_A_FEN.match(self.searched.words))):
            return None
        position, field = self.sought[0][0], "position" if self.searched.position else "words"
        mover = self.app.settings.names[position.turn]
        return h(
            "div.card.sought",
            diagram(position, "The position that is searched for"),
            h(
                "span.words",
                h("strong", "Games that reach this position"),
                h("small", f"{mover} to move"),
            ),
            icon_button("Remove the position", "close", partial(self.change, **{field: ""})),
            key="position",
        )

    def _studies(self) -> Child:
        rows = [
            menu_row(name, "book", link(self.app, View(key)), "Your study", key=key)
            for key, name in list(self.studies.items())[:_MOST_STUDIES]
        ]
        return bool(rows) and h("div.rows", rows, key="studies")

    def _row(self, hit: Hit) -> Node:
        row = hit.row
        tags = {"Black": row.black, "White": row.white, "Event": row.event, "Date": row.date}
        headline, details = describe(tags, first=row.rule_set.first)
        details += row.study, row.opening, row.rules and row.rule_set.title
        if self.route.collection == ALL_GAMES:
            details.append(self.indexer.shelves.name(collection_of(hit.volume)))
        return h(
            "button.row",
            h("span.ordinal", str(hit.ordinal)),
            h(
                "span.words",
                h("span", headline or f"Game {hit.ordinal:,}"),
                h(
                    "small",
                    " · ".join(
                        each for each in dict.fromkeys(details) if each not in ("", headline)
                    ),
                ),
                bool(row.fault) and h("small.fault", row.fault),
            ),
            row.result in RESULTS and h("span.badge", RESULTS[row.result]),
            type="button",
            click=partial(self.choose, hit),
            key=f"{hit.volume} {hit.number}",
        )

    def choose(self, hit: Hit) -> Waiting[None]:
        record = yield from record_of(self.app, self.indexer.shelves, hit)
        line = [node.position for node in (record.root, *record.root.main_line())]
        sought = next(iter(self.sought), [])
        ply = next(filter(None, (first_visit(line, position) for position in sought)), 0)
        if hit.own_id:
            self.app.navigator.go(View(hit.own_id, ply))
        else:
            show_record(self.app, record, hit.row.fault, ply)

    def export(self) -> None:
        self.app.navigator.close_all()
        self.start(self._export(), "export")

    def _export(self) -> Task:
        shelves = self.indexer.shelves
        stem = re.sub(r"[^\w-]+", "-", shelves.name(self.route.collection)).strip("-")
        yield from export(self.app, shelves, self.found, f"{stem or 'games'}.pdn")

    def leave(self) -> None:
        if self.running("export"):
            self.app.notices.show("export", "You left before it was done, so nothing was exported.")
