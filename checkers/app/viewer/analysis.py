"""The analysis board: moves for both sides, variations, notes and arrows, and the engine."""

from functools import partial

from checkers.app.core.app import App
from checkers.app.core.errors import RefusalError
from checkers.app.core.host import Waiting
from checkers.app.game_screen.outcome import outcome_words
from checkers.app.games.naming import opening_of
from checkers.app.library.sources import (
    delete_studies,
    exported,
    open_source,
    recent_studies,
    suggested_name,
)
from checkers.app.routes import learn, study
from checkers.app.routes.viewer import ENGINE, EXPLORER, MOVES, View
from checkers.app.saved.studies import SavedStudy
from checkers.app.ui.export import ExportDialog
from checkers.app.ui.layers import Layout, link
from checkers.app.ui.tree import Child, Node, h
from checkers.app.ui.widgets import icon_button, menu_row
from checkers.app.viewer.dialogs import NameDialog, NoteDialog
from checkers.app.viewer.drawing_tool import DrawingTool
from checkers.app.viewer.editor import Editor
from checkers.app.viewer.engine_panel import EnginePanel
from checkers.app.viewer.explorer import Explorer
from checkers.app.viewer.move_tree import move_tree
from checkers.app.viewer.shapes import toggled
from checkers.app.viewer.tree_screen import TreeScreen
from checkers.rules import START, Game, Move, pdn
from checkers.rules.pdn import variations
from checkers.rules.pdn.notes import read_note, write_note

_TABS = ("Moves", "Engine", "Openings")
_TAB_OF = dict(zip((MOVES, ENGINE, EXPLORER), _TABS, strict=True))
# The braces of a note, its mark, and the line that it may start.
_ROOM_AROUND_A_NOTE = 20


