"""The New game dialog."""

from checkers.app.core.app import App
from checkers.app.core.settings import SETTINGS
from checkers.app.game_screen.chooser import OpponentPicker, side_choice
from checkers.app.game_screen.starting import TWO_PLAYERS, opposing_seat, start_match, usual_match
from checkers.app.offline.six_pieces import SixPieces
from checkers.app.play.house_rules import HouseRulesForm
from checkers.app.ui.layers import Dialog, Page
from checkers.app.ui.tree import Child, h
from checkers.app.ui.widgets import button
from checkers.engine import Level
from checkers.engine.opponents.roster import OPPONENTS
from checkers.rules import Side


class NewGameDialog(Dialog):
    """`opponent` is chosen at first: an id, or `TWO_PLAYERS`."""

    title = "New game"

    def __init__(self, app: App, opponent: str) -> None:
        super().__init__(app)
        self.opponent = OpponentPicker(opponent)
        self.side = app.settings.side
        self.house = HouseRulesForm(app.settings.house_rules)
        self.six_pieces = SixPieces(app, self)
        self.six_pieces.watch()

    def page(self) -> Page:
        computer, colors = OPPONENTS.get(self.opponent.chosen), self.app.settings.names
        players = ("You", computer.name) if computer else (colors[Side.BLACK], colors[Side.WHITE])
        body = (
            self.who(),
            computer and side_choice(self.app, self.side, self.choose_side),
            self.house.view(*players),
            self.opponent.chosen == Level.SHARP
            and self.six_pieces.missing
            and h("div.rows", self.six_pieces.row("Makes Sharp stronger still")),
        )
        return Page(self.title, body, button("Start", self.begin, kind="primary"))

    def who(self) -> Child:
        return self.opponent.view()

    def choose_side(self, side: str) -> None:
        self.side = Side(side)

    def begin(self) -> None:
        opponent = self.opponent.chosen
        side = Side.BLACK if opponent == TWO_PLAYERS else self.side
        match = usual_match(self.app, opposing_seat(opponent), side, self.house.rules)
        start_match(self.app, match, self.remember)

    def remember(self) -> None:
        chosen = self.app.settings._replace(house_rules=self.house.rules)
        if self.opponent.chosen != TWO_PLAYERS:
            chosen = chosen._replace(level=self.opponent.chosen, move_first=self.side is Side.BLACK)
        self.app.saves[SETTINGS] = chosen
