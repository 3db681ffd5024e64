"""The Settings page."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from checkers.app.core.settings import (
    BOARDS,
    SETTINGS,
    SPEEDS,
    TEXT_SIZES,
    THEMES,
    THINKING_SECONDS,
)
from checkers.app.game_screen.chooser import side_choice
from checkers.app.game_screen.starting import usual_match
from checkers.app.games.match import Kind
from checkers.app.games.stores import COMPUTER_GAME
from checkers.app.offline.six_pieces import SixPieces
from checkers.app.routes import me
from checkers.app.ui import read_aloud
from checkers.app.ui.layers import Page, PageScreen
from checkers.app.ui.tree import Action, Child, Node, h
from checkers.app.ui.widgets import caption, choice, section, select, switch
from checkers.rules import Side

_WARNINGS = "In untimed computer games. Counts as a hint"


class SettingsScreen(PageScreen[me.Settings]):
    def load(self) -> None:
        self.six_pieces = SixPieces(self.app, self)
        self.six_pieces.watch()

    def page(self) -> Page:
        return Page("Settings", (self._look(), self._sound(), self._moving(), self._games()))

    def _look(self) -> Node:
        boards = {key: (h("span.swatch", data_board=key), name) for key, name in BOARDS.items()}
        sizes: dict[str, Child] = {str(each): f"{each}%" for each in TEXT_SIZES}
        size = str(self.app.settings.text_size)
        return section(
            "Look",
            choice("Text size", sizes, size, partial(self._count, "text_size"), "compact"),
            self._choice("Board", "board", boards, "grid"),
            self._choice("Theme", "theme", THEMES),
            h("div.rows", self._switch("Square numbers", "numbers")),
        )

    def _sound(self) -> Node:
        aloud = self._switch(read_aloud.LABEL, "read_aloud", "Lessons, the coach and remarks")
        aloud.attributes["data-voice"] = True
        return section(
            "Sound and words",
            h(
                "div.rows",
                self._switch("Sound", "sound"),
                self.app.device.has_voice and aloud,
                self._switch("Opponents’ remarks", "remarks"),
            ),
        )

    def _moving(self) -> Node:
        set_speed = partial(self.change, "speed")
        return section(
            "Moving",
            h(
                "div.rows",
                _list_row("Animation speed", SPEEDS, self.app.settings.speed, set_speed),
                self._switch("Confirm each move", "confirm_moves", "A stray touch never counts"),
                self._switch("Move by tapping the destination", "tap_destination"),
                self._switch(
                    "Tap every landing", "tap_every_landing", "Even when there is one way"
                ),
            ),
        )

    def _games(self) -> Node:
        settings = self.app.settings
        rules = settings.rules
        swapped_first = "Red" if rules.first is Side.BLACK else "Black"
        times = {str(each): f"{each} s" for each in THINKING_SECONDS}
        seconds, set_seconds = str(settings.sharp_seconds), partial(self._count, "sharp_seconds")
        return section(
            "Games",
            side_choice(self.app, settings.side_under(rules), self.choose_side, rules.first),
            h(
                "div.rows",
                self._switch("Warn me before I lose a piece", "warnings", _WARNINGS),
                self._switch(f"{swapped_first} moves first", "red_first", "Swaps the two colors"),
                self._switch("Turn the board each move", "turn_board", "In two-player games"),
            ),
            h(
                "div.rows",
                _list_row("Sharp’s time for a move", times, seconds, set_seconds, "With no clock"),
                self.six_pieces.row("For Sharp and analysis"),
            ),
        )

    def change(self, name: str, value: Any) -> None:
        self.app.saves[SETTINGS] = self.app.settings._replace(**{name: value})

    def choose_side(self, side: str) -> None:
        self.change("move_first", side == self.app.settings.rules.first)
        match = self.app.saves[COMPUTER_GAME]
        if match is None or match.you == side:
            return
        if match.under_way or match.outcome or match.kind is not Kind.STANDARD:
            self.app.device.toast("You change sides in your next game")
        else:
            fresh = usual_match(self.app, match.opponent, Side(side), match.terms)
            self.app.saves[COMPUTER_GAME] = fresh

    def _choice(self, legend: str, name: str, options: Mapping[str, Child], kind: str = "") -> Node:
        chosen = getattr(self.app.settings, name)
        return choice(legend, options, chosen, partial(self.change, name), kind)

    def _count(self, name: str, digits: str) -> None:
        self.change(name, int(digits))

    def _switch(self, label: str, name: str, note: str = "") -> Node:
        on = bool(getattr(self.app.settings, name))
        return switch(label, on, partial(self.change, name), note)


def _list_row(
    label: str, options: Mapping[str, str], chosen: str, action: Action, note: str = ""
) -> Node:
    return h("label.row", caption(label, note), select(label, options, chosen, action))
