"""Indexes, a volume at a time, whatever in the library has no index yet.

Each volume is written whole, so after a reload the work goes on from the next. It runs only while
the player is in Study, and so never slows a game.
"""

from collections.abc import Callable, Sequence
from weakref import WeakKeyDictionary
from zlib import crc32

from checkers.app.core.app import App
from checkers.app.core.database import FullError, StorageError, UnreadableError
from checkers.app.core.host import Waiting
from checkers.app.core.tasks import REDRAW, Pause, Task
from checkers.app.games.export import to_pdn
from checkers.app.games.match import Kind
from checkers.app.games.stores import FINISHED
from checkers.app.library.shelves import Shelves, collection_of
from checkers.app.routes.study import Games
from checkers.app.saved.library import OWN_GAMES, PASTED
from checkers.app.ui.dialogs import tell
from checkers.app.ui.tree import Child, h
from checkers.app.ui.widgets import plural, progress_bar
from checkers.library.rows import as_bits, identities, repeats_in
from checkers.library.volumes import VolumeBuilder, identity_of, unpack
from checkers.rules import pdn

_TASK = "library"
_GAMES_PER_STEP = 4
_OWN_VOLUME = 256
_OWN_PAGE = 500
# Each visit adds the latest games as a small volume. So many are made into one.
_MOST_SMALL_VOLUMES = 8
_REDRAW_EVERY = Pause(250)

_indexers: "WeakKeyDictionary[App, Indexer]" = WeakKeyDictionary()


def open_library(app: App) -> "Waiting[Indexer]":
    """Read the catalog, and set about whatever has to be indexed."""
    if app not in _indexers:
        _indexers[app] = Indexer(app)
    indexer = _indexers[app]
    yield from indexer.shelves.load()
    indexer.resume()
    return indexer


