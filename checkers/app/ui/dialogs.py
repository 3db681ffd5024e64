"""The small dialogs that any screen may need."""

from checkers.app.core.app import App
from checkers.app.ui.layers import Dialog, Page
from checkers.app.ui.tree import Action, h
from checkers.app.ui.widgets import button


def tell(app: App, title: str, text: str) -> None:
    app.navigator.open(Message(app, title, text))


def confirm(app: App, title: str, text: str, label: str, action: Action) -> None:
    """Agreeing closes every dialog, and then runs `action`."""
    app.navigator.open(_Confirmation(app, title, text, label, action))


class Message(Dialog):
    def __init__(self, app: App, title: str, text: str) -> None:
        super().__init__(app)
        self.title = title
        self.text = text

    def page(self) -> Page:
        return Page(self.title, h("p", self.text), button("OK", self.close, kind="primary"))


class _Confirmation(Message):
    def __init__(self, app: App, title: str, text: str, label: str, action: Action) -> None:
        super().__init__(app, title, text)
        self.label = label
        self.action = action

    def page(self) -> Page:
        # On a phone the last row covers the control that asked, so a second tap there must cancel.
        answers = button(self.label, self.agree, kind="primary"), button("Cancel", self.close)
        return Page(self.title, h("p", self.text), h("div.answers", answers))

    def agree(self) -> object:
        self.app.navigator.close_all()
        return self.action()
