"""The playable openings of the two-move and three-move ballots, and traditional names."""

from collections.abc import Sequence
from functools import cache

from checkers.rules.game import Game
from checkers.rules.moves import Move
from checkers.rules.position import START, Position

# Each table maps a beginning to the moves that may follow it. Barred openings are left out.
_SECOND_MOVES = {
    "9-13": "21-17 22-17 22-18 23-18 23-19 24-19 24-20",
    "9-14": "22-17 22-18 23-19 24-19 24-20",
    "10-14": "22-17 22-18 23-19 24-19 24-20",
    "10-15": "21-17 22-17 22-18 23-18 23-19 24-19 24-20",
    "11-15": "21-17 22-17 22-18 23-18 23-19 24-19 24-20",
    "11-16": "21-17 22-17 22-18 23-18 24-19 24-20",
    "12-16": "21-17 22-17 22-18 23-18 24-19 24-20",
}
_THIRD_MOVES = {
    "9-13 21-17": "5-9 6-9",
    "9-13 22-17": "13x22",
    "9-13 22-18": "6-9 10-14 10-15 11-15 11-16 12-16",
    "9-13 23-18": "5-9 6-9 10-15 11-15 11-16 12-16",
    "9-13 23-19": "5-9 6-9 10-14 10-15 11-16",
    "9-13 24-19": "5-9 6-9 10-14 11-15 11-16",
    "9-13 24-20": "5-9 6-9 10-14 10-15 11-15 11-16",
    "9-14 22-17": "5-9 6-9 11-15 11-16",
    "9-14 22-18": "5-9 10-15 11-15 11-16",
    "9-14 23-18": "14x23",
    "9-14 23-19": "5-9 11-16 14-18",
    "9-14 24-19": "5-9 11-15 11-16",
    "9-14 24-20": "5-9 10-15 11-15 11-16",
    "10-14 22-17": "7-10 9-13 11-15 11-16 14-18",
    "10-14 22-18": "6-10 7-10 11-15 11-16 12-16",
    "10-14 23-18": "14x23",
    "10-14 23-19": "6-10 7-10 11-15 11-16 14-18",
    "10-14 24-19": "6-10 7-10 11-16 14-18",
    "10-14 24-20": "6-10 7-10 11-15 11-16 14-18",
    "10-15 21-17": "6-10 7-10 9-13 11-16 15-18",
    "10-15 22-17": "6-10 7-10 9-13 11-16 15-19",
    "10-15 22-18": "15x22",
    "10-15 23-18": "6-10 7-10 9-14 11-16 12-16",
    "10-15 23-19": "6-10 7-10 11-16",
    "10-15 24-19": "15x24",
    "10-15 24-20": "6-10 7-10 15-19",
    "11-15 21-17": "8-11 9-13 9-14 15-19",
    "11-15 22-17": "8-11 9-13 15-18 15-19",
    "11-15 22-18": "15x22",
    "11-15 23-18": "8-11 9-14 10-14 12-16 15-19",
    "11-15 23-19": "8-11 9-13 9-14",
    "11-15 24-19": "15x24",
    "11-15 24-20": "8-11 12-16 15-18",
    "11-16 21-17": "7-11 8-11 9-13 9-14 16-20",
    "11-16 22-17": "7-11 8-11 9-13 16-20",
    "11-16 22-18": "7-11 8-11 16-19 16-20",
    "11-16 23-18": "7-11 8-11 9-14 10-14 16-20",
    "11-16 23-19": "16x23",
    "11-16 24-19": "7-11 8-11 16-20",
    "11-16 24-20": "7-11 16-19",
    "12-16 21-17": "9-13 9-14 16-19 16-20",
    "12-16 22-17": "16-19 16-20",
    "12-16 22-18": "16-19 16-20",
    "12-16 23-18": "16-19 16-20",
    "12-16 24-19": "16-20",
    "12-16 24-20": "8-12 10-15",
}
_NAMES = {
    "9-13": "Edinburgh",
    "9-14": "Double Corner",
    "10-14": "Denny",
    "10-15": "Kelso",
    "11-16": "Bristol",
    "12-16": "Dundee",
    "11-15 23-18": "Cross",
    "11-15 24-20": "Ayrshire Lassie",
    "9-13 22-18 6-9": "Dreaded Edinburgh",
    "9-13 22-18 10-14": "Inferno",
    "9-13 22-18 11-15": "Edinburgh Single",
    "9-13 22-18 11-16": "Wilderness I",
    "9-13 23-18 11-16": "Wilderness II",
    "9-13 24-20 11-16": "Twilight Zone",
    "9-13 24-20 12-16": "Dundee Barred",
    "9-14 23-18 14x23": "Double Cross",
    "9-14 23-19 10-15": "Rattlesnake",
    "10-14 22-17 9-13": "Black Hole",
    "10-14 22-17 11-16": "Gemini I",
    "10-14 22-18 7-10": "Fraser's Inferno",
    "10-14 22-18 12-16": "White Doctor",
    "10-14 23-19 7-10": "Diabolical Denny",
    "10-15 21-17 7-10": "Octopus",
    "10-15 21-17 9-13": "Tyne",
    "10-15 22-17 9-14": "Nutcracker",
    "10-15 22-17 15-19": "Skull-Cracker",
    "10-15 23-19 11-16": "Gemini II",
    "11-16 21-17 7-11": "Octopus",
    "11-16 21-17 10-14": "Shark",
    "11-16 22-18 10-15": "Cheetah",
    "11-16 23-19 16x23": "Black Widow",
    "12-16 24-20 10-15": "Skunk",
}
# Names beyond the ballots. docs/study.md gives the sources.
_TRADITIONAL = {
    "11-15": "Old Faithful",
    "10-15 23-18": "Kelso Cross",
    "11-15 21-17": "Switcher",
    "11-15 22-18": "Single Corner",
    "11-15 24-19": "Second Double Corner",
    "11-16 23-18": "Bristol Cross",
    "11-16 24-19": "Paisley",
    "11-15 22-17 15-19": "Dyke",
    "11-15 23-19 9-13": "Will o’ the Wisp",
    "11-15 22-17 9-13 17-14": "Boston",
    "11-15 23-18 8-11 18-14": "Waterloo",
    "11-15 23-19 8-11 26-23": "Nailor",
    "11-15 23-19 9-14 27-23": "Defiance",
    "11-15 22-17 8-11 17-13 15-18": "Maid of the Mill",
    "11-15 23-19 8-11 22-17 3-8": "Alma",
    "11-15 23-19 8-11 22-17 4-8": "Old Fourteenth",
    "11-15 23-19 8-11 22-17 9-13": "Laird and Lady",
    "11-15 23-19 8-11 22-17 11-16": "Glasgow",
    "11-15 23-19 8-11 22-17 15-18": "Centre",
    "11-15 23-19 9-14 22-17 5-9": "Fife",
    "11-15 23-19 9-14 22-17 6-9": "Souter",
    "11-15 23-19 9-14 22-17 7-11": "Whilter",
    "11-15 23-19 8-11 22-17 9-13 25-22": "Laird and Lady Refused",
    "11-15 23-19 8-11 22-17 9-13 17-14 10x17 19x10 7x14": "Black Doctor",
}
_LONGEST_NAMED = max(len(line.split()) for line in _TRADITIONAL)


