"""A game laid out for paper, with its notes and diagrams."""

from checkers.app.core.errors import RefusalError
from checkers.app.core.host import Waiting
from checkers.app.games.naming import opening_of, rules_in_words
from checkers.app.library.sources import Source, open_source
from checkers.app.routes.viewer import Print
from checkers.app.ui import figure
from checkers.app.ui.game_tags import describe
from checkers.app.ui.layers import Page, PageScreen
from checkers.app.ui.move_list import move_number
from checkers.app.ui.position_dialog import whose_move
from checkers.app.ui.tree import Node, h
from checkers.app.ui.widgets import button, switch
from checkers.app.viewer.paragraphs import Paragraph, note, paragraphs
from checkers.rules import pdn, start_position
from checkers.rules.pdn import variations

MOST_DIAGRAMS = 60
MOST_MOVES = 2000


class PrintScreen(PageScreen[Print]):
    source: Source

    def load(self) -> Waiting[None]:
        self.source = yield from open_source(self.app, self.route.game)
        if sum(1 for _ in variations.in_reading_order(self.source.record.root)) > MOST_MOVES:
            raise RefusalError(f"Up to {MOST_MOVES:,} moves can be printed. Export this as PDN.")

    def page(self) -> Page:
        record, route = self.source.record, self.route
        rules = record.root.position.rules
        listed = list(variations.in_reading_order(record.root))
        annotated = [node for node, _ in listed if node.comment or node.shapes]
        pictured = {record.end(), *annotated[: MOST_DIAGRAMS if route.diagram_at_notes else 0]}
        if record.root.position != start_position(rules) or record.root.shapes:
            pictured.add(record.root)
        headline, details = describe(record.tags, rules.first)
        title = self.source.title
        about = dict.fromkeys(
            [headline, *details, *rules_in_words(rules), opening_of(record.game())]
        )
        empty_board = h(
            "g", figure.elements(figure.board(route.bottom, rules, numbers=True)), id="blank-figure"
        )
        sheet = h(
            "article.sheet",
            h("svg.sprites", h("defs", empty_board), aria_hidden=True),
            h("h2", title),
            h("p.about", " · ".join(each for each in about if each and each != title)),
            record.root in pictured and self._diagram(record.root),
            note(record.root.comment),
            [self._paragraph(each, pictured) for each in paragraphs(listed)],
        )
        limit = f"At the first {MOST_DIAGRAMS}" if len(annotated) > MOST_DIAGRAMS else ""
        option = switch("A diagram at each note", route.diagram_at_notes, self.set_diagrams, limit)
        send = button("Print", self.print, icon="print", kind="primary")
        return Page("Print", (bool(annotated) and h("div.rows", option), sheet), send)

    def _paragraph(self, paragraph: Paragraph, pictured: set[pdn.Node]) -> Node:
        nodes = paragraph.nodes
        texts = (
            f"{move_number(node.ply - 1, node is nodes[0])}{node.move}{variations.mark_of(node)} "
            for node in nodes
        )
        return h(
            "div.line",
            note(paragraph.note_before),
            h("p.played", [h("span", text) for text in texts]),
            [self._diagram(last) for last in nodes[-1:] if last in pictured],
            note(paragraph.note_after),
            class_=paragraph.indent,
        )

    def _diagram(self, node: pdn.Node) -> Node:
        bottom, position = self.route.bottom, node.position
        shapes = [
            *figure.pieces(position, bottom, self.app.settings.names),
            *figure.drawn(node.shapes, bottom, position.rules),
        ]
        after = node.move and f"After {move_number(node.ply - 1, True)}{node.move}"
        turn = bool(position.legal_moves()) and whose_move(self.app, position)
        caption = ". ".join(each for each in (after, turn) if each)
        box = f"0 0 {figure.WIDTH} {figure.WIDTH}"
        content = h("use", href="#blank-figure"), figure.elements(shapes)
        picture = h("svg.figure", content, viewBox=box, role="img", aria_label="Diagram")
        return h("figure", picture, h("figcaption", caption))

    def set_diagrams(self, on: bool) -> None:
        self.route = self.route.but(diagram_at_notes=on)

    def print(self) -> None:
        self.app.device.perform("print")
