"""A game: a start, the moves since, and the rules that end it."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from checkers.rules.endings import ending_counts
from checkers.rules.errors import IllegalMoveError, illegal_move
from checkers.rules.moves import Move
from checkers.rules.notation import parse_move
from checkers.rules.position import START, Position
from checkers.rules.rulesets import AMERICAN, Rules
from checkers.rules.sides import Side

# Of American checkers. A game's own are in its `rules`.
QUIET_PLY_LIMIT = 2 * AMERICAN.quiet_moves
REPETITION_LIMIT = AMERICAN.repetitions


class Reason(StrEnum):
    """Why a game ended. The last three are the players' doing, so `Game` never gives them."""

    NO_PIECES = "no-pieces"
    NO_MOVES = "no-moves"
    REPETITION = "repetition"
    FORTY_MOVES = "forty-moves"
    # Under other rules: their own count of kings' moves, and the count for a small ending.
    KING_MOVES = "king-moves"
    ENDING_MOVES = "ending-moves"
    RESIGNATION = "resignation"
    AGREEMENT = "agreement"
    TIME = "time"


class Result(StrEnum):
    """How a game ends for one side."""

    WIN = "win"
    DRAW = "draw"
    LOSS = "loss"


class Outcome(NamedTuple):
    """How a game ended. `winner` is None for a draw."""

    winner: Side | None
    reason: Reason


class Countdown(NamedTuple):
    """A count that ends in a draw: the `moves` that it allows each side, and the plies left."""

    plies_left: int
    reason: Reason
    moves: int


class Game:
    """A start and the moves since.

    `positions` holds the start and the position after each of `moves`. Treat both as read-only.
    `quiet_plies` is the count of kings' moves that the start already carries.
    """

    def __init__(
        self, start: Position = START, moves: Iterable[Move | str] = (), quiet_plies: int = 0
    ) -> None:
        self.positions = [start]
        self.moves: list[Move] = []
        self._quiet_plies = [quiet_plies]
        for move in moves:
            self.play(move)

    @property
    def start(self) -> Position:
        return self.positions[0]

    @property
    def position(self) -> Position:
        return self.positions[-1]

    @property
    def rules(self) -> Rules:
        return self.positions[0].rules

    @property
    def quiet_plies(self) -> int:
        """Plies since the last capture or move of a man."""
        return self._quiet_plies[-1]

    def repetitions(self) -> int:
        """How often the present position has stood, now included."""
        return self.positions[-self.quiet_plies - 1 :].count(self.position)

    def countdown(self) -> Countdown:
        """Of the counts that are running, the one nearest to a draw."""
        moves = self.rules.quiet_moves
        reason = Reason.FORTY_MOVES if moves == 40 else Reason.KING_MOVES
        return min([Countdown(2 * moves - self.quiet_plies, reason, moves), *self.ending_counts()])

    def ending_counts(self) -> list[Countdown]:
        """The counts that a man's move does not restart. Only a capture or a new king does."""
        return [
            Countdown(2 * moves - played, Reason.ENDING_MOVES, moves)
            for moves, played in ending_counts(self.positions)
        ]

    def outcome(self) -> Outcome | None:
        """How the game ended, or None while it goes on. A win outranks a draw on the same ply."""
        position = self.position
        if not position.legal_moves():
            blocked = position.piece_count(position.turn) > 0
            return Outcome(position.turn.other, Reason.NO_MOVES if blocked else Reason.NO_PIECES)
        if not position.piece_count(position.turn.other):
            return Outcome(position.turn, Reason.NO_PIECES)
        if self.repetitions() >= self.rules.repetitions:
            return Outcome(None, Reason.REPETITION)
        countdown = self.countdown()
        return Outcome(None, countdown.reason) if countdown.plies_left <= 0 else None

    def legal_moves(self) -> list[Move]:
        """The position's moves, or none once the game has ended."""
        return [] if self.outcome() else self.position.legal_moves()

    def play(self, move: Move | str, *, past_draws: bool = False) -> Move:
        """Play a move, or its notation, and return it. Raises a `RulesError` if it cannot be.

        `past_draws` plays on through the draw rules, as records of games over the board do.
        """
        before = self.position
        if isinstance(move, str):
            move = parse_move(before, move)
        elif move in (legal := before.legal_moves()):
            move = legal[legal.index(move)]  # This one is written in the rules' own notation.
        else:
            raise illegal_move(move, before.fen())
        if not past_draws and self.outcome():
            raise IllegalMoveError(f"{move} comes after the end of the game.")
        quiet = not move.captured and before.is_king(move.origin)
        self._quiet_plies.append(self.quiet_plies + 1 if quiet else 0)
        self.positions.append(before.play(move))
        self.moves.append(move)
        return move

    def undo(self) -> Move:
        """Take back the last move and return it. Raises `IndexError` at the start."""
        move = self.moves.pop()
        self.positions.pop()
        self._quiet_plies.pop()
        return move

    def copy(self, plies: int | None = None) -> "Game":
        """An independent game with the same moves, or with only the first `plies` of them."""
        kept = len(self.moves) if plies is None else plies
        game = Game(self.start)
        game.moves = self.moves[:kept]
        game.positions = self.positions[: kept + 1]
        game._quiet_plies = self._quiet_plies[: kept + 1]
        return game

    def after(self, *moves: Move) -> "Game":
        """A copy that goes on with `moves`, even past a draw."""
        game = self.copy()
        for move in moves:
            game.play(move, past_draws=True)
        return game

    def taken_by(self, side: Side) -> int:
        """How many pieces `side` has captured since the start."""
        return self.start.piece_count(side.other) - self.position.piece_count(side.other)