def _expand(table: dict[str, str]) -> tuple[tuple[str, ...], ...]:
    return tuple((*start.split(), last) for start, ends in table.items() for last in ends.split())


TWO_MOVE_OPENINGS = _expand(_SECOND_MOVES)
THREE_MOVE_BALLOTS = _expand(_THIRD_MOVES)
BARRED_BY_NAME = {tuple(line.split()) for line in _NAMES if line.count(" ") == 2}.difference(
    THREE_MOVE_BALLOTS
)


def opening_name(moves: Sequence[Move | str]) -> str | None:
    """What a game of American checkers that begins with `moves` is called, on every screen."""
    return opening_reached(Game(START, moves[:_LONGEST_NAMED]).positions) or None


def named_lines() -> dict[str, tuple[str, ...]]:
    """Every name, in alphabetical order, with moves that lead to its position."""
    lines = {name: tuple(line.split()) for line, name in reversed((_NAMES | _TRADITIONAL).items())}
    return dict(sorted(lines.items()))


def every_line() -> list[tuple[str, ...]]:
    """The named openings and then the other ballots."""
    return list(dict.fromkeys([*named_lines().values(), *TWO_MOVE_OPENINGS, *THREE_MOVE_BALLOTS]))


def name_of(position: Position) -> str:
    """The name of this very position, in whatever order its moves were played, or nothing."""
    return _names_by_position().get(position, "")


def positions_named(name: str) -> list[Position]:
    """One as a rule, but two ballots are both called the Octopus."""
    return [position for position, each in _names_by_position().items() if each == name]


def opening_reached(positions: Sequence[Position]) -> str:
    """The last name that a game with these positions came to, or nothing."""
    latest_first = reversed(positions[: _LONGEST_NAMED + 1])
    return next(filter(None, (name_of(each) or _ballot_name(each) for each in latest_first)), "")


def _ballot_name(position: Position) -> str:
    """A ballot with no name of its own has that of its first moves, however it was reached."""
    moves = _ballots().get(position)
    return opening_reached(Game(START, moves[:-1]).positions) if moves else ""


@cache
def _ballots() -> dict[Position, tuple[str, ...]]:
    return {Game(START, moves).position: moves for moves in THREE_MOVE_BALLOTS}


@cache
def _names_by_position() -> dict[Position, str]:
    names = _NAMES | _TRADITIONAL
    return {Game(START, line.split()).position: name for line, name in names.items()}
