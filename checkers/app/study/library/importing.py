"""Bringing PDN into the library from a file, a drop or the clipboard."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from itertools import chain, islice

from checkers.app.core.app import App
from checkers.app.core.database import UNREADABLE, StorageError, UnreadableError
from checkers.app.core.device import Upload
from checkers.app.core.errors import RefusalError
from checkers.app.core.host import Waiting
from checkers.app.core.tasks import Task, Throttle
from checkers.app.games.references import refer_to_record
from checkers.app.library.indexer import open_library
from checkers.app.routes.study import Games, Import, Studies
from checkers.app.routes.viewer import View
from checkers.app.saved.library import DRAFTS, LONGEST_NAME, PASTED
from checkers.app.saved.studies import ID_PREFIX, STUDIES
from checkers.app.study.library.intake import Intake, ReadingDialog, rules_dialog
from checkers.app.ui.dialogs import confirm, tell
from checkers.app.ui.layers import Page, PageScreen, open_dialog
from checkers.app.ui.tree import h
from checkers.app.ui.widgets import button, file_button, plural
from checkers.rules import Rules, pdn
from checkers.rules.pdn.errors import MAX_FILE_BYTES
from checkers.work import finish

_SIZE_LIMIT = f"{MAX_FILE_BYTES // 10**6} MB"
_PASTED_NAME = "Pasted games"
_FOUND_PER_STEP = 20
# The page's view is slow with long texts, so a longer one is left in its field alone.
_LONGEST_DRAFT = 100_000
# The first games of a file show its rules, or that it is of another game altogether.
_GAMES_TRIED = 10


def open_file(app: App, upload: Upload) -> Waiting[None]:
    """For a file that was dropped on any screen."""
    if upload.size > MAX_FILE_BYTES:
        raise RefusalError(f"The file is larger than {_SIZE_LIMIT}. Split it in parts.")
    stem = upload.name.rpartition(".")[0] or upload.name
    name = " ".join(stem.split())[:LONGEST_NAME] or "Imported games"
    return _begin(app, Intake(app.new_id(), name), upload.content)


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
    """Takes a file or pasted text. The `draft` is stored until it is in the library."""

    def __init__(self, app: App, route: Import) -> None:
        super().__init__(app, route)
        self.intake = Intake(PASTED, _PASTED_NAME)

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
            busy and h("p", f"Reading… {plural(self.intake.found, 'game')} so far", key="reading"),
        )
        return Page("Import PDN", body, busy and button("Cancel", self.stop))

    def paste(self, fields: Mapping[str, str]) -> Waiting[None]:
        self.type(fields["pdn"])
        return _begin(self.app, Intake(PASTED, _PASTED_NAME), fields["pdn"])

    def read(self, intake: Intake, entries: Iterable[pdn.Entry]) -> Task:
        self.intake, throttle = intake, Throttle(self.app.clock, 400)
        for _ in intake.read(entries, self.app.clock.now):
            if intake.found % _FOUND_PER_STEP == 0:
                yield throttle.step()
        yield from _check(self.app, intake, partial(_keep_all, self.app, intake))


def _begin(
    app: App, intake: Intake, source: bytes | str, rules: Rules | None = None
) -> Waiting[None]:
    entries = pdn.scan(source, rules)
    first = list(islice(entries, _GAMES_TRIED))
    read = [_read(entry) for entry in first]
    if fitting := pdn.fitting_rules(first):
        fault, again = (
            next(fault for _, fault in read if fault),
            partial(_begin, app, intake, source),
        )
        open_dialog(app, rules_dialog, app, fitting, len(first), fault, again)
        return
    record, fault = next((each for each in read if each[0]), read[0])
    if record is None:
        raise RefusalError(f"Nothing was imported. {fault}")
    if len(first) == 1:
        finish(intake.read(first, app.clock.now))
        keep = _keep_all if intake.studies else partial(_keep_one, record=record, fault=fault)
        yield from _check(app, intake, partial(keep, app, intake))
        return
    if not isinstance(app.navigator.screen, ImportScreen):
        app.navigator.go(Import())
        yield from app.navigator.settle()
    screen = app.navigator.screen
    if not isinstance(screen, ImportScreen):
        raise UnreadableError(UNREADABLE)
    screen.start(screen.read(intake, chain(first, entries)))


def _read(entry: pdn.Entry) -> tuple[pdn.Record | None, str]:
    """As much of the game as can be read, and its fault."""
    try:
        return entry.read(), ""
    except pdn.PdnError as error:
        return error.partial, error.reason


def _check(app: App, intake: Intake, keep: Callable[[], Waiting[None]]) -> Waiting[None]:
    if intake.doubts:
        app.navigator.open(ReadingDialog(app, intake, keep))
    else:
        yield from keep()


def _keep_one(app: App, intake: Intake, record: pdn.Record, fault: str) -> Waiting[None]:
    """A pasted game with a fault stays in its field instead, where it can be mended."""
    show_record(app, record, fault, None if fault else 0)
    try:
        if not (fault and intake.key == PASTED):
            yield from _keep(app, intake)
    except StorageError as error:
        tell(app, "Not kept in your library", str(error))


def _keep_all(app: App, intake: Intake) -> Waiting[None]:
    try:
        studies = yield from _keep(app, intake)
    except StorageError as error:
        tell(app, "Not imported", f"“{intake.name}” could not be kept. {error}")
        return
    if studies:
        app.device.toast(f"{len(studies):,} kept under Studies")
    only = View(studies[0]) if len(studies) == 1 else Studies()
    on_the_page = isinstance(app.navigator.screen, ImportScreen)
    show = app.navigator.replace if on_the_page else app.navigator.go
    show(Games(intake.key) if intake.volumes else only)


def _keep(app: App, intake: Intake) -> Waiting[list[str]]:
    """Returns the ids of its studies. One that is here already, word for word, is not doubled."""
    stored = (yield from app.database.all(STUDIES)) if intake.studies else {}
    if intake.volumes:
        yield from (yield from open_library(app)).keep(intake.key, intake.name, intake.volumes)
    ids = {(study.name, study.text): key for key, study in stored.items()}
    for study in intake.studies:
        if (study.name, study.text) not in ids:
            ids[study.name, study.text] = key = ID_PREFIX + app.new_id()
            app.database.put(STUDIES, key, study)
    if intake.key == PASTED:
        app.database.put(DRAFTS, PASTED, None)
    return [ids[study.name, study.text] for study in intake.studies]
