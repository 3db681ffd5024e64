"""What has been read from a file or a paste and is not yet kept, and the questions about it."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import partial
from itertools import groupby
from typing import NamedTuple

from checkers.app.core.app import App
from checkers.app.library.sources import left_at
from checkers.app.saved.library import LONGEST_NAME
from checkers.app.saved.studies import SavedStudy
from checkers.app.ui.layers import Dialog, Page
from checkers.app.ui.tree import Action, Node, h
from checkers.app.ui.widgets import button, diagram, menu_row, plural
from checkers.library.volumes import into_volumes, pack
from checkers.rules import AMERICAN, Rules, pdn
from checkers.rules.pdn.errors import MAX_GAME_LENGTH
from checkers.rules.pdn.record import move_number
from checkers.work import Work

# Any more of a file's studies go to the library, which is made for large numbers.
_MOST_STUDIES = 1000
_GAMES_SHOWN, _WARNINGS_SHOWN, _TURNS_SHOWN = 5, 5, 4


class Doubt(NamedTuple):
    number: int
    end: pdn.Node
    warnings: list[str]


class Intake:
    """Games on their way into the collection with that `key` and `name`."""

    def __init__(self, key: str, name: str) -> None:
        self.key, self.name = key, name
        self.volumes: list[tuple[int, str]] = []
        self.studies: list[SavedStudy] = []
        self.doubts: list[Doubt] = []
        self.found = self.doubted = 0

    def read(self, entries: Iterable[pdn.Entry], now: int) -> Work[None]:
        """Yields after each game for the library."""
        for games in into_volumes(entry for entry in entries if not self._takes(entry, now)):
            if games:
                self.volumes.append((len(games), pack(games)))
            else:
                yield

    def _takes(self, entry: pdn.Entry, now: int) -> bool:
        """Note any doubt about `entry`, and take it if it is a study."""
        self.found += 1
        if warnings := entry.warnings():
            self.doubted += 1
            with suppress(pdn.PdnError):
                if len(self.doubts) < _GAMES_SHOWN:
                    self.doubts.append(Doubt(entry.number, entry.read().end(), warnings))
        if entry.tags.get("Study") and len(self.studies) < _MOST_STUDIES:
            with suppress(pdn.PdnError):
                if len((study := _study_of(entry.read(), now)).text) <= MAX_GAME_LENGTH:
                    self.studies.append(study)
                    return True
        return False


def _study_of(record: pdn.Record, now: int) -> SavedStudy:
    name = record.tags.pop("Study")
    if record.tags.get("Event") == name:
        del record.tags["Event"]
    study = SavedStudy(name[:LONGEST_NAME], pdn.write(record), now)
    return left_at(study, record.root, record.root.position.turn)


class ReadingDialog(Dialog):
    """Shows the games that were not read word for word, before they are kept."""

    def __init__(self, app: App, intake: Intake, keep: Action) -> None:
        super().__init__(app)
        self.intake, self._keep = intake, keep

    def page(self) -> Page:
        intake = self.intake
        more = intake.doubted - len(intake.doubts)
        body = (
            intake.found > 1 and h("p", f"{plural(intake.found, 'game')} found."),
            [self._reading(doubt) for doubt in intake.doubts],
            more > 0 and h("p.muted", f"The same goes for {plural(more, 'other game')}."),
        )
        keep = button("Keep as read", self.keep, kind="primary")
        return Page("Check what was read", body, (button("Cancel", self.close), keep))

    def _reading(self, doubt: Doubt) -> Node:
        nodes = doubt.end.path()
        turns = [
            " ".join((move_number(turn[0].ply - 1), *(str(node.move) for node in turn)))
            for turn in (list(each) for _, each in groupby(nodes, lambda at: (at.ply - 1) // 2))
        ]
        shown = ["…"] * (len(turns) > _TURNS_SHOWN) + turns[-_TURNS_SHOWN:]
        count = plural(len(nodes), "move")
        title = f"Game {doubt.number}: {count}" if self.intake.found > 1 else count
        hidden, rules = len(doubt.warnings) - _WARNINGS_SHOWN, doubt.end.position.rules
        return h(
            "div.stack",
            h(
                "div.preview",
                diagram(doubt.end.position, "Where the game ends", bottom=rules.first),
                h("p", h("strong", title), [h("span", turn) for turn in shown]),
            ),
            h(
                "ul.tips",
                [h("li", warning) for warning in doubt.warnings[:_WARNINGS_SHOWN]],
                hidden > 0 and h("li", f"And {hidden:,} more."),
            ),
        )

    def keep(self) -> object:
        self.close()
        return self._keep()


def rules_dialog(
    app: App, fitting: Mapping[Rules, int], tried: int, fault: str, read: Callable[[Rules], object]
) -> Page:
    """For games that name no rules. `fitting` counts those of the `tried` that each set reads."""

    def choose(rules: Rules) -> object:
        app.navigator.close()
        return read(rules)

    notes = {
        rules: f"Fits {legal} of {tried} games tried" if tried > 1 else "Every move is legal"
        for rules, legal in fitting.items()
    }
    notes.setdefault(AMERICAN, "Read up to each error")
    rows = (menu_row(each.title, "board", partial(choose, each), notes[each]) for each in notes)
    words = f"No rules are named, and as American checkers there is an error. {fault}"
    return Page("Which rules?", (h("p", words), h("div.rows", rows)))
