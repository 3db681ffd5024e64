"""Bringing PDN into the library from a file, a drop or the clipboard."""

from collections.abc import Iterator, Mapping
from functools import partial
from itertools import chain, islice

from checkers.app.core.app import App
from checkers.app.core.database import StorageError
from checkers.app.core.device import Upload
from checkers.app.core.errors import RefusalError
from checkers.app.core.host import Waiting
from checkers.app.core.tasks import Task, Throttle
from checkers.app.games.references import refer_to_record
from checkers.app.library.indexer import open_library
from checkers.app.routes.study import Games, Import
from checkers.app.routes.viewer import View
from checkers.app.saved.library import DRAFTS, LONGEST_NAME, PASTED
from checkers.app.ui.dialogs import confirm, tell
from checkers.app.ui.layers import Page, PageScreen
from checkers.app.ui.tree import h
from checkers.app.ui.widgets import button, file_button, plural
from checkers.library.volumes import into_volumes, pack
from checkers.rules import pdn
from checkers.rules.pdn.errors import MAX_FILE_BYTES

_SIZE_LIMIT = f"{MAX_FILE_BYTES // 10**6} MB"
_PASTED_NAME = "Pasted games"
_FOUND_PER_STEP = 40
# The page's view is slow with long texts, so a longer one is left in its field alone.
_LONGEST_DRAFT = 100_000
# A file whose first games all fail at once is of another game altogether.
_GAMES_TRIED = 10


def open_file(app: App, upload: Upload) -> Waiting[None]:
    """For a file that was dropped on any screen."""
    entries = _entries_in(upload)
    first = _first_games(entries)
    if len(first) == 1:
        yield from _open_one(app, app.new_id(), _name_of(upload), first[0])
        return
    app.navigator.go(Import())
    yield from app.navigator.settle()
    assert isinstance(app.navigator.screen, ImportScreen)
    app.navigator.screen.take_in(app.new_id(), _name_of(upload), chain(first, entries))


def show_record(app: App, record: pdn.Record, fault: str, ply: int | None) -> None:
    """Open the viewer at `ply`. A faulty game opens where it stops, if the player agrees."""

    def show(ply: int | None) -> None:
        app.navigator.go(View(refer_to_record(app, record), ply))

    if fault:
        confirm(
            app, "This game has an error", fault, "Open up to the error", partial(show, ply or None)
        )
    else:
        show(ply)


class ImportScreen(PageScreen[Import]):
    """`draft` is the pasted text, which is stored until it is in the library."""

    def __init__(self, app: App, route: Import) -> None:
        super().__init__(app, route)
        self.found = 0

    def load(self) -> Waiting[None]:
        self.draft = (yield from self.app.database.get(DRAFTS, PASTED)) or ""
        self.too_long = False

    def type(self, text: str) -> None:
        self.too_long = len(text) > _LONGEST_DRAFT
        if not self.too_long:
            self.draft = text
            self.app.database.put(DRAFTS, PASTED, text or None)

    def page(self) -> Page:
        field = h(
            "textarea.field.code",
            name="pdn",
            rows=7,
            placeholder="1. 11-15 23-19 2. 8-11 22-17",
            spellcheck="false",
            value=self.draft,
            input=self.type,
        )
        warning = "This much text isn’t kept if you leave before you open it."
        choices = (
            h(
                "p.muted",
                f"Choose a PDN file of up to {_SIZE_LIMIT}, or drop one on the page."
                " It stays in your library, on this device.",
            ),
            h("div.buttons", file_button("Choose a file", partial(open_file, self.app))),
            h(
                "form.stack",
                h("label.stack", "Or paste games here", field),
                self.too_long and h("p.muted", warning, key="too long"),
                h("button.button.primary", "Open pasted games", type="submit"),
                submit=self.paste,
                key="paste",
            ),
        )
        busy = self.running()
        body = (
            h("div.stack", choices, hidden=busy, key="choices"),
            busy and h("p", f"Reading… {plural(self.found, 'game')} so far", key="reading"),
        )
        return Page("Import PDN", body, busy and button("Cancel", self.stop))

    def paste(self, fields: Mapping[str, str]) -> Waiting[None]:
        self.type(fields["pdn"])
        entries = pdn.scan(fields["pdn"])
        first = _first_games(entries)
        if len(first) == 1:
            yield from _open_one(self.app, PASTED, _PASTED_NAME, first[0])
        else:
            self.take_in(PASTED, _PASTED_NAME, chain(first, entries))

    def take_in(self, key: str, name: str, entries: Iterator[pdn.Entry]) -> None:
        self.found = 0
        self.start(self._read(key, name, entries))

    def _read(self, key: str, name: str, entries: Iterator[pdn.Entry]) -> Task:
        volumes: list[tuple[int, str]] = []
        throttle = Throttle(self.app.clock, 400)
        for games in into_volumes(entries):
            if games:
                volumes.append((len(games), pack(games)))
                continue
            self.found += 1
            if self.found % _FOUND_PER_STEP == 0:
                yield throttle.step()
        try:
            yield from _keep(self.app, key, name, volumes)
        except StorageError as error:
            tell(self.app, "Not imported", f"“{name}” could not be kept. {error}")
        else:
            self.app.navigator.replace(Games(key))


def _entries_in(upload: Upload) -> Iterator[pdn.Entry]:
    if upload.size > MAX_FILE_BYTES:
        raise RefusalError(f"The file is larger than {_SIZE_LIMIT}. Split it in parts.")
    return pdn.scan(upload.content)


def _name_of(upload: Upload) -> str:
    stem = upload.name.rpartition(".")[0] or upload.name
    return " ".join(stem.split())[:LONGEST_NAME] or "Imported games"


def _first_games(entries: Iterator[pdn.Entry]) -> list[pdn.Entry]:
    """Raises `PdnError` if none of them can be read even in part."""
    first = list(islice(entries, _GAMES_TRIED))
    errors = []
    for entry in first:
        try:
            entry.read()
        except pdn.PdnError as error:
            if not (error.partial and error.partial.root.children):
                errors.append(error)
                continue
        return first
    raise errors[0]


def _open_one(app: App, key: str, name: str, entry: pdn.Entry) -> Waiting[None]:
    try:
        record = entry.read()
    except pdn.PdnError as error:
        assert error.partial
        show_record(app, error.partial, error.reason, None)
        return
    show_record(app, record, "", 0)
    try:
        yield from _keep(app, key, name, [(1, pack([entry.source]))])
    except StorageError as error:
        tell(app, "Not kept in your library", str(error))


def _keep(app: App, key: str, name: str, volumes: list[tuple[int, str]]) -> Waiting[None]:
    yield from (yield from open_library(app)).keep(key, name, volumes)
    if key == PASTED:
        app.database.put(DRAFTS, PASTED, None)
