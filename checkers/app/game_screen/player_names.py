"""The names of two people who share a device."""

from collections.abc import Callable, Mapping

from checkers.app.core.app import App
from checkers.app.ui.layers import Dialog, Page
from checkers.app.ui.tree import Node, h
from checkers.app.ui.widgets import button, disc
from checkers.links import MAX_NAME_LENGTH, tidy_name
from checkers.rules import Side


def name_fields(app: App, names: Mapping[Side, str], rename: Callable[[Side, str], None]) -> Node:
    def field(side: Side) -> Node:
        label = f"{app.settings.names[side]}’s name"
        typed = h(
            "input.field",
            type="text",
            value=names[side],
            input=lambda text: rename(side, tidy_name(text)),
            maxlength=MAX_NAME_LENGTH,
            placeholder=label,
            aria_label=label,
            autocomplete="off",
        )
        return h("label", disc(side), typed)

    return h("div.player-names", map(field, Side))


class NamesDialog(Dialog):
    """Names are kept as they are typed."""

    def __init__(
        self, app: App, names: Callable[[], Mapping[Side, str]], rename: Callable[[Side, str], None]
    ) -> None:
        super().__init__(app)
        self._names, self._rename = names, rename

    def page(self) -> Page:
        done = button("Done", self.app.navigator.close_all, kind="primary")
        return Page("Names", name_fields(self.app, self._names(), self._rename), done)
