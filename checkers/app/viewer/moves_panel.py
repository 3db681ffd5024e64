"""The list of moves with their variations and notes, and the tools that change it."""

from collections.abc import Mapping
from functools import partial

from checkers.app.core.errors import RefusalError
from checkers.app.core.host import Waiting
from checkers.app.library.name_dialog import NameDialog
from checkers.app.library.sources import delete_studies, exported, suggested_name
from checkers.app.routes.study import Studies, Training
from checkers.app.routes.viewer import MOVES, analysis_of
from checkers.app.saved.studies import SavedStudy
from checkers.app.ui.export import ExportDialog
from checkers.app.ui.layers import Layout, link
from checkers.app.ui.move_list import Listed, move_box, numbered_rows, window
from checkers.app.ui.tree import Child, Node, h
from checkers.app.ui.widgets import control, icon_button, menu_row, status
from checkers.app.viewer.dialogs import NoteDialog, side_row
from checkers.app.viewer.drawing import DrawingTool, toggled
from checkers.app.viewer.panel import Panel
from checkers.app.viewer.paragraphs import note, paragraphs
from checkers.rules import start_position
from checkers.rules.pdn import variations
from checkers.rules.pdn.notes import read_note, write_note

# The braces of a note, its mark, and the line that it may start.
_ROOM_AROUND_A_NOTE = 20


class MovesPanel(Panel):
    label = "Moves"
    drawing: DrawingTool | None = None

    def leave(self) -> None:
        self.drawing = None

    def layout(self, usual: Layout) -> Layout:
        if not (drawing := self.drawing):
            return usual
        board = usual.board._replace(
            playable=False,
            picking=True,
            marks=[*usual.board.marks, *drawing.marks()],
            arrows=[arrow for arrow in usual.board.arrows if arrow.kind != "hint"],
        )
        controls = (
            control("Erase all", "trash", self.erase, disabled=not self.viewer.node.shapes),
            control("Done", "check", self.leave),
        )
        above, panel = status(drawing.prompt()), drawing.panel()
        return usual._replace(board=board, above=above, panel=panel, controls=controls)

    def body(self, marks: Mapping[int, str] | None = None) -> Child:
        """`marks` are as `Panel.marks` gives them. A move's own mark comes first."""
        cursor = self.viewer.cursor
        tools = (
            icon_button("Write a note", "note", self.open_note, aria_keyshortcuts="n"),
            icon_button("Draw arrows", "edit", self.draw),
            variations.sibling(cursor.node, 1) is not cursor.node
            and icon_button(
                "Next variation", "fork", cursor.to_next_variation, aria_keyshortcuts="v"
            ),
        )
        return self._list(marks or {}), h("div.tools", tools)

    def _list(self, marks: Mapping[int, str]) -> Node:
        cursor = self.viewer.cursor
        root = cursor.record.root
        listed = list(variations.in_reading_order(root))
        current = next((at for at, (node, _) in enumerate(listed) if node is cursor.node), 0)
        visible = window(len(listed), current)
        lines = [note(root.comment, current=cursor.node is root)] if root.comment else []
        for paragraph in paragraphs(listed[visible.start : visible.stop]):
            rows = numbered_rows(
                Listed(
                    node.ply - 1,
                    str(node.move),
                    variations.mark_of(node)
                    or marks.get(0 if paragraph.depth else node.ply - root.ply, ""),
                    partial(cursor.show, node),
                    node is cursor.node,
                )
                for node in paragraph.nodes
            )
            content = note(paragraph.note_before), rows, note(paragraph.note_after)
            # A line that gains a note is drawn afresh, which scrolls the note into view.
            key = "noted" if paragraph.note_after else None
            lines.append(h("div.line", content, class_=paragraph.indent, key=key))
        return move_box(lines, "Move for either side. A different move starts a variation.")

    def menu(self, at_cursor: bool = True) -> Child:
        """A move can be changed only while the board is `at_cursor`."""
        node, editor, record = self.viewer.node, self.viewer.editor, self.viewer.cursor.record
        training = side_row(self.app, "Train this study", record, partial(Training, editor.id))
        saving = "Rename this study" if editor.study.name else "Save as a study"
        new = analysis_of(start_position(node.position.rules))
        changes = (
            variations.nesting(node) > 0
            and menu_row("Make this the main line", "fork", self.promote),
            node.move and menu_row(f"Delete from {node.move} on", "trash", self.delete_move),
        )
        return (
            menu_row("Export PDN", "download", self.export),
            bool(editor.study.name) and not self.viewer.unaided and training,
            menu_row(saving, "book", partial(self.open_name, saving)),
            at_cursor and changes,
            menu_row("New analysis", "plus", link(self.app, new)),
            bool(editor.id) and menu_row("Delete this study", "trash", self.delete_study),
        )

    def _come_forward(self) -> Waiting[None]:
        """A change is made where it can be seen."""
        self.app.navigator.close_all()
        yield from self.viewer.show_panel(MOVES)

    def draw(self) -> Waiting[None]:
        yield from self._come_forward()
        self.drawing = DrawingTool()

    def pick(self, square: int) -> None:
        node = self.viewer.node
        if self.drawing and (shape := self.drawing.tap(square)):
            node.shapes = toggled(node.shapes, shape)
            self.viewer.keep(node)

    def erase(self) -> None:
        self.viewer.node.shapes = ()
        self.viewer.keep(self.viewer.node)

    def promote(self) -> Waiting[None]:
        yield from self._come_forward()
        variations.promote(self.viewer.node)
        self.viewer.keep(self.viewer.node)

    def delete_move(self) -> Waiting[None]:
        yield from self._come_forward()
        self.app.device.toast(f"Deleted {self.viewer.node.move}. Undo brings it back")
        self.viewer.keep(variations.remove(self.viewer.node))

    def open_note(self) -> Waiting[None]:
        yield from self._come_forward()
        node, editor = self.viewer.node, self.viewer.editor
        room = editor.room - _ROOM_AROUND_A_NOTE
        if room <= 0 and not node.comment:
            raise RefusalError("This study is full. Delete some moves or notes to make room.")
        keep = partial(self._keep_note, editor.study)
        self.app.navigator.open(NoteDialog(self.app, node, keep, room))

    def _keep_note(self, before: SavedStudy, text: str, mark: str) -> None:
        node = self.viewer.node
        # The list shows the note as PDN will give it back.
        node.comment, node.shapes = read_note(write_note(text, node.shapes)[1:-1])
        variations.set_mark(node, mark)
        self.viewer.keep(node, before)

    def open_name(self, title: str) -> None:
        name = self.viewer.editor.study.name or suggested_name(self.viewer.cursor.record)
        self.app.navigator.open(NameDialog(self.app, title, name, self._rename))

    def _rename(self, name: str) -> None:
        self.viewer.editor.rename(name)
        self.viewer.stepped()

    def export(self) -> None:
        saved = self.viewer.editor.study
        self.app.navigator.open(ExportDialog(self.app, exported(saved), saved.name))

    def delete_study(self) -> None:
        editor = self.viewer.editor
        self.app.navigator.replace(Studies())
        delete_studies(self.app, {editor.id: editor.study})
