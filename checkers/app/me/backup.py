"""The page that backs everything up to one file, and the dialog that restores such a file."""

from collections import Counter
from functools import partial

from checkers.app.backups import catalog
from checkers.app.backups.reading import Backup
from checkers.app.backups.restoring import Restore
from checkers.app.backups.writing import write_backup
from checkers.app.core.app import App
from checkers.app.core.database import ERASED, Table, UnreadableError
from checkers.app.core.device import Upload
from checkers.app.core.errors import RefusalError
from checkers.app.core.host import Waiting
from checkers.app.core.tasks import Task
from checkers.app.game_screen.starting import route_of
from checkers.app.games.match import Match
from checkers.app.games.naming import opponent_in
from checkers.app.games.stores import slot_for, take_up
from checkers.app.routes import me
from checkers.app.saved.library import COLLECTIONS, VOLUMES
from checkers.app.ui.dialogs import confirm, tell
from checkers.app.ui.layers import Dialog, Page, PageScreen, link
from checkers.app.ui.tree import Action, Child, Node, h
from checkers.app.ui.widgets import (
    button,
    card,
    diagram,
    file_button,
    plural,
    progress_bar,
    section,
    switch,
)

_STOPPED, _UNFINISHED = "restore", "backup"


def offer_restore(app: App, upload: Upload, ask: bool = False) -> None:
    """For a backup that was dropped on any screen or, if `ask`, chosen as another kind of file."""
    if ask:
        question = "Restoring adds its games and progress to what is here, and removes nothing."
        restore = partial(offer_restore, app, upload)
        confirm(app, "This file is a backup", question, "Restore", restore)
        return
    dialog = RestoreDialog(app, upload)
    app.navigator.go(me.Backup())
    app.navigator.open(dialog)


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
            "Restoring adds a backup to what is here, on this device or another. It never removes"
            " anything.",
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


class RestoreDialog(Dialog):
    def __init__(self, app: App, upload: Upload) -> None:
        super().__init__(app)
        self.restore = Restore(app, Backup(upload))
        app.notices.withdraw(_STOPPED)
        app.notices.withdraw(ERASED)
        self.start(self.restore.run())

    def leave(self) -> None:
        if not self.restore.done:
            stopped = "The restore was stopped part way. Restore the file again to finish."
            self.app.notices.show(_STOPPED, stopped)

    def page(self) -> Page:
        restore = self.restore
        if not restore.done:
            bar = progress_bar(restore.backup.position, restore.backup.size, "Restored so far")
            return Page("Restoring…", bar, button("Stop", self.close))
        came, left = self._came_in(), self._left_out()
        if restore.failure or left:
            title = "Partly restored" if came or restore.resumed else "Not restored"
        else:
            title = "Backup restored" if came or restore.resumed else "Nothing to restore"
        if restore.rivals:
            title = "Which game do you want to go on with?"
        body = (
            [self._choice(rival) for rival in restore.rivals],
            bool(restore.failure) and h("p", restore.failure),
            _listed("Brought in", came),
            [self._resumed(match) for match in restore.resumed],
            _listed("Not brought in", left),
            self._remarks(anything=bool(came or left or restore.resumed or restore.rivals)),
        )
        return Page(title, body, button("Done", self.close, kind="primary"))

    def _came_in(self) -> list[str]:
        merged = self.restore.merged
        # A player knows of collections, not of the volumes that they are stored in.
        added = merged.added.copy()
        if added[COLLECTIONS.title] or merged.updated[COLLECTIONS.title]:
            del added[VOLUMES.title]
        return [
            *_counted(added, "new"),
            *_counted(merged.updated, "updated"),
            *_counted(merged.repaired, "repaired"),
            *_counted(merged.kept_both, "differed, so both versions are kept"),
        ]

    def _left_out(self) -> list[str]:
        backup = self.restore.backup
        fault = "cut short" if backup.cut_short else "damaged"
        missing = f"The file is {fault}, and lacks {plural(backup.missing, 'record')}"
        pasted = plural(self.restore.unplaced, "solved problem")
        return [
            *_counted(backup.damaged, "damaged in the file"),
            *_counted(backup.newer + self.restore.merged.newer, "from a newer version of the game"),
            *([missing] if backup.missing else []),
            *([f"{pasted} of pasted games that it leaves out"] if self.restore.unplaced else []),
        ]

    def _remarks(self, anything: bool) -> Child:
        restore, remarks = self.restore, []
        if not (anything or restore.failure or restore.settings_kept):
            remarks.append("All of this backup is here already.")
        if kept := restore.settings_kept:
            remarks.append(f"Kept {plural(kept, 'setting')} that you changed on this device.")
        if not (restore.backup.has_library or restore.failure):
            remarks.append("This backup has no library of imported games.")
        return [h("p.muted", remark) for remark in remarks]

    def _resumed(self, match: Match) -> Node:
        title = f"Your {slot_for(match).title}"
        return _game_card(title, match, link(self.app, route_of(match)))

    def _choice(self, rival: Match) -> Child:
        slot = slot_for(rival)
        here = self.app.saves[slot]
        assert here
        return h(
            "section.part",
            h("p", f"Each has a {slot.title} under way. The other will wait for you under Play."),
            _game_card("The one on this device", here, partial(self.choose, rival, False)),
            _game_card("The one in the backup", rival, partial(self.choose, rival, True)),
            key=slot.name,
        )

    def choose(self, rival: Match, wanted: bool) -> None:
        self.restore.rivals.remove(rival)
        self.restore.merged.added["unfinished games"] += 1
        if wanted:
            take_up(self.app, rival)
            self.restore.resumed.append(rival)


def _game_card(title: str, match: Match, action: Action) -> Node:
    picture = diagram(match.game().position, "", bottom=match.bottom)
    note = f"{plural((match.plies + 1) // 2, 'move')} played"
    if opponent := opponent_in(match.opponent):
        note += f" against {opponent.name}"
    return card(title, note, picture, action)


def _counted(counts: Counter[str], what: str) -> list[str]:
    return [
        "Settings"
        if (title, what) == ("settings", "updated")
        else f"{title[0].upper()}{title[1:]}: {count:,} {what}"
        for title, count in counts.items()
        if count
    ]


def _listed(heading: str, lines: list[str]) -> Child:
    return bool(lines) and h(
        "section", h("h3", heading), h("ul", (h("li", each) for each in lines))
    )
