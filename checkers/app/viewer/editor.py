"""Keeps the viewer's work: each change is stored at once, and can be undone."""

from checkers.app.core.app import App
from checkers.app.core.errors import RefusalError
from checkers.app.library.sources import Source, left_at
from checkers.app.saved.studies import ID_PREFIX, STUDIES, SavedStudy
from checkers.rules import Side, pdn
from checkers.rules.pdn import variations
from checkers.rules.pdn.errors import MAX_NESTING

MAX_STUDY_LENGTH = 100_000
MOST_UNDOS = 100


class Editor:
    """Stores the changes. The first to a game or a position makes a study of it, with an `id`."""

    def __init__(self, app: App, game: str, source: Source) -> None:
        self._app, self._opened = app, game
        self.id = game if source.study else ""
        origin = source.friends_game or source.reference
        new = SavedStudy("", "", app.clock.now, bottom=source.bottom, origin=origin)
        self.study = source.study or new._replace(text=pdn.write(source.record))
        self._first_text = self.study.text
        self.earlier: list[SavedStudy] = []

    @property
    def game(self) -> str:
        """For the route."""
        return self.id or self._opened

    @property
    def room(self) -> int:
        """How many more characters of PDN the study may take."""
        return MAX_STUDY_LENGTH - len(self.study.text)

    def move_to(self, node: pdn.Node, bottom: Side) -> None:
        self.study = left_at(self.study, node, bottom)

    def keep(self, record: pdn.Record, before: SavedStudy | None = None) -> None:
        """Raises `RefusalError` if the changed record is past a limit, and then stores nothing.

        Changes with the same `before` are undone as one, back to that.
        """
        depths = (depth for _, depth in variations.in_reading_order(record.root))
        if max(depths, default=0) > MAX_NESTING:
            raise RefusalError(f"Variations can be nested {MAX_NESTING} deep.")
        text = pdn.write(record)
        if len(text) > max(MAX_STUDY_LENGTH, len(self.study.text)):
            raise RefusalError(f"A study holds {MAX_STUDY_LENGTH:,} characters of PDN.")
        if text != self.study.text:
            if not (self.earlier and self.earlier[-1] is before):
                self.earlier = [*self.earlier[1 - MOST_UNDOS :], before or self.study]
            self.study = self.study._replace(text=text)
            self.store()

    def undo(self) -> None:
        """A study that was made here, and has nothing of its own any more, is not kept."""
        self.study = self.earlier.pop()._replace(name=self.study.name)
        if self.id == self._opened or self.study.name or self.study.text != self._first_text:
            self.store()
        else:
            self._app.database.put(STUDIES, self.id, None)
            self.id = ""

    def rename(self, name: str) -> None:
        self.study = self.study._replace(name=name)
        self.store()

    def store(self) -> None:
        self.id = self.id or ID_PREFIX + self._app.new_id()
        self.study = self.study._replace(updated=self._app.clock.now)
        self._app.database.put(STUDIES, self.id, self.study)
