"""The library's dialogs: a search's filters, and what can be done with a collection."""

from collections.abc import Callable, Mapping

from checkers.app.core.app import App
from checkers.app.core.host import Waiting
from checkers.app.library.indexer import Indexer
from checkers.app.routes.study import Games, Library
from checkers.app.saved.library import LONGEST_NAME
from checkers.app.study.library.home import contents, space
from checkers.app.ui.dialogs import confirm
from checkers.app.ui.layers import Dialog, Page
from checkers.app.ui.tree import Action, Child, Node, h
from checkers.app.ui.widgets import button, menu_row, plural, select
from checkers.library.rows import years_in
from checkers.rules import AMERICAN, RULE_SETS, FenError, Rules, Side, parse_fen, parse_rules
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


def rules_searched(chosen: str, present: set[str]) -> Rules:
    """Those in which a position is read and looked for. Raises a `RulesError`."""
    if chosen or len(present) == 1:
        return parse_rules(chosen or min(present))
    return AMERICAN


class FilterDialog(Dialog):
    """However it is closed, what was entered in it and is valid applies."""

    def __init__(
        self, app: App, route: Games, rule_sets: set[str], apply: Callable[..., None]
    ) -> None:
        super().__init__(app)
        self.apply = apply
        self.rule_sets = rule_sets
        names = ("player", "event", "year", "result", "opening", "position", "rules")
        self.fields: dict[str, str] = {name: getattr(route, name) for name in names}
        self.faults: dict[str, str] = {}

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
            self._list("opening", "Opening", openings),
            self._text("position", "Position", "Paste a FEN"),
            h("p.muted", "Or set the position on the analysis board, and choose Openings."),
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
        fault = name in self.faults and h("small.fault", self.faults[name], role="alert")
        return h("label", h("span", label), field, fault)

    def _list(self, name: str, label: str, options: Mapping[str, str]) -> Node:
        return h(
            "label", h("span", label), select(label, options, self.fields[name], self._setter(name))
        )

    def _setter(self, name: str) -> Action:
        def enter(value: str) -> None:
            self.fields[name] = value[:_LONGEST_FIELD]
            self.faults.pop(name, None)

        return enter

    def _checked(self) -> dict[str, str]:
        """The fields that are valid. The others are entered in `faults`."""
        fields = {name: value.strip() for name, value in self.fields.items()}
        if fields["year"] and not years_in(fields["year"]):
            self.faults["year"] = "Give a year such as 1946, or a span such as 1946-1955."
        try:
            rules = rules_searched(fields["rules"], self.rule_sets)
            fields["position"] = fields["position"] and parse_fen(fields["position"], rules).fen()
        except FenError as error:
            self.faults["position"] = str(error)
        return {name: value for name, value in fields.items() if name not in self.faults}

    def search(self) -> None:
        if self._checked().keys() == self.fields.keys():
            self.close()

    def leave(self) -> None:
        self.apply(**self._checked())
        if self.faults:
            self.app.device.toast(f"Left out the {' and '.join(self.faults)}: not valid")


class CollectionDialog(Dialog):
    """`count` is how many games the list shows, which are those that `export` saves.

    A name that was typed is kept, however the dialog is closed.
    """

    def __init__(self, app: App, indexer: Indexer, key: str, count: int, export: Action) -> None:
        super().__init__(app)
        self.indexer = indexer
        self.key = key
        self.count = count
        self.export = export
        self.typed: str | None = None

    def page(self) -> Page:
        shelves = self.indexer.shelves
        total, name = shelves.total(self.key), shelves.name(self.key)
        waiting = bool(shelves.unindexed(self.key)) and self.indexer.busy
        rows: list[Child] = [
            menu_row(
                f"Export {plural(self.count, 'game')}",
                "download",
                self.export,
                "Ready when all games are read" if waiting else "As a PDN file",
                disabled=waiting or not self.count,
                key="export",
            )
        ]
        renaming = None
        if self.key in shelves.collections:
            rows.append(menu_row("Delete", "trash", self.ask_to_delete))
            field = h(
                "input.field",
                name="name",
                value=name if self.typed is None else self.typed,
                maxlength=LONGEST_NAME,
                aria_label="Name",
                input=self.type,
            )
            rename = h("button.button", "Rename", type="submit")
            renaming = h("form.inline", field, rename, submit=self.rename, key="rename")
        size = h("p.muted", f"{contents(total)} · {space(total.characters)} on this device")
        return Page(name, (size, renaming, h("div.rows", rows)))

    def type(self, text: str) -> None:
        self.typed = text

    def rename(self, fields: Mapping[str, str]) -> None:
        self.type(fields["name"])
        self.close()

    def leave(self) -> None:
        if name := " ".join((self.typed or "").split())[:LONGEST_NAME]:
            self.indexer.shelves.rename(self.key, name)

    def ask_to_delete(self) -> None:
        shelves = self.indexer.shelves
        name, total = shelves.name(self.key), shelves.total(self.key)
        question = f"“{name}” and its {contents(total)} will be deleted from this device."
        for other in filter(shelves.lacks_repeats, shelves.collections.keys() - {self.key}):
            question += (
                f" An earlier version left repeated games out of “{shelves.name(other)}”."
                " Import that file again to have all of it."
            )
        confirm(self.app, "Delete this collection?", question, "Delete", self.delete)

    def delete(self) -> Waiting[None]:
        yield from self.indexer.delete(self.key)
        self.app.navigator.replace(Library())
