"""Loads the endgame databases when they have arrived, and says what they know of a position."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from checkers.data import LATE_FOLDER, OPTIONAL_FOLDER, DataError
from checkers.engine import datafile
from checkers.engine.endgame_blocks import Slice, block_count
from checkers.engine.endgame_format import LAYERS, MATERIALS, MODEL_BYTES
from checkers.engine.endgame_index import materials
from checkers.engine.endgame_tables import Endgames
from checkers.engine.scores import PROVEN, UNKNOWN, WIN
from checkers.rules import AMERICAN, Position, Result, Side
from checkers.work import Work, finish

Material = tuple[int, int, int, int]

DISTANCES, FIVES = "endgame-four", "endgame-five"
# Three against three is most of the bytes, so each of its slices is a file.
SIXES: dict[str, list[Material]] = {
    "endgame-4v2": [each for each in materials(6) if sum(each[:2]) != 3],
    **{f"endgame-3v3-{each[0]}{each[2]}": [each] for each in materials(6) if sum(each[:2]) == 3},
}


class Verdict(NamedTuple):
    """The result of best play for the side to move, and the plies to the end where known."""

    result: Result
    plies: int | None = None


class Databases:
    """The databases of up to five pieces in a folder. `tables` grows as `load` finds the files."""

    def __init__(self, folder: Path) -> None:
        self.tables = Endgames()
        self.files = datafile.LateFiles(folder)

    def load(self) -> Work[None]:
        """Take in whatever has arrived since the last call. It may be dropped and called again."""
        if self.tables.most_pieces < 4:
            yield from self.files.take(DISTANCES, self._add_distances)
        if self.tables.most_pieces == 4:
            yield from self.files.take(FIVES, partial(self._add_slices, materials(5)))

    def probe(self, position: Position) -> Verdict | None:
        score = self.score(position)
        if score is None:
            return None
        if score == 0:
            return Verdict(Result.DRAW)
        plies = WIN - abs(score) if abs(score) > PROVEN else None
        return Verdict(Result.WIN if score > 0 else Result.LOSS, plies)

    def score(self, position: Position) -> int | None:
        """The position's score as `scores` has it, with captures played out, or None."""
        if position.rules != AMERICAN:
            return None
        moves = position.legal_moves()
        if not moves:
            return -WIN
        if not position.piece_count(position.turn.other):
            return WIN
        if not moves[0].captured:
            score = self.tables.score(*position.for_generator())
            return None if score == UNKNOWN else score
        if (position.black | position.white).bit_count() > max(5, self.tables.most_pieces):
            return None
        replies = [self.score(position.play(move)) for move in moves]
        known = [reply for reply in replies if reply is not None]
        if len(known) < len(replies):
            return None
        best = -min(known)
        return best - (best > PROVEN) + (best < -PROVEN)

    def _add_distances(self, distances: bytearray) -> Work[bool]:
        yield
        self.tables.add_distances(distances)
        return True

    def _add_slices(self, held: list[Material], payload: bytearray) -> Work[bool]:
        """A file is two models, for results and stages, then each slice's counted layers."""
        slices = {}
        end = 2 * MODEL_BYTES
        for material in held:
            if end >= len(payload) or not 1 <= payload[end] <= LAYERS:
                raise ValueError("a slice is missing")
            layers, end = payload[end], end + 1
            for layer in range(layers):
                model = MODEL_BYTES if layer else 0
                part = Slice(payload, model, end, block_count(material), layer == 0)
                slices[layer * MATERIALS + int("".join(map(str, material)), 5)] = part
                end = part.end
            yield
        if end != len(payload):
            raise ValueError("it has more than its slices")
        self.tables.add_slices(slices, sum(held[0]))
        return True


class FullDatabases(Databases):
    """What `base` knows, and as much of six pieces as there are files for in `folder`."""

    def __init__(self, base: Databases, folder: Path) -> None:
        super().__init__(folder)
        self.base = base
        self._loaded: set[str] = set()

    def load(self) -> Work[None]:
        yield from self.base.load()
        if self.tables.most_pieces < self.base.tables.most_pieces:
            self.forget()
        if self.tables.most_pieces < 5:
            return
        for kind, held in SIXES.items():
            adopt = partial(self._add_slices, held)
            if kind not in self._loaded and (yield from self.files.take(kind, adopt)):
                self._loaded.add(kind)

    def forget(self) -> None:
        """Let go of the six-piece files, as when they have been removed."""
        self.tables.copy_from(self.base.tables)
        self._loaded.clear()


# One copy serves every engine, since it is large and never changes. Every device stores `SHIPPED`,
# so whatever must come out the same for all players asks that alone.
SHIPPED = Databases(LATE_FOLDER)
FULL = FullDatabases(SHIPPED, OPTIONAL_FOLDER)


def is_optional(position: Position) -> bool:
    """Whether the position is one that the six-piece files cover."""
    counts = sorted(position.piece_count(side) for side in Side)
    return counts in ([3, 3], [2, 4]) and position.rules == AMERICAN


def probe(position: Position, *, strict: bool = False, optional: bool = True) -> Verdict | None:
    """The verdict on a position, or None if no database that is present covers it.

    The count towards the forty-move rule is taken to be zero. A damaged file counts as absent,
    unless `strict` asks for a `DataError`. Without `optional` only the databases that every device
    stores are asked, so the answer is the same everywhere.
    """
    pieces = (position.black | position.white).bit_count()
    databases = FULL if optional and pieces == 6 else SHIPPED
    if pieces <= 5 or databases is FULL:
        finish(databases.load())
    verdict = databases.probe(position)
    if strict and verdict is None and (faults := SHIPPED.files.faults | databases.files.faults):
        raise DataError(" ".join(faults.values()))
    return verdict
