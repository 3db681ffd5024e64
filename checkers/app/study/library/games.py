"""The games of a collection, or of the whole library, and the search through them."""

import re
from collections.abc import Collection
from functools import partial

from checkers.app.core.app import App
from checkers.app.core.errors import RefusalError
from checkers.app.core.host import Request, Waiting
from checkers.app.core.positions import read_position
from checkers.app.core.tasks import Task
from checkers.app.library.indexer import Indexer, open_library
from checkers.app.library.shelves import collection_of
from checkers.app.library.sources import recent_studies
from checkers.app.routes.study import Games, Import, Problems
from checkers.app.routes.viewer import View
from checkers.app.saved.library import ALL_GAMES
from checkers.app.study.library.forms import CollectionDialog, FilterDialog, result_names
from checkers.app.study.library.importing import show_record
from checkers.app.study.library.search import Found, Hit, export, find, hits, record_of
from checkers.app.ui.export import file_name
from checkers.app.ui.game_tags import RESULTS, describe
from checkers.app.ui.layers import Page, PageScreen, link
from checkers.app.ui.paging import on_page, pager
from checkers.app.ui.tree import Child, Node, h
from checkers.app.ui.widgets import (
    button,
    caption,
    diagram,
    glyph,
    icon_button,
    menu_row,
    row,
    search_field,
    switch,
)
from checkers.library.positions import first_visit
from checkers.library.rows import Filter, folded, words_in
from checkers.rules import AMERICAN, RULE_SETS, FenError, Position, parse_fen, parse_rules
from checkers.rules.openings import positions_named

_MOST_STUDIES = 5
_LIKE_A_FEN = re.compile(r"(?i)\s*(\[\s*FEN\b|\"?[BW]\s*:\s*[BW])")
_LETTERED = re.compile(r"(?i)[ac-h][1-8]")


def _readings(fen: str, rule_sets: Collection[str]) -> list[Position]:
    """A FEN names no rules, so it is read under each set. Those of its own notation come first."""
    sets = [each for name, each in RULE_SETS.items() if name in rule_sets] or [AMERICAN]
    readings, faults = [], []
    for rules in sets:
        try:
            readings.append(parse_fen(fen, rules))
        except FenError as error:
            faults.append(error)
    if not readings:
        raise faults[0]
    return sorted(readings, key=lambda each: each.fen().isupper() == bool(_LETTERED.search(fen)))


class LibraryScreen(PageScreen[Games]):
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
        rules = route.rules and parse_rules(route.rules).name
        # The first of these says where a result opens.
        sought = [[read_position(route.position)]] if route.position else []
        words, fault = route.words, ""
        if _LIKE_A_FEN.match(words):
            try:
                sets = [rules] if rules else shelves.rule_sets(route.collection)
                sought.append(_readings(words, sets))
                words = ""
            except FenError as error:
                fault = str(error)
        if route.opening:
            sought.append(positions_named(route.opening))
        filters = route.player, route.event, route.year, route.result, route.faults
        wanted = Filter(words, *filters, rules)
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
            route == Games() and self._collections(),
            self._chips(),
            self._position(),
            self._studies(),
            self.indexer.progress(),
            self._heading(),
            bool(total.faults or route.faults) and h("div.rows", only_faults, key="faults"),
            h("div.rows.games", map(self._row, self.shown), key=f"page {route.page}"),
        )
        turn = pager(self.count, route.page, lambda page: self.change(page=page))
        solving = route.collection in shelves.collections and total.mostly_problems
        solve = button(
            "Solve as puzzles", link(self.app, Problems(route.collection)), icon="target"
        )
        title = "Library" if route.collection == ALL_GAMES else shelves.name(route.collection)
        return Page(title, (solving and h("div.buttons", solve, key="solve"), body), turn)

    def _collections(self) -> Node:
        app, shelves = self.app, self.indexer.shelves
        rows = (
            menu_row(each.name, "book", link(app, Games(key)), shelves.total(key).contents, key=key)
            for key, each in shelves.collections.items()
        )
        about = "" if shelves.collections else "A file of games or problems stays here, to search"
        add = menu_row("Import PDN", "upload", link(app, Import()), about)
        return h("div.rows", rows, add, key="collections")

    def _heading(self) -> Node:
        route, shelves = self.searched, self.indexer.shelves
        total = shelves.total(route.collection)
        if route.but(page=0) == Games(route.collection):
            # The player's own games are not counted until they are indexed.
            unread = self.indexer.busy or self.indexer.failure
            words = total.contents if total.games else "" if unread else "No games yet"
        elif self.fault:
            words = self.fault
        elif self.count:
            words = f"{self.count:,} of {total.contents}"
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
            "result": route.result and result_names(self.app).get(route.result, route.result),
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
            caption(h("strong", "Games that reach this position"), f"{mover} to move"),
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
        listed = hit.row
        tags = {
            "Black": listed.black,
            "White": listed.white,
            "Event": listed.event,
            "Date": listed.date,
            "Result": listed.result,
        }
        headline, details = describe(tags, first=listed.rule_set.first)
        details += listed.study, listed.opening, listed.rules and listed.rule_set.title
        if self.route.collection == ALL_GAMES:
            details.append(self.indexer.shelves.name(collection_of(hit.volume)))
        result = RESULTS.get(listed.result, "")
        rest = (each for each in dict.fromkeys(details) if each not in ("", headline, result))
        fault = listed.fault and h("small.fault", listed.fault)
        return row(
            partial(self.choose, hit),
            h("span.ordinal", str(hit.ordinal)),
            caption(headline or f"Game {hit.ordinal:,}", " · ".join(rest), fault),
            bool(result) and h("span.badge", result),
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
        name = file_name(shelves.name(self.route.collection)) or "games"
        yield from export(self.app, shelves, self.found, f"{name}.pdn")

    def leave(self) -> None:
        if self.running("export"):
            self.app.notices.show("export", "You left before it was done, so nothing was exported.")
