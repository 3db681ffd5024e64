"""Finding games in the library, and fetching what was found."""

from collections.abc import Generator, Iterable
from typing import NamedTuple, TypeAlias, TypeVar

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

T = TypeVar("T")
Steps: TypeAlias = Generator[Request | None, None, T]

Found: TypeAlias = dict[str, list[int]]
"""The numbers of some games in each volume."""

_GONE = "That game is damaged or no longer in the library."


class Hit(NamedTuple):
    """`ordinal` counts from 1 through the collection that was searched."""

    volume: str
    number: int
    ordinal: int
    row: Row

    @property
    def own_id(self) -> str:
        """Its id among the past games, if it is one of those."""
        return own_game_id(self.row.identity) if collection_of(self.volume) == OWN_GAMES else ""


def find(
    shelves: Shelves, collection: str, wanted: Filter, reaching: Iterable[list[Position]] = ()
) -> Steps[Found]:
    """The games that pass `wanted` and reach a position of each list. `#12` is the twelfth."""
    starts = _first_ordinals(shelves, collection)
    found = {key: list(range(shelves.summaries[key].games)) for key in starts}
    for positions in reaching:
        visited: dict[str, set[int]] = {key: set() for key in found}
        for position in positions:
            for key, postings in (yield from shelves.postings(collection, position)).items():
                visited.get(key, set()).update(game_numbers(postings))
        found = {key: sorted(visited[key].intersection(found[key])) for key in found}
    ordinal = wanted.words.strip().removeprefix("#")
    if "#" in wanted.words and ordinal.isdecimal():
        wanted = wanted._replace(words="")
        found = {key: [n for n in found[key] if starts[key] + n == int(ordinal)] for key in found}
    if any(wanted):
        for key in [key for key in found if found[key]]:
            table = (yield from shelves.tables([key])).get(key)
            found[key] = wanted.passing(table, found[key]) if table else []
            yield None
    return {key: numbers for key, numbers in found.items() if numbers}


def _first_ordinals(shelves: Shelves, collection: str) -> dict[str, int]:
    starts, count = {}, 1
    for key in shelves.indexed(collection):
        starts[key] = count
        count += shelves.summaries[key].games
    return starts


def hits(shelves: Shelves, collection: str, found: Found, places: range) -> Waiting[list[Hit]]:
    """The rows at `places` in the list of what was found."""
    chosen: Found = {}
    passed = 0
    for key, numbers in found.items():
        if some := numbers[max(0, places.start - passed) : max(0, places.stop - passed)]:
            chosen[key] = some
        passed += len(numbers)
    tables = yield from shelves.tables(chosen)
    starts = _first_ordinals(shelves, collection)
    lines = {key: table.split("\n") for key, table in tables.items() if key in starts}
    return [
        Hit(key, number, starts[key] + number, Row.parse(lines[key][number]))
        for key in lines
        for number in chosen[key]
        if number < len(lines[key])
    ]


def record_of(app: App, shelves: Shelves, hit: Hit) -> Waiting[pdn.Record]:
    """As far as it can be read. Raises `RefusalError` if that is not even its start."""
    if hit.own_id:
        return (yield from look_up(app, hit.own_id))[1]
    texts = (yield from shelves.texts(hit.volume)) or []
    if hit.number >= len(texts):
        raise RefusalError(_GONE)
    record, _, fault = read_stored(texts[hit.number])
    if not record or (fault and not record.root.children):
        raise RefusalError(fault)
    return record


def as_pdn(app: App, shelves: Shelves, found: Found) -> Steps[str]:
    """Raises `RefusalError` rather than leave a game out."""
    games = []
    for key, numbers in found.items():
        if collection_of(key) == OWN_GAMES:
            for hit in (yield from hits(shelves, OWN_GAMES, {key: numbers}, range(len(numbers)))):
                games.append(pdn.write((yield from record_of(app, shelves, hit))))
        elif (texts := (yield from shelves.texts(key))) and numbers[-1] < len(texts):
            games += (texts[number].rstrip() + "\n" for number in numbers)
        else:
            raise RefusalError("Some of these games are damaged. A backup can repair them.")
        yield None
    return "\n".join(games)


def read_game(app: App, collection: str, ordinal: int) -> Waiting[pdn.Record]:
    """A collection's game, counted from 1. Raises `RefusalError`."""
    shelves = (yield from open_library(app)).shelves
    found = {key: list(range(shelves.summaries[key].games)) for key in shelves.indexed(collection)}
    for hit in (yield from hits(shelves, collection, found, range(ordinal - 1, ordinal))):
        return (yield from record_of(app, shelves, hit))
    raise RefusalError(_GONE)
