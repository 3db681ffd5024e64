"""The routes of Study."""

from checkers.app.core.routes import Route
from checkers.rules import Side


class Study(Route, path="study"):
    pass


class Studies(Route, path="study/studies"):
    page: int = 0


class SetUp(Route, path="study/set-up"):
    """Setting up the `position_text` in `fen`, or else the start of the player's rules."""

    fen: str = ""
    bottom: Side = Side.BLACK


class Import(Route, path="study/import"):
    pass


class Games(Route, path="study/games", formerly=("study/library",)):
    """A collection's id, or "mine" or "all", and a search. `position` is a `position_text`."""

    collection: str = "all"
    position: str = ""
    words: str = ""
    page: int = 0
    player: str = ""
    event: str = ""
    year: str = ""
    result: str = ""
    opening: str = ""
    faults: bool = False
    rules: str = ""


class Guess(Route, path="study/guess"):
    """Guessing `side`'s moves, from `ply` on.

    `guesses` has a letter for each so far: see `study.solving.guessing.Guessed`.
    """

    game: str
    side: Side
    ply: int = 0
    guesses: str = ""


class Problems(Route, path="study/problems"):
    """A collection of the library as puzzles. Without a `number`, it goes on where it was left."""

    collection: str
    number: int | None = None


class Openings(Route, path="study/openings", formerly=("study/trainer", "study/ballots")):
    """The list of openings. A search for `words` goes through every `deck`."""

    deck: str = "named"
    words: str = ""
    page: int = 0


class Opening(Route, path="study/opening"):
    """Commas part the `moves`."""

    moves: str
    side: Side = Side.BLACK


class Training(Route, path="study/training"):
    """One line of the trainer.

    `opening` is a study's id, or moves from the start. `line` is what was played after them. Commas
    part the moves. With `review`, the missed lines that are due follow one another. `misses` are
    the plies at which a move was missed.
    """

    opening: str
    side: Side
    line: str = ""
    review: bool = False
    misses: str = ""
    visiting = True
