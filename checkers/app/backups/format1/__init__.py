"""All that is known of format 1, in which the first release kept everything in localStorage."""

import re
from collections.abc import Mapping

from checkers.app.core.saves import PREFIX, SET_ASIDE_PREFIX

_MOVED = "archive results daily daily.place friends analysis puzzles missed-shots lessons"
_RESHAPED = "game.computer game.two place"


def needs_migration(stored: Mapping[str, str]) -> bool:
    """Every start asks, so this imports nothing else of the folder."""
    return (
        any(PREFIX + name in stored for name in _MOVED.split())
        or any(key.startswith(SET_ASIDE_PREFIX) for key in stored)
        or any(is_first_version(stored.get(PREFIX + name, "")) for name in _RESHAPED.split())
    )


def is_first_version(text: str) -> bool:
    return bool(re.search(r'"version":\s*1\b', text))