class AnalysisScreen(TreeScreen):
    editor: Editor

    def __init__(self, app: App, route: View) -> None:
        super().__init__(app, route)
        self.engine = EnginePanel(app, self)
        self.explorer = Explorer(app, self)
        self.drawing = DrawingTool()
        self._analyzed: pdn.Node | None = None

    @property
    def tab(self) -> str:
        return _TAB_OF.get(self.route.panel, _TABS[0])

    def load(self) -> Waiting[None]:
        if not self.route.game:
            studies = yield from recent_studies(self.app)
            self.route = View(next(iter(studies), START.fen()))
        route = self.route
        self.engine.six_pieces.watch()
        source = yield from open_source(self.app, route.game)
        before: Editor | None = getattr(self, "editor", None)
        self.editor, self.usual_bottom = Editor(self.app, route.game, source), source.bottom
        if before and before.study.text == self.editor.study.text:
            self.editor.earlier = before.earlier
        place = source.study if source.study and route.ply is None else route
        self.open_record(source.record, place.ply, place.branches)

    def stepped(self) -> None:
        super().stepped()
        self.route = self.route.but(game=self.editor.id or self.route.game)
        self.editor.move_to(self.node, self.bottom)
        self.drawing.origin = None
        if self.node is not self._analyzed:
            self._analyzed = self.node
            self.engine.look_at(self.cursor.game())
        self.choose_tab(self.tab)

    def leave(self) -> None:
        if self.editor.id:
            self.editor.move_to(self.node, self.bottom)
            self.editor.store()

    def hide(self) -> None:
        self.leave()

    def data_arrived(self) -> None:
        self.engine.look_again()
        self.explorer.look_again()

    def layout(self) -> Layout:
        drawing, board = self.drawing, self.board()
        board = board._replace(
            playable=not drawing.in_use,
            picking=drawing.in_use,
            blocked="There is no legal move",
            marks=[*board.marks, *drawing.marks()],
            arrows=[*([] if drawing.in_use else self.engine.arrows()), *board.arrows],
        )
        erase = self.erase if self.node.shapes else None
        undo = icon_button("Undo", "undo", self.undo, disabled=not self.editor.earlier)
        return Layout(
            self.editor.study.name or "Analysis",
            board,
            above=(self._summary(board.game), self.engine.bar()),
            panel=h("div.study", drawing.panel(erase) if drawing.in_use else self._panes()),
            controls=self.cursor.controls(),
            header=(undo, self.flip_button()),
            study=True,
        )

    def _summary(self, game: Game) -> Node:
        headline = f"{self.app.settings.names[game.position.turn]} to move"
        note = self.engine.summary() or opening_of(game)
        if self.drawing.in_use:
            headline, note = self.drawing.prompt(), ""
        elif outcome := game.outcome():
            headline, note = outcome_words(self.app, outcome, None)
        return h("p.status.summary", h("strong", headline), bool(note) and h("span", note))

    def _panes(self) -> Child:
        tabs = [
            h(
                "button.tab",
                name,
                type="button",
                click=partial(self.choose_tab, name),
                aria_pressed=name == self.tab,
                class_=f"tab-{name.lower()}",
            )
            for name in _TABS
        ]
        tools = (
            self.variation_button(),
            icon_button("Write a note", "note", self.open_note, aria_keyshortcuts="n"),
            icon_button("Draw arrows", "edit", self.drawing.toggle),
            self.room_button(),
        )
        empty = "Move for either side. A different move starts a variation."
        return h(
            "div.panes",
            h("div.pane.engine-pane", self.engine.panel(self.node.ply, self.play), key="engine"),
            h("div.tabs", tabs, tools, key="tabs"),
            h("div.pane.moves-pane", move_tree(self.cursor, empty), key="moves"),
            self.tab == "Openings"
            and h("div.pane.openings-pane", self.explorer.panel(self.play), key="openings"),
            data_tab=self.tab.lower(),
        )

    def menu(self) -> Child:
        app, node = self.app, self.node
        set_up = study.SetUp(node.position.fen(), self.bottom)
        saving = "Rename this study" if self.editor.study.name else "Save as a study"
        return (
            menu_row(saving, "book", partial(self.open_name, saving)),
            variations.nesting(node) > 0
            and menu_row("Make this the main line", "fork", self.promote),
            node.move and menu_row(f"Delete from {node.move} on", "trash", self.delete_move),
            menu_row("Set up a position", "edit", link(app, set_up)),
            self.shared_rows(self.export),
            menu_row("Review", "chart", link(app, learn.Review(self.route.game))),
            menu_row("New analysis", "plus", link(app, View(START.fen()))),
            bool(self.editor.id) and menu_row("Delete this study", "trash", self.delete_study),
        )

    def choose_tab(self, tab: str) -> None:
        self.route = self.route.but(panel=[*_TAB_OF][_TABS.index(tab)])
        if tab == "Openings":
            self.explorer.look_at(self.cursor.game())

    def play(self, move: Move) -> None:
        self._keep_edit(self.node.play(move))

    def pick(self, square: int) -> None:
        if shape := self.drawing.tap(square):
            self.node.shapes = toggled(self.node.shapes, shape)
            self._keep_edit(self.node)

    def erase(self) -> None:
        self.node.shapes = ()
        self._keep_edit(self.node)

    def promote(self) -> None:
        self.app.navigator.close_all()
        variations.promote(self.node)
        self._keep_edit(self.node)

    def delete_move(self) -> None:
        self.app.navigator.close_all()
        self.app.device.toast(f"Deleted {self.node.move}. Undo brings it back")
        self._keep_edit(variations.remove(self.node))

    def undo(self) -> None:
        self.editor.undo()
        self._show_stored()

    def open_note(self) -> None:
        room = self.editor.room - _ROOM_AROUND_A_NOTE
        if room <= 0 and not self.node.comment:
            raise RefusalError("This study is full. Delete some moves or notes to make room.")
        keep = partial(self._keep_note, self.editor.study)
        self.app.navigator.open(NoteDialog(self.app, self.node, keep, room))

    def _keep_note(self, before: SavedStudy, text: str, mark: str) -> None:
        node = self.node
        # The board shows the note as PDN will give it back.
        node.comment, node.shapes = read_note(write_note(text, node.shapes)[1:-1])
        variations.set_mark(node, mark)
        self.choose_tab(_TABS[0])
        self._keep_edit(node, before)

    def open_name(self, title: str) -> None:
        name = self.editor.study.name or suggested_name(self.cursor.record)
        self.app.navigator.open(NameDialog(self.app, title, name, self._rename))

    def _rename(self, name: str) -> None:
        self.editor.rename(name)
        self.route = self.route.but(game=self.editor.id)

    def export(self) -> None:
        saved = self.editor.study
        self.app.navigator.open(ExportDialog(self.app, exported(saved), saved.name))

    def delete_study(self) -> None:
        self.app.navigator.replace(study.Studies())
        delete_studies(self.app, {self.editor.id: self.editor.study})

    def _keep_edit(self, node: pdn.Node, before: SavedStudy | None = None) -> None:
        """Store the changed tree and show `node`, or else go back to what is stored."""
        try:
            self.editor.keep(self.cursor.record, before)
        except RefusalError:
            self._show_stored()
            raise
        self.cursor.show(node)

    def _show_stored(self) -> None:
        stored = self.editor.study
        self.open_record(stored.record(), stored.ply, stored.branches)
