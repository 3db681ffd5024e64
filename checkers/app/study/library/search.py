"""Finding games in the library, and fetching what was found."""

from bisect import bisect_left
from collections.abc import Generator, Iterable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from checkers.app.core.app import App
from checkers.app.core.errors import RefusalError
from checkers.app.core.host import Request, Waiting
from checkers.app.games.references import look_up
from checkers.app.library.indexer import open_library, own_game_id
from checkers.app.library.shelves import Shelves, collection_of
from checkers.app.saved.library import OWN_GAMES
from checkers.library.positions import game_numbers
from checkers.library.rows import Filter, Row
from checkers.library.volumes import read_stored
from checkers.rules import Position, pdn

Found: TypeAlias = Mapping[str, Sequence[int]]
"""The numbers of some games in each volume."""

_GONE = "That game is damaged or no longer in the library."


class Hit(NamedTuple):
    """A game that was found. `ordinal` counts from 1 through the collection that was searched."""

    volume: str
    number: int
    ordinal: int
    row: Row

    @property
    def own_id(self) -> str:
        """Its id among the past games, if it is one of those."""
        return own_game_id(self.row.identity) if collection_of(self.volume) == OWN_GAMES else ""


def find(
    shelves: Shelves, collection: str, wanted: Filter, reaching: Iterable[list[Position]]
) -> Generator[Request | None, None, Found]:
    """The games that pass `wanted` and reach a position of each list. `#12` is the twelfth."""
    found = shelves.listed(collection)
    ordinal = wanted.words.strip().removeprefix("#")
    if "#" in wanted.words and ordinal.isdecimal():
        wanted = wanted._replace(words="")
        found = _slice(found, range(int(ordinal) - 1, int(ordinal)))
    for positions in reaching:
        visited: dict[str, set[int]] = {key: set() for key in found}
        for position in positions:
            for key, postings in (yield from shelves.postings(collection, position)).items():
                visited.get(key, set()).update(game_numbers(postings))
        found = {key: sorted(visited[key].intersection(found[key])) for key in found}
    if any(wanted):
        for key in [key for key in found if found[key]]:
            table = (yield from shelves.tables([key])).get(key)
            found[key] = wanted.passing(table, found[key]) if table else []
            yield None
    return {key: numbers for key, numbers in found.items() if numbers}


def _slice(found: Found, places: range) -> dict[str, Sequence[int]]:
    chosen, passed = {}, 0
    for key, numbers in found.items():
        if some := numbers[max(0, places.start - passed) : max(0, places.stop - passed)]:
            chosen[key] = some
        passed += len(numbers)
    return chosen


def hits(shelves: Shelves, collection: str, found: Found, places: range) -> Waiting[list[Hit]]:
    """The rows at `places` in the list of what was found."""
    chosen = _slice(found, places)
    tables = yield from shelves.tables(chosen)
    rows, first = [], 1
    for key, listed in shelves.listed(collection).items():
        lines = tables[key].split("\n") if key in tables else []
        rows += [
            Hit(key, number, first + bisect_left(listed, number), Row.parse(lines[number]))
            for number in chosen.get(key, ())
            if number < len(lines)
        ]
        first += len(listed)
    return rows


def record_of(app: App, shelves: Shelves, hit: Hit) -> Waiting[pdn.Record]:
    """As far as it can be read. Raises `RefusalError` if that is not even its start."""
    if hit.own_id:
        return (yield from look_up(app, hit.own_id))[1]
    return _read((yield from shelves.texts(hit.volume)) or [], hit.number)


def _read(texts: list[str], number: int) -> pdn.Record:
    if number >= len(texts):
        raise RefusalError(_GONE)
    record, _, fault = read_stored(texts[number])
    if not record or (fault and not record.root.children):
        raise RefusalError(fault)
    return record


def export(app: App, shelves: Shelves, found: Found, name: str) -> Waiting[None]:
    """Saves a PDN file, a volume at a time. Raises `RefusalError` rather than leave a game out."""
    for piece, (key, numbers) in enumerate(found.items()):
        games = []
        if collection_of(key) == OWN_GAMES:
            for hit in (yield from hits(shelves, OWN_GAMES, {key: numbers}, range(len(numbers)))):
                games.append(pdn.write((yield from record_of(app, shelves, hit))))
        elif (texts := (yield from shelves.texts(key))) and numbers[-1] < len(texts):
            games = [texts[number].rstrip() + "\n" for number in numbers]
        if len(games) < len(numbers):
            raise RefusalError("Some of these games are damaged. A backup can repair them.")
        yield from app.device.keep_piece(piece, "\n" * bool(piece) + "\n".join(games))
    app.device.save_file(name, "", pieces=len(found))


def read_game(app: App, collection: str, ordinal: int) -> Waiting[pdn.Record]:
    """A collection's game, counted from 1 whatever is indexed so far. Raises `RefusalError`."""
    shelves, number = (yield from open_library(app)).shelves, ordinal - 1
    for volume, size in shelves.imported(collection).items():
        if (summary := shelves.summaries.get(volume)) and number >= summary.games:
            number -= summary.games
            continue
        texts = yield from shelves.texts(volume)
        if number < (count := size.games if texts is None else len(texts)):
            return _read(texts or [], number)
        number -= count
    raise RefusalError(_GONE)
