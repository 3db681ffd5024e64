"""The names of two people who share a device."""

from collections.abc import Callable, Mapping
from functools import partial

from checkers.app.core.app import App
from checkers.app.ui.tree import Node, h
from checkers.app.ui.widgets import disc, name_field
from checkers.rules import Side


def name_fields(app: App, names: Mapping[Side, str], rename: Callable[[Side, str], None]) -> Node:
    def field(side: Side) -> Node:
        label = f"{app.settings.names[side]}’s name"
        typed = name_field(label, names[side], partial(rename, side), placeholder=label)
        return h("label", disc(side), typed)

    return h("div.player-names", map(field, Side))
