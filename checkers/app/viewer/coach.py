"""The coach's panel."""

from checkers.app.routes import learn
from checkers.app.ui.tree import Child
from checkers.app.ui.widgets import button
from checkers.app.viewer.panel import Panel


class CoachPanel(Panel):
    label = "Coach"

    def body(self) -> Child:
        return button(
            "Review", lambda: self.app.navigator.go(learn.Review(self.viewer.reference()))
        )
