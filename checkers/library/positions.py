"""The position index: which games of a volume reach a position, and what was played there.

Each visit of a game to a position is one 64-bit posting. From the highest bits down:

    40  the position's key        12  the next move, or 0 where the game ends
     2  the game's result         10  the game's number in its volume

More bits of the key choose one of `SHARDS` sorted lists, so a search reads only that one.
"""

import struct
from base64 import b64decode, b64encode
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple
from zlib import crc32

from checkers.library.rows import as_if_black_began
from checkers.rules import Move, Position, Rules, Side

SHARDS = 32
_MOVE_BITS, _RESULT_BITS, _GAME_BITS = 12, 2, 10
_KEY_SHIFT = _MOVE_BITS + _RESULT_BITS + _GAME_BITS
MOST_GAMES = 1 << _GAME_BITS
GAME_ENDS = 0

_POSTING = struct.Struct("<Q")
# A position's remainder by this prime of 45 bits gives its key and its shard. Among a million
# stored positions, one search in 34 million finds a stranger.
_PRIME = 34_193_164_390_093
_SQUARE_BITS = 36
_RESULTS = {"1-0": 0, "1/2-1/2": 1, "0-1": 2}
_UNKNOWN_RESULT = 3


class ResultCounts(NamedTuple):
    """How some games ended."""

    black: int = 0
    draws: int = 0
    white: int = 0
    unknown: int = 0

    @property
    def games(self) -> int:
        return sum(self)


@cache
def _code_of(rules: Rules) -> int:
    """Games in which a jump may be declined are filed with the others of their rules."""
    return crc32(str(rules.with_house_rules(must_jump=True)).encode())


def _number_of(position: Position) -> int:
    number = _code_of(position.rules)
    for squares in (position.kings, position.white, position.black):
        number = number << _SQUARE_BITS | squares
    return number << 1 | (position.turn is Side.WHITE)


def _key(position: Position) -> tuple[int, int]:
    """The key and the shard."""
    return divmod(_number_of(position) % _PRIME, SHARDS)


def shard_of(position: Position) -> int:
    return _key(position)[1]


def move_code(move: Move) -> int:
    """The ends of a move, and enough of its captures to tell two routes apart."""
    return ((move.origin - 1) << 7 | (move.destination - 1) << 2 | sum(move.captured) % 4) or 1


def first_visit(positions: Iterable[Position], wanted: Position) -> int | None:
    """After how many plies `wanted` first stands, if it does."""
    number = _number_of(wanted)
    return next((ply for ply, each in enumerate(positions) if _number_of(each) == number), None)


class IndexBuilder:
    def __init__(self) -> None:
        self._shards: list[list[int]] = [[] for _ in range(SHARDS)]

    def add(
        self, number: int, positions: Sequence[Position], moves: Sequence[Move], result: str
    ) -> None:
        """A position that comes again counts once, with the move first played in it."""
        result = as_if_black_began(result, positions[0].rules)
        ending = _RESULTS.get(result, _UNKNOWN_RESULT) << _GAME_BITS | number
        codes = [*map(move_code, moves), GAME_ENDS]
        for position, code in dict(zip(positions[::-1], codes[::-1], strict=True)).items():
            key, shard = _key(position)
            self._shards[shard].append(
                key << _KEY_SHIFT | code << _RESULT_BITS + _GAME_BITS | ending
            )

    def shard(self, index: int) -> str:
        postings = sorted(self._shards[index])
        return b64encode(struct.pack(f"<{len(postings)}Q", *postings)).decode()


def postings_at(shard: str, position: Position) -> tuple[int, ...]:
    """Raises `ValueError` if `shard` is damaged."""
    data = b64decode(shard)
    key = _key(position)[0]

    def place(posting: int) -> int:
        slots = range(0, len(data) - _POSTING.size + 1, _POSTING.size)
        return bisect_left(slots, posting, key=lambda at: _POSTING.unpack_from(data, at)[0])

    first, after = place(key << _KEY_SHIFT), place(key + 1 << _KEY_SHIFT)
    return struct.unpack_from(f"<{after - first}Q", data, first * _POSTING.size)


def without_games(postings: Sequence[int], games: int) -> Sequence[int]:
    """`games` has a bit for each game's number."""
    return [each for each in postings if not games >> each % MOST_GAMES & 1] if games else postings


def game_numbers(postings: Iterable[int]) -> list[int]:
    return sorted([posting % MOST_GAMES for posting in postings])


def scores_by_move(volumes: Iterable[Sequence[int]]) -> dict[int, ResultCounts]:
    """By `move_code`, from the postings of one position in each volume."""
    counts: Counter[int] = Counter()
    for postings in volumes:
        first = 0
        while first < len(postings):
            group = postings[first] >> _GAME_BITS
            after = bisect_left(postings, group + 1 << _GAME_BITS, first)
            counts[group % (1 << _MOVE_BITS + _RESULT_BITS)] += after - first
            first = after
    results = range(1 << _RESULT_BITS)
    return {
        code: ResultCounts(*(counts[code << _RESULT_BITS | result] for result in results))
        for code in {group >> _RESULT_BITS for group in counts}
    }
