"""The library's dialogs: a search's filters, and what can be done with a collection."""

from collections.abc import Callable, Mapping
from functools import partial

from checkers.app.core.app import App
from checkers.app.core.host import Waiting
from checkers.app.library.indexer import Indexer
from checkers.app.library.name_dialog import NameDialog
from checkers.app.routes.study import Games
from checkers.app.ui.dialogs import confirm
from checkers.app.ui.layers import Dialog, Page
from checkers.app.ui.tree import Action, Node, h
from checkers.app.ui.widgets import button, menu_row, plural, select
from checkers.library.rows import years_in
from checkers.rules import AMERICAN, RULE_SETS, Side
from checkers.rules.openings import named_lines

_LONGEST_FIELD = 200


def result_names(app: App) -> dict[str, str]:
    names = app.settings.names
    return {
        "": "Any result",
        "1-0": f"{names[Side.BLACK]} won",
        "1/2-1/2": "Draw",
        "0-1": f"{names[Side.WHITE]} won",
    }


def space(characters: int) -> str:
    """What is stored is ASCII, a byte to a character."""
    if characters < 1_000_000:
        return f"{max(1, round(characters / 1000))} KB"
    return f"{characters / 1_000_000:.1f} MB"


class FilterDialog(Dialog):
    """Asks for a search's filters. However it is closed, those that are valid apply."""

    def __init__(
        self, app: App, route: Games, rule_sets: set[str], apply: Callable[..., None]
    ) -> None:
        super().__init__(app)
        self.apply = apply
        self.rule_sets = rule_sets
        names = ("player", "event", "year", "result", "opening", "rules")
        self.fields: dict[str, str] = {name: getattr(route, name) for name in names}
        self.fault = ""

    def page(self) -> Page:
        openings = {"": "Any opening", **{name: name for name in named_lines()}}
        sets = {name: each.title for name, each in RULE_SETS.items() if name in self.rule_sets}
        body = h(
            "form.stack.filters",
            len(sets) > 1 and self._list("rules", "Rules", {"": "Any rules", **sets}),
            self._text("player", "Player", "One name, or two"),
            self._text("event", "Event or place", ""),
            h(
                "div.pair",
                self._text("year", "Year", "1946-1955"),
                self._list("result", "Result", result_names(self.app)),
            ),
            (not sets or AMERICAN.name in sets) and self._list("opening", "Opening", openings),
            h("button", type="submit", hidden=True),
            submit=lambda _: self.search(),
        )
        return Page("Filters", body, button("Search", self.search, icon="search", kind="primary"))

    def _text(self, name: str, label: str, example: str) -> Node:
        field = h(
            "input.field",
            name=name,
            value=self.fields[name],
            placeholder=example or None,
            maxlength=_LONGEST_FIELD,
            autocomplete="off",
            input=self._setter(name),
        )
        fault = name == "year" and bool(self.fault) and h("small.fault", self.fault, role="alert")
        return h("label", h("span", label), field, fault)

    def _list(self, name: str, label: str, options: Mapping[str, str]) -> Node:
        return h(
            "label", h("span", label), select(label, options, self.fields[name], self._setter(name))
        )

    def _setter(self, name: str) -> Action:
        def enter(value: str) -> None:
            self.fields[name], self.fault = value[:_LONGEST_FIELD], ""

        return enter

    @property
    def _valid(self) -> bool:
        year = self.fields["year"].strip()
        return not year or bool(years_in(year))

    def search(self) -> None:
        if self._valid:
            self.close()
        else:
            self.fault = "Give a year such as 1946, or a span such as 1946-1955."

    def leave(self) -> None:
        if not self._valid:
            del self.fields["year"]
            self.app.device.toast("Left out the year: not valid")
        self.apply(**{name: value.strip() for name, value in self.fields.items()})


class CollectionDialog(Dialog):
    """Exports, renames or deletes a collection. `export` saves the `count` games listed."""

    def __init__(self, app: App, indexer: Indexer, key: str, count: int, export: Action) -> None:
        super().__init__(app)
        self.indexer, self.key, self.count, self.export = indexer, key, count, export

    def page(self) -> Page:
        shelves, key = self.indexer.shelves, self.key
        total, name = shelves.total(key), shelves.name(key)
        waiting = bool(shelves.unindexed(key)) and self.indexer.busy
        export = menu_row(
            f"Export {plural(self.count, 'game')}",
            "download",
            self.export,
            "Ready when all games are read" if waiting else "As a PDN file",
            disabled=waiting or not self.count,
            key="export",
        )
        naming = NameDialog(self.app, "Rename", name, partial(shelves.rename, key))
        changes = key in shelves.collections and (
            menu_row("Rename", "edit", partial(self.app.navigator.open, naming)),
            menu_row("Delete", "trash", self.ask_to_delete),
        )
        size = h("p.muted", f"{total.contents} · {space(total.characters)} on this device")
        return Page(name, (size, h("div.rows", export, changes)))

    def ask_to_delete(self) -> None:
        shelves = self.indexer.shelves
        name, total = shelves.name(self.key), shelves.total(self.key)
        question = f"“{name}” and its {total.contents} will be deleted from this device."
        for other in filter(shelves.lacks_repeats, shelves.collections.keys() - {self.key}):
            question += (
                f" An earlier version left repeated games out of “{shelves.name(other)}”."
                " Import that file again to have all of it."
            )
        confirm(self.app, "Delete this collection?", question, "Delete", self.delete)

    def delete(self) -> Waiting[None]:
        yield from self.indexer.delete(self.key)
        self.app.navigator.replace(Games())
