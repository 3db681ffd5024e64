"""What the viewer is looking at: a tree of moves, and a place in it."""

from checkers.app.core.errors import RefusalError
from checkers.app.core.host import Waiting
from checkers.app.games.references import refer_to_record
from checkers.app.library.sources import Source, open_source, recent_studies
from checkers.app.progress.scoring import note_analysis
from checkers.app.routes.viewer import View, analysis_of
from checkers.app.saved.friends import LINK_GAMES
from checkers.app.saved.studies import SavedStudy
from checkers.app.ui.cursor import Cursor
from checkers.app.ui.layers import BoardScreen
from checkers.app.viewer.editor import Editor
from checkers.rules import Move, Side, pdn, start_position


class Viewer(BoardScreen[View]):
    """The screen as its panels see it. The route follows the cursor, so a reload returns there."""

    source: Source
    editor: Editor
    cursor: Cursor
    # The game is still being played against a distant friend, so nothing may advise on it.
    unaided: bool

    def open(self) -> Waiting[None]:
        if not self.route.game:
            studies = yield from recent_studies(self.app)
            new = analysis_of(start_position(self.app.settings.rules))
            self.route = new.but(game=next(iter(studies), new.game))
        route, known = self.route, hasattr(self, "editor")
        self.source = source = yield from open_source(self.app, route.game)
        self.unaided = yield from self._is_in_play_with_a_friend()
        # What can be undone outlasts a visit to another screen, unless the study changed there.
        if not (known and source.study == self.editor.study):
            self.editor = Editor(self.app, route.game, source)
        place = source.study if source.study and route.ply is None else route
        self.cursor = Cursor(source.record)
        self.cursor.to_ply(place.ply, place.branches)
        self.cursor.on_step = self.stepped

    def _is_in_play_with_a_friend(self) -> Waiting[bool]:
        """The source is the game as it once stood, so the stored one says whether it has ended."""
        study = self.source.study
        if not (key := self.source.friends_game or (study and study.origin)):
            return False
        stored = yield from self.app.database.get(LINK_GAMES, key)
        return stored is not None and not stored.finished

    def stepped(self) -> None:
        cursor = self.cursor
        self.route = self.route.but(game=self.editor.game, ply=cursor.ply, branches=cursor.branches)
        self.editor.move_to(self.node, self.bottom)

    @property
    def node(self) -> pdn.Node:
        return self.cursor.node

    @property
    def bottom(self) -> Side:
        return self.route.bottom or self.source.bottom

    def reference(self) -> str:
        """For `look_up`: the game that was opened, while the main line still begins with it."""
        record, match = self.cursor.record, self.source.match
        game = record.game()
        if match and game.copy(match.plies).moves == match.game().moves:
            return self.source.reference
        return refer_to_record(self.app, pdn.Record.from_game(game, record.tags))

    def note_help(self) -> None:
        """A panel is giving its view of the position, which may be that of a game in progress."""
        match = self.source.match
        note_analysis(self.app, self.node.position, match.id if match else "")

    def show_panel(self, name: str) -> Waiting[None]:
        raise NotImplementedError

    def try_move(self, move: Move) -> None:
        """Follow `move` if it is in the tree. Otherwise add it, in a study, never to a game."""
        self.keep(self.node.play(move))

    def keep(self, node: pdn.Node, before: SavedStudy | None = None) -> None:
        """Store the changed tree and show `node`, or else go back to what is stored."""
        try:
            self.editor.keep(self.cursor.record, before)
        except RefusalError:
            self.show_stored()
            raise
        self.cursor.show(node)

    def show_stored(self) -> None:
        stored = self.editor.study
        self.cursor.record = stored.record()
        self.cursor.to_ply(stored.ply, stored.branches)
