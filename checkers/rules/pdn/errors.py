"""The one error of the PDN reader, and the limits past which it is raised."""

from checkers.rules.errors import RulesError
from checkers.rules.pdn.record import Record

MAX_FILE_BYTES = 32_000_000
MAX_GAMES = 100_000
MAX_GAME_LENGTH = 200_000
MAX_NESTING = 50


class PdnError(RulesError):
    """A file or one of its games cannot be read. `partial` is the game up to the fault, if any."""

    def __init__(self, message: str, partial: Record | None = None, *, reason: str = "") -> None:
        super().__init__(message, reason=reason)
        self.partial = partial
