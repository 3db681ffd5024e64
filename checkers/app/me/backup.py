"""The page that backs everything up to one file, and takes such a file to restore."""

from checkers.app.backups import catalog
from checkers.app.backups.writing import write_backup
from checkers.app.core.database import Table, UnreadableError
from checkers.app.core.device import Upload
from checkers.app.core.errors import RefusalError
from checkers.app.core.host import Waiting
from checkers.app.core.tasks import Task
from checkers.app.me.restore import WHAT_GIVES_WAY, RestoreDialog
from checkers.app.routes import me
from checkers.app.ui.dialogs import tell
from checkers.app.ui.layers import Page, PageScreen
from checkers.app.ui.tree import h
from checkers.app.ui.widgets import button, file_button, section, switch

_UNFINISHED = "backup"


class BackupScreen(PageScreen[me.Backup]):
    has_library = False
    with_library = True

    def load(self) -> Waiting[None]:
        self.has_library = False
        for store in catalog.STORES:
            if isinstance(store, Table) and store.optional:
                found = yield from self.app.database.scan_texts(store.prefix, limit=1)
                self.has_library |= bool(found)

    def page(self) -> Page:
        about = h(
            "p",
            "Your games, results and progress live only in this browser, and a browser may erase a"
            " site that has not been used for a while. A backup is one file that holds them all.",
        )
        restoring = h(
            "p",
            f"Restoring adds a backup to what is here, on this device or another. {WHAT_GIVES_WAY}",
        )
        note = "Your imported games" if self.with_library else "Your imported games are left out"
        library = switch("Include the library", self.with_library, self.include_library, note)
        label = "Backing up…" if self.running() else "Back up"
        save = button(
            label,
            self.back_up,
            icon="download",
            kind="primary",
            disabled=self.running(),
            key="save",
        )
        restore = file_button("Restore", self.restore)
        body = (
            section("Keep a copy", about, self.has_library and h("div.rows", library), save),
            section("Bring one back", restoring, restore),
        )
        return Page("Back up and restore", body)

    def include_library(self, wanted: bool) -> None:
        self.with_library = wanted

    def back_up(self) -> None:
        self.app.notices.withdraw(_UNFINISHED)
        self.start(self._write())

    def _write(self) -> Task:
        try:
            yield from write_backup(self.app, self.with_library)
        except (RefusalError, UnreadableError) as error:
            tell(self.app, "No backup was made", str(error))

    def leave(self) -> None:
        if self.running():
            self.app.notices.show(
                _UNFINISHED, "You left before it was done, so no backup was made."
            )

    def restore(self, upload: Upload) -> None:
        self.app.navigator.open(RestoreDialog(self.app, upload))
