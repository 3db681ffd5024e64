"""What the rules raise for bad input. Each message names the cause and can be shown to a player."""


class RulesError(ValueError):
    """The base of all errors in this package.

    `reason` is for a player, who sees the board. The message may add a FEN, or a place in a file.
    """

    def __init__(self, message: str, *, reason: str = "") -> None:
        super().__init__(message)
        self.reason = reason or message


class FenError(RulesError):
    """The text is not a FEN, or describes an impossible position."""


class MalformedMoveError(RulesError):
    """The text is not a move."""


class IllegalMoveError(RulesError):
    """The move cannot be played in this position."""


def illegal_move(move: object, fen: str) -> IllegalMoveError:
    words = f"{move} is not a legal move"
    return IllegalMoveError(f"{words} in {fen}.", reason=f"{words}.")


class AmbiguousMoveError(RulesError):
    """A shortened capture fits more than one route."""


def excerpt(text: str) -> str:
    """Someone's text, quoted and cut to a length that suits a message."""
    return repr(text if len(text) <= 24 else text[:24] + "…")
