"""The ideas that the coach names. Hints, reviews, drills, lessons and puzzles all share them."""

from enum import StrEnum


class Idea(StrEnum):
    """The values are stored and printed, so they never change."""

    HANGING_PIECE = "hanging-piece"
    TWO_FOR_ONE = "two-for-one"
    BIG_SHOT = "big-shot"
    IN_AND_OUT = "in-and-out"
    BREECHES = "breeches"
    FORK = "fork"
    SQUEEZE = "squeeze"
    TRAPPED_KING = "trapped-king"
    BACK_ROW = "back-row"
    RACE_TO_CROWN = "race-to-crown"
    NO_SAFE_MOVES = "no-safe-moves"
    TRADE = "trade"
    KNOWN_ENDING = "known-ending"

    @property
    def label(self) -> str:
        """Its name as a heading."""
        return _WORDS[self][0]

    @property
    def meaning(self) -> str:
        """One sentence that defines it for a beginner."""
        return _WORDS[self][1]


WINS_PIECES = frozenset(Idea) - {Idea.BACK_ROW, Idea.RACE_TO_CROWN, Idea.TRADE, Idea.KNOWN_ENDING}

_WORDS = {
    Idea.HANGING_PIECE: (
        "An unprotected piece",
        "A piece is left where it can be jumped for free.",
    ),
    Idea.TWO_FOR_ONE: ("The two-for-one", "Give up one piece to take two."),
    Idea.BIG_SHOT: ("Give some, take more", "Give up pieces to take three or more."),
    Idea.IN_AND_OUT: (
        "The in-and-out",
        "Force a man into your king row, where it must stop, then make it jump back out.",
    ),
    Idea.BREECHES: ("The breeches", "A king steps between two pieces, and only one can get away."),
    Idea.FORK: ("The fork", "One move attacks two pieces, and only one can be saved."),
    Idea.SQUEEZE: ("The squeeze", "Attack a man that can’t get away or be backed up."),
    Idea.TRAPPED_KING: ("A trapped king", "A king with no safe way out is lost."),
    Idea.BACK_ROW: ("A broken back row", "A gap in the back row lets a man through to be crowned."),
    Idea.RACE_TO_CROWN: ("The race to crown", "The side that gets a king first has the edge."),
    Idea.NO_SAFE_MOVES: (
        "Running out of safe moves",
        "You must move, even when every move loses a piece.",
    ),
    Idea.TRADE: ("Trading when ahead", "Even trades help the side that has more pieces."),
    Idea.KNOWN_ENDING: (
        "A known ending",
        "With few pieces left, the result of best play is known exactly.",
    ),
}
