"""The screen for setting up a position, by hand or from a FEN."""

import re
from collections.abc import Mapping
from functools import partial

from checkers.app.core.app import App
from checkers.app.core.positions import position_text
from checkers.app.game_screen.chooser import play_from
from checkers.app.game_screen.terms import terms_row
from checkers.app.games.match import Terms
from checkers.app.games.naming import rules_in_words
from checkers.app.routes import study
from checkers.app.routes.viewer import analysis_of
from checkers.app.study.set_up import draft as drafts
from checkers.app.ui.board import Board
from checkers.app.ui.layers import BoardScreen, Dialog, Layout, Page, link
from checkers.app.ui.position_dialog import PositionDialog
from checkers.app.ui.sharing import copy_button
from checkers.app.ui.tree import Child, h
from checkers.app.ui.widgets import choice, control, disc, glyph, icon_button, menu_row, status
from checkers.rules import (
    AMERICAN,
    FenError,
    Game,
    Piece,
    Position,
    RulesError,
    Side,
    parse_fen,
    parse_rules,
    start_position,
)

_BRUSHES: dict[str, Piece | None] = {
    **{f"{side} man": Piece(side) for side in Side},
    **{f"{side} king": Piece(side, king=True) for side in Side},
    "erase": None,
}
# A FEN is often copied with the PDN tag or the link that holds it.
_WRAPPED_FEN = re.compile(r"""(?is)(?:.*#\w+=|\s*\[?\s*FEN\b)?[\s"“”']*([^"“”'\]&]*).*""")
_RULES_IN_A_LINK = re.compile(r"&rules=([\w-]+)")


class SetUpScreen(BoardScreen[study.SetUp]):
    """Edits the position in its route. `typed_fen` is what was typed and not yet used."""

    def __init__(self, app: App, route: study.SetUp) -> None:
        super().__init__(app, route)
        self.draft = start_position(app.settings.rules)
        if route.fen:
            self.draft = drafts.read_draft(route.fen)
        self.earlier: list[Position] = []
        self.brush = next(iter(_BRUSHES))
        self.typed_fen: str | None = None

    def replace(self, draft: Position) -> None:
        self.app.navigator.close_all()
        if draft != self.draft:
            self.earlier.append(self.draft)
            self._show(draft)

    def reset(self) -> None:
        self.replace(start_position(self.draft.rules))

    def choose_rules(self, terms: Terms) -> None:
        self.earlier.append(self.draft)
        self._show(drafts.under(self.draft, terms.rules))

    def undo(self) -> None:
        self._show(self.earlier.pop())

    def _show(self, draft: Position) -> None:
        self.draft = draft
        self.route = self.route.but(fen=position_text(draft))

    def pick(self, square: int) -> None:
        try:
            self.replace(drafts.place(self.draft, square, _BRUSHES[self.brush]))
        except FenError as error:
            self.app.device.toast(str(error))
        else:
            name, piece = self.draft.rules.square_name(square), self.draft.piece_at(square)
            self.app.device.announce(f"Square {name}: {self._name(piece)}")

    def choose_brush(self, brush: str) -> None:
        self.brush = brush

    def choose_turn(self, side: str) -> None:
        self.replace(self.draft._replace(turn=Side(side)))

    def flip(self) -> None:
        self.route = self.route.but(bottom=self.route.bottom.other)

    def layout(self) -> Layout:
        app, draft, bottom = self.app, self.draft, self.route.bottom
        fault = drafts.check(draft)
        brushes: dict[str, Child] = {
            key: (
                disc(*piece) if piece else glyph("trash"),
                h("span.unseen", self._name(piece) if piece else "Remove"),
            )
            for key, piece in _BRUSHES.items()
        }
        turns: dict[str, Child] = {side: f"{app.settings.names[side]} to move" for side in Side}
        panel = (
            choice("Piece to place", brushes, self.brush, self.choose_brush, "palette"),
            choice("Side to move", turns, draft.turn, self.choose_turn),
            h("p.muted.fen", draft.fen()),
        )
        if draft.black | draft.white:
            clear = control("Clear", "trash", partial(self.replace, drafts.cleared(draft)))
        else:
            clear = control("Reset", "replay", self.reset)
        analyze = link(app, analysis_of(draft, bottom))
        return Layout(
            "Set up",
            Board(Game(draft), bottom, picking=True, numbers=True),
            above=status(
                fault or "Choose a piece, then tap squares.",
                " · ".join(rules_in_words(draft.rules)),
            ),
            panel=h("div.set-up", panel),
            controls=(
                clear,
                control("FEN", "note", partial(app.navigator.open, _FenDialog(self))),
                control("Play", "play", partial(play_from, app, draft), disabled=bool(fault)),
                control("Analyze", "search", analyze, disabled=bool(fault)),
            ),
            header=(
                icon_button("Undo", "undo", self.undo, disabled=not self.earlier),
                icon_button("Flip the board", "flip", self.flip),
            ),
            study=True,
        )

    def menu(self) -> Child:
        sharing = PositionDialog(self.app, self.draft, self.route.bottom)
        return (
            terms_row(self.app, Terms(self.draft.rules), None, self.choose_rules, timed=False),
            menu_row("Starting position", "replay", self.reset),
            not drafts.check(self.draft)
            and menu_row("Share this position", "share", partial(self.app.navigator.open, sharing)),
        )

    def _name(self, piece: Piece | None) -> str:
        if piece is None:
            return "empty"
        return f"{self.app.settings.names[piece.side]} {'king' if piece.king else 'man'}"


class _FenDialog(Dialog):
    def __init__(self, screen: SetUpScreen) -> None:
        super().__init__(screen.app)
        self.screen = screen
        self.fault = ""

    def page(self) -> Page:
        fen, typed = self.screen.draft.fen(), self.screen.typed_fen
        sides = f"B is {self.app.settings.names[Side.BLACK]}, and K is a king."
        form = h(
            "form.stack",
            h("p.muted", f"A position as text: who is to move, then each side’s squares. {sides}"),
            h(
                "textarea.field.code",
                value=fen if typed is None else typed,
                name="fen",
                rows=3,
                spellcheck="false",
                aria_label="FEN",
                input=self.type,
            ),
            bool(self.fault) and h("p.fault", self.fault, role="alert"),
            h(
                "div.buttons",
                copy_button(self.app, "Copy", fen),
                h("button.button.primary", "Use this FEN", type="submit"),
            ),
            submit=self.use,
        )
        return Page("FEN", form)

    def type(self, text: str) -> None:
        self.screen.typed_fen = text

    def use(self, fields: Mapping[str, str]) -> None:
        self.type(fields["fen"])
        wrapped = _WRAPPED_FEN.fullmatch(fields["fen"])
        named = _RULES_IN_A_LINK.search(fields["fen"])
        usual = AMERICAN if "#" in fields["fen"] else self.screen.draft.rules
        try:
            rules = parse_rules(named[1]) if named else usual
            self.screen.replace(parse_fen(wrapped[1] if wrapped else fields["fen"], rules))
        except RulesError as error:
            self.fault = str(error)
        else:
            self.screen.typed_fen = None

    def leave(self) -> None:
        if not (self.screen.typed_fen or "").strip():
            self.screen.typed_fen = None
