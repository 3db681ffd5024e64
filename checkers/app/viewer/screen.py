"""The viewer's screen: the board, and one of its panels."""

from functools import partial

from checkers.app.core.app import App
from checkers.app.core.host import Waiting
from checkers.app.core.positions import position_text
from checkers.app.core.routes import Route
from checkers.app.game_screen.chooser import play_from
from checkers.app.game_screen.outcome import outcome_words
from checkers.app.games.naming import opening_of, rules_in_words
from checkers.app.routes import study
from checkers.app.routes.viewer import COACH, ENGINE, EXPLORER, MOVES, Print, View
from checkers.app.ui.board import Board
from checkers.app.ui.game_tags import describe
from checkers.app.ui.layers import Layout, link
from checkers.app.ui.position_dialog import PositionDialog, whose_move
from checkers.app.ui.tree import Child, Node, h
from checkers.app.ui.widgets import icon_button, menu_row
from checkers.app.viewer.coach import CoachPanel
from checkers.app.viewer.dialogs import side_row
from checkers.app.viewer.drawing import arrows_of, marks_of
from checkers.app.viewer.engine_panel import EnginePanel
from checkers.app.viewer.explorer import Explorer
from checkers.app.viewer.moves_panel import MovesPanel
from checkers.app.viewer.panel import Panel
from checkers.app.viewer.viewer import Viewer
from checkers.rules import Game, Move


