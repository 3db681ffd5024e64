"""The dialog that restores a backup, and says what came of it."""

from collections import Counter
from functools import partial

from checkers.app.backups.reading import Backup
from checkers.app.backups.restoring import Restore
from checkers.app.core.app import App
from checkers.app.core.database import ERASED
from checkers.app.core.device import Upload
from checkers.app.core.host import Waiting
from checkers.app.game_screen.starting import route_of
from checkers.app.games.match import Match
from checkers.app.games.naming import opponent_in
from checkers.app.games.stores import slot_for, take_up
from checkers.app.progress.scoring import let_result_stand
from checkers.app.routes import me
from checkers.app.saved.library import COLLECTIONS, VOLUMES
from checkers.app.ui.dialogs import confirm
from checkers.app.ui.layers import Dialog, Page, link
from checkers.app.ui.tree import Action, Child, Node, h
from checkers.app.ui.widgets import button, card, diagram, plural, progress_bar

WHAT_GIVES_WAY = "It removes nothing, but an unfinished daily may give way to the backup’s try."
_STOPPED = "restore"


def offer_restore(app: App, upload: Upload, ask: bool = False) -> None:
    """For a backup that was dropped on any screen or, if `ask`, chosen as another kind of file."""
    if ask:
        question = f"Restoring adds its games and progress to what is here. {WHAT_GIVES_WAY}"
        restore = partial(offer_restore, app, upload)
        confirm(app, "This file is a backup", question, "Restore", restore)
        return
    dialog = RestoreDialog(app, upload)
    app.navigator.go(me.Backup())
    app.navigator.open(dialog)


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
            h("p", f"Each has an unfinished {slot.title}. The other will wait under Play."),
            _game_card("The one on this device", here, partial(self.choose, rival, False)),
            _game_card("The one in the backup", rival, partial(self.choose, rival, True)),
            key=slot.name,
        )

    def choose(self, rival: Match, wanted: bool) -> Waiting[None]:
        self.restore.rivals.remove(rival)
        self.restore.merged.added["unfinished games"] += 1
        if wanted:
            yield from take_up(self.app, rival)
            self.restore.resumed.append(rival)
            yield from let_result_stand(self.app)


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
