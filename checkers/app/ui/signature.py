"""The field for the name that the player's links carry."""

from functools import partial

from checkers.app.core.app import App
from checkers.app.core.settings import SETTINGS
from checkers.app.ui.tree import Node
from checkers.app.ui.widgets import name_field

_FORMER_NAMES_KEPT = 30


def signature_field(app: App) -> Node:
    look = {"class_": "signature", "placeholder": "Your name", "autocomplete": "nickname"}
    return name_field("Your name, for the link", app.settings.name, partial(_rename, app), **look)


def _rename(app: App, name: str) -> None:
    settings = app.settings
    former = [each for each in dict.fromkeys([settings.name, *settings.former_names]) if each]
    app.saves[SETTINGS] = settings._replace(name=name, former_names=(*former[:_FORMER_NAMES_KEPT],))