class ViewerScreen(Viewer):
    """Lays out the panels. Once `awake`, the engine goes on beside any but the coach's."""

    def __init__(self, app: App, route: View) -> None:
        super().__init__(app, route)
        self.moves, self.engine = MovesPanel(self), EnginePanel(self)
        self.panels: dict[str, Panel] = {
            MOVES: self.moves,
            COACH: CoachPanel(self),
            ENGINE: self.engine,
            EXPLORER: Explorer(self),
        }
        self.awake = self.small_board = False

    @property
    def panel(self) -> Panel:
        return self.panels.get(self.route.panel, self.moves)

    @property
    def judging(self) -> bool:
        return self.awake and self.route.panel != COACH

    def load(self) -> Waiting[None]:
        yield from self.open()
        if self.unaided:
            self.route, self.awake = self.route.but(panel=MOVES, detail=""), False
        self.engine.forget()
        yield from self._load_panel()

    def show_panel(self, name: str) -> Waiting[None]:
        if name != self.route.panel:
            self.panel.leave()
            self.tasks = self.engine.tasks()
            self.route = self.route.but(panel=name, detail="")
            yield from self._load_panel()

    def _load_panel(self) -> Waiting[None]:
        self.awake |= self.panel is self.engine or not (self.source.match or self.unaided)
        yield from self.panel.load() or ()
        self._follow()

    def stepped(self) -> None:
        super().stepped()
        self._follow()
        self.panel.stepped()

    def _follow(self) -> None:
        if self.route.panel in (COACH, EXPLORER):
            self.note_help()
        if self.judging:
            self.engine.look_at(self.node)
        else:
            self.engine.forget()

    def data_arrived(self) -> None:
        self.engine.look_again()
        self.panel.data_arrived()

    def leave(self) -> None:
        self.panel.leave()
        self.hide()

    def hide(self) -> None:
        if self.editor.id:
            self.editor.move_to(self.node, self.bottom)
            self.editor.store()

    def route_to_resume(self) -> Route | None:
        return None if self.route.panel == COACH else self.route

    def play(self, move: Move) -> object:
        return self.panel.play(move)

    def pick(self, square: int) -> None:
        self.moves.pick(square)

    def undo(self) -> Waiting[None]:
        # It may change the game that the coach is reviewing.
        if self.route.panel == COACH:
            yield from self.show_panel(MOVES)
        self.editor.undo()
        self.show_stored()

    def flip(self) -> None:
        self.route = self.route.but(bottom=self.bottom.other)

    def resize(self) -> None:
        self.small_board = not self.small_board

    def layout(self) -> Layout:
        game, shapes, alone = self.cursor.game(), self.node.shapes, self.panel.alone
        arrows = [*self.engine.arrows(), *arrows_of(shapes)]
        blocked = "There is no legal move"
        undo = icon_button("Undo", "undo", self.undo, disabled=not self.editor.earlier)
        played = self.cursor.record.tags.keys() & {"Black", "White"}
        usual = Layout(
            self.editor.study.name or ("Game" if played else "Analysis"),
            Board(game, self.bottom, True, blocked, marks_of(shapes), arrows, numbers=True),
            above=not alone and self._heading(game),
            panel=self._panes(alone),
            controls=self.cursor.controls(),
            header=(not alone and undo, icon_button("Flip the board", "flip", self.flip)),
            study=True,
        )
        return self.panel.layout(usual)

    def _heading(self, game: Game) -> Node:
        players, details = describe(self.cursor.record.tags, game.rules.first)
        state, note = whose_move(self.app, game.position), self.engine.summary()
        if outcome := game.outcome():
            state, note = outcome_words(self.app, outcome, game.rules)
        notes = [players and state, note] if note else [opening_of(game), *details]
        headline = " · ".join([players or state, *rules_in_words(game.rules)])
        who = h("strong", headline), h("small", " · ".join(filter(None, notes)))
        return h("div.heading", who, self.judging and self.engine.bar())

    def _panes(self, alone: bool) -> Node:
        """A large screen has room for the moves under any panel, and the style sheet shows them."""
        panel, name = self.panel, self.route.panel
        # A list that is drawn afresh scrolls to the current move, as a hidden one could not.
        fresh = f"moves {name} {self.small_board}"
        return h(
            "div.panes",
            not alone and self._tabs(),
            panel is not self.moves and h("div.pane", panel.body(), class_=name, key=name),
            not alone and h("div.pane.listing", self.moves.body(self._marks()), key=fresh),
            class_="alone" if alone else None,
        )

    def _marks(self) -> dict[int, str]:
        return {at: mark for panel in self.panels.values() for at, mark in panel.marks().items()}

    def _tabs(self) -> Node:
        tabs = [
            h(
                "button.tab",
                panel.label,
                type="button",
                click=partial(self.show_panel, name),
                aria_pressed=panel is self.panel,
                disabled=name == COACH and not self.cursor.record.root.children,
            )
            for name, panel in self.panels.items()
        ]
        room = icon_button(
            "Smaller board", "back", self.resize, aria_pressed=self.small_board, class_="more-room"
        )
        closed = self.unaided and h("p.muted", "Analysis opens when the game ends.")
        return h("div.tabs", closed or tabs, room, key="tabs")

    def menu(self) -> Child:
        app, game, record = self.app, self.route.game, self.cursor.record
        # A panel that is alone may be showing another position than the cursor's.
        position, alone = self.layout().board.game.position, self.panel.alone
        sharing = PositionDialog(app, position, self.bottom, () if alone else self.node.shapes)
        # From the middle of the main line, the guessing starts there.
        ply = 0 if self.cursor.at_end or self.cursor.branches else self.cursor.ply
        guessing = side_row(app, "Guess the move", record, partial(study.Guess, game, ply=ply))
        set_up = study.SetUp(position_text(position), self.bottom)
        with_the_engine = (
            bool(position.legal_moves())
            and menu_row("Play from here", "play", partial(play_from, app, position)),
            bool(record.root.children) and guessing,
            menu_row("Set up a position", "edit", link(app, set_up)),
        )
        return (
            self.panel is not self.moves and self.panel.menu(),
            not self.unaided and with_the_engine,
            menu_row("Share this position", "share", partial(app.navigator.open, sharing)),
            menu_row("Print", "print", link(app, Print(game, self.bottom))),
            self.moves.menu(at_cursor=not alone),
        )
