"""The library's records. A volume's key is `collection id/volume id`. See docs/library.md."""

import re
from typing import Annotated, NamedTuple

from checkers.app.core.database import Table
from checkers.app.core.schema import Count, Moment

OWN_GAMES = "mine"
ALL_GAMES = "all"
PASTED = "pasted"
"""The one collection that grows."""
LONGEST_NAME = 80

_ID = re.compile("[0-9a-z]{1,40}")
_VOLUME_ID = re.compile("[0-9a-f]{1,40}")


class VolumeSize(NamedTuple):
    games: Count
    characters: Count


class Collection(NamedTuple):
    """An imported file. `volumes` has the size of each as it was imported, by its id."""

    name: Annotated[str, lambda name: 0 < len(name) <= LONGEST_NAME]
    added: Moment
    volumes: dict[Annotated[str, _VOLUME_ID.fullmatch], VolumeSize]


_Games = Annotated[int, lambda bits: bits >= 0]
"""Some of a volume's games, as a bit for each."""


class Summary(NamedTuple):
    """The totals of an indexed volume. `characters` counts its games and their index.

    `repeats` are games that the whole library lists from elsewhere, and `rules` the names of its
    sets of rules. An index of another `edition` is made again. `second_tries` are among the
    player's own games.
    """

    games: Count
    problems: _Games
    faults: _Games
    characters: Count
    repeats: _Games = 0
    rules: frozenset[str] = frozenset()
    edition: Count = 0
    second_tries: _Games = 0


def _is_collection_id(key: str) -> bool:
    return bool(_ID.fullmatch(key)) and key not in (OWN_GAMES, ALL_GAMES)


def _verify_volume(packed: str) -> None:
    from checkers.library.volumes import unpack  # It brings in the PDN reader.

    unpack(packed)


COLLECTIONS = Table(
    "library",
    "collections",
    Collection,
    merge=lambda here, restored: here._replace(volumes=restored.volumes | here.volumes),
    valid_key=lambda key, _: _is_collection_id(key),
    optional=True,
)

VOLUMES = Table(
    "library-games",
    "library volumes",
    str,
    merge=lambda here, _: here,
    verify=_verify_volume,
    valid_key=lambda key, _: _is_collection_id(key.partition("/")[0]),
    optional=True,
)

DRAFTS = Table("drafts", "pasted text", str)
"""Text that was typed or pasted, and has not been imported yet."""

# The rest is made from the volumes, and from past games, so it is in no backup.
SUMMARIES = Table("library-summaries", "library index", Summary)
ROWS = Table("library-rows", "library index", str)
SHARDS = Table("library-positions", "library index", str)
"""By `shard/collection id/volume id`, so that one scan reads a shard of every volume."""
