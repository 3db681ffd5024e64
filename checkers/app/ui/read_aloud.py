"""The offer to read a screen aloud, and the switch beside what is read. The view has the voice."""

from functools import partial

from checkers.app.core.app import App
from checkers.app.core.settings import SETTINGS
from checkers.app.ui.tree import Child, Node, h
from checkers.app.ui.widgets import button, icon_button

LABEL = "Read aloud"


def speaks(app: App, content: Node) -> bool:
    """Whether there are words to say in `content`, and a voice to say them."""
    return app.device.has_voice and _marked(content)


def offer(app: App) -> Child:
    """A notice, for a learner who has never chosen. Nothing is spoken until they do."""
    if not _offering(app):
        return None
    accept = partial(_choose, app, True)
    return h(
        "div.notice",
        h("p", "Hear the words spoken?"),
        button(LABEL, accept, icon="voice", kind="primary", data_voice=True),
        icon_button("Dismiss", "close", partial(_choose, app, False)),
        key="read-aloud",
    )


def toggle(app: App) -> Node | None:
    if _offering(app):
        return None
    on = bool(app.settings.read_aloud)
    icon, flip = "voice" if on else "voice-off", partial(_choose, app, not on)
    return icon_button(LABEL, icon, flip, aria_pressed=on, data_voice=True, data_once=True)


def _offering(app: App) -> bool:
    unasked = app.settings.read_aloud is None
    return unasked and app.navigator.place == "learn" and not app.notices.waiting


def _choose(app: App, on: bool) -> None:
    app.saves[SETTINGS] = app.settings._replace(read_aloud=on)


def _marked(node: Node) -> bool:
    inner = (child for child in node.children if isinstance(child, Node))
    return bool(node.attributes.get("data-say")) or any(map(_marked, inner))
