"""A volume is up to a thousand games that are stored, and indexed, as one."""

import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterable, Iterator, Mapping
from hashlib import blake2b

from checkers.library.positions import MOST_GAMES, IndexBuilder
from checkers.library.rows import Row, known
from checkers.rules import AMERICAN, Position, pdn, start_position
from checkers.rules.head_start import MAX_HEAD_START
from checkers.rules.openings import opening_reached
from checkers.rules.pdn.errors import MAX_GAME_LENGTH

# The first volumes of a file are small, so that its list starts to show at once.
_FIRST_SIZES = (20, 200)
_MOST_CHARACTERS = 1_000_000
_LARGEST_UNPACKED = 8 * _MOST_CHARACTERS
_BETWEEN_GAMES = "\0"
_IDENTIFYING_TAGS = ("Black", "White", "Event", "Site", "Date", "Round", "Result")


def pack(games: Iterable[str]) -> str:
    return b64encode(zlib.compress(_BETWEEN_GAMES.join(games).encode(errors="replace"))).decode()


def unpack(packed: str) -> list[str]:
    """Raises `ValueError` if it is damaged."""
    unpacker = zlib.decompressobj()
    try:
        text = unpacker.decompress(b64decode(packed), _LARGEST_UNPACKED).decode(errors="replace")
    except zlib.error as error:
        raise ValueError(str(error)) from None
    games = text.split(_BETWEEN_GAMES) if text else []
    if not unpacker.eof or len(games) > MOST_GAMES:
        raise ValueError("The volume is cut short or too large.")
    return games


def into_volumes(entries: Iterable[pdn.Entry]) -> Iterator[list[str] | None]:
    """The games' texts, a volume at a time, with a None for each game in between."""
    sizes = iter(_FIRST_SIZES)
    room = next(sizes)
    games: list[str] = []
    characters = 0
    for entry in entries:
        # Of a game that is too long to read, enough is kept to show that it is.
        games.append(entry.source[: 3 * MAX_GAME_LENGTH])
        characters += len(games[-1])
        if len(games) == room or characters >= _MOST_CHARACTERS:
            yield games
            games, characters, room = [], 0, next(sizes, MOST_GAMES)
        yield None
    if games:
        yield games


def read_stored(text: str) -> tuple[pdn.Record | None, dict[str, str], str]:
    """A stored game's record as far as it can be read, its tags, and its fault if it has one."""
    tags: dict[str, str] = {}
    try:
        entry = next(pdn.scan(text))
        tags = entry.tags
        return entry.read(), tags, ""
    except pdn.PdnError as error:
        return error.partial, tags, error.reason


class VolumeBuilder:
    """Takes in games one at a time. `texts` has each as clean PDN, if it is readable."""

    def __init__(self) -> None:
        self.index = IndexBuilder()
        self.rows: list[Row] = []
        self.texts: list[str] = []

    def add_text(self, text: str) -> None:
        record, tags, fault = read_stored(text)
        clean = pdn.write(record) if record and not fault else text
        identity = identity_of(record, clean) if record and not fault else _digest(text.split())
        self.texts.append(clean if len(clean) <= MAX_GAME_LENGTH else text)
        self.add_record(record, tags, identity, fault)

    def add_record(
        self, record: pdn.Record | None, tags: Mapping[str, str], identity: str, fault: str = ""
    ) -> None:
        """Index a game and list it, without keeping its text."""
        nodes = [record.root, *record.root.main_line()] if record else []
        positions = [node.position for node in nodes]
        moves = [node.move for node in nodes if node.move]
        if positions:
            self.index.add(len(self.rows), positions, moves, tags.get("Result", ""))
        rules = positions[0].rules if positions else AMERICAN
        set_up = bool(positions) and _is_set_up(positions[0])
        self.rows.append(Row.of(tags, rules, opening_reached(positions), set_up, fault, identity))

    def table(self) -> str:
        return "\n".join(row.line() for row in self.rows)


def _is_set_up(position: Position) -> bool:
    """A head start or an eleven-man ballot is not: it is the usual start, less a few men."""
    usual = start_position(position.rules)
    moved = position.kings or position.black & ~usual.black or position.white & ~usual.white
    missing = usual.black & ~position.black | usual.white & ~position.white
    return bool(moved) or missing.bit_count() > MAX_HEAD_START


def identity_of(record: pdn.Record, clean: str) -> str:
    """Who played, where and when, and all the moves and notes. So an annotated copy is kept."""
    tags = [known(record.tags.get(name, "")).casefold() for name in _IDENTIFYING_TAGS]
    return _digest([*tags, repr(record.root.position), *clean.partition("\n\n")[2].split()])


def _digest(parts: Iterable[str]) -> str:
    return b64encode(
        blake2b("\n".join(parts).encode(errors="replace"), digest_size=9).digest()
    ).decode()
