"""What the move viewer and the analysis board share: a board at one place in a record."""

from functools import partial

from checkers.app.game_screen.chooser import play_from
from checkers.app.routes.viewer import Print, View
from checkers.app.ui.board import Board
from checkers.app.ui.cursor import Cursor
from checkers.app.ui.layers import BoardScreen, link
from checkers.app.ui.position_dialog import PositionDialog
from checkers.app.ui.tree import Action, Child, Node
from checkers.app.ui.widgets import icon_button, menu_row
from checkers.app.viewer.dialogs import GuessSideDialog
from checkers.app.viewer.shapes import arrows_of, marks_of
from checkers.rules import Side, pdn
from checkers.rules.pdn import variations


class TreeScreen(BoardScreen[View]):
    """The route follows the cursor, so that a reload returns to the same move."""

    cursor: Cursor
    usual_bottom = Side.BLACK
    small_board = False

    def open_record(self, record: pdn.Record, ply: int | None, branches: str) -> None:
        self.cursor = Cursor(record, self.stepped)
        self.cursor.to_ply(ply, branches)

    def stepped(self) -> None:
        self.route = self.route.but(ply=self.cursor.ply, branches=self.cursor.branches)

    @property
    def node(self) -> pdn.Node:
        return self.cursor.node

    @property
    def bottom(self) -> Side:
        return self.route.bottom or self.usual_bottom

    def board(self) -> Board:
        shapes = self.node.shapes
        game = self.cursor.game()
        marks, arrows = marks_of(shapes), arrows_of(shapes)
        return Board(game, self.bottom, marks=marks, arrows=arrows, numbers=True)

    def flip(self) -> None:
        self.route = self.route.but(bottom=self.bottom.other)

    def flip_button(self) -> Node:
        return icon_button("Flip the board", "flip", self.flip, key="flip")

    def variation_button(self) -> Child:
        action = self.cursor.to_next_variation
        has_choice = variations.sibling(self.node, 1) is not self.node
        return has_choice and icon_button(
            "Next variation", "fork", action, aria_keyshortcuts="v", class_="next-variation"
        )

    def room_button(self) -> Node:
        label, pressed = "More room for the list", self.small_board
        return icon_button(label, "back", self.resize, aria_pressed=pressed, class_="more-room")

    def resize(self) -> None:
        self.small_board = not self.small_board

    def shared_rows(self, export: Action) -> Child:
        """The rows that both have under More."""
        app, node, game = self.app, self.node, self.route.game
        position, record = node.position, self.cursor.record
        sharing = PositionDialog(app, position, self.bottom, node.shapes)
        # From the middle of the main line, the guessing starts there.
        ply = 0 if self.cursor.at_end or self.cursor.branches else self.cursor.ply
        guessing = GuessSideDialog(app, game, record, ply)
        return (
            bool(position.legal_moves())
            and menu_row("Play from here", "play", partial(play_from, app, position)),
            bool(record.root.children)
            and menu_row("Guess the move", "target", partial(app.navigator.open, guessing)),
            menu_row("Share this position", "share", partial(app.navigator.open, sharing)),
            menu_row("Print", "print", link(app, Print(game, self.bottom))),
            menu_row("Export PDN", "download", export),
        )