class Indexer:
    """Makes the library's games searchable.

    `fresh` are the files imported in this visit, and `failure` why the work stopped. `lost` are
    volumes whose games are damaged or missing. A backup may bring them back.
    """

    def __init__(self, app: App) -> None:
        self.app = app
        self.shelves = Shelves(app.database, self.resume)
        self.fresh: set[str] = set()
        self.lost: set[str] = set()
        self.failure = ""
        self._work: Task | None = None
        self._own_games_checked = False
        self._own_games_left = 0
        self._read = 0
        self._recounted: int | None = None

    @property
    def busy(self) -> bool:
        return self.app.background.running(_TASK)

    def resume(self) -> None:
        self.failure, self._own_games_checked = "", False
        self.lost.clear()
        if not self.busy:
            self.app.background.start(self._while_in_study(), _TASK)

    def keep(self, key: str, name: str, volumes: Sequence[tuple[int, str]]) -> Waiting[None]:
        """Store imported games, as `Shelves.add` does, and set about indexing them."""
        if key == PASTED and (yield from self._just_pasted(volumes)):
            return
        yield from self.shelves.add(key, name, volumes, self.app.clock.now, self.app.new_id())
        if key != PASTED:
            self.fresh.add(key)
        self.resume()

    def _just_pasted(self, volumes: Sequence[tuple[int, str]]) -> Waiting[bool]:
        """Whether it is the one game that was pasted last, as after going back to the form."""
        last = [*self.shelves.imported(PASTED).items()][-1:]
        if not (last and last[0][1].games == sum(games for games, _ in volumes) == 1):
            return False
        both = VolumeBuilder()
        for text in ((yield from self.shelves.texts(last[0][0])) or []) + unpack(volumes[0][1]):
            both.add_text(text)
        return bool(repeats_in(both.table(), set()))

    def delete(self, collection: str) -> Waiting[None]:
        """The volume in hand is given up, since it may be among what goes."""
        self.app.background.stop(_TASK)
        self._work, self._read = None, 0
        yield from self.shelves.delete(collection)
        yield from self.shelves.load()
        self.resume()

    def follow(self, refresh: Callable[[], Task], *, current: bool = False) -> Task:
        """For a screen: redraw while the work lasts, and `refresh` whenever it adds games.

        It starts with a `refresh` too, unless the screen is `current`.
        """
        seen = self.shelves.version if current else None
        while self.busy or seen != self.shelves.version:
            if seen == self.shelves.version:
                yield _REDRAW_EVERY
            else:
                seen = self.shelves.version
                yield from refresh()
                yield REDRAW

    def progress(self) -> Child:
        """What a screen says of games that cannot be searched yet."""
        if self.failure:
            return h("p.fault", self.failure, role="status", key="indexing")
        if self.lost:
            damage = "Some of the library’s games are damaged. Restoring a backup can repair them."
            return h("p.fault", damage, key="indexing")
        if not (left := self._left()):
            return None
        imported = self.shelves.imported()
        unfinished = {collection_of(key) for key in self._waiting()}
        whole = sum(
            size.games for key, size in imported.items() if collection_of(key) in unfinished
        )
        whole += self._own_games_left
        return h(
            "div.indexing",
            h("p.muted", f"Getting ready to search: {plural(left, 'game')} to go"),
            progress_bar(whole - left, whole, "Indexing"),
            key="indexing",
        )

    def _waiting(self) -> list[str]:
        return [key for key in self.shelves.unindexed() if key not in self.lost]

    def _left(self) -> int:
        sizes = self.shelves.unindexed()
        waiting = sum(sizes[key].games for key in self._waiting())
        return max(0, waiting - self._read) + self._own_games_left

    def _while_in_study(self) -> Task:
        try:
            while self.app.navigator.route.place == Games().place:
                self._work = self._work or self._index_all()
                yield next(self._work)
        except StopIteration:
            self._work = None
        except FullError as error:
            self._work, self._read, self._own_games_left = None, 0, 0
            yield from self._give_up(str(error))
        except (StorageError, UnreadableError) as error:
            self._work, self._read, self._own_games_left = None, 0, 0
            self.failure = f"Some games can’t be searched yet. {error}"

    def _give_up(self, cause: str) -> Task:
        """A new import is taken out again, since the player still has its file."""
        self.failure = f"Some games can’t be searched yet. {cause}"
        refused = self.fresh & {collection_of(key) for key in self._waiting()}
        for collection in refused:
            name = self.shelves.name(collection)
            yield from self.shelves.delete(collection)
            route = self.app.navigator.route
            if isinstance(route, Games) and route.collection == collection:
                self.app.navigator.replace(Games())
            tell(self.app, "Not imported", f"“{name}” could not be kept. {cause}")
        if refused and not self._waiting():
            self.failure = ""

    def _index_all(self) -> Task:
        kept: dict[str, set[str]] = {}
        while self._waiting() or not self._own_games_checked:
            if waiting := self._waiting():
                yield from self._index(waiting[0], kept)
            else:
                self._own_games_checked = True
                yield from self._index_own_games()
                if self._recounted != self.shelves.version:
                    yield from self.shelves.recount()
                    self._recounted = self.shelves.version

    def _index(self, volume: str, kept: dict[str, set[str]]) -> Task:
        """`kept` remembers the identities in each volume from one call to the next."""
        shelves = self.shelves
        others = [key for key in shelves.imported() if key in shelves.summaries]
        for key in others:
            if key not in kept:
                kept[key] = yield from shelves.identities_listed(key)
                yield None
        if (texts := (yield from shelves.texts(volume))) is None:
            self.lost.add(volume)
            return
        built = VolumeBuilder()
        for self._read, text in enumerate(texts, 1):
            built.add_text(text)
            if self._read % _GAMES_PER_STEP == 0:
                yield None
        yield from shelves.add_index(
            volume, built, set[str]().union(*map(kept.__getitem__, others))
        )
        self._read = 0

    def _index_own_games(self) -> Task:
        """Bring the index of past games in line with them: they change behind its back."""
        present: set[str] = set()
        database, first = self.app.database, FINISHED.prefix
        while page := (yield from database.scan_texts(FINISHED.prefix, first, _OWN_PAGE)):
            present |= {_own_identity(key, text) for key, text in page.items()}
            first = next(reversed(page)) + "\0"
        tables = yield from self.shelves.tables(self.shelves.indexed(OWN_GAMES))
        volumes = {
            key: {each.partition(" ")[2] for each in identities(table)}
            for key, table in tables.items()
        }
        small = [key for key, games in volumes.items() if len(games) < _OWN_VOLUME]
        stale = [
            key
            for key, games in volumes.items()
            if not games <= present or (key in small and len(small) > _MOST_SMALL_VOLUMES)
        ]
        if stale:
            yield from self.shelves.delete_indexes(stale)
        new = present.difference(*(games for key, games in volumes.items() if key not in stale))
        self._own_games_left = len(new)
        matches = []
        for identity in new:
            if match := (yield from database.get(FINISHED, own_game_id(identity))):
                matches.append((match, identity))
        matches.sort(key=lambda each: (each[0].updated, each[1]))
        for start in range(0, len(matches), _OWN_VOLUME):
            built, games = VolumeBuilder(), matches[start : start + _OWN_VOLUME]
            for match, identity in reversed(games):
                record = to_pdn(self.app, match)
                as_imported = identity_of(record, pdn.write(record))
                built.add_record(record, record.tags, f"{as_imported} {identity}")
                self._own_games_left -= 1
                yield None
            name = f"{games[-1][0].updated:012x}{self.app.new_id()}"
            again = as_bits(match.kind is Kind.RETRY for match, _ in reversed(games))
            yield from self.shelves.add_index(f"{OWN_GAMES}/{name}", built, set(), again)
        self._own_games_left = 0


def _own_identity(key: str, text: str) -> str:
    return f"{crc32(text.encode(errors='replace')):x}/{key.removeprefix(FINISHED.prefix)}"


def own_game_id(identity: str) -> str:
    """A row of a past game has the identity that an imported copy would, and then its own."""
    return identity.rpartition(" ")[2].partition("/")[2]
