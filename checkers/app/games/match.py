"""A match: a game, its two seats, what is allowed in it, and how it ended."""

from collections.abc import Iterable
from datetime import date
from enum import StrEnum
from typing import Annotated, NamedTuple
from zlib import crc32

from checkers.app.core.schema import Count, Moment
from checkers.app.core.settings import RulesText, former_ruleset
from checkers.app.games.clocks import Clocks
from checkers.rules import (
    AMERICAN,
    START,
    Game,
    Outcome,
    Reason,
    Result,
    Rules,
    Side,
    parse_fen,
    parse_rules,
)
from checkers.rules.head_start import MAX_HEAD_START

MOST_CROWNS = 3
Crowns = Annotated[int, range(MOST_CROWNS + 1).__contains__]
HeadStart = Annotated[int, lambda men: abs(men) <= MAX_HEAD_START]
"""The men that the side at the top of the board gives up. If negative, the bottom side does."""

RESULT_WORDS = {"win": "Won", "draw": "Draw", "loss": "Lost"}
POINTS = {"win": 1.0, "draw": 0.5, "loss": 0.0}
_IDENTITY = ("id", "start", "ruleset")
_DECLARED = (Reason.RESIGNATION, Reason.AGREEMENT, Reason.TIME)


class Tally(NamedTuple):
    """How many of a player's games had each `Result`."""

    win: Count = 0
    draw: Count = 0
    loss: Count = 0

    @classmethod
    def of(cls, results: Iterable[Result | None]) -> "Tally":
        return cls(*map(list(results).count, Result))

    def __str__(self) -> str:
        drawn = f"{self.draw:,} drawn, " if self.draw else ""
        return f"{self.win:,} won, {drawn}{self.loss:,} lost"


class Player(StrEnum):
    PERSON = "person"
    COMPUTER = "computer"
    FRIEND = "friend"


class Seat(NamedTuple):
    """Who plays a side. `name` is a computer player's id, or what a person is called."""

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


class Terms(NamedTuple):
    """What a game is played under. The default, with no head start and no clock, can be rated."""

    rules: Rules = AMERICAN
    head_start: int = 0
    minutes: int = 0


class Match(NamedTuple):
    """A game between two seats. `bottom` is the side at the bottom of the board.

    The first `preset` plies were given, not played, and cannot be taken back. `undone` and `hinted`
    record help; analysis and the coach's warnings count as hints. The second half of a ballot has
    the result of its `first_half`, and a second try between the halves has the `first_half_id`.
    A daily has the `day` of its challenge.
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
    ruleset: RulesText = str(AMERICAN)
    head_start: HeadStart = 0
    clocks: Clocks | None = None
    undone: bool = False
    hinted: bool = False
    first_half: Result | None = None
    first_half_id: str = ""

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
    def rules(self) -> Rules:
        return parse_rules(self.ruleset)

    @property
    def terms(self) -> Terms:
        return Terms(self.rules, self.head_start, self.clocks.minutes if self.clocks else 0)

    @property
    def plies(self) -> int:
        return len(self.moves.split())

    def move_number(self, ply: int) -> int:
        """As the list of moves counts, where the second player's first move is number 1 too."""
        return (ply + (not self.start.startswith(self.rules.first))) // 2 + 1

    def game(self) -> Game:
        """Replays the moves, so keep the result. Raises a `RulesError` if they are not legal."""
        return Game(parse_fen(self.start, self.rules), self.moves.split())

    def following(self, game: Game, now: int, declared: Outcome | None = None) -> "Match":
        """This match with the moves of `game`. `declared` is an outcome such as a resignation."""
        return self._replace(
            start=game.start.fen(),
            ruleset=str(game.rules),
            moves=" ".join(map(str, game.moves)),
            outcome=game.outcome() or declared,
            updated=now,
        )

    def second_try(self, new_id: str = "") -> "Match":
        """The same game as practice, so that how it ends changes no result.

        Without a `new_id`, it gets the same one on every device.
        """
        return self._replace(id=new_id or f"{self.id}-again", kind=Kind.RETRY, first_half=None)

    @property
    def open_ballot(self) -> str:
        """The id of the ballot whose other side is still to be played, if there is one."""
        is_first_half = self.kind is Kind.BALLOT and self.first_half is None
        return self.id if is_first_half else self.first_half_id

    def branch(self) -> "Match":
        """A second try named by its moves, for when another course of the game holds its place."""
        return self.second_try(f"{self.id}-{crc32(self.moves.encode()):x}")

    @property
    def declared(self) -> Outcome | None:
        """The outcome, if it did not come from the position."""
        return self.outcome if self.outcome and self.outcome.reason in _DECLARED else None

    @property
    def under_way(self) -> bool:
        """Whether it is unfinished and a person has moved in it."""
        starter = Side.BLACK if self.start.startswith(Side.BLACK) else Side.WHITE
        first_to_choose = starter.other if self.preset % 2 else starter
        by_others = 0 if self.seat(first_to_choose).player is Player.PERSON else 1
        return not self.outcome and self.plies - self.preset > by_others

    @property
    def worth_keeping(self) -> bool:
        """Whether it is under way, or waits with a ballot or a position that was chosen."""
        return self.under_way or not (self.outcome or self.kind is Kind.STANDARD)

    @property
    def result(self) -> Result | None:
        """As the side at the bottom sees it."""
        if self.outcome is None:
            return None
        if self.outcome.winner is None:
            return Result.DRAW
        return Result.WIN if self.outcome.winner is self.bottom else Result.LOSS

    def continues(self, earlier: "Match") -> bool:
        """Whether this holds all of `earlier`, so that nothing is lost by keeping only this."""
        moves, earlier_moves = self.moves.split(), earlier.moves.split()
        same_game = all(getattr(self, name) == getattr(earlier, name) for name in _IDENTITY)
        if earlier.outcome:
            return same_game and (moves, self.outcome) == (earlier_moves, earlier.outcome)
        return same_game and moves[: len(earlier_moves)] == earlier_moves

    def concludes(self, unfinished: "Match") -> bool:
        """Whether this past game is that one played out, and not an ending that it took back."""
        taken_back = unfinished.undone and self.updated <= unfinished.updated
        return self.continues(unfinished) and not taken_back

    def verify(self) -> None:
        """Raises a `ValueError` if it disagrees with its own moves."""
        if self.preset > self.plies or self.outcome != (self.game().outcome() or self.declared):
            raise ValueError("The match disagrees with its moves.")


def upgrade_match(data: object) -> object:
    """From the stored form that had a flag for optional jumps."""
    return {**data, "ruleset": former_ruleset(data)} if isinstance(data, dict) else data


def seats(side: Side, opponent: Seat) -> tuple[Seat, Seat]:
    """Black's seat and White's, when the person here plays `side`."""
    return (Seat(), opponent) if side is Side.BLACK else (opponent, Seat())
