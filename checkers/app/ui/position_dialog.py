"""Sharing a position: as a picture, a link or a FEN."""

from checkers.app.core.app import App
from checkers.app.core.errors import RefusalError
from checkers.app.core.host import Waiting
from checkers.app.ui import figure
from checkers.app.ui.layers import Dialog, Page
from checkers.app.ui.sharing import copy_button
from checkers.app.ui.tree import h
from checkers.app.ui.widgets import button, switch
from checkers.rules import AMERICAN, Position, Side
from checkers.rules.pdn.notes import Shape

_HEIGHT = figure.WIDTH + figure.CAPTION_HEIGHT
_PNG_PIXELS_PER_UNIT = 1.5


def whose_move(app: App, position: Position) -> str:
    return f"{app.settings.names[position.turn]} to move"


class PositionDialog(Dialog):
    def __init__(self, app: App, position: Position, bottom: Side, shapes: tuple[Shape, ...] = ()):
        super().__init__(app)
        self.position, self.bottom, self.shapes = position, bottom, shapes
        self.numbers = self.with_shapes = True

    def diagram(self) -> figure.Figure:
        rules, caption = self.position.rules, whose_move(self.app, self.position)
        if rules.base != AMERICAN:
            caption += f" · {rules.title}"
        return [
            *figure.board(self.bottom, rules, numbers=self.numbers),
            *figure.pieces(self.position, self.bottom, self.app.settings.names),
            *figure.drawn(self.shapes if self.with_shapes else (), self.bottom, rules),
            *figure.caption(caption),
        ]

    def page(self) -> Page:
        app, fen = self.app, self.position.fen()
        under = "" if self.position.rules == AMERICAN else f"&rules={self.position.rules}"
        box = f"0 0 {figure.WIDTH} {_HEIGHT}"
        shown = figure.elements(self.diagram())
        options = (
            switch("Square numbers", self.numbers, self.show_numbers),
            bool(self.shapes) and switch("Arrows and marks", self.with_shapes, self.show_shapes),
        )
        copies = (
            copy_button(app, "Copy link", f"{app.device.address}#analyse={fen}{under}"),
            copy_button(app, "Copy FEN", fen),
        )
        body = (
            h("svg.figure", shown, viewBox=box, role="img", aria_label="The diagram"),
            h("div.rows", options),
            h("div.buttons", copies),
        )
        footer = (
            button("Save SVG", self.save_svg),
            button("Save PNG", self.save_png, icon="share", kind="primary"),
        )
        return Page("Share this position", body, footer)

    def show_numbers(self, on: bool) -> None:
        self.numbers = on

    def show_shapes(self, on: bool) -> None:
        self.with_shapes = on

    def save_svg(self) -> None:
        text = figure.svg_file(self.diagram(), _HEIGHT)
        self.app.device.save_file("checkers-diagram.svg", text, "image/svg+xml")

    def save_png(self) -> Waiting[None]:
        name = self.app.device.file_name = "checkers-diagram.png"
        shapes = [each._asdict() for each in self.diagram()]
        size = {"width": figure.WIDTH, "height": _HEIGHT, "scale": _PNG_PIXELS_PER_UNIT}
        request = self.app.host.ask("picture", None, name=name, shapes=shapes, **size)
        yield request
        if request.error:
            raise RefusalError("This browser can’t make a PNG. Save the diagram as SVG instead.")
