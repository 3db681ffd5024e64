"""The library's first screen: its collections, and the space that they use."""

from checkers.app.core.host import Waiting
from checkers.app.library.indexer import Indexer, open_library
from checkers.app.library.shelves import Total
from checkers.app.routes.study import Games, Import, Library
from checkers.app.saved.library import ALL_GAMES
from checkers.app.ui.layers import Page, PageScreen, link
from checkers.app.ui.tree import Node, h
from checkers.app.ui.widgets import button, menu_row, plural


def space(characters: int) -> str:
    """What is stored is ASCII, a byte to a character."""
    if characters < 1_000_000:
        return f"{max(1, round(characters / 1000))} KB"
    return f"{characters / 1_000_000:.1f} MB"


def mostly_problems(total: Total) -> bool:
    """Whether most of the games start from a set-up position."""
    return 2 * total.problems > total.games


def contents(total: Total) -> str:
    return plural(total.games, "problem" if mostly_problems(total) else "game")


class LibraryScreen(PageScreen[Library]):
    indexer: Indexer

    def load(self) -> Waiting[None]:
        self.indexer = yield from open_library(self.app)
        self.start(self.indexer.follow(current=True))

    def page(self) -> Page:
        shelves = self.indexer.shelves
        everything = shelves.total(ALL_GAMES)
        if shelves.collections:
            note = f"The library takes {space(everything.characters)} on this device."
        else:
            note = (
                "Import a PDN file of games or problems, and it stays here."
                " You can search it by player, event, opening or position."
            )
        search = menu_row(
            "Search all games",
            "search",
            link(self.app, Games()),
            "Yours too, by name, year, opening or position",
        )
        rows = [self._row(key) for key in shelves.collections]
        body = (
            h("div.rows", search, key="search"),
            bool(rows) and h("div.rows", rows, key="collections"),
            self.indexer.progress(),
            h("p.muted", note, key="note"),
        )
        add = button("Import PDN", link(self.app, Import()), icon="upload", kind="primary")
        return Page("Library", body, add)

    def _row(self, key: str) -> Node:
        total = self.indexer.shelves.total(key)
        note = f"{contents(total)} · {space(total.characters)}"
        return menu_row(
            self.indexer.shelves.name(key), "book", link(self.app, Games(key)), note, key=key
        )
