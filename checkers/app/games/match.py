"""A match: a game, its two seats, what is allowed in it, and how it ended."""

from datetime import date
from enum import StrEnum
from typing import Annotated, Literal, NamedTuple

from checkers.app.core.schema import Count, Moment
from checkers.app.core.settings import HeadStart, HouseRules
from checkers.app.games.clocks import Clocks
from checkers.rules import START, Game, Outcome, Reason, Side, parse_fen

MOST_CROWNS = 3
Crowns = Annotated[int, range(MOST_CROWNS + 1).__contains__]
Result = Literal["win", "draw", "loss"]
RESULT_WORDS = {"win": "Won", "draw": "Draw", "loss": "Lost"}
POINTS = {"win": 1.0, "draw": 0.5, "loss": 0.0}
_BY_THE_RULES = (Reason.NO_PIECES, Reason.NO_MOVES, Reason.REPETITION, Reason.FORTY_MOVES)


class Player(StrEnum):
    PERSON = "person"
    COMPUTER = "computer"
    FRIEND = "friend"


class Seat(NamedTuple):
    """`name` is a computer player's id, or what a person or a friend is called, if anything."""

    player: Player = Player.PERSON
    name: str = ""


class Kind(StrEnum):
    STANDARD = "standard"
    BALLOT = "ballot"
    SET_UP = "set-up"
    RETRY = "retry"
    DAILY = "daily"
    DAILY_PRACTICE = "daily-practice"
    BY_LINK = "by-link"
    IMPORTED = "imported"


class Allowed(NamedTuple):
    undo: bool = True
    hints: bool = True
    draw_offers: bool = True


class Match(NamedTuple):
    """`bottom` is the side at the bottom of the board, and `day` that of a daily's challenge.

    The first `preset` plies were given, not played, and cannot be taken back. `undone` and
    `hinted` record help, and `crowns` the most that an ending of it has earned. The second half of
    a ballot has the result of its `first_half`. `rated_as` is an ending that it reached unaided.
    """

    id: str
    kind: Kind
    black: Seat
    white: Seat
    bottom: Side
    updated: Moment
    start: str = START.fen()
    moves: str = ""
    preset: Count = 0
    outcome: Outcome | None = None
    allowed: Allowed = Allowed()
    day: date | None = None
    optional_jumps: bool = False
    head_start: HeadStart = 0
    clocks: Clocks | None = None
    undone: bool = False
    hinted: bool = False
    crowns: Crowns = 0
    first_half: Result | None = None
    rated_as: Result | None = None

    def seat(self, side: Side) -> Seat:
        return self.black if side is Side.BLACK else self.white

    @property
    def you(self) -> Side | None:
        """The side that the screen speaks to. None when both seats are people here."""
        people = [side for side in Side if self.seat(side).player is Player.PERSON]
        return people[0] if len(people) == 1 else None

    @property
    def opponent(self) -> Seat:
        return self.seat((self.you or self.bottom).other)

    @property
    def house_rules(self) -> HouseRules:
        minutes = self.clocks.minutes if self.clocks else 0
        return HouseRules(self.optional_jumps, self.head_start, minutes)

    @property
    def plies(self) -> int:
        return len(self.moves.split())

    def game(self) -> Game:
        """Replays the moves, so keep the result. Raises a `RulesError` if they are not legal."""
        start = parse_fen(self.start).with_optional_jumps(self.optional_jumps)
        return Game(start, self.moves.split())

    def following(self, game: Game, now: int, declared: Outcome | None = None) -> "Match":
        """This match with the moves of `game`. `declared` is an ending such as a resignation."""
        return self._replace(
            start=game.start.fen(),
            optional_jumps=game.start.optional_jumps,
            moves=" ".join(map(str, game.moves)),
            outcome=game.outcome() or declared,
            updated=now,
        )

    @property
    def declared(self) -> Outcome | None:
        """The ending, if it did not come from the position."""
        return self.outcome if self.outcome and self.outcome.reason not in _BY_THE_RULES else None

    @property
    def under_way(self) -> bool:
        """Whether it is unfinished and a person has moved in it."""
        starter = Side.BLACK if self.start.startswith(Side.BLACK) else Side.WHITE
        first_to_choose = starter.other if self.preset % 2 else starter
        by_others = 0 if self.seat(first_to_choose).player is Player.PERSON else 1
        return not self.outcome and self.plies - self.preset > by_others

    @property
    def result(self) -> Result | None:
        """As the side at the bottom sees it."""
        if self.outcome is None:
            return None
        if self.outcome.winner is None:
            return "draw"
        return "win" if self.outcome.winner is self.bottom else "loss"

    def continues(self, earlier: "Match") -> bool:
        """Whether this holds all of `earlier`, so that nothing is lost by keeping only this."""
        moves, earlier_moves = self.moves.split(), earlier.moves.split()
        same_game = (self.id, self.start) == (earlier.id, earlier.start)
        if earlier.outcome:
            return same_game and (moves, self.outcome) == (earlier_moves, earlier.outcome)
        return same_game and moves[: len(earlier_moves)] == earlier_moves

    def verify(self) -> None:
        """Raises a `ValueError` if it disagrees with its own moves."""
        if self.preset > self.plies or self.outcome != (self.game().outcome() or self.declared):
            raise ValueError("The match disagrees with its moves.")


def seats(side: Side, opponent: Seat) -> tuple[Seat, Seat]:
    """Black's seat and White's, when the person here plays `side`."""
    return (Seat(), opponent) if side is Side.BLACK else (opponent, Seat())
