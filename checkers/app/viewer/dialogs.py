"""The viewer's forms. What is typed in one is kept, however it is closed."""

from collections.abc import Callable
from functools import partial

from checkers.app.core.app import App
from checkers.app.core.routes import Route
from checkers.app.ui.game_tags import player
from checkers.app.ui.layers import Dialog, Page, link, open_dialog
from checkers.app.ui.tree import Child, Node, h
from checkers.app.ui.widgets import button, caption, choice, disc, menu_row, row
from checkers.rules import Side, pdn
from checkers.rules.pdn.notes import changes_to
from checkers.rules.pdn.variations import mark_of

MAX_NOTE_LENGTH = 2000
_MARKS = ("!", "!!", "!?", "?!", "?", "??")


class NoteDialog(Dialog):
    """Edits a note and its move's mark. `keep` hears each change, so a reload loses neither."""

    def __init__(self, app: App, node: pdn.Node, keep: Callable[[str, str], None], room: int):
        super().__init__(app)
        self.node = node
        self.keep = keep
        self.text, self.mark = node.comment, mark_of(node)
        self.longest = len(node.comment) + max(0, min(room, MAX_NOTE_LENGTH - len(node.comment)))

    def page(self) -> Page:
        move = self.node.move
        field = h(
            "textarea.field",
            value=self.text,
            rows=5,
            maxlength=self.longest,
            aria_label="Note",
            autofocus=True,
            input=self.type,
        )
        marks: dict[str, Child] = {"": "None", **{mark: mark for mark in _MARKS}}
        warnings = changes_to(self.text)
        if len(self.text) >= self.longest:
            warnings.append(f"This note has room for {self.longest:,} characters.")
        body = (
            field,
            h("div", [h("p.fault", warning) for warning in warnings], role="status"),
            move and choice("Mark", marks, self.mark, self.choose_mark, "wrap"),
        )
        done = button("Done", self.close, kind="primary")
        return Page(f"Note on {move or 'the start'}", body, done)

    def type(self, text: str) -> None:
        self.text = text[: self.longest]
        self.keep(self.text, self.mark)

    def choose_mark(self, mark: str) -> None:
        self.mark = mark
        self.keep(self.text, self.mark)

    def leave(self) -> None:
        if changes := changes_to(self.text):
            self.app.notices.show("note", " ".join(changes))


def side_row(app: App, title: str, record: pdn.Record, route_for: Callable[[Side], Route]) -> Node:
    """A row of the menu that asks for a side, and goes on to the route for it."""
    rows = (
        row(link(app, route_for(side)), disc(side), caption(name, player(record.tags, side)))
        for side, name in app.settings.names.items()
    )
    question = h("p", "Which side do you take?"), h("div.rows", rows)
    return menu_row(title, "target", partial(open_dialog, app, Page, title, question))
