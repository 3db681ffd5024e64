"""The opening trainer's page: the missed lines that are due, and what there is to practice."""

from datetime import date
from functools import partial

from checkers.app.core.app import App
from checkers.app.core.errors import RefusalError
from checkers.app.core.host import Waiting
from checkers.app.game_screen.chooser import side_choice
from checkers.app.library.sources import recent_studies
from checkers.app.routes import study
from checkers.app.saved.studies import MISSED_LINES, MissedLine, SavedStudy
from checkers.app.study.openings.ballots import DECKS, ballot_list
from checkers.app.study.openings.training import due_lines, review_of
from checkers.app.ui.dates import short_date
from checkers.app.ui.layers import Page, PageScreen, link
from checkers.app.ui.tree import Child, Node, h
from checkers.app.ui.widgets import card, choice, diagram, plural
from checkers.coach import spacing
from checkers.rules import Side, parse_fen
from checkers.rules.openings import named_lines

_NAMED, _STUDIES = "named", "studies"
_DECK_NAMES: dict[str, Child] = {
    _NAMED: "Named",
    "two-move": "2-move",
    "three-move": "3-move",
    _STUDIES: "Studies",
}


def review_card(app: App, due: list[MissedLine], label: str = "") -> Node:
    first = due[0]
    picture = diagram(parse_fen(first.fen), "", bottom=first.side)
    note = f"{plural(len(due), 'line')} to try again today"
    return card("Missed lines", note, picture, link(app, review_of(first)), label)


class TrainerScreen(PageScreen[study.Trainer]):
    missed: dict[str, MissedLine]
    studies: dict[str, SavedStudy]

    def load(self) -> Waiting[None]:
        if self.route.deck not in _DECK_NAMES:
            raise RefusalError("The trainer has no such list of openings.")
        self.missed = yield from self.app.database.all(MISSED_LINES)
        self.studies = yield from recent_studies(self.app)

    def page(self) -> Page:
        app, route = self.app, self.route
        body = (
            self._lead(),
            side_choice(app, route.side, lambda side: self._change(side=Side(side))),
            choice(
                "Opening", _DECK_NAMES, route.deck, lambda deck: self._change(deck=deck), "wrap"
            ),
            self._openings(),
        )
        return Page("Opening trainer", body)

    def _lead(self) -> Node:
        if due := due_lines(self.app, self.missed):
            return review_card(self.app, due, "Practice")
        if day := spacing.next_due({key: line.card for key, line in self.missed.items()}):
            return h(
                "p.muted", f"Your missed lines come back on {short_date(date.fromordinal(day))}."
            )
        return h(
            "p.muted", "The computer varies its replies. What you miss comes back another day."
        )

    def _openings(self) -> Child:
        route = self.route
        if route.deck in DECKS:
            return ballot_list(route.deck, route.first_move, self._choose_first, self._train_moves)
        if route.deck == _NAMED:
            rows = [
                self._row(name, " ".join(moves), ",".join(moves))
                for name, moves in named_lines().items()
            ]
        else:
            rows = [
                self._row(each.name, "", key) for key, each in self.studies.items() if each.name
            ]
        none = "Save a study with a name on the analysis board, and practice its lines here."
        return h("div.rows", rows) if rows else h("p.muted", none)

    def _row(self, name: str, moves: str, opening: str) -> Node:
        words = h("span.words", h("span", name), bool(moves) and h("small.notation", moves))
        return h(
            "button.row", words, type="button", click=partial(self._train, opening), key=opening
        )

    def _change(self, **fields: object) -> None:
        self.route = self.route.but(**fields)

    def _choose_first(self, move: str) -> None:
        self._change(first_move=move)

    def _train_moves(self, moves: tuple[str, ...]) -> None:
        self._train(",".join(moves))

    def _train(self, opening: str) -> None:
        self.app.navigator.go(study.Training(opening, self.route.side))
