"""Naming a study or a collection."""

from collections.abc import Callable, Mapping

from checkers.app.core.app import App
from checkers.app.saved.library import LONGEST_NAME
from checkers.app.ui.layers import Dialog, Page
from checkers.app.ui.tree import h


class NameDialog(Dialog):
    """Asks for a name. `keep` is given it if it was saved or changed, as the dialog closes."""

    def __init__(self, app: App, title: str, name: str, keep: Callable[[str], None]) -> None:
        super().__init__(app)
        self.title, self.offered, self.keep = title, name, keep
        self.typed = ""

    def page(self) -> Page:
        field = h(
            "input.field",
            value=self.typed or self.offered,
            name="name",
            maxlength=LONGEST_NAME,
            required=True,
            autofocus=True,
            autocomplete="off",
            aria_label="Name",
            input=self.type,
        )
        save = h("button.button.primary", "Save", type="submit")
        return Page(self.title, h("form.inline", field, save, submit=self.save))

    def type(self, text: str) -> None:
        self.typed, self.offered = text, ""

    def save(self, fields: Mapping[str, str]) -> None:
        self.type(fields["name"])
        if _tidy(self.typed):
            self.app.navigator.close_all()

    def leave(self) -> None:
        if name := _tidy(self.typed):
            self.keep(name)


def _tidy(name: str) -> str:
    words = "".join(max(each, " ") for each in name).split()
    return " ".join(words)[:LONGEST_NAME]
