"""Choosing a game's terms: the set, house rules, a head start and clocks."""

from collections.abc import Callable
from functools import partial
from typing import Any

from checkers.app.core.app import App
from checkers.app.games.clocks import INCREMENTS
from checkers.app.games.match import Terms
from checkers.app.games.naming import terms_in_words
from checkers.app.ui.board import Arrow
from checkers.app.ui.layers import Dialog, Page
from checkers.app.ui.tree import Child, Node, h
from checkers.app.ui.widgets import button, choice, diagram, menu_row, plural, switch
from checkers.rules import RULE_SETS, parse_fen
from checkers.rules.head_start import MAX_HEAD_START

_SETS = {
    "american": "The usual game, also called English draughts.",
    "pool": "Men jump backward too, and kings fly.",
    "russian": "Like Pool, but a man crowned during a jump goes on as a king.",
    "brazilian": "Like Pool, but you must take the most pieces.",
    "italian": "Men can’t jump kings, and you must take the most pieces.",
    "spanish": "Kings fly, and you must take the most pieces.",
}
# By the field of `Rules`: the question, its picture's position and arrow, and its two answers.
_QUESTIONS = {
    "must_jump": ("Must you jump?", "B:W15:B10", (10, 19), "if you can", "it’s up to you"),
    "men_jump_backward": (
        "Can men jump backward?",
        "B:W15:B19",
        (19, 10),
        "both ways",
        "only forward",
    ),
    "kings_fly": ("Do kings fly?", "B:W29:BK6", (6, 19), "any distance", "one square at a time"),
}
_PICTURED = (1, 3, 4, 4)


def terms_row(
    app: App,
    terms: Terms,
    players: tuple[str, str] | None,
    on_change: Callable[[Terms], None],
    *,
    timed: bool = True,
    rated: bool = False,
) -> Node:
    """A row for `div.rows` that names the terms, and opens the dialog that changes them.

    `players` are what those at the bottom and the top of the board are called; without them
    there is no head start. `timed` offers clocks,
    and `rated` says that the game would be rated on the usual terms.
    """
    in_force = " · ".join(terms_in_words(terms, *players or ("", ""))) or terms.rules.title
    dialog = _TermsDialog(app, terms, players, on_change, timed, rated)
    return menu_row("Rules", "book", partial(app.navigator.open, dialog), in_force, key="rules")


class _TermsDialog(Dialog):
    def __init__(
        self,
        app: App,
        terms: Terms,
        players: tuple[str, str] | None,
        on_change: Callable[[Terms], None],
        timed: bool,
        rated: bool,
    ) -> None:
        super().__init__(app)
        self._terms, self._players, self._on_change = terms, players, on_change
        self._timed, self._rated = timed, rated

    def page(self) -> Page:
        terms, name = self._terms, self._terms.rules.name
        sets: dict[str, Child] = {each: each.title() for each in RULE_SETS}
        givers: dict[str, Child] = dict(zip(("-1", "1"), self._players or (), strict=False))
        amounts = {str(n): plural(n, "man", "men") for n in range(1, MAX_HEAD_START + 1)}
        clocks: dict[str, Child] = {"0": "Off"} | {
            str(minutes): h("span.words", f"{minutes} min", h("small", f"+{seconds} s"))
            for minutes, seconds in INCREMENTS.items()
        }
        given = abs(terms.head_start)
        body = (
            choice("Game", sets, name, lambda each: self._change(rules=RULE_SETS[each]), "sets"),
            h("p.muted.about-rules", _SETS[name], aria_live="polite"),
            h("h3", "House rules"),
            h("div.rows.house-rules", map(self._question, _QUESTIONS)),
            bool(givers)
            and choice(
                "Head start: who gives up men",
                {"0": "Nobody", **givers},
                str(self._giver),
                self._set_giver,
            ),
            given > 0 and choice("How many", amounts, str(given), self._set_men),
            self._timed
            and choice("Clocks", clocks, str(terms.minutes), self._set_minutes, "clocks"),
        )
        unrated = self._rated and terms != Terms() and h("p.muted.unrated", "Won’t be rated")
        return Page("Rules", body, (unrated, button("Done", self.close, kind="primary")))

    def _question(self, field: str) -> Node:
        question, fen, path, yes, no = _QUESTIONS[field]
        answer = getattr(self._terms.rules, field)
        note = f"Yes, {yes}" if answer else f"No, {no}"
        row = switch(question, answer, partial(self._answer, field), note)
        picture = diagram(parse_fen(fen), "", arrows=[Arrow(path)], crop=_PICTURED)
        row.children.insert(0, h("span.picture", picture, aria_hidden=True))
        return row

    @property
    def _giver(self) -> int:
        """The sign of the head start."""
        return (self._terms.head_start > 0) - (self._terms.head_start < 0)

    def _answer(self, field: str, answer: bool) -> None:
        self._change(rules=self._terms.rules.with_house_rules(**{field: answer}))

    def _set_giver(self, sign: str) -> None:
        self._change(head_start=int(sign) * (abs(self._terms.head_start) or 1))

    def _set_men(self, count: str) -> None:
        self._change(head_start=self._giver * int(count))

    def _set_minutes(self, minutes: str) -> None:
        self._change(minutes=int(minutes))

    def _change(self, **changes: Any) -> None:
        self._terms = self._terms._replace(**changes)
        self._on_change(self._terms)
