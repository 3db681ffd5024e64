"""The errors whose messages are for the player."""

from checkers.data import DownloadError
from checkers.links import LinkError
from checkers.rules import RulesError


class RefusalError(ValueError):
    """Raised by an action, a task or a screen's `load` to turn down bad input."""


SHOWN_ERRORS = (RefusalError, RulesError, LinkError, DownloadError)


def reason_of(error: Exception) -> str:
    """What a player is told. The rules' errors have a longer message for programmers."""
    return error.reason if isinstance(error, RulesError) else str(error)
